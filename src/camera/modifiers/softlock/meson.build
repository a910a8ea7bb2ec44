camera_sources += files('scoring.c', 'softlock.c', 'softlock_table.c')
camera_sources += files('softlock_type.c')
