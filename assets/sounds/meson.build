asset_files += files('ambience.wav', 'footstep.wav', 'hint_in.wav', 'hint_out.wav', 'order.wav',
                     'select.wav', 'toggle_off.wav', 'toggle_on.wav')
