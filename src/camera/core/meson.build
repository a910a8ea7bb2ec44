camera_sources += files('arm.c', 'convert.c', 'event_queue.c', 'numbers.c', 'path.c', 'probe.c',
                        'types.c', 'view.c')
