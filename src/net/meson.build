net_lib = static_library('net', files('address.c', 'client.c', 'link.c', 'server.c', 'wire.c'),
                         dependencies: [camera_dep, enet_dep])
net_dep = declare_dependency(link_with: net_lib, dependencies: [camera_dep, enet_dep])
