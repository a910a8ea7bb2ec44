frozen = meson.current_source_dir() / 'frozen'
check_release = find_program('check.sh')

test('1.0/files', check_release, args: 'files', suite: 'release_1_0')
foreach subject : ['settings', 'flags']
  test('1.0/' + subject, check_release, args: [subject, vantage_exe], suite: 'release_1_0')
endforeach

test('1.0/captures', vantage_exe,
     args: ['check', frozen, '--report', meson.current_build_dir() / 'report'],
     suite: 'release_1_0', timeout: 600)

# Built as a user would: on the public headers and the shared library alone.
test('1.0/interface', executable('interface', 'frozen/interface.c', dependencies: vantage_dep),
     suite: 'release_1_0')
foreach name : ['topdown', 'chase', 'rig', 'lock_on', 'director', 'rail', 'follow_path']
  example = executable(name, 'frozen/examples' / name + '.c', dependencies: [vantage_dep, m_dep])
  test('1.0/example/' + name, check_release, args: ['example', name, example], suite: 'release_1_0')
endforeach
executable('sdl_drive', 'frozen/examples/sdl_drive.c', dependencies: [vantage_dep, m_dep, sdl_dep])
