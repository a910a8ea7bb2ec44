game_dep = declare_dependency(dependencies: [world_dep, input_dep])
