camera_sources += files('arm.c', 'convert.c', 'event_queue.c', 'look_at.c', 'near_plane.c',
                        'numbers.c', 'path.c', 'probe.c', 'types.c', 'view.c')
