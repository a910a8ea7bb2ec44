walk_lib = static_library('avoid_walk', 'walk.c', dependencies: support_dep)
foreach name : ['avoid_close', 'avoid_tight', 'avoid_caught', 'avoid_sudden', 'avoid_lens',
                'avoid_town', 'avoid_distant', 'avoid_blends', 'avoid_pipeline']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: support_dep,
                        link_with: walk_lib), suite: 'avoid')
endforeach
