image_uses = [camera_dep, stb_dep]
image_dep = declare_dependency(
  link_with: static_library('image', 'png.c', dependencies: image_uses),
  dependencies: image_uses)
