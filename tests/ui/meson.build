ui_tester = static_library('ui_test_tester', 'tester.c', dependencies: [ui_dep, support_dep])

foreach topic : ['parts', 'routing', 'hud', 'menu', 'panel_canvases', 'panel_placement',
                 'panel_search', 'panel_sections', 'panel_tabs', 'panel_values', 'replay', 'scene',
                 'solve', 'tour']
  test('ui_' + topic,
       executable('test_' + topic, 'test_' + topic + '.c', link_with: ui_tester,
                  dependencies: [ui_dep, support_dep, cglm_dep]),
       suite: 'ui', timeout: 180)
endforeach
