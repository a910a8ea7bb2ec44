camera_common_dep = declare_dependency(
  link_with: static_library('camera_common', 'common.c', 'any_camera.c', 'every_camera.c',
                            dependencies: support_dep),
  dependencies: support_dep)

foreach topic : ['extremes', 'shift_origin', 'threads', 'update_rules']
  test(topic, executable('test_' + topic, 'test_' + topic + '.c',
                         dependencies: [camera_common_dep, dependency('threads')]), suite: 'library')
endforeach

count_allocations = '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc'
if cc.has_link_argument(count_allocations)
  test('allocation', executable('test_allocation', 'test_allocation.c', dependencies: camera_common_dep,
                                link_args: count_allocations), suite: 'library')
endif

if build_showcase
  test('same_trace', find_program('test_same_trace.sh'),
       args: [vantage_exe, examples['follow_path']], suite: 'library', timeout: 120)
endif
