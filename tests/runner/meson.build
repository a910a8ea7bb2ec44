rehearsal_dep = declare_dependency(
  link_with: static_library('rehearsal', 'rehearsal.c', dependencies: [runner_dep, support_dep]),
  dependencies: [runner_dep, support_dep])

foreach topic : ['check', 'playback', 'recording', 'timeline']
  test('runner_' + topic,
       executable('test_' + topic, 'test_' + topic + '.c', dependencies: rehearsal_dep),
       suite: 'runner', timeout: 300)
endforeach

benchmark('replay', executable('bench_replay', 'bench_replay.c', dependencies: rehearsal_dep),
          timeout: 600)
