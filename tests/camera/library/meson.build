stage_dep = declare_dependency(
  link_with: static_library('test_stage', 'stage.c', dependencies: support_dep),
  dependencies: support_dep)
