net_dep = declare_dependency(dependencies: [camera_dep, enet_dep])
