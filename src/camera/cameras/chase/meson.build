camera_sources += files('chase.c', 'chase_table.c', 'look_window.c')
camera_sources += files('chase_type.c')
