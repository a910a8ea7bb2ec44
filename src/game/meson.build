game_lib = static_library('game',
  'actions.c', 'apply.c', 'camera_commands.c', 'camera_frame.c', 'controls.c', 'describe.c',
  'explain.c', 'external.c', 'external_scene.c',
  'play_modes.c', 'feature.c', 'game.c', 'gestures.c', 'modes.c',
  'player.c', 'report.c', 'rig_commands.c', 'scenery.c', 'selection.c',
  'showcase_commands.c', 'world_commands.c', 'state.c', 'tuning.c', 'vistas.c',
  dependencies: [world_dep, input_dep])
game_dep = declare_dependency(link_with: game_lib, dependencies: [world_dep, input_dep])
