audio_dep = declare_dependency(dependencies: [game_dep, assets_dep, sdl_dep, mixer_dep])
