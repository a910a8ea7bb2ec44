# tools/targets/windows/check runs it under wine, with the drives that it needs.
executable('test_windows', 'test_windows.c', include_directories: '..',
           dependencies: [camera_dep, platform_dep, cmocka_dep])
executable('dll_user', 'dll_user.c', dependencies: vantage_dep)
