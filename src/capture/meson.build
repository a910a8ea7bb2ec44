capture_uses = [camera_dep, input_dep, image_dep, stb_dep]
capture_lib = static_library('capture',
  files('base64.c', 'check_report.c', 'expectation.c', 'feel.c', 'feel_comparison.c', 'feel_limits.c', 'journal.c',
        'junit.c', 'lines.c', 'log_columns.c', 'markup.c', 'target_path.c', 'path_list.c', 'picture.c', 'plot.c', 'script.c',
        'script_header.c', 'script_rewrite.c', 'script_time.c', 'trace.c', 'trace_comparison.c', 'trace_diff.c', 'trace_reader.c',
        'verdict.c'),
  dependencies: capture_uses)
capture_dep = declare_dependency(link_with: capture_lib, dependencies: capture_uses)
