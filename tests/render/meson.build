foreach topic : ['overlay', 'players', 'scene']
  program = executable('test_' + topic, 'test_' + topic + '.c', 'canvas.c',
                       dependencies: [render_dep, support_dep])
  test('render/' + topic, program, timeout: 180)
endforeach
