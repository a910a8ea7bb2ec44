/* The pieces that need no game. */
#include "tester.h"

#include "ui/gui/widgets.h"
#include "ui/panel/panel.h"
#include "ui/stack/stack.h"

TEST(editing_moves_by_whole_characters)
{
    text_edit edit;
    text_edit_begin(&edit, "old");
    text_edit_insert(&edit, "a\xC3\xA9z");
    text_edit_key(&edit, GUI_KEY_LEFT, false);
    text_edit_key(&edit, GUI_KEY_BACKSPACE, false);
    assert_string_equal(edit.text, "az");
    text_edit_key(&edit, GUI_KEY_END, true);
    text_edit_insert(&edit, "1\n2");
    assert_string_equal(edit.text, "a1 2");
}

TEST(a_full_field_takes_no_more)
{
    text_edit edit;
    text_edit_begin(&edit, "");
    for (int i = 0; i < VT_VALUE_SIZE; i++)
        text_edit_insert(&edit, "\xC3\xA9");
    assert_int_equal(edit.caret, VT_VALUE_SIZE - 2);
}

TEST(paragraphs_wrap_at_spaces_and_break_long_words)
{
    gui g = {measure_evenly};
    gui_begin(&g, (vt_vec2){1280, 720}, 1, 0, &(gui_input){0});
    const float line = line_height(TEXT_LARGE);
    /* Each character is 8 wide. */
    assert_near(paragraph_height(&g, 80, TEXT_LARGE, "four five"), line, 1e-4);
    assert_near(paragraph_height(&g, 80, TEXT_LARGE, "three seven"), 2 * line, 1e-4);
    assert_near(paragraph_height(&g, 80, TEXT_LARGE, "abcdefghijklmnopqrstu"), 3 * line, 1e-4);
    assert_near(paragraph_height(&g, 0, TEXT_LARGE, "ab"), 2 * line, 1e-4);
    gui_free(&g);
}

TEST(sliders_give_round_numbers)
{
    assert_near(gui_round((gui_range){0, 1, false}, 0.3471f), 0.35f, 0);
    assert_near(gui_round((gui_range){0, 3000, false}, 1234.5f), 1230, 0);
    assert_near(gui_round((gui_range){1, 4, true}, 2.6f), 3, 0);
    assert_false(signbit(gui_round((gui_range){-50, 50, false}, -0.2f)));
}

TEST(clocks_never_round_up_into_the_next_minute)
{
    assert_string_equal(clock_text(59.99, true).text, "0:59.9");
    assert_string_equal(clock_text(605.3, true).text, "10:05.3");
}

TEST(the_motion_log_reads_a_known_motion_at_any_frame_rate)
{
    for (int rate = 30; rate <= 240; rate *= 2) {
        motion_log log = {0};
        for (int frame = 0; frame <= rate; frame++) {
            float t = (float)frame / (float)rate;
            vt_view view = {{50 * t * t, 0, 0}, remainderf(150 + 40 * t, 360)};
            motion_log_add(&log, (double)frame / rate, &view, false);
        }
        assert_near(log.speed[MOTION_SAMPLES - 1], 100 - 50.0 / rate, 0.01);
        assert_near(log.acceleration[MOTION_SAMPLES - 1], 100, 1);
        for (int i = MOTION_SAMPLES - 29; i < MOTION_SAMPLES; i++)
            assert_near(log.turn_rate[i], 40, 0.02);
    }
}

static void apply_change(void *settings, const char *key, const char *before, const char *after)
{
    (void)before;
    assert_int_equal(vt_settings_set(settings, key, after, NULL), VT_OK);
}

TEST(history_forgets_its_oldest_states)
{
    vt_settings *settings = vt_settings_create();
    history undo = {0};
    for (int arm = 1; arm <= HISTORY_DEPTH + 20; arm++) {
        apply_change(settings, "chase.arm", "", gui_format("%d", 100 + arm).text);
        history_observe(&undo, settings);
    }
    while (history_can_go(&undo, -1))
        history_go(&undo, -1, settings, apply_change, settings);
    const vt_chase_settings *chase = vt_settings_values(settings, "chase");
    assert_near(chase->arm, 121, 0);
    history_free(&undo);
    vt_settings_destroy(settings);
}

TEST(the_motion_log_leaves_a_gap_for_time_that_it_has_not_seen)
{
    motion_log log = {0};
    motion_log_add(&log, 10, &(vt_view){{0, 0, 0}}, false);
    motion_log_add(&log, 10.1, &(vt_view){{5, 0, 0}}, false);
    assert_true(isnan(log.speed[0]));
    assert_near(log.speed[MOTION_SAMPLES - 1], 50, 1e-3);
}

TEST(a_small_replay_in_a_large_window_keeps_hairlines_and_type_sizes)
{
    gui g = {measure_evenly};
    gui_begin(&g, (vt_vec2){320, 180}, 0.25f, 0, &(gui_input){0});
    paint_outline(&g, (ui_rect){101, 50, 30, 30}, 0, 1, COLOR_EDGE);
    paint_text(&g, g.window, TEXT_BODY, "a");
    assert_near(g.list.commands[0].rect.bounds.x, 101 * 0.25, 0);
    assert_near(g.list.commands[0].rect.border, 0.25, 0);
    assert_near(g.list.commands[1].text.font.size, 13 * 0.25, 0);
    gui_free(&g);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(editing_moves_by_whole_characters),
        cmocka_unit_test(a_full_field_takes_no_more),
        cmocka_unit_test(paragraphs_wrap_at_spaces_and_break_long_words),
        cmocka_unit_test(sliders_give_round_numbers),
        cmocka_unit_test(clocks_never_round_up_into_the_next_minute),
        cmocka_unit_test(the_motion_log_reads_a_known_motion_at_any_frame_rate),
        cmocka_unit_test(history_forgets_its_oldest_states),
        cmocka_unit_test(the_motion_log_leaves_a_gap_for_time_that_it_has_not_seen),
        cmocka_unit_test(a_small_replay_in_a_large_window_keeps_hairlines_and_type_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
