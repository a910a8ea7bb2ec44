foreach topic : ['pipeline', 'rules', 'shots', 'components', 'comfort', 'fixed_cameras',
                 'sequences']
  test(topic, executable('test_' + topic, 'test_' + topic + '.c', dependencies: support_dep),
       suite: 'pipeline')
endforeach

test('snippets', find_program('test_snippets.sh'), args: meson.project_source_root(),
     suite: 'pipeline', timeout: 120)
