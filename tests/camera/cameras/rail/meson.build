test('rail', executable('test_rail', 'test_rail.c', dependencies: camera_common_dep), suite: 'rail')
