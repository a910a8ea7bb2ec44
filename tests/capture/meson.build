foreach topic : ['feel', 'picture', 'reports', 'script', 'trace']
  test('capture_' + topic,
       executable('test_' + topic, 'test_' + topic + '.c', dependencies: [capture_dep, support_dep]),
       suite: 'capture')
endforeach
