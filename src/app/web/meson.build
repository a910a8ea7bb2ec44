# The browser's program: the window's part of the application, with no commands and no network.
# tools/cross web puts it beside the files of page/.
web_sources = files('link.c', 'network_none.c', 'opening.c', 'page.c')
if not for_browser
  # Only compiled, so that the tests' build and clang-tidy check it without Emscripten.
  static_library('web', web_sources, dependencies: [render_dep, audio_dep],
                 build_by_default: get_option('tests').enabled())
  subdir_done()
endif

web_settings = [
  'MODULARIZE', 'EXPORT_ES6', 'ENVIRONMENT=web,worker',
  'MIN_WEBGL_VERSION=2', 'MAX_WEBGL_VERSION=2',
  'IMPORTED_MEMORY', # a worker's starts as large as the page's
  'ALLOW_MEMORY_GROWTH', 'INITIAL_MEMORY=48MB', 'TOTAL_STACK=8MB', 'FORCE_FILESYSTEM',
  'EXPORTED_RUNTIME_METHODS=FS,ccall',
  'DEFAULT_LIBRARY_FUNCS_TO_INCLUDE=$autoResumeAudioContext,$dynCall', # SDL's audio calls these
]
imports = meson.current_source_dir() / 'imports.js'
# Above -O1, Emscripten optimises the linked code again, which takes longer than it is worth.
web_link_args = ['-O1', '--no-entry', '--js-library', imports]
foreach setting : web_settings
  web_link_args += '-s' + setting
endforeach

executable('vantage', window_sources, web_sources,
           dependencies: [render_dep, audio_dep],
           link_args: web_link_args, link_depends: imports)
