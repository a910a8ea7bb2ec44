/* The tuning panel's pictures: the rig's preview, curves, polygons and the gamepad. */
#include "tester.h"

#include "ui/gui/gui.h"

#include <string.h>

TEST(the_preview_moves_the_spot_and_shows_a_shortfall)
{
    tester *t = open_new_rig();
    click_at(t, rect_at(widget_bounds(t, "p1/preview/frame"), 0.35f, 0.55f));
    const vt_rig_settings *rig = vt_settings_values(runner_settings(t->runner, 0), "rig.my_rig");
    assert_near(rig->target.x, 35, 0);
    assert_near(rig->target.y, 55, 0);
    assert_true(shows_text(t, "Lands at 35, 55"));

    /* 15% of a frame that is 2 * 400 * tan(27.5) * 16 / 9 = 740.4 cm wide is 111.1 cm. */
    run_command(t, "set rig.my_rig.reach 100");
    assert_true(shows_text(t, "12 cm short"));
    tester_close(t);
}

TEST(the_preview_has_a_slider_for_each_driver_that_acts)
{
    tester *t = open_new_rig();
    assert_false(shows_widget(t, "p1/preview/look_down"));
    run_command(t, "set rig.my_rig.shift.look_down.amount 0 -15");
    vt_buffer_clear(&t->sent);
    click_at(t, rect_at(widget_bounds(t, "p1/preview/look_down"), 0.99f, 0.5f));
    assert_true(shows_text(t, "Lands at 50, 35"));
    assert_null(strstr(vt_buffer_text(&t->sent), "set "));
    tester_close(t);
}

TEST(curve_points_are_added_in_order_dragged_and_removed)
{
    tester *t = open_panel("rig.default.shift.look_up.curve");
    const char *section = "rig.default.shift.look_up";
    ui_rect area = rect_inset(widget_bounds(t, "panel/rig.default.shift.look_up.curve/canvas"),
                              PADDING, PADDING);
    click_at(t, rect_at(area, 0.75f, 0.1f));
    click_at(t, rect_at(area, 0.25f, 0.5f));
    drag_between(t, rect_at(area, 0.25f, 0.5f), rect_at(area, 0.95f, 0.8f));
    const vt_shift_settings *shift = vt_settings_values(runner_settings(t->runner, 0), section);
    assert_int_equal(shift->curve.count, 2);
    assert_near(shift->curve.items[0].x, 0.74, 1e-6); /* held short of its neighbour */
    assert_near(shift->curve.items[0].y, 0.2, 1e-6);

    click_widget(t, "panel/rig.default.shift.look_up.curve/Remove point");
    shift = vt_settings_values(runner_settings(t->runner, 0), section);
    assert_int_equal(shift->curve.count, 1);
    assert_near(shift->curve.items[0].y, 0.9, 1e-6);
    tester_close(t);
}

TEST(a_new_polygon_point_joins_the_nearest_edge)
{
    tester *t = open_panel("boundary.points");
    run_command(t, "set boundary.points -5000 -5000 5000 -5000 5000 5000 -5000 5000");
    run_command(t, "set boundary.shape polygon");
    vt_vec2 middle = rect_center(widget_bounds(t, "panel/boundary.points/canvas"));
    click_at(t, (vt_vec2){middle.x + 80, middle.y});
    const vt_boundary_settings *boundary =
        vt_settings_values(runner_settings(t->runner, 0), "boundary");
    assert_int_equal(boundary->points.count, 5);
    assert_true(boundary->points.items[2].x > 5000);
    assert_near(boundary->points.items[2].y, 0, 0);
    tester_close(t);
}

TEST(a_curve_takes_no_point_where_it_has_no_room)
{
    tester *t = open_panel("rig.default.shift.look_up.curve");
    run_command(t, "set rig.default.shift.look_up.curve 1 1");
    vt_buffer_clear(&t->sent);
    click_at(
        t, rect_at(widget_bounds(t, "panel/rig.default.shift.look_up.curve/canvas"), 0.99f, 0.8f));
    assert_null(strstr(vt_buffer_text(&t->sent), "set "));
    tester_close(t);
}

TEST(a_polygons_canvas_is_centred_on_a_map_that_lies_away_from_the_origin)
{
    scratch_path path = scratch_file(
        "far.ini", "[map]\nsize = 50000 10000\nedge = 20000 0, 24000 0, 24000 4000, 20000 4000\n");
    tester *t = tester_open(path.text, 1280, 720, 1);
    tap_key(t, "F2");
    run_command(t, "set boundary.shape polygon");
    enter_text(t, "panel/search", "boundary.points");
    click_widget(t, "panel/boundary.points/canvas");
    assert_string_equal(setting_of(t, "boundary.points").text, "22000 2000");
    tester_close(t);
}

/* The last dot drawn in the picture of the pad, which is the right stick's. */
static draw_command right_stick_dot(const tester *t)
{
    ui_rect area = widget_bounds(t, "panel/pad");
    draw_command dot = {0};
    for (size_t i = 0; i < t->picture->count; i++) {
        draw_command each = t->picture->commands[i];
        if (each.kind == DRAW_RECT && each.rect.radius > 3 && each.rect.bounds.width < 10 &&
            rect_contains(area, rect_center(each.rect.bounds)))
            dot = each;
    }
    return dot;
}

TEST(the_pads_dot_follows_the_stick_and_is_lit_beyond_the_dead_zone)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    tap_key(t, "F2");
    click_widget(t, "panel/all");
    point_at(t, rect_center(widget_bounds(t, "panel/page")));
    for (int notch = 0; notch < 20 && !shows_widget(t, "panel/open/input"); notch++)
        give_input(t, "wheel -1");
    click_widget(t, "panel/open/input");
    draw_command resting = right_stick_dot(t);
    give_input(t, "stick right 0.24 0.12");
    draw_command worn = right_stick_dot(t);
    float right = worn.rect.bounds.x - resting.rect.bounds.x;
    assert_true(right > 10);
    assert_near(resting.rect.bounds.y - worn.rect.bounds.y, right / 2, 1);
    assert_memory_not_equal(&worn.color, &resting.color, sizeof worn.color);
    assert_true(shows_text(t, "0.24, 0.12"));

    enter_text(t, "panel/input.stick_dead_zone/value", "0.25");
    worn = right_stick_dot(t);
    assert_memory_equal(&worn.color, &resting.color, sizeof worn.color);
    tester_close(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_preview_moves_the_spot_and_shows_a_shortfall),
        cmocka_unit_test(the_preview_has_a_slider_for_each_driver_that_acts),
        cmocka_unit_test(curve_points_are_added_in_order_dragged_and_removed),
        cmocka_unit_test(a_new_polygon_point_joins_the_nearest_edge),
        cmocka_unit_test(a_curve_takes_no_point_where_it_has_no_room),
        cmocka_unit_test(a_polygons_canvas_is_centred_on_a_map_that_lies_away_from_the_origin),
        cmocka_unit_test(the_pads_dot_follows_the_stick_and_is_lit_beyond_the_dead_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
