runner_uses = [game_dep, capture_dep, assets_dep]
runner_lib = static_library('runner',
  files('check.c', 'compare.c', 'keyframes.c', 'live.c', 'live_map.c', 'observe.c', 'opening.c',
        'pins.c', 'playback.c', 'recorder.c', 'reel.c', 'refilm.c', 'runner.c', 'screening.c',
        'stage.c', 'take.c', 'timeline.c', 'tuning.c'),
  dependencies: runner_uses)
runner_dep = declare_dependency(link_with: runner_lib, dependencies: runner_uses)
