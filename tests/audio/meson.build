foreach topic : ['hearing', 'no_sounds'] + (get_option('sounds') ? ['mixer', 'levels'] : [])
  test('audio/' + topic, executable('test_' + topic, 'test_' + topic + '.c',
                                    dependencies: [audio_dep, playing_dep]))
endforeach
