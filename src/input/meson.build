input_dep = declare_dependency(dependencies: camera_dep)
