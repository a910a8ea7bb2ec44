camera_sources += files('choice.c', 'components.c', 'configure.c', 'library_types.c', 'load.c',
                        'mapping.c', 'pass.c', 'pipeline.c', 'report.c', 'requests.c',
                        'sequence.c', 'subject_track.c', 'update.c')
