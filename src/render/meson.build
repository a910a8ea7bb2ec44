render_dep = declare_dependency(dependencies: [ui_dep, assets_dep, epoxy_dep, sdl_dep, stb_dep])
