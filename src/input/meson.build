input_lib = static_library('input',
  'binding_tables.c', 'bindings.c', 'command.c', 'command_parse.c', 'devices.c', 'grammar.c',
  'inputs.c',
  dependencies: camera_dep)
input_dep = declare_dependency(link_with: input_lib, dependencies: [camera_dep, platform_dep])
