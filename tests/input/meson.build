foreach name : ['bindings', 'command']
  test(name, executable('test_' + name, 'test_' + name + '.c',
                        dependencies: [support_dep, input_dep]), suite: 'input')
endforeach
