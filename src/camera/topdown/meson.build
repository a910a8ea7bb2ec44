camera_sources += files()
