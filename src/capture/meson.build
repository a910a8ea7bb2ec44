capture_dep = declare_dependency(dependencies: [input_dep, stb_dep])
