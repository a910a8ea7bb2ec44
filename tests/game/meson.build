playing_needs = [support_dep, game_dep, assets_dep]
playing_dep = declare_dependency(
  link_with: static_library('playing', 'playing.c', dependencies: playing_needs),
  dependencies: playing_needs)

foreach name : [
  'avoid',
  'car',
  'copies',
  'devices',
  'drivers',
  'exhibits',
  'features',
  'hero',
  'line_order',
  'modes',
  'selection',
  'split_screen',
  'visibility',
]
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: playing_dep),
       suite: 'game', timeout: 120)
endforeach

test('frame_rate', executable('test_frame_rate', 'test_frame_rate.c',
                              dependencies: [playing_dep, rate_scenes_dep]),
     suite: 'game', timeout: 120)
