test('shake', executable('test_shake', 'test_shake.c', dependencies: camera_common_dep), suite: 'shake')
