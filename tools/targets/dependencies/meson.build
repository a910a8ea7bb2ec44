# The game's dependencies, as static libraries of only the parts that it uses. For Windows, SDL and
# epoxy are built by their own systems first.
project('dependencies', 'c', default_options: ['warning_level=0', 'b_ndebug=true'])

sources = get_option('sources')
headers = get_option('includedir')
pkgconfig = import('pkgconfig')
expand = ['sh', '-c', 'cd "$0" && for file in $@; do echo "$PWD/$file"; done']

if host_machine.system() == 'emscripten'
  subdir('web')
endif

# cglm and stb are headers that serve every platform, so the system's own do.
install_subdir('/usr/include/cglm', install_dir: headers)
pkgconfig.generate(name: 'cglm', description: 'Vectors and matrices')

install_subdir('/usr/include/stb', install_dir: headers)
pkgconfig.generate(static_library('stb', 'stb.c', c_args: '-I/usr/include/stb', install: true),
                   subdirs: 'stb')

# SDL_mixer, with no music and no codecs: SDL itself reads WAV files.
mixer = sources / 'libsdl2-mixer'
install_headers(mixer / 'include/SDL_mixer.h', subdir: 'SDL2')
pkgconfig.generate(static_library('SDL2_mixer',
  run_command(expand, mixer / 'src', '*.c', 'codecs/load_*.c',
              check: true).stdout().strip().split('\n'),
  include_directories: [mixer / 'include', mixer / 'src', mixer / 'src/codecs'],
  dependencies: dependency('sdl2'),
  install: true))

# Chipmunk's threaded space is the one file that needs POSIX threads.
chipmunk = sources / 'chipmunk'
install_subdir(chipmunk / 'include/chipmunk', install_dir: headers)
static_library('chipmunk',
  run_command(expand, chipmunk / 'src', 'chipmunk.c', 'cp[!H]*.c', 'cpHashSet.c',
              check: true).stdout().strip().split('\n'),
  include_directories: chipmunk / 'include',
  install: true)

if host_machine.system() == 'windows'
  subdir('windows')
endif
