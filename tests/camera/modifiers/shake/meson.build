test('shake', executable('test_shake', 'test_shake.c', dependencies: stage_dep), suite: 'shake')
