ui_dep = declare_dependency(dependencies: [runner_dep])
