camera_sources += files('drivers.c', 'framing.c', 'look.c', 'motion.c', 'pacing.c', 'shift_set.c',
                        'shift_table.c', 'strength.c', 'surroundings.c')
