camera_sources += files('rig_table.c', 'setup.c', 'shift_table.c', 'shot.c', 'upgrade.c')
