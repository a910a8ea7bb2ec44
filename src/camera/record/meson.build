camera_sources += files('entry_table.c', 'entry_text.c', 'level.c', 'parts.c', 'record.c',
                        'recorder.c', 'replay.c', 'ring.c', 'shown.c', 'summary.c', 'trace_row.c',
                        'writer.c')
