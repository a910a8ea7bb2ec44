camera_sources += files('convert.c', 'rail.c', 'rail_nearest.c', 'rail_settings.c', 'rail_table.c',
                        'shake.c', 'shake_table.c', 'spline.c', 'timetable.c', 'zone.c',
                        'zone_table.c')
