support_dep = declare_dependency(
  link_with: static_library('test_support', 'support/support.c', 'support/obstacles.c',
                            dependencies: [camera_dep, cmocka_dep]),
  include_directories: '.',
  dependencies: [camera_dep, platform_dep, cmocka_dep])

subdir('platform')
subdir('text')
foreach module : ['library', 'core', 'settings', 'cameras/topdown', 'cameras/chase', 'cameras/rig',
                  'cameras/rail', 'modifiers/softlock', 'modifiers/shake', 'director', 'focus',
                  'checker']
  subdir('camera' / module)
endforeach

if build_showcase
  foreach part : ['world', 'input', 'game', 'capture', 'runner', 'ui', 'render', 'audio', 'net',
                  'app', 'fuzz']
    subdir(part)
  endforeach
  subdir('captures')
  subdir('release_1_0')
endif
