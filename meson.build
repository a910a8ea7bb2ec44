project('vantage', 'c',
  version: '1.1.0',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'])

cc = meson.get_compiler('c')

# No fused multiply-add: a capture must replay the same under every compiler.
add_project_arguments('-D_XOPEN_SOURCE=700', cc.get_supported_arguments(
  '-ffp-contract=off', '-fno-math-errno',
  '-Wshadow', '-Wconversion', '-Wdouble-promotion', '-Wformat=2', '-Wundef', '-Wvla',
  '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wwrite-strings', '-Wcast-qual',
  '-Wno-missing-field-initializers'), language: 'c')

for_browser = host_machine.system() == 'emscripten'
source_include = include_directories('src')
public_include = include_directories('src/camera/include')
m_dep = cc.find_library('m', required: false)
cglm_dep = dependency('cglm', include_type: 'system').partial_dependency(includes: true,
                                                                         compile_args: true)

subdir('src/platform')
subdir('src/camera')
subdir('src/text')

# A game that takes the library as a subproject gets nothing else unless it asks.
showcase = get_option('showcase')
build_showcase = showcase == 'true' or (showcase == 'auto' and not meson.is_subproject())
if build_showcase
  sdl_dep = dependency('sdl2', version: '>=2.24', include_type: 'system')
  mixer_dep = dependency('SDL2_mixer', include_type: 'system')
  epoxy_dep = dependency('epoxy', include_type: 'system', required: not for_browser)
  enet_dep = dependency('libenet', include_type: 'system', required: not for_browser)
  stb_dep = dependency('stb', include_type: 'system')
  assimp_dep = dependency('assimp', version: '>=5.1', include_type: 'system',
                          required: get_option('meshes'))
  chipmunk_dep = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h')

  subdir('assets')
  foreach part : ['image', 'world', 'input', 'game', 'capture', 'runner', 'audit', 'ui', 'render',
                  'audio', 'net', 'app']
    subdir('src' / part)
  endforeach
  if not meson.is_cross_build()
    subdir('tools')
  endif
endif

cmocka_dep = dependency('cmocka', include_type: 'system',
                        required: get_option('tests').disable_auto_if(meson.is_subproject()))
if cmocka_dep.found()
  subdir('tests')
endif
