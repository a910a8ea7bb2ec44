foreach topic : ['softlock_choice', 'softlock_bias']
  test(topic, executable('test_' + topic, 'test_' + topic + '.c', dependencies: camera_common_dep),
       suite: 'softlock')
endforeach
