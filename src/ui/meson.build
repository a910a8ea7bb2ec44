ui_lib = static_library('ui', files(
    'draw_list.c', 'keys.c', 'labels.c', 'notices.c', 'outbox.c', 'routing.c', 'ui.c',
    'gui/focus.c', 'gui/format.c', 'gui/gui.c', 'gui/paint.c', 'gui/plot.c',
    'gui/text_edit.c', 'gui/text_field.c', 'gui/widgets.c',
    'hud/chart.c', 'hud/hud.c', 'hud/markers.c', 'hud/minimap.c',  'hud/rail_tour.c',
    'hud/tracking.c', 'hud/view.c',
    'menu/bookmarks.c', 'menu/help.c', 'menu/menu.c',
    'panel/browser_page.c', 'panel/checker_page.c', 'panel/editor.c', 'panel/history.c',
    'panel/pad_picture.c',
    'panel/other_names.c',
    'panel/panel.c', 'panel/point_editor.c', 'panel/presets_page.c', 'panel/rig_preview.c',
    'panel/search_page.c', 'panel/sections.c', 'panel/setting_row.c', 'panel/solve_page.c', 
    'panel/tour_page.c', 'panel/value_offers.c',
    'replay/comparison.c', 'replay/timeline.c',
    'scene/free_camera.c', 'scene/scene_edits.c', 'scene/scene_overlay.c', 'scene/scene_page.c',
    'stack/avoid_plan.c', 'stack/framing.c', 'stack/motion_log.c', 'stack/overlay.c', 'stack/stack.c',
    'tour/tour_screen.c',
  ), dependencies: [runner_dep, cglm_dep])
ui_dep = declare_dependency(link_with: ui_lib, dependencies: [runner_dep])
