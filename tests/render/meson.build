driver_leaks = {'LSAN_OPTIONS': 'suppressions="@0@"'.format(meson.current_source_dir() / 'driver.supp')}

foreach topic : ['overlay', 'players', 'scene']
  program = executable('test_' + topic, 'test_' + topic + '.c', 'canvas.c',
                       dependencies: [render_dep, support_dep])
  test('render/' + topic, program, env: driver_leaks, timeout: 180)
endforeach
