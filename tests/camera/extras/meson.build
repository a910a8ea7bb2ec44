foreach topic : ['shake', 'rail', 'zone', 'convert']
  test(topic, executable('test_' + topic, 'test_' + topic + '.c', dependencies: stage_dep),
       suite: 'extras')
endforeach
