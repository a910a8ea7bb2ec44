runner_support_dep = declare_dependency(
  link_with: static_library('runner_support', 'other_game.c', 'runner_support.c',
                            dependencies: [runner_dep, support_dep]),
  dependencies: [runner_dep, support_dep])

topics = ['check', 'external_check', 'external_replay', 'external_retuning', 'parallel',
          'playback', 'recording', 'search', 'timeline', 'tour']
foreach topic : topics + (assimp_dep.found() ? ['meshes'] : [])
  test('runner_' + topic,
       executable('test_' + topic, 'test_' + topic + '.c', dependencies: runner_support_dep),
       suite: 'runner', timeout: 300)
endforeach

benchmark('replay', executable('bench_replay', 'bench_replay.c', dependencies: runner_support_dep),
          timeout: 600)
benchmark('fit', find_program('bench_fit.sh'),
          args: [vantage_exe, files('../../assets/scripts/hero_course.vcap')], timeout: 600)

test('runner_commands', find_program('commands.sh'), args: vantage_exe, suite: 'runner',
     timeout: 300)
test('runner_fit', find_program('fit.sh'), args: vantage_exe, suite: 'runner', timeout: 600)

if assimp_dep.found()
  test('own_game', find_program('own_game.sh'),
       args: [vantage_exe, own_game_exe, files('../../tools/examples/own_game.c')],
       suite: 'runner', timeout: 300)
endif

foreach example : example_scripts
  test('example_' + fs.stem(example), vantage_exe, args: ['run', example], suite: 'runner',
       timeout: 120)
endforeach
