camera_sources += files('comfort.c')
