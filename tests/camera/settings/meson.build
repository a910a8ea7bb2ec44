foreach name : ['organising', 'preset', 'settings', 'yielding']
  test(name, executable('test_' + name, 'test_' + name + '.c', dependencies: support_dep),
       suite: 'settings')
endforeach

test('allocator', executable('test_allocator', 'test_allocator.c', dependencies: support_dep,
                             link_args: '-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc'),
     suite: 'settings')

# The test brings its own German locale, so the machine need not have one switched on.
localedef = find_program('localedef', required: false)
if localedef.found()
  german = custom_target('german_locale', output: 'de_DE.UTF-8',
                         command: [localedef, '-i', 'de_DE', '-f', 'UTF-8', '@OUTPUT@'])
  test('locale', executable('test_locale', 'test_locale.c', dependencies: support_dep),
       env: {'LOCPATH': meson.current_build_dir()}, depends: german, suite: 'settings')
endif
