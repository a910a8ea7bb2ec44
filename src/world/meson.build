world_sources = files(
  'bvh.c', 'heightmap.c', 'map.c', 'map_ground.c', 'map_guides.c', 'map_reader.c',
  'map_sections.c', 'map_things.c', 'name_index.c', 'outline.c', 'solid.c', 'terrain.c',
  'terrain_mesh.c', 'world_settings.c',
)
world_needs = [camera_dep, chipmunk_dep, stb_dep]
world_dep = declare_dependency(
  link_with: static_library('world', world_sources, dependencies: world_needs),
  dependencies: world_needs)
