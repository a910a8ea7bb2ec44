# SDL for a browser, from the configuration header that comes with it. It has no drivers for other
# systems and no renderer, which the game does not use.
sdl = sources / 'libsdl2'
sdl_parts = [
  '*.c', 'atomic/*.c', 'audio/*.c', 'audio/emscripten/*.c', 'audio/disk/*.c', 'audio/dummy/*.c',
  'cpuinfo/*.c', 'events/*.c', 'file/*.c', 'filesystem/emscripten/*.c', 'haptic/*.c',
  'joystick/*.c', 'joystick/emscripten/*.c', 'loadso/dummy/*.c', 'render/*.c', 'sensor/*.c',
  'sensor/dummy/*.c', 'stdlib/*.c', 'thread/*.c', 'thread/generic/*.c', 'timer/*.c',
  'timer/unix/*.c', 'video/*.c', 'video/emscripten/*.c', 'video/yuv2rgb/*.c']

sdl_lib = static_library('SDL2',
  run_command(expand, sdl / 'src', sdl_parts, check: true).stdout().strip().split('\n'),
  include_directories: sdl / 'include',
  c_args: ['-DSDL_RENDER_DISABLED', '-DSDL_LEAN_AND_MEAN', '-DSDL_LOADSO_DUMMY'],
  install: true)
install_subdir(sdl / 'include', install_dir: headers / 'SDL2', strip_directory: true)
pkgconfig.generate(sdl_lib, name: 'sdl2', version: '2.26', subdirs: 'SDL2')
meson.override_dependency('sdl2', declare_dependency(include_directories: sdl / 'include'))
