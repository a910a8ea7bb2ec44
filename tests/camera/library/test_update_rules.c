/* The rules for updates that types.h gives, tried on every object that they apply to. */
#include "camera/library/any_camera.h"

static const char PRESET[] =
    "[topdown]\ntracking = follow\nterrain_follow = on\nterrain_radius = 0\nyaw_rate = 120\n"
    "pitch = -90\nmin_pitch = -90\n"
    "[chase]\ncollision = off\n"
    "[rig.default]\ncollision = off\nrecovery = 0\n"
    "[rail.it]\ntravel = nearest\npoints = 900 -5000 500, 900 5000 500\n"
    "[softlock]\nenabled = on\n"
    "[shake]\nnoise = 0.5\n";

static const float FRAME = 1.0f / 60;

static void run_north(any_camera *camera, frames *run, double until)
{
    while (next_frame(run, until)) {
        camera->subject = subject_on_arc(600, 0, run->time);
        assert_ok(any_camera_update(camera, run->dt));
    }
}

/* Two of a kind, both half a second into a run with the stick held. */
typedef struct twins {
    any_camera one, other;
    frames run;
} twins;

static twins twins_create(camera_kind kind)
{
    twins t = {any_camera_create(kind, PRESET), any_camera_create(kind, PRESET), {AT_60_HZ}};
    t.one.stick.x = t.other.stick.x = 0.3f;
    run_north(&t.one, &(frames){AT_60_HZ}, 0.5);
    run_north(&t.other, &t.run, 0.5);
    return t;
}

static void finish_alike(twins *t)
{
    assert_same_view(any_camera_view(&t->one), any_camera_view(&t->other));
    frames run = t->run;
    run_north(&t->one, &run, 1);
    run_north(&t->other, &t->run, 1);
    assert_same_view(any_camera_view(&t->one), any_camera_view(&t->other));
    any_camera_destroy(&t->one);
    any_camera_destroy(&t->other);
}

TEST(a_stick_held_from_the_first_update_turns_at_its_rate_and_is_clamped)
{
    for (camera_kind kind = 0; kind <= RIG; kind++) {
        for (pace speed = 0; speed < PACE_COUNT; speed++) {
            any_camera camera = any_camera_create(kind, PRESET);
            frames run = {speed};
            camera.stick.x = 1;
            while (next_frame(&run, 0.5))
                assert_ok(any_camera_update(&camera, run.dt));
            assert_near(any_camera_view(&camera).yaw, 60, 1e-3);
            camera.stick.x = -5;
            while (next_frame(&run, 1.5))
                assert_ok(any_camera_update(&camera, run.dt));
            assert_near(any_camera_view(&camera).yaw, -60, 5e-3);
            any_camera_destroy(&camera);
        }
    }
}

TEST(one_long_first_update_gives_what_many_short_ones_do)
{
    for (camera_kind kind = 0; kind < KIND_COUNT; kind++) {
        any_camera fine = any_camera_create(kind, PRESET);
        any_camera coarse = any_camera_create(kind, PRESET);
        run_north(&fine, &(frames){AT_240_HZ}, 0.5);
        coarse.subject = fine.subject;
        assert_ok(any_camera_update(&coarse, 0.5f));
        assert_view_near(any_camera_view(&coarse), any_camera_view(&fine), 0.05, 0.01);
        any_camera_destroy(&fine);
        any_camera_destroy(&coarse);
    }
}

TEST(a_first_update_of_no_time_places_the_camera_and_takes_no_look)
{
    static const vt_view placed[] = {
        [TOPDOWN] = {{0, 0, 1950}, 0, -90},
        [CHASE] = {{350, 2000, 250}, 90},
        [RIG] = {{600, 2000, 150}, 90},
        [RAIL] = {{900, 2000, 500}, 90},
    };
    for (camera_kind kind = 0; kind <= RAIL; kind++) {
        any_camera camera = any_camera_create(kind, PRESET);
        camera.subject = (vt_subject){{1000, 2000, 0}, 90, {600, 0, 0}};
        camera.look.x = 30;
        assert_ok(any_camera_update(&camera, 0));
        vt_view view = any_camera_view(&camera);
        assert_near(distance_between(view.position, placed[kind].position), 0, 0.01);
        assert_near(view.yaw, placed[kind].yaw, 0.01);
        any_camera_destroy(&camera);
    }
}

TEST(a_first_update_of_no_time_gives_the_director_a_view_and_enters_zones)
{
    vt_director *director = vt_director_create();
    assert_ok(vt_director_set_mode(director, &(vt_mode){"only", .active = true, .blend_in = 1}));
    assert_ok(vt_director_feed(director, "only", &(vt_view){{1, 2, 3}, .fov = 60}));
    assert_ok(vt_director_update(director, vt_viewport_defaults(), 0));
    assert_vec3_near(vt_director_view(director).position, 1, 2, 3, 0);
    vt_director_destroy(director);

    vt_settings *settings = settings_from("[region.hall]\n[zone.hall]\n");
    vt_zones *zones = vt_zones_create();
    assert_ok(vt_zones_load(zones, settings, NULL));
    assert_ok(vt_zones_update(zones, &(vt_subject){0}, 0));
    assert_string_equal(vt_zones_get_report(zones).zone, "hall");
    assert_ok(vt_zones_update(zones, NULL, 0));
    assert_string_equal(vt_zones_get_report(zones).zone, "hall");
    vt_zones_destroy(zones);
    vt_settings_destroy(settings);
}

TEST(a_later_update_of_no_time_changes_nothing_and_takes_no_input)
{
    for (camera_kind kind = 0; kind < KIND_COUNT; kind++) {
        twins t = twins_create(kind);
        t.one.look = (vt_vec2){30, -5};
        t.one.subject.teleported = true;
        if (kind <= RAIL)
            t.one.subject.position.x = 700;
        assert_ok(any_camera_update(&t.one, 0));
        t.one.look = (vt_vec2){0};
        finish_alike(&t);
    }
}

TEST(a_frame_longer_than_a_day_counts_as_a_day)
{
    for (camera_kind kind = 0; kind < KIND_COUNT; kind++) {
        twins t = twins_create(kind);
        assert_ok(any_camera_update(&t.one, 86400));
        assert_ok(any_camera_update(&t.other, 1e30f));
        finish_alike(&t);
    }
    for (camera_kind kind = 0; kind <= RIG; kind++) {
        any_camera camera = any_camera_create(kind, PRESET);
        camera.stick.x = 1e-5f;
        assert_ok(any_camera_update(&camera, 1e30f));
        assert_near(any_camera_view(&camera).yaw, 120 * 1e-5 * 86400, 0.01);
        any_camera_destroy(&camera);
    }
}

TEST(a_bad_time_or_look_is_refused_and_changes_nothing)
{
    static const float bad_numbers[] = {NAN, INFINITY, -INFINITY};
    for (camera_kind kind = 0; kind < KIND_COUNT; kind++) {
        twins t = twins_create(kind);
        assert_int_equal(any_camera_update(&t.one, -FRAME), VT_INVALID_ARGUMENT);
        for (size_t i = 0; i < 3; i++) {
            assert_int_equal(any_camera_update(&t.one, bad_numbers[i]), VT_INVALID_ARGUMENT);
            float *const inputs[] = {&t.one.look.y, &t.one.stick.y};
            for (size_t j = 0; j < 2 && kind <= RIG; j++) {
                *inputs[j] = bad_numbers[i];
                assert_int_equal(any_camera_update(&t.one, FRAME), VT_INVALID_ARGUMENT);
                *inputs[j] = 0;
            }
        }
        finish_alike(&t);
    }
}

TEST(a_bad_subject_holds_the_view_and_its_return_is_a_teleport)
{
    for (camera_kind kind = CHASE; kind <= RAIL; kind++) {
        twins t = twins_create(kind);
        t.one.stick.x = t.other.stick.x = 0;
        run_north(&t.one, &(frames){AT_60_HZ, 30, 0.5}, 2.5); /* past the chase camera's delay */
        run_north(&t.other, &t.run, 2.5);
        t.one.subject.velocity.z = NAN;
        assert_int_equal(any_camera_update(&t.one, FRAME), VT_INVALID_SUBJECT);
        assert_same_view(any_camera_view(&t.one), any_camera_view(&t.other));

        t.one.subject = t.other.subject = (vt_subject){{200, 1700, 0}};
        t.other.subject.teleported = true;
        assert_ok(any_camera_update(&t.one, FRAME));
        assert_ok(any_camera_update(&t.other, FRAME));
        finish_alike(&t);
    }
}

TEST(reports_go_by_the_motion_of_a_subject_that_gives_no_velocity)
{
    for (camera_kind kind = CHASE; kind <= RIG; kind++) {
        any_camera camera = any_camera_create(kind, PRESET);
        for (int frame = 0; frame <= 60; frame++) {
            camera.subject.position.x = 10 * (float)frame;
            assert_ok(any_camera_update(&camera, FRAME));
        }
        if (kind == CHASE) {
            vt_chase_report report = vt_chase_get_report(camera.chase);
            assert_int_equal(report.phase, VT_CHASE_FOLLOWING);
            assert_near(report.speed, 600, 0.01);
            assert_near(report.goal_yaw, 90, 1e-3);
            assert_near(any_camera_view(&camera).yaw, 90 - 90 * exp(-(double)report.rate), 0.01);
        } else {
            assert_near(vt_rig_get_report(camera.rig).drivers[VT_DRIVER_SPEED], 600, 0.01);
        }
        any_camera_destroy(&camera);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stick_held_from_the_first_update_turns_at_its_rate_and_is_clamped),
        cmocka_unit_test(one_long_first_update_gives_what_many_short_ones_do),
        cmocka_unit_test(a_first_update_of_no_time_places_the_camera_and_takes_no_look),
        cmocka_unit_test(a_first_update_of_no_time_gives_the_director_a_view_and_enters_zones),
        cmocka_unit_test(a_later_update_of_no_time_changes_nothing_and_takes_no_input),
        cmocka_unit_test(a_frame_longer_than_a_day_counts_as_a_day),
        cmocka_unit_test(a_bad_time_or_look_is_refused_and_changes_nothing),
        cmocka_unit_test(a_bad_subject_holds_the_view_and_its_return_is_a_teleport),
        cmocka_unit_test(reports_go_by_the_motion_of_a_subject_that_gives_no_velocity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
