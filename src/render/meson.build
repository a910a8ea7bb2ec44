render_uses = [ui_dep, assets_dep, epoxy_dep, sdl_dep, stb_dep]
render_lib = static_library('render',
  files('atlas.c', 'context.c', 'font.c', 'gpu.c', 'overlay.c', 'quality.c', 'renderer.c'),
  dependencies: render_uses)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_uses)
