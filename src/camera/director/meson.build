camera_sources += files('arc.c', 'blend_stack.c', 'director.c', 'director_table.c',
                        'pair_blends.c', 'rule_table.c', 'rules.c', 'sequence_table.c',
                        'zone.c', 'zone_table.c')
