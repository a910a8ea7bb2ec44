benchmark('render', executable('bench_render', 'bench_render.c', dependencies: render_dep),
          timeout: 300)
benchmark('world', executable('bench_world', 'bench_world.c',
                              dependencies: [world_dep, assets_dep]), timeout: 300)
benchmark('topdown', executable('bench_topdown', 'bench_topdown.c', dependencies: camera_dep),
          timeout: 300)
benchmark('hero', executable('bench_hero', 'bench_hero.c', dependencies: camera_dep), timeout: 300)
benchmark('run', find_program('bench_run'), args: vantage_exe, timeout: 300)
