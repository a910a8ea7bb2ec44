render_sources = files(
  'atlas.c', 'block.c', 'camera.c', 'canvases.c', 'cards.c',
  'context.c', 'font.c', 'gpu.c', 'land.c', 'level_meshes.c',
  'markings.c', 'mesh.c', 'model_car.c', 'model_solid.c', 'model_target.c', 'model_walker.c',
  'overlay.c', 'palette.c', 'plants.c', 'player_view.c', 'quality.c', 'renderer.c', 'rock.c',
  'scene.c', 'sky.c', 'stretch.c', 'sunlight.c', 'surroundings.c', 'visibility.c')
render_uses = [ui_dep, assets_dep, epoxy_dep, sdl_dep, stb_dep]
render_lib = static_library('render', render_sources, dependencies: render_uses)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_uses)
