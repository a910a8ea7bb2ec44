# What the Windows game has beyond the browser's, and cmocka for its tests.
enet = sources / 'love/src/libraries/enet/libenet'
install_subdir(enet / 'include/enet', install_dir: headers)
pkgconfig.generate(static_library('enet',
    run_command(expand, enet, '*.c', check: true).stdout().strip().split('\n'),
    include_directories: enet / 'include',
    override_options: ['unity=on', 'unity_size=100'],
    install: true),
  name: 'libenet', libraries: ['-lws2_32', '-lwinmm'])

cmocka = sources / 'cmocka'
install_headers(cmocka / 'include/cmocka.h')
pkgconfig.generate(static_library('cmocka', cmocka / 'src/cmocka.c',
  include_directories: cmocka / 'include',
  c_args: ['-DHAVE_SIGNAL_H', '-DHAVE_INTTYPES_H', '-DHAVE_MALLOC_H'],
  override_options: 'optimization=0',
  install: true))

# assimp, with three importers and only the steps that they and the game need. Its own build takes
# several times as long, and wants libraries that its source package leaves out.
add_languages('cpp', native: false)
assimp = sources / 'assimp'
version = run_command('sed', '-nE', 's/^PROJECT\(Assimp VERSION ([0-9.]+)\)/\\1/p',
                      assimp / 'CMakeLists.txt', check: true).stdout().strip()

# ASSIMP_USE_HUNTER makes it take utf8.h from the include path.
args = ['-DASSIMP_BUILD_NO_EXPORT', '-DASSIMP_BUILD_NO_GLTF1_IMPORTER',
        '-DASSIMP_BUILD_NO_OWN_ZLIB', '-DASSIMP_USE_HUNTER', '-I/usr/include/utf8cpp',
        '-DRAPIDJSON_HAS_STDSTRING=1', '-DRAPIDJSON_NOMEMBERITERATORCLASS',
        '-DWIN32_LEAN_AND_MEAN', '-Wa,-mbig-obj', '-std=c++17']
wanted = ['OBJ', 'FBX', 'GLTF', 'GLTF2', 'TRIANGULATE', 'VALIDATEDS', 'ARMATUREPOPULATE']
foreach macro : run_command('grep', '-ohE', 'ASSIMP_BUILD_NO_[A-Z0-9_]+(IMPORTER|PROCESS)',
                            assimp / 'code/Common/ImporterRegistry.cpp',
                            assimp / 'code/Common/PostStepRegistry.cpp',
                            check: true).stdout().split()
  if macro.split('_')[3] not in wanted
    args += '-D' + macro
  endif
endforeach

install_subdir(assimp / 'include/assimp', install_dir: headers)
subdir('assimp')
configure_file(input: assimp / 'revision.h.in', output: 'revision.h', configuration: {
  'GIT_COMMIT_HASH': 0, 'GIT_BRANCH': '', 'ASSIMP_VERSION_MAJOR': version.split('.')[0],
  'ASSIMP_VERSION_MINOR': version.split('.')[1], 'ASSIMP_VERSION_PATCH': version.split('.')[2],
  'ASSIMP_PACKAGE_VERSION': 0, 'CMAKE_SHARED_LIBRARY_PREFIX': '', 'LIBRARY_SUFFIX': '',
  'CMAKE_DEBUG_POSTFIX': ''})

# Each group is compiled as one unit. Between groups, and after the <windows.h> of the Default
# files, names would clash.
groups = {
  'common': ['Common/[A-CF-Ya-z]*.cpp', 'Common/Exceptional.cpp', 'CApi/CInterface*.cpp',
             'Material/*.cpp', 'PostProcessing/Triangulate*.cpp', 'PostProcessing/Validate*.cpp',
             'PostProcessing/Armature*.cpp', 'PostProcessing/ProcessHelper.cpp',
             'AssetLib/Obj/*.cpp', 'Common/Default*.cpp'],
  'fbx': ['AssetLib/FBX/FBX[!EIP]*.cpp', 'AssetLib/FBX/FBXProperties.cpp'],
  'fbx_parser': ['AssetLib/FBX/FBXImporter.cpp', 'AssetLib/FBX/FBXParser.cpp'],
  'gltf': ['AssetLib/glTF/glTFCommon.cpp', 'AssetLib/glTF2/glTF2Importer.cpp'],
}
parts = []
foreach name, patterns : groups
  parts += static_library('assimp_' + name,
    run_command(expand, assimp / 'code', patterns, check: true).stdout().strip().split('\n'),
    include_directories: [assimp, assimp / 'include', assimp / 'code',
                          assimp / 'contrib/rapidjson/include'],
    cpp_args: args,
    override_options: ['unity=on', 'unity_size=100', 'optimization=1'])
endforeach
pkgconfig.generate(static_library('assimp', link_whole: parts, install: true),
                   version: version, libraries: ['-Wl,-lstdc++,-lz']) # meson would pick their DLLs
