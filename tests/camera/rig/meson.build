rig_stage = static_library('rig_stage', 'stage.c', dependencies: support_dep)

foreach topic : ['blends', 'checker', 'drivers', 'every_setting', 'frame_rate', 'framing', 'instants', 'lag',
                 'plain', 'preview', 'robustness', 'settings', 'shifts', 'walls']
  test('rig_' + topic,
       executable('test_rig_' + topic, 'test_' + topic + '.c', link_with: rig_stage,
                  c_args: '-DASSETS="@0@"'.format(meson.project_source_root() / 'assets'),
                  dependencies: support_dep))
endforeach
