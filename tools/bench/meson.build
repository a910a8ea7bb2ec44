benchmark('render', executable('bench_render', 'bench_render.c', dependencies: render_dep),
          timeout: 300)
