audit_lib = static_library('audit',
  files('areas.c', 'audit.c', 'bot.c', 'bot_look.c', 'episode.c', 'finding_capture.c', 'findings.c',
        'heat_map.c', 'report.c'),
  dependencies: runner_dep)
audit_dep = declare_dependency(link_with: audit_lib, dependencies: runner_dep)
