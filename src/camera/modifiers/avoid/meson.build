camera_sources += files('avoid_table.c', 'avoid_type.c', 'boom.c', 'detour.c', 'dodge.c', 'fades.c',
                        'flight.c', 'forecast_close.c', 'forecast_distant.c', 'space.c', 'swing.c')
