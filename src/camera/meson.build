camera_sources = []
foreach line : import('fs').read('sources.txt').strip().split('\n')
  if not line.startswith('#')
    camera_sources += line.strip()
  endif
endforeach

vantage_lib = both_libraries('vantage', camera_sources, platform_library_sources,
  include_directories: [source_include, public_include],
  dependencies: [cglm_dep, m_dep],
  c_args: '-DVT_BUILDING_SHARED',
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  soversion: 2, # rises with every change to the binary interface, a grown struct included
  install: true)

# For this tree's own parts, which also reach "text/" and "math/vector.h".
camera_dep = declare_dependency(link_with: vantage_lib.get_static_lib(),
  include_directories: [source_include, public_include],
  dependencies: [cglm_dep, m_dep])

# For everyone else: the public headers alone. A parent project gets it from dependency('vantage').
wants_static = get_option('default_library') == 'static'
vantage_dep = declare_dependency(
  link_with: wants_static ? vantage_lib.get_static_lib() : vantage_lib.get_shared_lib(),
  include_directories: public_include,
  version: meson.project_version())
meson.override_dependency('vantage', vantage_dep)

install_subdir('include/vantage', install_dir: get_option('includedir'))

# Spelt out, because meson would add cglm, which only the library's own build needs.
import('pkgconfig').generate(name: 'vantage',
  description: 'Game cameras: top-down, chase, composition, soft lock-on, blends, shake and rails',
  libraries: ['-L${libdir}', '-lvantage'],
  libraries_private: m_dep)

subdir('cmake')
