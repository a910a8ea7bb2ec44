camera_sources += files(
  'boundary.c', 'boundary_settings.c', 'collision.c', 'confiner.c', 'footprint.c', 'half_planes.c',
  'intent.c', 'lens.c', 'named_sections.c', 'occluders.c', 'occlusion_settings.c', 'overhang.c',
  'pan.c', 'pivot.c', 'polygon.c', 'route.c', 'steer.c', 'topdown.c', 'topdown_settings.c',
  'trackers.c', 'travel.c', 'update.c')
camera_sources += files('topdown_type.c')
