camera_sources += files('checker.c', 'rig_rules.c')
