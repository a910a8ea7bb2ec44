/* Odd frames, bad arguments, copies, and seeded random play. */
#include "fixture.h"

#include <stdio.h>
#include <string.h>

static const float frame = 1.0f / 60.0f;

static const char busy_rig[] = "target = 35 55\nlag = on\nfollow_speed = 5\nauto_shoulder = on\n"
                               "[rig.default.shift.turning]\namount = 8 0\nmode = turn\n"
                               "[rig.default.shift.speed]\namount = 8 0\nblend_time = 0.5\n"
                               "[rig.other]\ndistance = 200";

static void assert_same_view(const vt_rig *camera, vt_view expected)
{
    vt_view view = vt_rig_view(camera);
    assert_memory_equal(&view, &expected, sizeof view);
}

static fixture in_full_flight(void)
{
    fixture s = fixture_open(busy_rig);
    s.input.stick.x = 0.7f;
    glide(&s, 800, 100, 0);
    run(&s, 1);
    return s;
}

TEST(a_long_frame_does_not_overshoot)
{
    fixture s = fixture_open("follow_speed = 2");
    teleport(&s, 500, 0, 0);
    update(&s, 2);
    assert_near(report(&s).pivot.x, 500 - 500 * exp(-4), 0.02);
    assert_true(on_screen(&s).x >= 50);
    update(&s, 1e30f);
    assert_vec3_near(vt_rig_view(s.camera).position, 500, -400, 150, 1e-3);
    fixture_close(&s);
}

TEST(a_subject_with_no_velocity_is_still_followed)
{
    fixture s = fixture_open("");
    for (int i = 1; i <= 120; i++) {
        s.input.subject.position.y = 10.0f * (float)i;
        update(&s, frame);
    }
    assert_near(report(&s).lag, 50, 0.02);
    fixture_close(&s);
}

TEST(after_a_teleport_and_a_snap_the_next_frame_is_the_settled_view)
{
    fixture s = in_full_flight();
    switch_rig(&s, "other");
    run(&s, 0.1f);
    switch_rig(&s, "default");
    teleport(&s, 5000, 0, 0);
    s.input.stick.x = 0;
    s.input.subject.heading = 180;
    assert_int_equal(vt_rig_snap(s.camera, &s.input, NULL), VT_OK);
    for (int i = 0; i < 30; i++) {
        assert_vec3_near(vt_rig_view(s.camera).position, 5000 - 15 * CM_ACROSS, 400,
                         150 + 5 * CM_DOWN, 1e-2);
        assert_near(vt_rig_view(s.camera).yaw, 180, 0);
        update(&s, frame);
    }
    fixture_close(&s);
}

TEST(a_look_set_before_the_first_update_is_kept)
{
    vt_rig *camera = vt_rig_create();
    vt_rig_input input = vt_rig_input_defaults();
    vt_rig_set_look(camera, 40, -20);
    vt_rig_update(camera, &input, NULL, frame);
    assert_near(vt_rig_view(camera).yaw, 40, 0);
    assert_near(vt_rig_view(camera).pitch, -20, 0);
    vt_rig_destroy(camera);
}

TEST(a_lost_subject_holds_the_view_and_is_eased_back_to)
{
    fixture s = fixture_open("recovery = 0");
    vt_view held = vt_rig_view(s.camera);
    s.input.has_subject = false;
    assert_int_equal(vt_rig_update(s.camera, &s.input, NULL, frame), VT_INVALID_SUBJECT);
    assert_contains(report(&s).problem, "no subject");
    s.input.has_subject = true;
    s.input.subject.position.x = NAN;
    assert_int_equal(vt_rig_update(s.camera, &s.input, NULL, frame), VT_INVALID_SUBJECT);
    assert_contains(report(&s).problem, "not usable");
    assert_same_view(s.camera, held);

    s.input.subject.position.x = 100;
    update(&s, frame);
    assert_string_equal(report(&s).problem, "");
    assert_near(vt_rig_view(s.camera).position.x, 100 - 100 * exp(-0.2), 1e-2);
    fixture_close(&s);
}

TEST(bad_arguments_give_a_status_and_change_nothing)
{
    fixture s = in_full_flight();
    fixture undisturbed = in_full_flight();
    vt_rig_input bad = s.input;
    bad.mouse.y = INFINITY;
    vt_shift_push push = {.amount = {NAN, 0}};
    const vt_status statuses[] = {vt_rig_update(s.camera, &bad, NULL, frame),
                                  vt_rig_update(s.camera, &s.input, NULL, -1),
                                  vt_rig_update(s.camera, &s.input, NULL, NAN),
                                  vt_rig_update(s.camera, NULL, NULL, frame),
                                  vt_rig_update(NULL, &s.input, NULL, frame),
                                  vt_rig_snap(s.camera, &bad, NULL),
                                  vt_rig_set_look(s.camera, NAN, 0),
                                  vt_rig_set_driver(s.camera, "", 1),
                                  vt_rig_set_driver(s.camera, "a", NAN),
                                  vt_rig_push_shift(s.camera, "a", &push),
                                  vt_rig_push_shift(s.camera, "a", NULL),
                                  vt_rig_update_part(s.camera, NULL, NULL, &(float){frame}, 0),
                                  vt_rig_clear_shift(s.camera, "a", -1),
                                  vt_rig_switch(s.camera, NULL, NULL),
                                  vt_rig_refresh(s.camera, NULL, NULL),
                                  vt_rig_copy(s.camera, NULL),
                                  vt_rig_swap_shoulder(NULL)};
    for (size_t i = 0; i < sizeof statuses / sizeof *statuses; i++)
        assert_int_equal(statuses[i], VT_INVALID_ARGUMENT);

    vt_rig_setup setup = vt_rig_setup_defaults();
    vt_error error;
    setup.shifts[2].settings.slack = -1;
    assert_int_equal(vt_rig_configure(s.camera, &setup, &error), VT_INVALID_SETTINGS);
    assert_contains(error.message, "rig.default.shift.turning.slack: ");
    setup.settings.fov = NAN;
    assert_int_equal(vt_rig_switch(s.camera, &setup, &error), VT_INVALID_SETTINGS);
    assert_contains(error.message, "rig.default.fov: ");

    run(&s, 0.2f);
    run(&undisturbed, 0.2f);
    assert_same_view(s.camera, vt_rig_view(undisturbed.camera));
    fixture_close(&s);
    fixture_close(&undisturbed);
}

TEST(a_copy_runs_on_exactly_as_the_original)
{
    fixture s = in_full_flight();
    switch_rig(&s, "other");
    vt_rig_push_shift(s.camera, "a", &(vt_shift_push){{5, 5}, 1});
    run(&s, 0.1f);
    fixture copy = s;
    copy.camera = vt_rig_create();
    assert_int_equal(vt_rig_copy(copy.camera, s.camera), VT_OK);
    run(&s, 0.2f);
    vt_view expected = vt_rig_view(s.camera);
    fixture_close(&s);
    run(&copy, 0.2f);
    assert_same_view(copy.camera, expected);
    vt_rig_destroy(copy.camera);
}

/* Mostly what a slider offers, and sometimes the very end of the range. */
static void randomise_row(uint64_t *seed, const vt_setting *row, void *values)
{
    char text[128] = "";
    size_t choices = 0;
    while (row->choices && row->choices[choices])
        choices++;
    bool has_slider = row->slider_max > row->slider_min;
    for (int i = 0; i < (row->type == VT_SETTING_NUMBER ? 1 : 2); i++) {
        float number = random_between(seed, has_slider ? row->slider_min : row->min,
                                      has_slider ? row->slider_max : row->max);
        if (chance(seed, 0.15f))
            number = chance(seed, 0.5f) ? row->min : row->max;
        snprintf(text + strlen(text), 64, " %.3f", (double)number);
    }
    if (choices > 0)
        snprintf(text, sizeof text, "%s", row->choices[random_below(seed, choices)]);
    if (row->type == VT_SETTING_FLAG)
        snprintf(text, sizeof text, "%d", chance(seed, 0.5f));
    if (row->type != VT_SETTING_TEXT)
        assert_int_equal(vt_setting_parse(row, text + (text[0] == ' '), values, NULL), VT_OK);
}

static void switch_at_random(uint64_t *seed, vt_rig *camera)
{
    vt_rig_setup setup = vt_rig_setup_defaults();
    snprintf(setup.name, sizeof setup.name, "r%d", (int)random_between(seed, 0, 6));
    for (size_t i = 0; i < vt_rig_table.row_count; i++)
        randomise_row(seed, &vt_rig_table.rows[i], &setup.settings);
    setup.shift_count = random_below(seed, 5);
    for (size_t i = 0; i < setup.shift_count * vt_shift_table.row_count; i++)
        randomise_row(seed, &vt_shift_table.rows[i % vt_shift_table.row_count],
                      &setup.shifts[i / vt_shift_table.row_count].settings);
    assert_int_equal(vt_rig_switch(camera, &setup, NULL), VT_OK);
}

static void act_at_random(uint64_t *seed, fixture *s)
{
    if (chance(seed, 0.1f))
        switch_at_random(seed, s->camera);
    if (chance(seed, 0.2f))
        s->input.subject.velocity = random_vector(seed, chance(seed, 0.9f) ? 900 : 1e6f);
    if (chance(seed, 0.1f)) {
        s->input.subject.position = random_vector(seed, chance(seed, 0.9f) ? 500 : 1e8f);
        s->input.subject.teleported = chance(seed, 0.5f);
    }
    if (chance(seed, 0.05f))
        vt_rig_swap_shoulder(s->camera);
    if (chance(seed, 0.05f))
        vt_rig_push_shift(
            s->camera, "p",
            &(vt_shift_push){v3_planar(random_vector(seed, 200)), 0.1f, VT_SHIFT_TURN, 3, 0.3f});
    s->input.look = v3_planar(random_vector(seed, chance(seed, 0.8f) ? 0 : 400));
    s->input.stick = v3_planar(random_vector(seed, 1));
    s->input.aiming = chance(seed, 0.5f);
    s->input.has_framing_subject = chance(seed, 0.5f);
    s->input.framing_point = v3_add(s->input.subject.position, random_vector(seed, 800));
    s->input.viewport.width = chance(seed, 0.98f) ? 1280 : 0;
}

static void assert_within_limits(const fixture *s)
{
    vt_view view = vt_rig_view(s->camera);
    vt_rig_report r = report(s);
    assert_true(vt_view_is_valid(&view));
    assert_true(view.yaw > -180 && view.yaw <= 180 && fabsf(view.pitch) <= 90.001f);
    assert_true(v3_is_finite(r.pivot) && v2_is_finite(r.shortfall) && v2_is_finite(r.correction));
    assert_true(r.arm >= 0 && r.arm <= r.distance);
    assert_true(v2_distance(r.spot, r.target) <= 200.01f);
    for (size_t i = 0; i < VT_DRIVER_COUNT; i++)
        assert_true(fabsf(r.drivers[i]) <= vt_driver_describe((vt_driver)i).limit + 1e-3f);
}

TEST(random_play_stays_finite_and_within_limits)
{
    for (uint64_t round = 0; round < 40; round++) {
        uint64_t seed = round;
        fixture s = fixture_open("");
        s.has_ground = true;
        add_box(&s, (vt_vec3){100, -300, 0}, (vt_vec3){200, 300, 400});
        add_box(&s, (vt_vec3){-200, -300, 0}, (vt_vec3){-100, 300, 400});
        for (int i = 0; i < 500; i++) {
            act_at_random(&seed, &s);
            s.frame_time = powf(10, random_between(&seed, chance(&seed, 0.9f) ? -2.5f : -9, -0.5f));
            run(&s, s.frame_time);
            assert_within_limits(&s);
        }
        fixture_close(&s);
    }
}

TEST(settling_takes_the_look_and_ends_every_ease)
{
    fixture s = fixture_open("target = 40 50");
    push(&s, "lean", (vt_shift_push){.amount = {0, 10}, .blend_time = 5});
    vt_rig_swap_shoulder(s.camera);
    s.input.look.x = 30;
    settle(&s);
    assert_near(report(&s).yaw, 30, 0);
    assert_vec2_near(on_screen(&s), 60, 60, 1e-3);
    fixture_close(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_frame_does_not_overshoot),
        cmocka_unit_test(a_subject_with_no_velocity_is_still_followed),
        cmocka_unit_test(after_a_teleport_and_a_snap_the_next_frame_is_the_settled_view),
        cmocka_unit_test(a_look_set_before_the_first_update_is_kept),
        cmocka_unit_test(a_lost_subject_holds_the_view_and_is_eased_back_to),
        cmocka_unit_test(bad_arguments_give_a_status_and_change_nothing),
        cmocka_unit_test(a_copy_runs_on_exactly_as_the_original),
        cmocka_unit_test(random_play_stays_finite_and_within_limits),
        cmocka_unit_test(settling_takes_the_look_and_ends_every_ease),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
