foreach topic : ['chase_follow', 'chase_robustness']
  test(topic, executable('test_' + topic, 'test_' + topic + '.c', dependencies: stage_dep),
       suite: 'chase')
endforeach
