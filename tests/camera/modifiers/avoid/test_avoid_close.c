/* A camera near its subject. Unless a test says otherwise it is the default rig: 400 cm behind a
 * point 150 cm up, looking north, with a probe of 12 cm. */
#include "walk.h"

static const vt_vec3 east = {350, 0, 0};

TEST(in_the_open_nothing_changes)
{
    walk *at = walk_start("[rig.default]\ntarget = 35 55\ndistance = 110\n[shake]\nnoise = 0.3");
    uint64_t seed = 1;
    for (int i = 0; i < 600; i++) {
        if (i % 30 == 0) {
            at->frame.subject.velocity =
                (vt_vec3){random_between(&seed, -600, 600), random_between(&seed, -600, 600)};
            at->frame.look.stick.x = random_between(&seed, -1, 1);
            at->frame.look.degrees.x = random_between(&seed, -90, 90);
        }
        step(at);
        assert_untouched(at);
    }
    assert_int_equal(report(at).phase, VT_AVOID_CLEAR);
    walk_finish(at);
}

TEST(a_camera_whose_collision_is_off_is_left_alone)
{
    walk *at = walk_start("[rig.default]\ncollision = off");
    add_box(at, (vt_vec3){0, -200, 0}, (vt_vec3){800, 30, 400});
    move_for(at, east, 0.5f);
    assert_untouched(at);
    assert_int_equal(at->result.occluder_count, 0);
    assert_int_equal(report(at).phase, VT_AVOID_OFF);
    walk_finish(at);
}

TEST(a_pole_passes_in_front_and_fades_without_moving_the_eye)
{
    walk *at = walk_start("");
    vt_id pole = add_box(at, (vt_vec3){350, -100, 0}, (vt_vec3){20, 20, 400});
    move_for(at, east, 0.3f);
    assert_false(is_faded(at, pole));
    move_for(at, east, 0.6f);
    assert_true(is_faded(at, pole)); /* already, 35 cm before it covers the subject's middle */
    move_for(at, east, 1.1f);
    assert_false(is_faded(at, pole));
    assert_smooth(at);
    assert_near(at->seen.drift, 0, 0);
    assert_untouched(at);
    walk_finish(at);
}

TEST(the_eye_gets_past_a_pole_at_any_depth)
{
    for (int depth = 60; depth <= 460; depth += 20) {
        walk *at = walk_start("");
        add_box(at, (vt_vec3){500, (float)-depth, 0}, (vt_vec3){50, 50, 400});
        move_for(at, east, 4);
        assert_smooth(at);
        assert_untouched(at);
        walk_finish(at);
    }
}

TEST(the_eye_is_in_before_a_wall_arrives_and_starts_and_stops_gently)
{
    walk *at = walk_start("[avoid]\nmax_swing = 0");
    add_box(at, (vt_vec3){1100, -215, 0},
            (vt_vec3){800, 30, 400}); /* from x 700, its face 200 off */
    move_for(at, east, 1.4f);
    assert_untouched(at);
    move_for(at, east, 0.7f); /* the arm trails by 29 cm, so it has just met the wall's end */
    assert_between(-eye(at).y, 150, 200 - 12);
    move_for(at, east, 5);
    assert_untouched(at);
    assert_smooth(at);
    assert_near(at->seen.drift, 0, 2);
    assert_near(at->seen.jerk, 0, 300); /* a quarter of the top speed */
    walk_finish(at);
}

TEST(the_look_input_is_foreseen_too)
{
    walk *at = walk_start("[avoid]\nmax_swing = 0");
    add_box(at, (vt_vec3){-215, 400, 0}, (vt_vec3){30, 800, 400}); /* met at a yaw of 90 */
    wait_for(at, 0.2f);
    at->frame.look.rate.x = 90;
    wait_for(at, 0.85f);
    assert_between(distance(at), 180, 300); /* 0.15 s before, it is half way in */
    wait_for(at, 3);
    assert_smooth(at);
    assert_near(at->seen.drift, 0, 2);
    walk_finish(at);
}

TEST(the_arm_shortens_no_faster_than_max_speed_while_the_view_turns)
{
    for (int rate = 120; rate <= 280; rate += 40) {
        walk *at = walk_start("[avoid]\nmax_swing = 0\n[rig.default]\ndistance = 600");
        add_box(at, (vt_vec3){-215, 400, 0}, (vt_vec3){30, 800, 400});
        wait_for(at, 0.2f);
        at->frame.look.rate.x = (float)rate;
        wait_for(at, 150 / (float)rate);
        assert_near(at->seen.plunge, 0, 1101);
        assert_smooth(at);
        walk_finish(at);
    }
}

TEST(a_hold_does_not_keep_the_eye_on_top_of_the_subject)
{
    walk *at = walk_start("[avoid]\nhold = 2\nmax_swing = 0");
    add_box(at, (vt_vec3){0, -130, 0}, (vt_vec3){800, 30, 400});
    wait_for(at, 0.5f);
    assert_between(distance(at), 100, 104);
    at->box_count = 0;
    wait_for(at, 1);
    assert_near(distance(at), 130, 1);
    assert_near(at->result.subject_alpha, 1, 0.01);
    walk_finish(at);
}

TEST(it_holds_before_it_eases_out)
{
    walk *at = walk_start("[avoid]\nhold = 1\nmax_swing = 0");
    add_box(at, (vt_vec3){0, -215, 0}, (vt_vec3){800, 30, 400});
    wait_for(at, 0.5f);
    float held = distance(at);
    at->box_count = 0;
    wait_for(at, 0.95f);
    assert_near(distance(at), held, 0.1);
    wait_for(at, 0.5f);
    assert_between(distance(at), held + 100, 400);
    wait_for(at, 2);
    assert_untouched(at);
    walk_finish(at);
}

TEST(a_colonnade_does_not_pump)
{
    for (int spacing = 350; spacing <= 650; spacing += 150) {
        walk *at = walk_start("");
        for (int i = 1; i <= 12; i++)
            add_box(at, (vt_vec3){(float)(spacing * i), -250, 0}, (vt_vec3){140, 140, 400});
        move_for(at, east, 3.2f * (float)spacing / east.x);
        assert_smooth(at);
        forget_figures(at);
        move_for(at, east, 8 * (float)spacing / east.x);
        assert_smooth(at);
        assert_near(at->seen.pumping, 0, 8 * 15); /* in and out in full would be 460 cm a column */
        walk_finish(at);
    }
}

TEST(a_small_swing_keeps_the_distance_past_an_edge)
{
    walk *at = walk_start("");
    add_box(at, (vt_vec3){-400, -215, 0}, (vt_vec3){800, 30, 400}); /* ends right behind them */
    wait_for(at, 3);
    assert_near(distance(at), 400, 0.01);
    assert_near(at->result.view.yaw, -15, 0.01);
    assert_near(at->result.steer_yaw, 0, 0);
    assert_near(at->result.screen.x, 50, 0.01);
    walk_finish(at);
}

TEST(going_down_a_slope_the_eye_rides_over_it)
{
    walk *at = walk_start("");
    at->ground_normal = (vt_vec3){0, 1, 1.25f};
    move_for(at, (vt_vec3){0, 300, -240}, 3);
    assert_smooth(at);
    assert_between(clearance(at, eye(at)), 12, 25);
    forget_figures(at);
    move_for(at, (vt_vec3){0, 300, -240}, 2);
    assert_near(at->seen.pumping, 0, 1);
    walk_finish(at);
}

TEST(going_down_stairs_the_steps_do_not_shake_the_eye)
{
    walk *at = walk_start("");
    for (int i = 0; i < 60; i++)
        add_box(at, (vt_vec3){0, 30.0f * (float)i - 615, 0},
                (vt_vec3){300, 30, 1220 - 20.0f * (float)i});
    at->frame.subject.position.z = 810;
    move_for(at, (vt_vec3){0, 240, -160}, 1.5f);
    forget_figures(at);
    move_for(at, (vt_vec3){0, 240, -160}, 2.5f);
    assert_smooth(at);
    assert_near(at->seen.pumping, 0, 50); /* over 20 steps, each of which is worth 30 cm of arm */
    walk_finish(at);
}

TEST(the_car_passes_walls_at_speed_and_backs_up_to_one)
{
    walk *at = walk_start("");
    show(at, "chase");
    add_box(at, (vt_vec3){0, 3000, 200}, (vt_vec3){1000, 400, 300}); /* a bridge below the eye */
    move_for(at, (vt_vec3){0, 2000, 0}, 4);
    assert_smooth(at);
    assert_untouched(at);

    add_box(at, (vt_vec3){0, 6765, 0}, (vt_vec3){2000, 30, 600});
    move_for(at, (vt_vec3){0, -500, 0}, 2); /* to 220 cm from it */
    wait_for(at, 1);
    assert_smooth(at);
    assert_near(eye(at).y, 6780 + 12, 8);
    walk_finish(at);
}

TEST(a_users_own_camera_is_kept_out_of_walls)
{
    walk *at = walk_start("");
    aim_orbit(at, "a", (orbit){{0, 0, 120}, 0, -20, 600});
    show(at, "a");
    add_box(at, (vt_vec3){1100, -215, 0}, (vt_vec3){800, 30, 900});
    move_for(at, east, 3.2f);
    assert_between(-eye(at).y, 150, 200 - 12);
    move_for(at, east, 4);
    assert_smooth(at);
    assert_untouched(at);
    walk_finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_the_open_nothing_changes),
        cmocka_unit_test(a_camera_whose_collision_is_off_is_left_alone),
        cmocka_unit_test(a_pole_passes_in_front_and_fades_without_moving_the_eye),
        cmocka_unit_test(the_eye_gets_past_a_pole_at_any_depth),
        cmocka_unit_test(the_eye_is_in_before_a_wall_arrives_and_starts_and_stops_gently),
        cmocka_unit_test(the_look_input_is_foreseen_too),
        cmocka_unit_test(the_arm_shortens_no_faster_than_max_speed_while_the_view_turns),
        cmocka_unit_test(a_hold_does_not_keep_the_eye_on_top_of_the_subject),
        cmocka_unit_test(it_holds_before_it_eases_out),
        cmocka_unit_test(a_colonnade_does_not_pump),
        cmocka_unit_test(a_small_swing_keeps_the_distance_past_an_edge),
        cmocka_unit_test(going_down_a_slope_the_eye_rides_over_it),
        cmocka_unit_test(going_down_stairs_the_steps_do_not_shake_the_eye),
        cmocka_unit_test(the_car_passes_walls_at_speed_and_backs_up_to_one),
        cmocka_unit_test(a_users_own_camera_is_kept_out_of_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
