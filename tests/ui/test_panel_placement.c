/* Where the tuning panel lies, and whose camera it tunes. */
#include "tester.h"

TEST(the_panel_follows_the_mode_and_starts_the_autopilot)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    tap_key(t, "F2");
    tap_key(t, "Tab");
    widget_bounds(t, "panel/chase.arm/slider");
    click_widget(t, "panel/autopilot");
    assert_true(player_of(t, 0).autopilot);
    tester_close(t);
}

TEST(in_a_small_window_the_car_slides_clear_of_the_panel)
{
    tester *t = tester_open("demo", 800, 600, 1);
    tap_key(t, "F2");
    run_seconds(t, 1);
    assert_near(ui_state_of(t->ui).slide, 0, 0); /* top-down, where the pointer must match */
    run_command(t, "mode chase");
    run_seconds(t, 1);
    assert_true(widget_bounds(t, "panel/sheet").x - (400 - ui_state_of(t->ui).slide) > 120);
    tap_key(t, "F2");
    assert_near(ui_state_of(t->ui).slide, 0, 0);
    tester_close(t);
}

TEST(the_second_player_tunes_only_their_own_camera)
{
    tester *t = tester_open("flat", 1280, 720, 2);
    t->player = 1;
    tap_key(t, "F2");
    assert_near(widget_bounds(t, "panel/sheet").x, 0, 0);
    enter_text(t, "panel/search", "topdown.speed");
    enter_text(t, "panel/topdown.speed/value", "77");
    assert_string_equal(setting_of(t, "topdown.speed").text, "77");
    t->player = 0;
    assert_string_equal(setting_of(t, "topdown.speed").text, "1500");
    tester_close(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_panel_follows_the_mode_and_starts_the_autopilot),
        cmocka_unit_test(in_a_small_window_the_car_slides_clear_of_the_panel),
        cmocka_unit_test(the_second_player_tunes_only_their_own_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
