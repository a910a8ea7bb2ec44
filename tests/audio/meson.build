test('audio/hearing', executable('test_hearing', 'test_hearing.c',
                                 dependencies: [audio_dep, support_dep]))
if get_option('sounds')
  test('audio/mixer', executable('test_mixer', 'test_mixer.c',
                                 dependencies: [audio_dep, support_dep]))
endif
