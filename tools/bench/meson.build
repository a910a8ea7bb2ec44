benchmark('render', executable('bench_render', 'bench_render.c', dependencies: render_dep),
          timeout: 300)
benchmark('world', executable('bench_world', 'bench_world.c',
                              dependencies: [world_dep, assets_dep]), timeout: 300)
benchmark('topdown', executable('bench_topdown', 'bench_topdown.c', dependencies: camera_dep),
          timeout: 300)
