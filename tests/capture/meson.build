foreach topic : ['feel', 'picture', 'reports', 'script', 'target_path', 'trace']
  test('capture_' + topic,
       executable('test_' + topic, 'test_' + topic + '.c', dependencies: [capture_dep, support_dep]),
       suite: 'capture')
endforeach
