foreach name : ['arm', 'path', 'view']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: support_dep),
       suite: 'core')
endforeach
test('convert', executable('test_convert', 'test_convert.c', dependencies: stage_dep), suite: 'core')
