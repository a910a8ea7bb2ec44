camera_sources += files('rail.c', 'rail_nearest.c', 'rail_settings.c', 'rail_table.c', 'spline.c',
                        'timetable.c')
camera_sources += files('rail_type.c')
