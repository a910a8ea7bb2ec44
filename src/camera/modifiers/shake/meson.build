camera_sources += files('shake.c', 'shake_table.c')
camera_sources += files('shake_type.c')
