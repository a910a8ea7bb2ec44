camera_sources += files('chase.c', 'chase_table.c', 'look_window.c')
