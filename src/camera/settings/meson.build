camera_sources += files('library_tables.c', 'preset.c', 'preset_line.c', 'section_limits.c',
                        'sections.c', 'settings_keys.c', 'settings_presets.c', 'table.c',
                        'value_check.c', 'value_text.c')
