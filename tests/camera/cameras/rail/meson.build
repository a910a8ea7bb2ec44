test('rail', executable('test_rail', 'test_rail.c', dependencies: stage_dep), suite: 'rail')
