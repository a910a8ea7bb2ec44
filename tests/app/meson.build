app_test_args = ['-DVANTAGE_PROGRAM="@0@"'.format(vantage_exe.full_path()),
                 '-DVANTAGE_DOCS="@0@"'.format(meson.project_source_root() / 'docs')]
process_dep = declare_dependency(
  link_with: static_library('test_process', 'process.c', c_args: app_test_args,
                            dependencies: support_dep),
  compile_args: app_test_args,
  dependencies: [support_dep, app_dep])

foreach name : ['command_line', 'pacing', 'settings_reference']
  test('app/' + name,
       executable('test_app_' + name, 'test_@0@.c'.format(name), dependencies: process_dep),
       depends: vantage_exe, suite: 'app', timeout: 300)
endforeach

if find_program('ffmpeg', required: get_option('tests')).found()
  test('app/video', executable('test_app_video', 'test_video.c', dependencies: process_dep),
       depends: vantage_exe, suite: 'app', timeout: 300)
endif

# These open a real window on a display of their own.
has_desktop = true
foreach tool : ['Xvfb', 'xdotool', 'setxkbmap']
  has_desktop = has_desktop and find_program(tool, required: get_option('tests')).found()
endforeach
if has_desktop
  desktop_dep = declare_dependency(
    link_with: static_library('test_desktop', 'desktop.c', dependencies: process_dep),
    link_args: '-Wl,--wrap=SDL_GetWindowSize',
    dependencies: process_dep)
  foreach name : ['play', 'pitfalls', 'devices', 'tuning', 'recording', 'sharing', 'styles',
                  'findings', 'cutscene', 'tour']
    test('window/' + name,
         executable('test_window_' + name, 'test_window_@0@.c'.format(name),
                    dependencies: desktop_dep),
         depends: vantage_exe,
         suite: ['app', 'window'], timeout: 900)
  endforeach
else
  warning('The window tests are left out: they need Xvfb, xdotool and setxkbmap.')
endif
