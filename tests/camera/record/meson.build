foreach topic : ['entries', 'record']
  test(topic, executable('test_' + topic, 'test_' + topic + '.c', dependencies: support_dep),
       suite: 'record')
endforeach
