topdown_fixture = static_library('topdown_fixture', 'fixture.c', dependencies: support_dep)

foreach topic : ['boundary', 'every_setting', 'frame_rate', 'held_view', 'pointer', 'properties',
                 'scene', 'steering', 'tracking', 'travel']
  test('topdown_' + topic,
       executable('test_' + topic, 'test_' + topic + '.c', link_with: topdown_fixture,
                  dependencies: support_dep),
       suite: 'topdown', timeout: 120)
endforeach
