runner_uses = [game_dep, capture_dep, assets_dep]
runner_lib = static_library('runner',
  files('check.c', 'command_log.c', 'compare.c', 'external_setup.c',
        'file_edits.c', 'file_warnings.c', 'keyframes.c',
        'live.c', 'map_changes.c', 'observe.c', 'parallel.c', 'playback.c', 'recorder.c', 'replay_cursor.c',
        'runner.c', 'script_run.c', 'script_setup.c', 'styles.c', 'timeline.c', 'tour.c',
        'tour_stops.c', 'trial_replay.c', 'trial_settings.c', 'tuning.c',
        'fit/fit.c', 'fit/model.c', 'fit/output.c', 'fit/scripts.c', 'fit/search.c',
        'fit/solver.c', 'fit/variables.c'),
  dependencies: runner_uses)
runner_dep = declare_dependency(link_with: runner_lib, dependencies: runner_uses)
