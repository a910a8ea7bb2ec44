foreach name : ['files', 'numbers', 'words']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: support_dep),
       suite: 'text')
endforeach
