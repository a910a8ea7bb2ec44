camera_sources += files('scoring.c', 'softlock.c', 'softlock_table.c')
