# What programs need of platform/ and text/ beyond the library's share, which
# camera/sources.txt lists.
platform_dep = declare_dependency(
  link_with: static_library('platform', 'path.c', platform_program_sources,
    include_directories: [source_include, public_include],
    link_with: vantage_static,
    dependencies: platform_program_deps,
    build_by_default: false))
