fuzz_uses = [runner_dep, net_dep, support_dep]
fuzz_dep = declare_dependency(
  link_with: static_library('fuzz_support', 'invariants.c', 'target.c', dependencies: fuzz_uses),
  dependencies: fuzz_uses)

foreach parser : ['preset', 'pipeline', 'map', 'obj', 'png', 'script', 'trace', 'log', 'message',
                  'arguments']
  name = 'fuzz_' + parser
  uses = parser == 'arguments' ? [fuzz_dep, app_dep] : fuzz_dep
  if get_option('fuzz')
    executable(name, name + '.c', dependencies: uses, link_args: '-fsanitize=fuzzer')
  else
    test(name, executable(name, name + '.c', 'replay.c', dependencies: uses),
         args: meson.current_source_dir() / 'inputs' / parser, suite: 'fuzz', timeout: 120)
  endif
endforeach

test('soak', executable('soak', 'soak.c', 'chance.c', dependencies: fuzz_dep),
     args: ['60', '1'], suite: 'fuzz', timeout: 300)

test('limits', find_program('limits.sh'), suite: 'fuzz', timeout: 300,
     args: [vantage_exe, get_option('b_sanitize') == 'none' ? [] : '--no-caps'])
