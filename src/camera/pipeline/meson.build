camera_sources += files('choice.c', 'components.c', 'configure.c', 'library_types.c', 'load.c',
                        'mapping.c', 'modify.c', 'pass.c', 'pipeline.c', 'report.c', 'requests.c',
                        'run.c', 'sequence.c', 'subject_track.c', 'update.c')
