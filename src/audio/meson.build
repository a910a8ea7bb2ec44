audio_uses = [game_dep, assets_dep, sdl_dep, mixer_dep]
audio_lib = static_library('audio', files('audio.c', 'footsteps.c', 'hearing.c'),
                           dependencies: audio_uses)
audio_dep = declare_dependency(link_with: audio_lib, dependencies: audio_uses)
