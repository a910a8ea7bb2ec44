# The library's share is a file of its own, so that it links no processes, signals or state.
platform_library_sources = files('posix_library.c')
platform_program_sources = files('posix.c', 'posix_threads.c')
