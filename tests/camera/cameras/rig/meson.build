rig_fixture = static_library('rig_fixture', 'fixture.c', dependencies: support_dep)

foreach topic : ['blends', 'drivers', 'every_setting', 'following', 'frame_rate', 'framing',
                 'inherits', 'instants', 'lag', 'lens_and_region', 'plain', 'preview', 'pushes',
                 'robustness', 'settings', 'shifts', 'turning', 'view_shifts', 'walls']
  test('rig_' + topic,
       executable('test_rig_' + topic, 'test_' + topic + '.c', link_with: rig_fixture,
                  dependencies: support_dep),
       suite: 'rig')
endforeach
