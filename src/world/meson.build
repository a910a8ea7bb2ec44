world_dep = declare_dependency(dependencies: [camera_dep, chipmunk_dep, stb_dep])
