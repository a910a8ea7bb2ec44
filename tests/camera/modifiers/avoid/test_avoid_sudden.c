/* What cannot be foreseen: moving solids, shake, flicks and teleports. The camera is that of
 * test_avoid_close.c. */
#include "walk.h"

static void slide_box(walk *at, vt_id id, vt_vec3 velocity, float seconds)
{
    for (long i = lroundf(seconds * 60); i > 0; i--) {
        v3_move(&at->boxes[id - 1].min, v3_scale(velocity, 1 / 60.0f));
        v3_move(&at->boxes[id - 1].max, v3_scale(velocity, 1 / 60.0f));
        step(at);
    }
}

TEST(a_wall_that_slides_across_the_arm_brings_the_eye_round_its_end)
{
    for (int speed = 100; speed <= 900; speed += 200) {
        walk *at = walk_start("");
        vt_id wall = add_box(at, (vt_vec3){-1100, -215, 0}, (vt_vec3){2000, 30, 400});
        slide_box(at, wall, (vt_vec3){(float)speed, 0, 0}, 900 / (float)speed);
        wait_for(at, 1.5f);
        assert_int_equal(at->seen.cuts + at->seen.hidden + at->seen.lost, 0);
        assert_near(at->seen.gain, 0, 1200 + speed);
        assert_between(-eye(at).y, 150, 200 - 12);
        walk_finish(at);
    }
}

TEST(a_moving_solid_pushes_the_eye_ahead_of_it)
{
    walk *at = walk_start("");
    vt_id wall = add_box(at, (vt_vec3){0, -600, 0}, (vt_vec3){2000, 30, 400});
    slide_box(at, wall, (vt_vec3){0, 300, 0}, 1.4f);
    assert_smooth(at);
    assert_between(-eye(at).y, 100, 165 - 5);
    walk_finish(at);
}

TEST(a_wall_that_appears_is_faded_while_the_eye_goes_round_it)
{
    walk *at = walk_start("");
    wait_for(at, 0.1f);
    vt_id wall = add_box(at, (vt_vec3){0, -215, 0}, (vt_vec3){500, 30, 400});
    step(at);
    assert_true(is_faded(at, wall));
    assert_int_equal(report(at).phase, VT_AVOID_CUT_OFF);
    wait_for(at, 3);
    assert_smooth(at);
    assert_false(is_faded(at, wall));
    assert_between(-eye(at).y, 150, 200 - 12);
    walk_finish(at);
}

TEST(ducking_and_going_round_a_wall_share_max_speed)
{
    walk *at = walk_start("");
    wait_for(at, 0.1f);
    add_box(at, (vt_vec3){0, -115, 0}, (vt_vec3){500, 30, 400});
    add_box(at, (vt_vec3){0, 0, 110}, (vt_vec3){100, 100, 20});
    for (int i = 0; i < 60; i++) {
        vt_vec3 last = eye(at);
        step(at);
        assert_near(v3_distance(eye(at), last) * 60, 0, 1101);
    }
    walk_finish(at);
}

TEST(shut_out_or_swallowed_the_eye_cuts_to_a_clear_place)
{
    const vt_vec3 sizes[] = {{1e5f, 30, 1e4f}, {1000, 800, 400}};
    for (size_t i = 0; i < 2; i++) {
        walk *at = walk_start("");
        wait_for(at, 0.1f);
        add_box(at, (vt_vec3){0, -200 - sizes[i].y / 2, 0}, sizes[i]);
        wait_for(at, 0.5f);
        assert_int_equal(at->seen.cuts, 1);
        assert_int_equal(at->seen.hidden, 0);
        assert_near(eye(at).y, -200 + 12, 3);
        walk_finish(at);
    }
}

TEST(shake_never_throws_the_eye_into_a_wall)
{
    walk *at = walk_start("[shake]\nslide = 60\nnoise = 1\nnoise_frequency = 8");
    add_box(at, (vt_vec3){-55, 0, 0}, (vt_vec3){30, 4000, 400});
    add_box(at, (vt_vec3){55, 0, 0}, (vt_vec3){30, 4000, 400});
    add_box(at, (vt_vec3){0, 0, 195}, (vt_vec3){200, 4000, 30});
    move_for(at, (vt_vec3){0, 200, 0}, 5);
    assert_int_equal(at->seen.cuts, 0);
    assert_int_equal(at->seen.hidden, 0);
    assert_near(at->seen.gain, 0, 1200);
    walk_finish(at);
}

TEST(after_a_flick_or_a_teleport_the_eye_is_at_once_in_a_clear_place)
{
    walk *at = walk_start("[avoid]\nmax_swing = 0\n[rig.default]\nfollow_speed = 0");
    add_box(at, (vt_vec3){-215, 400, 0}, (vt_vec3){30, 1000, 400});
    add_box(at, (vt_vec3){5000, -135, 0}, (vt_vec3){800, 30, 400});
    wait_for(at, 0.2f);
    at->frame.look.degrees.x = 90;
    at->may_jump = true;
    step(at);
    assert_vec3_near(eye(at), -200 + 12, 0, 150, 2);

    /* A swipe of the mouse, at 600 degrees a second. */
    for (int i = 0; i < 27; i++) {
        at->frame.look.mouse.x = 40;
        at->may_jump = true;
        step(at);
    }
    at->frame.subject.position.x = 5000;
    at->frame.subject.teleported = true;
    step(at);
    assert_vec3_near(eye(at), 5000, -120 + 12, 150, 2);
    assert_int_equal(at->seen.hidden + at->seen.lost, 0);
    walk_finish(at);
}

/* The arm meets the beam at a shallow angle, and so runs on inside it. Each step checks the eye. */
TEST(a_first_frame_does_not_put_the_eye_in_a_beam_that_lies_along_the_arm)
{
    walk *at = walk_start("");
    add_box(at, (vt_vec3){0, -500, 135}, (vt_vec3){30, 800, 30});
    step(at);
    assert_between(clearance(at, eye(at)), 11.8f, 25);
    walk_finish(at);
}

/* The wall's end meets the arm at a yaw of 90, just after the swipe has slowed to an ordinary turn.
 */
TEST(a_swipe_that_slows_before_a_wall_leaves_the_eye_already_in)
{
    walk *at = walk_start("[avoid]\nmax_swing = 0\n[rig.default]\ndistance = 600");
    add_box(at, (vt_vec3){-215, 1000, 0}, (vt_vec3){30, 2000, 400});
    wait_for(at, 0.2f);
    for (int frame = 0; frame < 8; frame++) {
        at->frame.look.degrees.x = 11 - 0.6f * (float)frame;
        step(at);
    }
    assert_between(distance(at), 180, 350);
    walk_finish(at);
}

TEST(an_arm_that_shrinks_during_a_flick_does_not_bring_the_eye_into_the_subject)
{
    walk *at = walk_start("");
    add_box(at, (vt_vec3){0, -215, 0}, (vt_vec3){4000, 30, 900});
    aim_orbit(at, "a", (orbit){{0, 0, 150}, -40, 0, 500});
    show(at, "a");
    wait_for(at, 0.5f);
    for (int i = 1; i <= 6; i++) {
        aim_orbit(at, "a", (orbit){{0, 0, 150}, 12.0f * (float)i - 40, 0, 500 - 40.0f * (float)i});
        step(at);
    }
    assert_between(at->seen.nearest, 100, 200); /* from min_distance to the wall */
    walk_finish(at);
}

/* The subject runs back under an eye that lags, and the arm's heading turns right round. */
TEST(an_arm_that_passes_overhead_is_not_taken_for_a_flick)
{
    for (int side = 10; side <= 70; side += 30) {
        walk *at = walk_start("[rig.default]\ndistance = 800\nfollow_speed = 1\nmin_pitch = -85\n"
                              "soft_zone = 45 45\nreach = 700");
        add_box(at, (vt_vec3){0, -1000, 500}, (vt_vec3){4000, 1600, 30});
        at->frame.look.degrees.y = -78;
        wait_for(at, 1);
        move_for(at, (vt_vec3){(float)side, -750, 0}, 1);
        assert_int_equal(at->seen.cuts + at->seen.pops + at->seen.inside, 0);
        walk_finish(at);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_that_slides_across_the_arm_brings_the_eye_round_its_end),
        cmocka_unit_test(a_moving_solid_pushes_the_eye_ahead_of_it),
        cmocka_unit_test(a_wall_that_appears_is_faded_while_the_eye_goes_round_it),
        cmocka_unit_test(ducking_and_going_round_a_wall_share_max_speed),
        cmocka_unit_test(shut_out_or_swallowed_the_eye_cuts_to_a_clear_place),
        cmocka_unit_test(shake_never_throws_the_eye_into_a_wall),
        cmocka_unit_test(after_a_flick_or_a_teleport_the_eye_is_at_once_in_a_clear_place),
        cmocka_unit_test(a_first_frame_does_not_put_the_eye_in_a_beam_that_lies_along_the_arm),
        cmocka_unit_test(a_swipe_that_slows_before_a_wall_leaves_the_eye_already_in),
        cmocka_unit_test(
            an_arm_that_shrinks_during_a_flick_does_not_bring_the_eye_into_the_subject),
        cmocka_unit_test(an_arm_that_passes_overhead_is_not_taken_for_a_flick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
