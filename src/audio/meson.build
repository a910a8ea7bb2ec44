# The mixer's own compiler flags would redefine _XOPEN_SOURCE; its header lies beside SDL's.
audio_uses = [game_dep, assets_dep, sdl_dep, mixer_dep.partial_dependency(link_args: true)]
audio_lib = static_library('audio', files('audio.c', 'game_sounds.c', 'hearing.c'),
                           dependencies: audio_uses)
audio_dep = declare_dependency(link_with: audio_lib, dependencies: audio_uses)
