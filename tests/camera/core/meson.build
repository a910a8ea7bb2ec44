foreach name : ['angle', 'arm', 'path', 'view']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: support_dep),
       suite: 'core')
endforeach
test('convert', executable('test_convert', 'test_convert.c', dependencies: camera_common_dep), suite: 'core')

# The sources that use cglm's matrices and quaternions, as a parent project's flags could build them.
foreach name : ['view', 'convert']
  test(name + '_with_cglm_forced',
       executable('test_forced_' + name, 'test_' + name + '.c',
                  meson.project_source_root() / 'src/camera/core' / name + '.c',
                  c_args: ['-DCGLM_FORCE_LEFT_HANDED', '-DCGLM_FORCE_DEPTH_ZERO_TO_ONE'],
                  dependencies: camera_common_dep),
       suite: 'core')
endforeach
