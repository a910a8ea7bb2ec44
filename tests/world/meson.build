world_test_deps = [world_dep, assets_dep, support_dep]
world_fixture = static_library('world_fixture', 'fixture.c', dependencies: world_test_deps)

foreach topic : ['map', 'terrain', 'sweep', 'units', 'car', 'hero', 'world_edit', 'state',
                 'platforms', 'settings', 'demo']
  test('world_' + topic,
       executable('test_' + topic, 'test_' + topic + '.c', link_with: world_fixture,
                  dependencies: world_test_deps),
       suite: 'world', timeout: 120)
endforeach
