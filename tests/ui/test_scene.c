/* The Scene tab, worked with the mouse as a user would. */
#include "tester.h"

#include "math/vector.h"

#define PAGE "panel/scene/"
#define NEW_SHOT PAGE "New shot from this view"
#define ADD_POINT PAGE "rail/Add point from this view"

static const vt_vec2 open_ground = {200, 500};

/* The free camera starts 20 m from the origin, looking north and 45 degrees down. */
static tester *open_scene(void)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    run_command(t, "view 0 0 0 -45 2000");
    run_seconds(t, 1);
    tap_key(t, "F2");
    click_widget(t, "panel/tab/Scene");
    return t;
}

static vt_view free_view(const tester *t)
{
    return ui_state_of(t->ui).free_picture.view;
}

static const vt_rail_settings *rail_of(const tester *t, const char *section)
{
    const vt_rail_settings *rail = vt_settings_values(player_of(t, 0).settings, section);
    assert_non_null(rail);
    return rail;
}

static void fly_on(tester *t)
{
    point_at(t, open_ground);
    give_input(t, "wheel -2");
    drag_between(t, (vt_vec2){100, 200}, (vt_vec2){160, 180});
}

static void drag_widget(tester *t, const char *name, vt_vec2 travel)
{
    vt_vec2 from = rect_center(widget_bounds(t, name));
    drag_between(t, from, v2_add(from, travel));
    assert_true(v2_distance(rect_center(widget_bounds(t, name)), v2_add(from, travel)) < 1.5f);
}

static void assert_same_view(vt_view a, vt_view b)
{
    assert_true(v3_distance(a.position, b.position) < 1);
    assert_float_equal(a.yaw, b.yaw, 0.1);
    assert_float_equal(a.pitch, b.pitch, 0.1);
    assert_float_equal(a.roll, b.roll, 0.01);
    assert_float_equal(a.fov, b.fov, 0.01);
}

TEST(flying_moves_the_free_camera_and_not_the_players)
{
    tester *t = open_scene();
    vt_view start = free_view(t);
    assert_same_view(start, player_of(t, 0).output->view);
    give_input(t, "key D down");
    run_seconds(t, 0.5);
    give_input(t, "key D up");
    assert_true(free_view(t).position.x > 500);
    fly_on(t);
    assert_true(free_view(t).yaw > 5 && free_view(t).pitch > -44);
    assert_same_view(start, player_of(t, 0).output->view);
    click_widget(t, "panel/tab/Settings");
    assert_true(rect_is_empty(ui_state_of(t->ui).free_picture.area));
    tester_close(t);
}

TEST(a_rail_plays_through_the_views_that_made_its_points)
{
    tester *t = open_scene();
    vt_view first = free_view(t);
    click_widget(t, NEW_SHOT);
    fly_on(t);
    click_at(t, rect_at(widget_bounds(t, PAGE "Lens"), 0.2f, 0.5f));
    click_at(t, rect_at(widget_bounds(t, PAGE "Roll"), 0.7f, 0.5f));
    vt_view second = free_view(t);
    assert_true(second.roll > 10 && second.fov < 40);
    click_widget(t, ADD_POINT);

    ui_rect track = widget_bounds(t, PAGE "rail/scrub");
    drag_between(t, rect_center(track), rect_at(track, 1.2f, 0.5f));
    assert_same_view(ui_state_of(t->ui).inset.view, second);
    drag_between(t, rect_center(track), rect_at(track, -0.2f, 0.5f));
    assert_same_view(ui_state_of(t->ui).inset.view, first);
    click_widget(t, PAGE "rail/play");
    run_seconds(t, 4.1);
    assert_same_view(ui_state_of(t->ui).inset.view, second);
    tester_close(t);
}

TEST(three_shots_play_in_their_order_and_give_the_scene_back)
{
    tester *t = open_scene();
    vt_view views[2];
    for (int i = 0; i < 2; i++) {
        views[i] = free_view(t);
        click_widget(t, NEW_SHOT);
        fly_on(t);
    }
    click_widget(t, PAGE "Other camera");
    click_widget(t, PAGE "camera/topdown");
    click_widget(t, PAGE "shot 2/Up");
    click_widget(t, PAGE "play sequence");
    run_seconds(t, 1);
    assert_true(rect_is_empty(ui_state_of(t->ui).free_picture.area));
    assert_same_view(player_of(t, 0).output->view, views[1]);
    run_seconds(t, 3);
    assert_same_view(player_of(t, 0).output->view, views[0]);
    run_seconds(t, 3);
    assert_int_equal(player_of(t, 0).output->mode, MODE_TOPDOWN);
    assert_string_equal(player_of(t, 0).sequence, "cutscene_1");
    run_seconds(t, 3);
    assert_false(rect_is_empty(ui_state_of(t->ui).free_picture.area));
    tester_close(t);
}

TEST(a_point_follows_the_pointer_and_one_undo_takes_the_drag_back)
{
    tester *t = open_scene();
    run_command(t, "set rail.r.points -400 0 200, 400 0 200");
    drag_widget(t, "scene/rail.r/point 2", (vt_vec2){40, -70});
    assert_true(rail_of(t, "rail.r")->points.items[1].z > 250);
    click_widget(t, "panel/undo");
    assert_string_equal(setting_of(t, "rail.r.points").text, "-400 0 200, 400 0 200");
    tester_close(t);
}

TEST(a_stop_keeps_to_its_point_as_others_come_and_go)
{
    tester *t = open_scene();
    run_command(t, "set rail.r.points -400 0 200, 400 0 200");
    run_command(t, "set rail.r.stop.end.point 2");
    click_widget(t, "scene/rail.r/point 1");
    click_widget(t, ADD_POINT);
    assert_int_equal(rail_of(t, "rail.r")->look_points.count, 3);
    assert_string_equal(setting_of(t, "rail.r.stop.end.point").text, "3");
    click_widget(t, PAGE "rail/Remove");
    assert_string_equal(setting_of(t, "rail.r.stop.end.point").text, "2");
    assert_string_equal(setting_of(t, "rail.r.points").text, "-400 0 200, 400 0 200");
    tester_close(t);
}

TEST(a_rail_through_a_solid_is_named_on_the_page)
{
    tester *t = open_scene();
    run_command(t, "set rail.r.points -400 0 200, 400 0 200");
    click_widget(t, "scene/rail.r/point 1");
    assert_false(shows_text(t, "solid"));
    run_command(t, "box wall 0 0 100 100 100 400");
    assert_true(shows_text(t, "solid"));
    tester_close(t);
}

TEST(a_zone_is_made_under_the_cross_and_dragged_over_the_ground)
{
    tester *t = open_scene();
    click_widget(t, PAGE "New sequence");
    click_widget(t, PAGE "New zone");
    assert_string_equal(setting_of(t, "zone.zone_1.mode").text, "cutscene_1");
    run_command(t, "set region.zone_1.rotation 30");
    drag_widget(t, "scene/region.zone_1/corner 2", (vt_vec2){50, 0});
    drag_widget(t, "scene/region.zone_1/middle", (vt_vec2){-100, 40});
    const vt_region *region = vt_region_find(player_of(t, 0).settings, "zone_1");
    assert_true(region->position.x < -100 && region->position.y < -50 && region->size.x > 700);
    assert_float_equal(region->position.z, 0, 0.01);
    tester_close(t);
}

TEST(a_sequence_hides_the_hud_and_moving_skips_it_if_it_may)
{
    tester *t = tester_open("demo", 1280, 720, 1);
    run_command(t, "set sequence.keep.skippable off");
    run_command(t, "sequence keep");
    tap_key(t, "W");
    assert_non_null(player_of(t, 0).sequence);
    assert_false(shows_widget(t, "p1/minimap") || shows_widget(t, "p1/skip"));
    run_command(t, "set sequence.keep.skippable on");
    assert_true(shows_widget(t, "p1/skip"));
    tap_key(t, "W");
    assert_null(player_of(t, 0).sequence);
    tester_close(t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flying_moves_the_free_camera_and_not_the_players),
        cmocka_unit_test(a_rail_plays_through_the_views_that_made_its_points),
        cmocka_unit_test(three_shots_play_in_their_order_and_give_the_scene_back),
        cmocka_unit_test(a_point_follows_the_pointer_and_one_undo_takes_the_drag_back),
        cmocka_unit_test(a_stop_keeps_to_its_point_as_others_come_and_go),
        cmocka_unit_test(a_rail_through_a_solid_is_named_on_the_page),
        cmocka_unit_test(a_zone_is_made_under_the_cross_and_dragged_over_the_ground),
        cmocka_unit_test(a_sequence_hides_the_hud_and_moving_skips_it_if_it_may),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
