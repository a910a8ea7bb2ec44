# After a change that is meant to move a camera or alter the picture:
#     build/test/src/app/vantage check --update tests/captures
test('captures', vantage_exe,
     args: ['check', meson.current_source_dir(), '--report', meson.current_build_dir() / 'report'],
     suite: 'captures', timeout: 600)
