text_sources = files('buffer.c', 'decode.c', 'diagnostic.c', 'file.c', 'number.c', 'span.c')
text_lib = static_library('text', text_sources,
  include_directories: [source_include, public_include],
  dependencies: m_dep,
  gnu_symbol_visibility: 'hidden',
  pic: true)
