foreach topic : ['director_stack', 'director_blends', 'director_arcs']
  test(topic, executable('test_' + topic, 'test_' + topic + '.c', dependencies: camera_common_dep),
       suite: 'director')
endforeach
test('zone', executable('test_zone', 'test_zone.c', dependencies: camera_common_dep), suite: 'director')
