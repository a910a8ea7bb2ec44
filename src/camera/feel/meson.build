camera_sources += files('feel.c', 'pipeline_sample.c')
