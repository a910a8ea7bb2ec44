test('platform', executable('test_platform', 'test_platform.c', dependencies: support_dep),
     suite: 'platform')
