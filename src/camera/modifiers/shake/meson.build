camera_sources += files('shake.c', 'shake_table.c')
