camera_sources += files('blend_stack.c', 'director.c', 'director_table.c', 'pair_blends.c',
                        'zone.c', 'zone_table.c')
