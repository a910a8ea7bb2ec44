text_sources = files('buffer.c', 'decode.c', 'diagnostic.c', 'file.c', 'number.c',
                     'path_text.c', 'span.c')
text_lib = static_library('text', text_sources, platform_library_sources,
  include_directories: [source_include, public_include],
  dependencies: m_dep,
  gnu_symbol_visibility: 'hidden',
  pic: true)

# What programs need of platform/ and text/ beyond the library's share.
platform_dep = declare_dependency(
  link_with: static_library('platform', 'path.c', platform_program_sources,
    include_directories: [source_include, public_include],
    link_with: text_lib,
    dependencies: dependency('threads'),
    build_by_default: false))
