camera_sources += files('checker.c', 'name_rules.c', 'rig_rules.c')
