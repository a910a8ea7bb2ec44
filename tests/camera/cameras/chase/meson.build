foreach topic : ['chase_follow', 'chase_robustness', 'chase_shot']
  test(topic, executable('test_' + topic, 'test_' + topic + '.c', dependencies: camera_common_dep),
       suite: 'chase')
endforeach
