world_sources = files(
  'autopilot.c', 'body_state.c', 'bvh.c', 'car.c', 'convex.c', 'describe.c', 'groups.c',
  'heightmap.c', 'hero.c', 'map.c', 'map_floors.c', 'map_ground.c', 'map_markers.c',
  'map_meshes.c', 'map_objects.c', 'map_reader.c', 'mesh_contacts.c', 'motion.c', 'name_index.c',
  'outline.c', 'physics.c', 'platforms.c', 'pose.c', 'solid.c', 'sweep.c', 'terrain.c',
  'terrain_mesh.c', 'trajectory.c', 'triangle_mesh.c', 'unit.c', 'world.c', 'world_edit.c',
  'walk_graph.c', 'walk_probe.c', 'world_settings.c')
world_sources += (assimp_dep.found() ? files('mesh_import_assimp.c', 'obj_text.c')
                                     : files('mesh_import_none.c'))
world_needs = [camera_dep, platform_dep, chipmunk_dep, image_dep, assimp_dep]
world_dep = declare_dependency(
  link_with: static_library('world', world_sources, dependencies: world_needs),
  dependencies: world_needs)
