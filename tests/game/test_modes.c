#include "math/vector.h"
#include "playing.h"

#define CAST "spawn car car 1000 0; spawn hero hero -1000 0;"
#define TOUR                                                                                       \
    "set rail.tour.points 0 0 500, 1000 0 500; set rail.tour.speed 1000;"                          \
    "set rail.tour.ease_time 0; set director.blend_time 0"

/* The farthest that the eye moves in one frame. */
static float largest_step(playing *at, double seconds)
{
    float largest = 0;
    for (int frame = 0; frame < (int)(seconds * at->fps); frame++) {
        vt_vec3 before = view(at).position;
        step(at);
        largest = fmaxf(largest, v3_distance(before, view(at).position));
    }
    return largest;
}

TEST(tab_steps_through_the_modes_that_have_a_body)
{
    playing *at = start("flat", "spawn hero hero 0 0");
    tap(at, "Tab");
    step(at);
    assert_int_equal(first(at).output->mode, MODE_HERO);
    assert_true(raised(at, VT_EVENT_MODE_ACTIVATED, "hero"));
    assert_true(raised(at, VT_EVENT_MODE_DEACTIVATED, "topdown"));
    tap(at, "Tab");
    assert_int_equal(first(at).mode, MODE_TOPDOWN);
    assert_refused(at, "mode chase", "needs a car");
    finish(at);
}

/* Nothing here is 40 m from anything else, and an eased blend peaks at 1.5 times its mean speed. */
TEST(a_change_of_mode_blends_even_when_interrupted)
{
    playing *at = start("flat", CAST);
    for (int i = 0; i < 7; i++) {
        tap(at, "Tab");
        assert_true(largest_step(at, i % 2 ? 0.1 : 0.3) < 4000 * 1.5f / 0.6f / 60);
    }
    run(at, 0.6);
    assert_vec3_near(view(at).position, 1000, -650, 250, 0.01);
    finish(at);
}

TEST(keys_reach_only_the_mode_being_played)
{
    playing *at = start("flat", CAST "mode chase; key W down");
    run(at, 1);
    assert_true(body_named(at, "car")->pose.position.y > 100);
    assert_vec3_near(body_named(at, "hero")->pose.position, -1000, 0, 0, 0.01);
    send(at, "key W up; mode topdown");
    run(at, 1);
    assert_vec3_near(pivot(at), 0, 0, 0, 0);
    finish(at);
}

TEST(activating_a_top_down_camera_resets_it_and_releases_the_other)
{
    playing *at = start("flat", "set topdown.plan.pitch -80; look 30 0");
    send(at, "camera plan");
    step(at);
    assert_true(raised(at, VT_EVENT_MODE_DEACTIVATED, "topdown"));
    run(at, 1);
    assert_near(view(at).pitch, -80, 1e-3);
    send(at, "set topdown.plan.removed on");
    run(at, 1);
    assert_near(view(at).yaw, 0, 1e-3);
    assert_near(view(at).pitch, -55, 1e-3);
    assert_refused(at, "camera topdwon", "did you mean 'topdown'?");
    finish(at);
}

TEST(a_teleport_and_snap_gives_the_settled_view_in_each_mode)
{
    const char *const modes[][2] = {{"topdown", "a"}, {"chase", "car"}, {"hero", "hero"}};
    for (size_t i = 0; i < VT_COUNT_OF(modes); i++) {
        playing *at = start("flat", CAST "spawn unit a 0 0; track a 1; tracking follow");
        send(at, "mode %s", modes[i][0]);
        run(at, 0.2);
        send(at, "place %s 3000 2000 0 90; snap", modes[i][1]);
        step(at);
        assert_near(pivot(at).x, 3000, 0.01);
        assert_true(largest_step(at, 1) < 0.01f);
        finish(at);
    }
}

TEST(removing_the_followed_body_holds_the_view)
{
    const char *const modes[][2] = {{"chase", "car"}, {"hero", "hero"}};
    for (size_t i = 0; i < VT_COUNT_OF(modes); i++) {
        playing *at = start("flat", CAST);
        send(at, "mode %s; snap; glide %s 0 600 0", modes[i][0], modes[i][1]);
        run(at, 1);
        send(at, "remove %s; key W down; key R down; snap", modes[i][1]);
        assert_true(largest_step(at, 1) <= 600.0f / 60);
        assert_false(first(at).output->has_subject);
        finish(at);
    }
}

TEST(a_tour_takes_the_view_and_gives_it_back_at_its_end_or_on_a_move)
{
    playing *at = start("flat", TOUR);
    send(at, "rail tour");
    run(at, 0.5);
    assert_int_equal(first(at).output->mode, MODE_RAIL);
    assert_vec3_near(view(at).position, 500, 0, 500, 0.5);
    run(at, 0.6);
    assert_int_equal(first(at).output->mode, MODE_TOPDOWN);

    send(at, "rail tour");
    tap(at, "W");
    assert_null(first(at).rail);
    assert_refused(at, "rail detour", "detour");
    finish(at);
}

TEST(a_zone_raises_its_rig_or_its_rail_while_the_hero_is_inside)
{
    playing *at = start("flat", CAST TOUR "; mode hero; set rig.close.distance 150;"
                                          "set region.door.size 400 400; set zone.door.rig close");
    send(at, "place hero 0 0 0 0");
    step(at);
    assert_true(raised(at, VT_EVENT_ZONE_ENTERED, "door"));
    run(at, 1);
    assert_near(first(at).output->zoom, 150, 0.01);

    send(at, "set zone.door.mode tour");
    run(at, 2);
    assert_int_equal(first(at).output->mode, MODE_RAIL);
    send(at, "place hero 2000 0 0 0");
    run(at, 2);
    assert_int_equal(first(at).output->mode, MODE_HERO);
    assert_near(first(at).output->zoom, 400, 0.01);
    finish(at);
}

TEST(a_frame_of_no_time_changes_nothing)
{
    playing *at = start("flat", "look 10 0");
    send(at, "look 5 0");
    game_advance(at->game, 0);
    assert_near(view(at).yaw, 10, 1e-4);
    step(at);
    assert_near(view(at).yaw, 15, 1e-4);
    finish(at);
}

TEST(settling_again_keeps_the_opening_look)
{
    const char *const modes[] = {"topdown", "chase", "hero"};
    for (size_t i = 0; i < VT_COUNT_OF(modes); i++) {
        playing *at = open_map("flat", 1);
        send(at, "mode %s; look 40 0;" CAST "place car 0 0 0 0", modes[i]);
        settle(at, "");
        settle(at, "");
        assert_near(view(at).yaw, 40, 1e-4);
        finish(at);
    }
}

/* The hero runs across a corner of the top-down picture. The third blend interrupts the second. */
static int frames_without_the_hero(const char *path, const char *projection)
{
    playing *at = start("flat", "spawn hero hero -900 -400; place hero -900 -400 0 150");
    send(at, "set director.blend_path %s; projection %s; glide hero 200 0 0", path, projection);
    step(at);
    int lost = 0;
    for (int frame = 0; frame < 120; frame++) {
        if (frame == 0 || frame == 50 || frame == 65)
            send(at, "mode %s", frame == 50 ? "topdown" : "hero");
        step(at);
        vt_view now = view(at);
        vt_vec3 head = v3_add(body_named(at, "hero")->pose.position, (vt_vec3){0, 0, 150});
        vt_vec2 place;
        lost += !vt_view_project(&now, vt_viewport_defaults(), head, &place) ||
                fabsf(place.x - 50) > 50 || fabsf(place.y - 50) > 50 ||
                v3_distance(now.position, head) < 100;
    }
    finish(at);
    return lost;
}

TEST(an_arc_between_top_down_and_the_hero_never_loses_him)
{
    assert_true(frames_without_the_hero("line", "perspective") > 0);
    assert_int_equal(frames_without_the_hero("arc", "perspective"), 0);
    assert_int_equal(frames_without_the_hero("arc", "orthographic"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tab_steps_through_the_modes_that_have_a_body),
        cmocka_unit_test(a_change_of_mode_blends_even_when_interrupted),
        cmocka_unit_test(keys_reach_only_the_mode_being_played),
        cmocka_unit_test(activating_a_top_down_camera_resets_it_and_releases_the_other),
        cmocka_unit_test(a_teleport_and_snap_gives_the_settled_view_in_each_mode),
        cmocka_unit_test(removing_the_followed_body_holds_the_view),
        cmocka_unit_test(a_tour_takes_the_view_and_gives_it_back_at_its_end_or_on_a_move),
        cmocka_unit_test(a_zone_raises_its_rig_or_its_rail_while_the_hero_is_inside),
        cmocka_unit_test(a_frame_of_no_time_changes_nothing),
        cmocka_unit_test(settling_again_keeps_the_opening_look),
        cmocka_unit_test(an_arc_between_top_down_and_the_hero_never_loses_him),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
