test('focus', executable('test_focus', 'test_focus.c', dependencies: support_dep), suite: 'focus')
