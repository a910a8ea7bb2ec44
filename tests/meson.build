# The other tests use POSIX.
if host_machine.system() == 'windows'
  subdir('windows')
  subdir_done()
endif

support_dep = declare_dependency(
  link_with: static_library('test_support', 'support/support.c', 'support/obstacles.c',
                            dependencies: [camera_dep, cmocka_dep]),
  include_directories: '.',
  dependencies: [camera_dep, platform_dep, cmocka_dep])

# Two ways in which Mesa upsets ASan. Its SSE vertex code keeps two blocks in statics, which look
# lost once the driver is unloaded, and then have no names for a suppression to match. And ASan
# crashes at exit on a thread-local block that starts 16 bytes into a page.
if get_option('b_sanitize').contains('address')
  add_test_setup('sanitized', is_default: true,
                 env: ['GALLIUM_NOSSE=1', 'ASAN_OPTIONS=intercept_tls_get_addr=0'])
endif

subdir('platform')
subdir('text')
foreach module : ['library', 'core', 'settings', 'cameras/topdown', 'cameras/chase', 'cameras/rig',
                  'cameras/rail', 'record',
                  'modifiers/softlock', 'modifiers/shake', 'modifiers/avoid',
                  'director', 'focus', 'checker', 'feel', 'pipeline']
  subdir('camera' / module)
endforeach

if build_showcase
  foreach part : ['image', 'world', 'input', 'game', 'capture', 'runner', 'audit', 'ui', 'render', 'audio',
                  'net', 'app', 'fuzz']
    subdir(part)
  endforeach
  subdir('captures')
  subdir('release_1_0')
endif
