capture_uses = [camera_dep, input_dep, stb_dep]
capture_lib = static_library('capture',
  files('check_report.c', 'contrast.c', 'junit.c', 'markup.c', 'plot.c', 'verdict.c',
        'base64.c', 'comparison.c', 'expectation.c', 'feel.c', 'journal.c', 'lines.c', 'picture.c',
        'script.c', 'script_header.c', 'script_time.c', 'trace.c', 'trace_reader.c'),
  dependencies: capture_uses)
capture_dep = declare_dependency(link_with: capture_lib, dependencies: capture_uses)
