runner_uses = [game_dep, capture_dep, assets_dep]
runner_lib = static_library('runner',
  files('check.c', 'compare.c', 'keyframes.c', 'live.c', 'observe.c',
        'trial_settings.c', 'playback.c', 'recorder.c', 'replay_cursor.c', 'trial_replay.c', 'runner.c', 'script_run.c',
        'script_setup.c', 'command_log.c', 'timeline.c', 'tuning.c'),
  dependencies: runner_uses)
runner_dep = declare_dependency(link_with: runner_lib, dependencies: runner_uses)
