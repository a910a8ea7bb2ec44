benchmark('render', executable('bench_render', 'bench_render.c', 'plain_draw.c',
                               dependencies: render_dep), timeout: 300)
benchmark('world', executable('bench_world', 'bench_world.c',
                              dependencies: [world_dep, assets_dep]), timeout: 300)
benchmark('topdown', executable('bench_topdown', 'bench_topdown.c', dependencies: camera_dep),
          timeout: 300)
bench_hero = executable('bench_hero', 'bench_hero.c', 'hero_walk.c',
                        dependencies: [world_dep, assets_dep])
benchmark('hero', bench_hero, timeout: 300)
benchmark('instructions', find_program('bench_instructions'), args: bench_hero, timeout: 300)
benchmark('record', executable('bench_record', 'bench_record.c', dependencies: camera_dep),
          timeout: 300)
benchmark('run', find_program('bench_run'), args: vantage_exe, timeout: 300)
benchmark('window', find_program('on_virtual_screen'), timeout: 600,
          args: executable('bench_window', 'bench_window.c', 'plain_draw.c', dependencies: app_dep))

rate_scenes_dep = declare_dependency(
  link_with: static_library('rate_scenes', 'rate_gaps.c', 'rate_scenes.c',
                            dependencies: [game_dep, assets_dep]),
  include_directories: '.',
  dependencies: [game_dep, assets_dep])
benchmark('frame_rate', executable('bench_frame_rate', 'bench_frame_rate.c',
                                   dependencies: rate_scenes_dep), timeout: 300)
