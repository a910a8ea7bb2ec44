ui_lib = static_library('ui', files('draw_list.c'), dependencies: [runner_dep])
ui_dep = declare_dependency(link_with: ui_lib, dependencies: [runner_dep])
