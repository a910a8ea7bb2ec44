/* Collision, the shoulder swap and auto shoulder. */
#include "fixture.h"

static const float frame = 1.0f / 60.0f;

static void add_wall_behind(fixture *s, float y)
{
    add_box(s, (vt_vec3){-1000, y - 50, -100}, (vt_vec3){1000, y, 1000});
}

static void add_wall_beside(fixture *s, float x, float from_y, float to_y)
{
    float back = x + copysignf(50, x);
    add_box(s, (vt_vec3){fminf(x, back), from_y, -100}, (vt_vec3){fmaxf(x, back), to_y, 1000});
}

TEST(a_wall_pulls_the_eye_in_at_once_and_keeps_the_spot)
{
    fixture s = fixture_open("target = 35 55");
    add_wall_behind(&s, -212);
    update(&s, frame);
    assert_near(vt_rig_view(s.camera).position.y, -200, 1e-3);
    assert_near(report(&s).arm, 200, 1e-3);
    assert_vec3_near(report(&s).pivot, 0, 0, 150, 0);
    assert_vec2_near(on_screen(&s), 35, 55, 1e-3);

    s.box_count = 0;
    run(&s, 0.5f);
    assert_near(report(&s).arm, 400 - 200 * exp(-3), 1e-2);
    fixture_close(&s);
}

TEST(collision_can_be_off_and_ignores_the_subject)
{
    fixture s = fixture_open("collision = off");
    add_wall_behind(&s, -212);
    update(&s, frame);
    assert_near(report(&s).arm, 400, 0);
    assert_int_equal(report(&s).probe_count, 0);
    set(&s, "rig.default.collision", "on");
    s.input.subject.id = 101;
    update(&s, frame);
    assert_near(report(&s).arm, 400, 0);
    fixture_close(&s);
}

TEST(a_shoulder_offset_into_a_wall_stays_on_the_near_side)
{
    fixture s = fixture_open("target = 25 50");
    add_wall_beside(&s, 60, -1000, 1000);
    update(&s, frame);
    assert_near(vt_rig_view(s.camera).position.x, 48, 1e-3);
    s.boxes[0].min.x = 10; /* the probe now starts against it */
    update(&s, frame);
    assert_true(vt_rig_view(s.camera).position.x < 10);
    fixture_close(&s);
}

TEST(a_solid_that_holds_the_subject_is_ignored)
{
    fixture s = fixture_open("");
    add_box(&s, (vt_vec3){-50, -50, 0}, (vt_vec3){50, 50, 300});
    update(&s, frame);
    assert_near(report(&s).arm, 400, 0);
    fixture_close(&s);
}

TEST(a_lagging_pivot_never_leaves_the_eye_behind_a_wall)
{
    fixture s = fixture_open("follow_speed = 0.5");
    add_wall_behind(&s, 200);
    teleport(&s, 0, 400, 0);
    update(&s, frame);
    assert_near(vt_rig_view(s.camera).position.y, 212, 1e-2);
    fixture_close(&s);
}

TEST(the_swap_mirrors_x_over_shoulder_time)
{
    fixture s = fixture_open("target = 35 55\nshoulder_time = 1");
    assert_int_equal(vt_rig_swap_shoulder(s.camera), VT_OK);
    run(&s, 0.25f);
    assert_vec2_near(on_screen(&s), 35 + 30 * 0.15625, 55, 1e-3);
    run(&s, 0.25f);
    assert_vec2_near(on_screen(&s), 50, 55, 1e-3);
    run(&s, 0.5f);
    assert_vec2_near(on_screen(&s), 65, 55, 1e-3);
    assert_true(report(&s).swapped);
    fixture_close(&s);
}

TEST(a_second_swap_turns_back_from_where_it_is)
{
    fixture s = fixture_open("target = 35 55\nshoulder_time = 1");
    vt_rig_swap_shoulder(s.camera);
    run(&s, 0.5f);
    vt_rig_swap_shoulder(s.camera);
    run(&s, 0.25f);
    assert_near(on_screen(&s).x, 35 + 30 * 0.15625, 1e-3);
    fixture_close(&s);
}

TEST(auto_shoulder_swaps_away_from_a_wall_within_its_reach_and_back)
{
    fixture s = fixture_open("target = 35 50\nauto_shoulder = on");
    add_wall_beside(&s, 125, -1000, 1000);
    run(&s, 1);
    assert_false(report(&s).swapped);
    s.boxes[0].min.x = 115;
    run(&s, 1);
    assert_true(report(&s).avoiding_wall);
    assert_near(on_screen(&s).x, 65, 1e-3);
    s.box_count = 0;
    run(&s, 1);
    assert_near(on_screen(&s).x, 35, 1e-3);
    fixture_close(&s);
}

TEST(auto_shoulder_minds_only_the_side_that_the_camera_is_on)
{
    fixture s = fixture_open("target = 35 50\nauto_shoulder = on");
    add_wall_beside(&s, -60, -1000, 1000);
    run(&s, 1);
    assert_false(report(&s).swapped);
    vt_rig_swap_shoulder(s.camera);
    run(&s, 0.5f);
    assert_true(report(&s).swapped);
    run(&s, 1);
    assert_false(report(&s).swapped);
    fixture_close(&s);
}

/* Weaving from side to side while walking north. */
static int swaps_on_a_walk(fixture *s)
{
    int swaps = 0;
    bool swapped = report(s).swapped;
    for (int i = 0; i < 240; i++) {
        glide(s, 60 * cosf(0.1f * (float)i), 400, 0);
        run(s, frame);
        swaps += report(s).swapped != swapped;
        swapped = report(s).swapped;
    }
    fixture_close(s);
    return swaps;
}

TEST(auto_shoulder_does_not_flicker)
{
    fixture at_the_limit = fixture_open("target = 35 50\nauto_shoulder = on");
    add_wall_beside(&at_the_limit, 120, -1000, 5000);
    assert_int_equal(swaps_on_a_walk(&at_the_limit), 1);

    fixture corridor = fixture_open("target = 35 50\nauto_shoulder = on");
    add_wall_beside(&corridor, 80, -1000, 5000);
    add_wall_beside(&corridor, -80, -1000, 5000);
    assert_int_equal(swaps_on_a_walk(&corridor), 0);

    fixture pillars = fixture_open("target = 35 50\nauto_shoulder = on");
    for (int i = 0; i < MAX_BOXES; i++)
        add_wall_beside(&pillars, 80, 200.0f * (float)i, 200.0f * (float)i + 50);
    assert_int_equal(swaps_on_a_walk(&pillars), 1);
}

TEST(the_player_can_swap_back_toward_a_wall_for_a_second)
{
    fixture s = fixture_open("target = 35 50\nauto_shoulder = on");
    add_wall_beside(&s, 115, -1000, 1000);
    run(&s, 1);
    vt_rig_swap_shoulder(s.camera);
    run(&s, 0.9f);
    assert_false(report(&s).swapped);
    run(&s, 0.2f);
    assert_true(report(&s).swapped);
    set(&s, "rig.default.auto_shoulder", "off");
    update(&s, frame);
    assert_false(report(&s).swapped);
    fixture_close(&s);
}

TEST(settling_takes_the_side_that_the_walls_leave_at_once)
{
    fixture s = fixture_open("target = 35 50\nauto_shoulder = on");
    add_wall_beside(&s, 115, -1000, 1000);
    settle(&s);
    assert_near(on_screen(&s).x, 65, 1e-3);
    teleport(&s, -500, 0, 0);
    settle(&s);
    assert_near(on_screen(&s).x, 35, 1e-3);
    fixture_close(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_pulls_the_eye_in_at_once_and_keeps_the_spot),
        cmocka_unit_test(collision_can_be_off_and_ignores_the_subject),
        cmocka_unit_test(a_shoulder_offset_into_a_wall_stays_on_the_near_side),
        cmocka_unit_test(a_solid_that_holds_the_subject_is_ignored),
        cmocka_unit_test(a_lagging_pivot_never_leaves_the_eye_behind_a_wall),
        cmocka_unit_test(the_swap_mirrors_x_over_shoulder_time),
        cmocka_unit_test(a_second_swap_turns_back_from_where_it_is),
        cmocka_unit_test(auto_shoulder_swaps_away_from_a_wall_within_its_reach_and_back),
        cmocka_unit_test(auto_shoulder_minds_only_the_side_that_the_camera_is_on),
        cmocka_unit_test(auto_shoulder_does_not_flicker),
        cmocka_unit_test(the_player_can_swap_back_toward_a_wall_for_a_second),
        cmocka_unit_test(settling_takes_the_side_that_the_walls_leave_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
