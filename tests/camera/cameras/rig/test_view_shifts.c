/* Shifts of the lens, the distance and the angles, and the drivers of the subject's motion. */
#include "fixture.h"

#include <vantage/rig_preview.h>

static const char whole_view[] = "target = 35 60\nreach = 900\n[rig.default.shift.it]\nfov = 10\n"
                                 "distance = 200\nheight = 40\npitch = -20\nyaw = 30\nroll = 8\n";

TEST(each_is_added_by_the_strength_and_the_subject_keeps_the_spot)
{
    fixture s = fixture_open(whole_view);
    vt_rig_set_driver(s.camera, "it", 0.5f);
    run(&s, 0.1f);
    vt_view view = vt_rig_view(s.camera);
    assert_near(view.fov, 60, 1e-4);
    assert_near(depth(&s), 500, 1e-2);
    assert_near(report(&s).subject.z, 170, 1e-4);
    assert_vec3_near(((vt_vec3){view.yaw, view.pitch, view.roll}), 15, -10, 4, 1e-4);
    assert_vec2_near(on_screen(&s), 35, 60, 1e-2);
    assert_near(report(&s).yaw, 0, 0);

    push(&s, "glance", (vt_shift_push){{8, -5}, .mode = VT_SHIFT_TURN});
    run(&s, 0.1f);
    assert_vec2_near(on_screen(&s), 43, 55, 1e-2);
    fixture_close(&s);
}

TEST(taking_the_shift_away_restores_the_view)
{
    fixture s = fixture_open(whole_view);
    vt_rig_set_driver(s.camera, "it", 1);
    run(&s, 0.1f);
    set(&s, "rig.default.shift.it.removed", "on");
    run(&s, 0.1f);
    vt_view view = vt_rig_view(s.camera);
    assert_vec3_near(((vt_vec3){view.fov, view.pitch, view.roll}), 55, 0, 0, 0);
    assert_near(depth(&s), 400, 1e-2);
    fixture_close(&s);
}

TEST(the_lens_and_the_distance_stop_at_their_limits)
{
    fixture s = fixture_open("[rig.default.shift.aim]\nfov = -170\ndistance = -5000");
    s.input.aiming = true;
    run(&s, 0.1f);
    assert_near(vt_rig_view(s.camera).fov, 1, 1e-4);
    assert_near(depth(&s), 1, 1e-3);
    fixture_close(&s);
}

TEST(a_roll_crosses_to_the_other_side_at_the_shifts_pace)
{
    fixture s =
        fixture_open("[rig.default.shift.drift]\ndriver = slip\nroll = 6\nfov = 5\nblend_time = 1");
    glide(&s, 500, 0, 0);
    run(&s, 1.5f);
    assert_near(vt_rig_view(s.camera).roll, 6, 1e-4);
    glide(&s, -500, 0, 0);
    run(&s, 1.5f);
    assert_near(vt_rig_view(s.camera).roll, -3, 1e-2);
    assert_near(vt_rig_view(s.camera).fov, 60, 1e-4);
    fixture_close(&s);
}

TEST(a_fall_mirrors_a_shift_unless_it_takes_one_sign)
{
    static const struct {
        const char *sign;
        float rising, falling;
    } cases[] = {{"any", 60, 50}, {"positive", 60, 55}, {"negative", 55, 60}};
    for (size_t i = 0; i < 3; i++) {
        fixture s = fixture_open("[rig.default.shift.it]\ndriver = vertical_speed\nfov = 10");
        set(&s, "rig.default.shift.it.sign", cases[i].sign);
        glide(&s, 0, 0, 500);
        run(&s, 0.1f);
        assert_near(vt_rig_view(s.camera).fov, cases[i].rising, 1e-2);
        glide(&s, 0, 0, -500);
        run(&s, 0.1f);
        assert_near(vt_rig_view(s.camera).fov, cases[i].falling, 1e-2);
        fixture_close(&s);
    }
}

TEST(the_motion_drivers_read_a_braking_turn)
{
    fixture s = fixture_open("[rig.default.shift.it]\ndriver = acceleration\nfov = 1");
    for (int frame = 0; frame <= 60; frame++) {
        float t = (float)frame / 60;
        s.input.subject =
            (vt_subject){{0, 1000 * t - 200 * t * t, 0}, -30 * t, {0, 1000 - 400 * t, 0}};
        if (frame == 0)
            settle(&s);
        else
            update(&s, 1 / 60.0f);
    }
    vt_rig_report r = report(&s);
    assert_near(r.drivers[VT_DRIVER_ACCELERATION], -400, 1);
    assert_near(r.drivers[VT_DRIVER_TURN_RATE], -30, 0.01);
    assert_near(r.drivers[VT_DRIVER_SLIP], 30, 0.01);

    s.input.subject.heading = 175;
    run(&s, 0.1f);
    assert_near(report(&s).drivers[VT_DRIVER_SLIP], 0, 0);
    fixture_close(&s);
}

TEST(a_shift_named_for_a_motion_driver_reads_the_games_number)
{
    fixture s = fixture_open("[rig.default.shift.slip]\namount = 10 0");
    glide(&s, 500, 0, 0);
    run(&s, 0.1f);
    assert_near(report(&s).spot.x, 50, 0);
    vt_rig_set_driver(s.camera, "slip", 1);
    run(&s, 0.1f);
    assert_near(report(&s).spot.x, 60, 0);
    fixture_close(&s);
}

TEST(lowering_the_camera_does_not_change_what_the_ceiling_reads)
{
    fixture s = fixture_open("[rig.default.shift.ceiling_room]\nheight = -100");
    add_box(&s, (vt_vec3){-900, -900, 300}, (vt_vec3){900, 900, 400});
    run(&s, 0.5f);
    assert_near(report(&s).drivers[VT_DRIVER_CEILING_ROOM], 50, 1e-2);
    assert_near(report(&s).subject.z, 100, 1e-2);
    fixture_close(&s);
}

TEST(the_preview_shows_them)
{
    vt_settings *settings =
        settings_from("[rig.default]\ntarget = 90 50\nreach = 2000\nhard_zone = 30 0\n"
                      "[rig.default.shift.aim]\nfov = 35\ndistance = 100");
    vt_rig_setup setup;
    vt_rig_preview preview;
    vt_rig_preview_input input = vt_rig_preview_input_defaults();
    input.drivers[VT_DRIVER_AIM] = 1;
    assert_int_equal(vt_rig_setup_gather(&setup, settings, "default", NULL), VT_OK);
    assert_int_equal(vt_rig_preview_compute(&preview, &setup, &input), VT_OK);
    assert_near(preview.frame_height, 1000, 1e-2);
    assert_vec2_near(preview.landing, 80, 50, 1e-3);
    assert_true(preview.watched[VT_DRIVER_AIM]);
    vt_settings_destroy(settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_added_by_the_strength_and_the_subject_keeps_the_spot),
        cmocka_unit_test(taking_the_shift_away_restores_the_view),
        cmocka_unit_test(the_lens_and_the_distance_stop_at_their_limits),
        cmocka_unit_test(a_roll_crosses_to_the_other_side_at_the_shifts_pace),
        cmocka_unit_test(a_fall_mirrors_a_shift_unless_it_takes_one_sign),
        cmocka_unit_test(the_motion_drivers_read_a_braking_turn),
        cmocka_unit_test(a_shift_named_for_a_motion_driver_reads_the_games_number),
        cmocka_unit_test(lowering_the_camera_does_not_change_what_the_ceiling_reads),
        cmocka_unit_test(the_preview_shows_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
