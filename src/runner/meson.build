runner_dep = declare_dependency(dependencies: [game_dep, capture_dep])
