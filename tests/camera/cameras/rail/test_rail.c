#include "camera/library/common.h"

#include <string.h>

/* 3000 cm due east, through points that are unevenly spaced. */
#define STRAIGHT "[rail.r]\npoints = 0 0 300, 200 0 300, 1000 0 300, 3000 0 300\n"
#define SQUARE "[rail.r]\nclosed = on\npoints = 0 0 0, 1000 0 0, 1000 1000 0, 0 1000 0\n"
#define HAIRPIN "[rail.r]\npoints = 2000 -500 0, 0 -500 0, -500 0 90, 0 500 0, 2000 500 0\n"
#define NEAREST "travel = nearest\n"
#define STOPS                                                                                      \
    "[rail.r.stop.late]\npoint = 4\nwait = 1\ntitle = End\n"                                       \
    "[rail.r.stop.early]\npoint = 3\nwait = 2\ntitle = Gate\ncaption = \"Mind the gap; go\"\n"     \
    "[rail.rr.stop.foreign]\n"

static const vt_subject NOBODY = {0};

static vt_rail *rail_from(const char *text, vt_subject subject)
{
    vt_settings *settings = settings_from(text);
    vt_rail *rail = vt_rail_create();
    vt_error error;
    if (vt_rail_load(rail, settings, "R", &error) != VT_OK)
        fail_msg("%s", error.message);
    assert_ok(vt_rail_restart(rail, &(vt_rail_input){subject}));
    vt_settings_destroy(settings);
    return rail;
}

static vt_view follow(vt_rail *rail, vt_subject subject, float dt)
{
    assert_ok(vt_rail_update(rail, &(vt_rail_input){subject}, dt));
    return vt_rail_view(rail);
}

static float x_after(vt_rail *rail, float dt)
{
    return follow(rail, NOBODY, dt).position.x;
}

static vt_subject eastbound(double speed, double time)
{
    return (vt_subject){{(float)(speed * time), 400, 200}, .velocity.x = (float)speed};
}

TEST(by_time_it_keeps_an_even_speed_looks_ahead_and_ends)
{
    vt_rail *rail = rail_from(STRAIGHT, NOBODY);
    assert_near(vt_rail_get_report(rail).length, 3000, 1e-2);
    for (frames run = {UNEVEN}; next_frame(&run, 6);) {
        assert_false(vt_rail_get_report(rail).finished);
        vt_view wanted = {{(float)(500 * run.time), 0, 300}, .yaw = 90, .fov = 55};
        assert_view_near(follow(rail, NOBODY, run.dt), wanted, 1e-2, 1e-3);
    }
    assert_true(vt_rail_get_report(rail).finished);
    assert_near(x_after(rail, 100), 3000, 1e-2);
    vt_rail_destroy(rail);
}

TEST(a_curve_passes_through_its_points_at_the_same_even_speed)
{
    vt_rail *rail = rail_from(HAIRPIN, NOBODY);
    float length = vt_rail_get_report(rail).length;
    assert_vec3_near(vt_rail_position_at(rail, length / 2), -500, 0, 90, 1e-2);
    for (int cm = 0; cm + 5 < (int)length; cm += 5)
        assert_near(distance_between(vt_rail_position_at(rail, (float)cm),
                                     vt_rail_position_at(rail, (float)cm + 5)),
                    5, 1e-2);
    vt_rail_destroy(rail);
}

TEST(a_closed_rail_goes_round_for_ever_in_its_duration)
{
    vt_rail *rail = rail_from(SQUARE "duration = 8\nease_time = 1\n", NOBODY);
    assert_vec3_near(follow(rail, NOBODY, 2).position, 1000, 0, 0, 1e-2);
    assert_vec3_near(follow(rail, NOBODY, 802).position, 1000, 1000, 0, 1e-2);
    assert_false(vt_rail_get_report(rail).finished);
    assert_angle_near(follow(rail, NOBODY, 3.9998f).yaw, 135, 0.1);
    assert_angle_near(follow(rail, NOBODY, 0.0004f).yaw, 135, 0.1);
    vt_rail_destroy(rail);
}

TEST(it_eases_away_and_in_and_a_duration_includes_that)
{
    static const char *const texts[] = {STRAIGHT "ease_time = 2\n",
                                        STRAIGHT "ease_time = 2\nspeed = 1\nduration = 8\n"};
    for (size_t i = 0; i < 2; i++) {
        vt_rail *rail = rail_from(texts[i], NOBODY);
        assert_near(vt_rail_get_report(rail).total_time, 8, 1e-4);
        assert_near(x_after(rail, 1), 125, 1e-2);
        assert_near(x_after(rail, 3), 1500, 1e-2);
        assert_near(x_after(rail, 3), 2875, 1e-2);
        vt_rail_destroy(rail);
    }
}

TEST(stops_pause_in_order_and_show_their_words)
{
    vt_rail *rail = rail_from(STRAIGHT STOPS, NOBODY);
    assert_near(x_after(rail, 1), 500, 1e-2);
    assert_int_equal(vt_rail_get_report(rail).stop, -1);
    assert_near(x_after(rail, 2.5f), 1000, 1e-2);
    vt_rail_report report = vt_rail_get_report(rail);
    assert_true(report.waiting);
    assert_int_equal(report.stop_count, 2);
    assert_int_equal(report.point, 2);
    assert_string_equal(report.caption, "Mind the gap; go");
    assert_near(x_after(rail, 1.5f), 1500, 1e-2);
    assert_false(vt_rail_get_report(rail).waiting);
    assert_string_equal(vt_rail_get_report(rail).title, "Gate");

    assert_ok(vt_rail_skip_to(rail, 1));
    assert_near(vt_rail_get_report(rail).time, 8, 1e-4);
    assert_string_equal(vt_rail_get_report(rail).title, "End");
    assert_false(vt_rail_get_report(rail).finished);
    assert_int_equal(vt_rail_skip_to(rail, 2), VT_NOT_FOUND);
    vt_rail_destroy(rail);
}

TEST(a_closed_rail_starts_at_its_first_stop_and_does_not_halt_at_the_seam)
{
    vt_rail *rail = rail_from(SQUARE "duration = 8\n" STOPS, NOBODY);
    assert_vec3_near(follow(rail, NOBODY, 1).position, 1000, 1000, 0, 1e-2);
    assert_vec3_near(follow(rail, NOBODY, 8).position, 1000, 0, 0, 1e-2);
    assert_vec3_near(follow(rail, NOBODY, 3).position, 1000, 1000, 0, 1e-2);
    vt_rail_destroy(rail);
}

TEST(it_faces_each_look_point_from_its_own_point)
{
    vt_rail *rail = rail_from(
        STRAIGHT "look_points = 0 900 300, 200 -900 300, 1000 -300 0, 3000 0 0\n", NOBODY);
    assert_near(vt_rail_view(rail).yaw, 0, 1e-3);
    assert_angle_near(follow(rail, NOBODY, 0.4f).yaw, 180, 1e-2);
    assert_near(follow(rail, NOBODY, 1.6f).pitch, -45, 1e-2);
    float yaw = follow(rail, NOBODY, 3.9f).yaw;
    assert_near(follow(rail, NOBODY, 1).pitch, -90, 1e-2);
    assert_near(vt_rail_view(rail).yaw, yaw, 0); /* straight down keeps the heading */
    vt_rail_destroy(rail);
}

TEST(a_single_point_is_a_fixed_camera_that_can_watch_the_subject)
{
    vt_rail *rail = rail_from("[rail.r]\nlook = subject\nclosed = on\n", NOBODY);
    assert_view_near(follow(rail, eastbound(400, 1), 1), (vt_view){{0, 0, 300}, 45, 0, 0, 55}, 0,
                     1e-3);
    vt_rail_destroy(rail);
}

TEST(by_nearest_it_trails_by_the_speed_over_the_rate_at_every_frame_rate)
{
    for (pace speed = 0; speed < PACE_COUNT; speed++) {
        vt_rail *rail = rail_from(STRAIGHT NEAREST "lead = 100\n", eastbound(600, 0));
        for (frames run = {speed}; next_frame(&run, 4);) {
            vt_view view = follow(rail, eastbound(600, run.time), run.dt);
            double ahead = 100 - 150 * (1 - exp(-4 * run.time));
            assert_near(view.position.x, 600 * run.time + ahead, 0.02);
            assert_near(view.yaw, DEGREES(atan2(-ahead, 400)), 0.01);
        }
        assert_int_equal(vt_rail_skip_to(rail, 0), VT_NOT_FOUND);
        vt_rail_destroy(rail);
    }
}

static vt_view after_crossing_the_hairpin(pace speed)
{
    vt_subject walker = {{1500, -137, 0}, .velocity.y = 300};
    vt_rail *rail = rail_from(HAIRPIN NEAREST, walker);
    for (frames run = {speed}; next_frame(&run, 1.5);) {
        walker.position.y = (float)(-137 + 300 * run.time);
        follow(rail, walker, run.dt);
    }
    vt_view view = vt_rail_view(rail);
    vt_rail_destroy(rail);
    return view;
}

TEST(the_frame_rate_does_not_move_a_leap_to_another_stretch)
{
    vt_view finest = after_crossing_the_hairpin(AT_240_HZ);
    assert_true(finest.position.x < 1000 && finest.position.y < 0);
    for (pace speed = AT_144_HZ; speed < PACE_COUNT; speed++)
        assert_view_near(after_crossing_the_hairpin(speed), finest, 1, 0.1);
}

TEST(by_nearest_it_crosses_a_closed_rails_seam_the_short_way)
{
    vt_rail *rail = rail_from(SQUARE NEAREST, (vt_subject){.position = {-200, 100, 0}});
    vt_subject beyond = {.position = {100, -200, 0}, .teleported = true};
    for (int frame = 0; frame < 200; frame++) {
        assert_near(distance_between(follow(rail, beyond, 0.02f).position, NOBODY.position), 0,
                    250);
        beyond.teleported = false;
    }
    assert_near(vt_rail_get_report(rail).distance, 125, 125);
    vt_rail_destroy(rail);
}

TEST(a_restart_is_the_settled_view_and_no_time_changes_nothing)
{
    vt_rail *rail = rail_from(STRAIGHT NEAREST STOPS, NOBODY);
    assert_near(follow(rail, eastbound(2000, 1), 0).position.x, 0, 1e-2);
    assert_ok(vt_rail_restart(rail, &(vt_rail_input){eastbound(2000, 1)}));
    assert_near(vt_rail_view(rail).position.x, 2000, 1e-2);
    assert_string_equal(vt_rail_get_report(rail).title, "Gate");
    assert_int_equal(vt_rail_skip_to(rail, 0), VT_REFUSED);
    vt_rail_destroy(rail);
}

TEST(retuning_keeps_the_share_of_the_journey_that_is_done)
{
    vt_rail *rail = rail_from(STRAIGHT, NOBODY);
    assert_near(x_after(rail, 3), 1500, 1e-2);
    vt_settings *settings = settings_from(STRAIGHT "speed = 100\n");
    assert_ok(vt_rail_load(rail, settings, "r", NULL));
    assert_near(x_after(rail, 1), 1600, 1e-2);
    vt_settings_destroy(settings);
    vt_rail_destroy(rail);
}

TEST(unusable_rails_say_why_and_change_nothing)
{
    static const char *const cases[][2] = {
        {"[rail.r]\npoints =\n", "rail.r: points: a rail needs at least one"},
        {"[rail.r]\nclosed = on\npoints = 0 0 0, 90 0 0, 0 0 0\n", "numbers 3 and 1"},
        {STRAIGHT "look_points = 0 0 0, 1 1 1\n", "look_points: there are 2"},
        {STRAIGHT "[rail.r.stop.s]\npoint = 5\n", "point 5"},
        {"[rail.other]\n", "there is no [rail.r]"},
    };
    vt_rail *rail = rail_from(STRAIGHT, NOBODY);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        vt_settings *settings = settings_from(cases[i][0]);
        vt_error error;
        assert_int_not_equal(vt_rail_load(rail, settings, "r", &error), VT_OK);
        assert_contains(error.message, cases[i][1]);
        vt_settings_destroy(settings);
    }
    assert_int_equal(vt_rail_update(rail, &(vt_rail_input){.subject.heading = NAN}, 1),
                     VT_INVALID_SUBJECT);
    assert_near(x_after(rail, 1), 500, 1e-2);
    vt_rail_destroy(rail);
}

static vt_rail_settings random_rail(uint64_t *seed)
{
    vt_rail_settings settings = vt_rail_settings_defaults();
    randomize_settings(&vt_rail_table, &settings, seed);
    settings.points.count = (int)random_between(seed, 1, 9);
    for (int i = 0; i < settings.points.count; i++) {
        float size = powf(10, random_between(seed, 1, 5));
        settings.points.items[i] = (vt_vec3){random_between(seed, -size, size), 0, 2 * (float)i};
        settings.points.items[i].y = random_between(seed, -size, size);
    }
    return settings;
}

TEST(random_rails_keep_a_finite_view_on_the_rail)
{
    vt_rail *rail = vt_rail_create();
    for (uint64_t trial = 1; trial <= 150; trial++) {
        uint64_t seed = trial;
        vt_rail_settings settings = random_rail(&seed);
        vt_rail_stop stop = {settings.points.count, fmaxf(0, random_between(&seed, -1, 1))};
        assert_ok(vt_rail_configure(rail, &settings, &stop, trial % 2, NULL));
        vt_subject subject = NOBODY;
        for (int frame = 0; frame < 60; frame++) {
            float dt = random_frame_time(&seed);
            wander(&subject, &seed, dt);
            vt_view view = follow(rail, subject, dt);
            vt_rail_report report = vt_rail_get_report(rail);
            assert_true(vt_view_is_valid(&view));
            assert_true(report.distance >= 0 && report.distance <= report.length);
        }
    }
    vt_rail_destroy(rail);
}

TEST(speeds_height_and_lens_are_taken_as_given)
{
    vt_rail *rail = rail_from(STRAIGHT "speed = 120\nease_time = 0\nfov = 35\n", NOBODY);
    assert_near(x_after(rail, 2), 240, 0.02);
    assert_near(vt_rail_view(rail).fov, 35, 0);
    vt_rail_destroy(rail);

    rail = rail_from(STRAIGHT NEAREST "follow_speed = 2\npivot_height = 40\n", eastbound(600, 0));
    assert_near(vt_rail_view(rail).pitch, DEGREES(atan2(240 - 300, 400)), 0.01);
    assert_near(follow(rail, eastbound(600, 1), 1).position.x, 600 - 300 * (1 - exp(-2)), 0.02);
    vt_rail_destroy(rail);
}

TEST(a_single_point_stays_until_it_is_ended_unless_a_stop_times_it)
{
    vt_rail *rail = rail_from("[rail.r]\n", NOBODY);
    assert_near(follow(rail, eastbound(400, 1), 1000).yaw, 45, 1e-3);
    assert_false(vt_rail_get_report(rail).finished);
    vt_rail_destroy(rail);

    rail = rail_from("[rail.r]\n[rail.r.stop.s]\nwait = 2\n", NOBODY);
    follow(rail, NOBODY, 2);
    assert_true(vt_rail_get_report(rail).finished);
    vt_rail_destroy(rail);
}

TEST(by_nearest_it_goes_round_a_hairpin_at_its_speed_and_four_times_the_subjects)
{
    static const char *const texts[] = {HAIRPIN NEAREST, HAIRPIN NEAREST "follow_speed = 0\n"};
    for (size_t i = 0; i < 2; i++) {
        vt_subject walker = {{1500, -100, 0}, .velocity.y = 100};
        vt_rail *rail = rail_from(texts[i], walker);
        double fastest = 0;
        for (frames run = {AT_60_HZ}; next_frame(&run, 8);) {
            walker.position.y = (float)(-100 + 100 * run.time);
            vt_vec3 last = vt_rail_view(rail).position;
            double moved = distance_between(follow(rail, walker, run.dt).position, last);
            fastest = fmax(fastest, moved / (double)run.dt);
        }
        assert_near(fastest, 500 + 4 * 100, 2);
        assert_near(distance_between(vt_rail_view(rail).position, walker.position), 0, 200);
        vt_rail_destroy(rail);
    }
}

/* Runs at 300 cm/s past a fixed camera, and returns the view half a second after passing it. */
static vt_view after_passing(const char *preset, float aside, pace speed)
{
    vt_subject runner = {{aside, -600, 0}, .velocity.y = 300};
    vt_rail *rail = rail_from(preset, runner);
    vt_view half_past = {0};
    for (frames run = {speed}; next_frame(&run, 4);) {
        runner.position.y = (float)(-600 + 300 * run.time);
        vt_view last = vt_rail_view(rail);
        vt_view view = follow(rail, runner, run.dt);
        /* The line of sight turns by 1 rad/s at most. */
        double most = fmax(3, 165 / (double)view.fov) * DEGREES(1) + 60;
        assert_angle_near(view.yaw, last.yaw, 1.001 * most * (double)run.dt);
        assert_true(fabsf(view.pitch) <= 90);
        vt_vec2 place;
        assert_true(vt_view_project(&view, vt_viewport_defaults(), vt_rail_get_report(rail).look_at,
                                    &place));
        assert_true(fabsf(place.x - 50) < 45 && fabsf(place.y - 50) < 45);
        half_past = run.time < 2.501 ? view : half_past;
    }
    assert_angle_near(vt_rail_view(rail).yaw, DEGREES(atan2((double)aside, 600)), 1e-3);
    vt_rail_destroy(rail);
    return half_past;
}

TEST(it_never_flips_or_loses_a_subject_who_passes_under_or_over_it)
{
    static const char *const presets[] = {"[rail.r]\npoints = 0 0 400\n",
                                          "[rail.r]\npoints = 0 0 400\nfov = 20\n",
                                          "[rail.r]\npoints = 0 0 -200\n"};
    static const float asides[] = {0, 1, -1, 30, -100};
    for (size_t i = 0; i < 3; i++) {
        for (size_t j = 0; j < 5; j++) {
            vt_view finest = after_passing(presets[i], asides[j], AT_240_HZ);
            for (pace speed = AT_144_HZ; speed < PACE_COUNT; speed++)
                assert_view_near(after_passing(presets[i], asides[j], speed), finest, 0, 1.5);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_time_it_keeps_an_even_speed_looks_ahead_and_ends),
        cmocka_unit_test(a_curve_passes_through_its_points_at_the_same_even_speed),
        cmocka_unit_test(a_closed_rail_goes_round_for_ever_in_its_duration),
        cmocka_unit_test(it_eases_away_and_in_and_a_duration_includes_that),
        cmocka_unit_test(stops_pause_in_order_and_show_their_words),
        cmocka_unit_test(a_closed_rail_starts_at_its_first_stop_and_does_not_halt_at_the_seam),
        cmocka_unit_test(it_faces_each_look_point_from_its_own_point),
        cmocka_unit_test(a_single_point_is_a_fixed_camera_that_can_watch_the_subject),
        cmocka_unit_test(by_nearest_it_trails_by_the_speed_over_the_rate_at_every_frame_rate),
        cmocka_unit_test(the_frame_rate_does_not_move_a_leap_to_another_stretch),
        cmocka_unit_test(by_nearest_it_crosses_a_closed_rails_seam_the_short_way),
        cmocka_unit_test(a_restart_is_the_settled_view_and_no_time_changes_nothing),
        cmocka_unit_test(retuning_keeps_the_share_of_the_journey_that_is_done),
        cmocka_unit_test(unusable_rails_say_why_and_change_nothing),
        cmocka_unit_test(random_rails_keep_a_finite_view_on_the_rail),
        cmocka_unit_test(speeds_height_and_lens_are_taken_as_given),
        cmocka_unit_test(a_single_point_stays_until_it_is_ended_unless_a_stop_times_it),
        cmocka_unit_test(
            by_nearest_it_goes_round_a_hairpin_at_its_speed_and_four_times_the_subjects),
        cmocka_unit_test(it_never_flips_or_loses_a_subject_who_passes_under_or_over_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
