camera_sources = []
foreach module : ['core', 'settings', 'topdown', 'chase', 'rig', 'softlock', 'director', 'extras',
                  'focus']
  subdir(module)
endforeach

vantage_lib = both_libraries('vantage', camera_sources,
  objects: text_lib.extract_all_objects(recursive: false),
  include_directories: [source_include, public_include],
  dependencies: [cglm_dep, m_dep],
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true)

# For this tree's own parts, which also reach "text/" and "camera/core/vector.h".
camera_dep = declare_dependency(link_with: vantage_lib.get_static_lib(),
  include_directories: [source_include, public_include],
  dependencies: [cglm_dep, m_dep])
