test('checker',
     executable('test_checker', 'test_checker.c',
                c_args: '-DASSETS="@0@"'.format(meson.project_source_root() / 'assets'),
                dependencies: support_dep),
     suite: 'checker')
test('checker_names', executable('test_names', 'test_names.c', dependencies: support_dep),
     suite: 'checker')
