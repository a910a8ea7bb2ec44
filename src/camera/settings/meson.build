camera_sources += files('declared.c', 'inheritance.c', 'library_tables.c', 'preset.c',
                        'preset_line.c', 'references.c', 'rename.c', 'section_limits.c', 'sections.c',
                        'settings_keys.c', 'settings_presets.c', 'store_feel.c', 'table.c',
                        'value_check.c', 'value_text.c')
