camera_sources += files('arm.c', 'convert.c', 'event_queue.c', 'footing.c', 'look_at.c',
                        'look_input.c', 'look_window.c', 'near_plane.c', 'numbers.c', 'path.c',
                        'probe.c', 'recentre.c', 'types.c', 'velocity_ramp.c', 'view.c')
