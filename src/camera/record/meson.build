camera_sources += files('trace_row.c')
