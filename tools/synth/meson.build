synth = executable('synth', files('synth.c', 'track.c'), dependencies: camera_dep)

# `meson compile sounds` writes the files in assets/sounds again.
run_target('sounds', command: [synth, meson.project_source_root() / 'assets/sounds'])
