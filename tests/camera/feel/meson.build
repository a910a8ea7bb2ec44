test('feel', executable('test_feel', 'test_feel.c', dependencies: support_dep), suite: 'feel')
