# The library's share is a file of its own, so that it links no processes, signals or state.
if host_machine.system() == 'windows'
  platform_library_sources = files('windows_library.c')
  platform_program_sources = files('windows.c', 'windows_processes.c', 'windows_threads.c')
  platform_program_deps = declare_dependency(link_args: [
    '-Wl,--stack,@0@'.format(8 * 1024 * 1024), # for every thread
    '-Wl,--wrap=__mingw_vfprintf,--wrap=fputs,--wrap=puts']) # see windows.c
elif for_browser
  platform_library_sources = files('posix_library.c')
  platform_program_sources = files('posix.c', 'web_threads.c')
  platform_program_deps = []
else
  platform_library_sources = files('posix_library.c')
  platform_program_sources = files('posix.c', 'posix_threads.c')
  platform_program_deps = dependency('threads')
endif
