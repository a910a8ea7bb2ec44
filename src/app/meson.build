# The game in a window, which is all that a browser runs.
window_sources = files(
  'active_presets.c', 'app.c', 'events.c', 'file_watch.c', 'finding_markers.c', 'flags.c',
  'frame.c', 'letterbox.c', 'map_choice.c', 'offscreen_renderer.c', 'options.c', 'pacing.c',
  'pads.c', 'preset_catalog.c', 'preset_news.c', 'recording.c', 'requests.c', 'unsaved_edits.c',
  'user_files.c', 'window.c')
subdir('web')
if for_browser
  subdir_done()
endif

app_sources = window_sources + files(
  'command_audit.c', 'command_check.c', 'command_compare.c', 'command_fit.c', 'command_lint.c',
  'command_play.c', 'command_run.c', 'command_serve.c', 'command_settings.c', 'command_tour.c',
  'commands.c', 'network.c', 'settings_print.c', 'video.c')

app_parts = [audit_dep, render_dep, audio_dep, net_dep]
app_lib = static_library('app', app_sources, dependencies: app_parts,
                         c_args: '-DVANTAGE_VERSION="@0@"'.format(meson.project_version()))
app_dep = declare_dependency(link_with: app_lib, dependencies: app_parts)

vantage_exe = executable('vantage', 'main.c', dependencies: app_dep, install: true)
