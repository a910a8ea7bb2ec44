app_dep = declare_dependency(dependencies: [render_dep, audio_dep, net_dep])
