camera_sources += files('boundary_settings.c', 'named_sections.c', 'occlusion_settings.c',
                        'topdown_settings.c')
