#include "math/vector.h"
#include "playing.h"

static playing *three_units(void)
{
    return start("flat", "spawn unit a -400 0; spawn unit b 0 0; spawn unit c 400 0");
}

static vt_vec2 pixel_of_unit(const playing *at, const char *name)
{
    return pixel_of(at, 0, bounds_center(body_bounds(body_named(at, name))));
}

static void click(playing *at, const char *button, vt_vec2 pixel)
{
    send(at, "pointer %g %g; button %s down; button %s up", (double)pixel.x, (double)pixel.y,
         button, button);
}

static void assert_selected(const playing *at, const char *names)
{
    char found[4] = "";
    player_report who = first(at);
    assert_in_range(who.selected_count, 0, 3);
    for (size_t i = 0; i < who.selected_count; i++)
        found[i] = world_name(game_get_report(at->game).world, who.selected[i])[0];
    assert_string_equal(found, names);
}

TEST(a_click_selects_shift_adds_and_the_ground_clears)
{
    playing *at = three_units();
    click(at, "left", pixel_of_unit(at, "c"));
    click(at, "left", pixel_of_unit(at, "b"));
    assert_selected(at, "b");
    send(at, "key LeftShift down");
    click(at, "left", pixel_of_unit(at, "a"));
    send(at, "key LeftShift up");
    assert_selected(at, "ab");
    step(at);
    assert_true(game_get_report(at->game).cues & CUE_SELECT);
    click(at, "left", (vt_vec2){640, 600});
    assert_selected(at, "");
    finish(at);
}

TEST(a_box_selects_the_units_inside_it)
{
    playing *at = three_units();
    send(at, "pointer 1200 500; button left down; pointer 600 200");
    assert_true(first(at).boxing);
    send(at, "button left up");
    assert_selected(at, "bc");
    finish(at);
}

TEST(an_order_sends_the_selection_spread_round_the_point)
{
    playing *at = three_units();
    send(at, "select a; select b");
    click(at, "right", pixel_of(at, 0, (vt_vec3){-200, 600, 0}));
    step(at);
    assert_true(game_get_report(at->game).cues & CUE_ORDER);
    run(at, 5);
    vt_vec3 a = body_named(at, "a")->pose.position;
    vt_vec3 b = body_named(at, "b")->pose.position;
    assert_true(v3_distance(v3_lerp(a, b, 0.5f), (vt_vec3){-200, 600, 0}) < 100);
    assert_true(v3_distance(a, b) >= 80);
    assert_vec3_near(body_named(at, "c")->pose.position, 400, 0, 0, 0.01);
    finish(at);
}

TEST(an_order_with_nothing_selected_makes_no_sound)
{
    playing *at = three_units();
    click(at, "right", (vt_vec2){640, 200});
    step(at);
    assert_int_equal(game_get_report(at->game).cues, 0);
    finish(at);
}

TEST(a_pad_selects_and_orders_at_the_screens_centre)
{
    playing *at = three_units();
    send(at, "pad a down; pad a up; view 0 500 0 -55 2000");
    assert_selected(at, "b");
    step(at);
    send(at, "pad b down");
    run(at, 4);
    assert_vec3_near(body_named(at, "b")->pose.position, 0, 500, 0, 30);
    finish(at);
}

TEST(a_tap_selects_or_sends_and_a_swipe_does_neither)
{
    playing *at = three_units();
    vt_vec2 unit = pixel_of_unit(at, "c");
    vt_vec2 goal = pixel_of(at, 0, (vt_vec3){400, 500, 0});
    send(at, "touch 1 down %g %g; touch 1 move 900 100; touch 1 up %g %g", (double)unit.x,
         (double)unit.y, (double)unit.x, (double)unit.y);
    assert_selected(at, "");
    send(at, "touch 1 down %g %g; touch 1 up %g %g", (double)unit.x, (double)unit.y, (double)unit.x,
         (double)unit.y);
    assert_selected(at, "c");
    send(at, "touch 2 down %g %g; touch 2 up %g %g", (double)goal.x, (double)goal.y, (double)goal.x,
         (double)goal.y);
    run(at, 4);
    assert_vec3_near(body_named(at, "c")->pose.position, 400, 500, 0, 30);
    finish(at);
}

TEST(f_travels_to_the_selection)
{
    playing *at = three_units();
    send(at, "select c");
    tap(at, "F");
    run(at, 1);
    assert_vec3_near(pivot(at), 400, 0, 0, 0.01);
    finish(at);
}

TEST(a_removed_unit_leaves_the_selection)
{
    playing *at = three_units();
    send(at, "select a; select c; remove a");
    assert_selected(at, "c");
    assert_refused(at, "select a", "'a'");
    finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_selects_shift_adds_and_the_ground_clears),
        cmocka_unit_test(a_box_selects_the_units_inside_it),
        cmocka_unit_test(an_order_sends_the_selection_spread_round_the_point),
        cmocka_unit_test(an_order_with_nothing_selected_makes_no_sound),
        cmocka_unit_test(a_pad_selects_and_orders_at_the_screens_centre),
        cmocka_unit_test(a_tap_selects_or_sends_and_a_swipe_does_neither),
        cmocka_unit_test(f_travels_to_the_selection),
        cmocka_unit_test(a_removed_unit_leaves_the_selection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
