camera_sources += files('checker.c', 'name_rules.c', 'rail_rules.c', 'rig_rules.c')
