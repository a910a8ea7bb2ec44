foreach topic : ['overlay', 'players', 'rock', 'scene', 'window']
  program = executable('test_' + topic, 'test_' + topic + '.c', 'canvas.c',
                       dependencies: [render_dep, playing_dep])
  test('render/' + topic, program, timeout: 180)
endforeach
