foreach name : ['arm', 'path', 'view']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: support_dep),
       suite: 'core')
endforeach
