camera_sources = []
foreach line : import('fs').read('sources.txt').strip().split('\n')
  if not line.startswith('#')
    camera_sources += line.strip()
  endif
endforeach

library_options = {
  'sources': [camera_sources, platform_library_sources],
  'include_directories': [source_include, public_include],
  'dependencies': [cglm_dep, m_dep],
  'gnu_symbol_visibility': 'hidden',
  'install': true,
}
if host_machine.system() == 'windows'
  # Compiled twice, or whatever linked the static library would export its functions.
  vantage_static = static_library('vantage', kwargs: library_options)
  vantage_shared = shared_library('vantage', kwargs: library_options,
    c_args: '-DVT_BUILDING_SHARED',
    name_prefix: '')
  shared_user_args = ['-DVT_USING_SHARED']
elif for_browser
  vantage_static = static_library('vantage', kwargs: library_options)
  vantage_shared = vantage_static # WebAssembly has no shared libraries
  shared_user_args = []
else
  vantage_both = both_libraries('vantage', kwargs: library_options,
    # So that public functions are inlined into each other, and libm is called without a stub.
    c_args: cc.get_supported_arguments('-fno-semantic-interposition', '-fno-plt'),
    version: meson.project_version(),
    soversion: 2) # rises with every change to the binary interface, a grown struct included
  vantage_static = vantage_both.get_static_lib()
  vantage_shared = vantage_both.get_shared_lib()
  shared_user_args = []
endif

# For this tree's own parts, which also reach "text/" and "math/vector.h".
camera_dep = declare_dependency(link_with: vantage_static,
  include_directories: [source_include, public_include],
  dependencies: [cglm_dep, m_dep])

# For everyone else: the public headers alone. A parent project gets it from dependency('vantage').
wants_static = get_option('default_library') == 'static'
vantage_dep = declare_dependency(
  link_with: wants_static ? vantage_static : vantage_shared,
  compile_args: wants_static ? [] : shared_user_args,
  include_directories: public_include,
  version: meson.project_version())
meson.override_dependency('vantage', vantage_dep)

install_subdir('include/vantage', install_dir: get_option('includedir'))

# Spelt out, because meson would add cglm, which only the library's own build needs.
import('pkgconfig').generate(name: 'vantage',
  description: 'Game cameras: top-down, chase, composition, soft lock-on, blends, shake and rails',
  extra_cflags: shared_user_args,
  libraries: ['-L${libdir}', '-lvantage'],
  libraries_private: m_dep)

subdir('cmake')
