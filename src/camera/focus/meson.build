camera_sources += files('board.c', 'focus.c', 'policy.c')
