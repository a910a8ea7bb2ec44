camera_sources += files('chase.c', 'chase_table.c', 'chase_view.c')
camera_sources += files('chase_type.c')
