world_test_deps = [world_dep, assets_dep, support_dep]
world_fixture = static_library('world_fixture', 'fixture.c', 'mesh_maker.c',
                               dependencies: world_test_deps)

foreach topic : ['map', 'terrain', 'sweep', 'units', 'car', 'hero', 'world_edit', 'state',
                 'platforms', 'paths', 'settings', 'demo', 'mesh_sweep', 'mesh_motion',
                 assimp_dep.found() ? 'mesh_files' : 'mesh_without_assimp']
  test('world_' + topic,
       executable('test_' + topic, 'test_' + topic + '.c', link_with: world_fixture,
                  dependencies: world_test_deps),
       suite: 'world', timeout: 120)
endforeach

if assimp_dep.found()
  benchmark('mesh', executable('bench_mesh', 'bench_mesh.c', link_with: world_fixture,
                               dependencies: world_test_deps), timeout: 300)
endif
