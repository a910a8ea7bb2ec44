/* The preview: its own figures, and that it agrees with the running camera. */
#include "fixture.h"

#include <vantage/rig_preview.h>

static vt_rig_preview preview_of(const fixture *s, vt_rig_preview_input input)
{
    vt_rig_setup setup;
    vt_rig_preview preview;
    assert_int_equal(vt_rig_setup_gather(&setup, s->settings, "default", NULL), VT_OK);
    assert_int_equal(vt_rig_preview_compute(&preview, &setup, &input), VT_OK);
    return preview;
}

TEST(it_shows_the_spot_the_zones_and_an_arrow_for_each_shift)
{
    fixture s =
        fixture_open("target = 35 55\n[rig.default.shift.look_down]\namount = 0 -15\nslack = 6\n"
                     "[rig.default.shift.speed]\namount = 10 0");
    vt_rig_preview_input input = vt_rig_preview_input_defaults();
    input.drivers[VT_DRIVER_LOOK_DOWN] = 45;
    input.drivers[VT_DRIVER_SPEED] = 300;
    input.swapped = true;
    vt_rig_preview preview = preview_of(&s, input);
    assert_vec2_near(preview.target, 65, 55, 0);
    assert_vec2_near(preview.arrows[1], 0, -10, 1e-4);
    assert_vec2_near(preview.arrows[4], -5, 0, 1e-4);
    assert_vec2_near(preview.spot, 60, 45, 1e-4);
    assert_vec2_near(preview.landing, 60, 45, 1e-3);
    assert_vec2_near(preview.dead_zone, 12, 14, 1e-4);
    assert_vec2_near(preview.soft_zone, 25, 30, 0);
    assert_near(preview.frame_height, 100 * CM_DOWN, 1e-2);
    assert_true(preview.watched[VT_DRIVER_SPEED] && !preview.watched[VT_DRIVER_LOOK_UP]);
    fixture_close(&s);
}

TEST(it_lands_where_the_camera_does_when_every_limit_bites)
{
    fixture s = fixture_open("target = 20 55\nreach = 150\nlook_limit = 4 3\nmax_shift = 20\n"
                             "[rig.default.shift.look_down]\namount = -4 -10\n"
                             "[rig.default.shift.aim]\namount = 25 -20\nmode = turn");
    s.input.aiming = true;
    s.input.viewport.width = 1440;
    face(&s, 30, -50);
    vt_rig_preview_input input = {.aspect = 2};
    input.drivers[VT_DRIVER_LOOK_DOWN] = 50;
    input.drivers[VT_DRIVER_AIM] = 1;
    vt_rig_preview preview = preview_of(&s, input);
    assert_true(preview.shifts_capped && preview.shortfall.x > 50);
    assert_vec2_near(on_screen(&s), preview.landing.x, preview.landing.y, 1e-2);
    assert_vec2_near(report(&s).shortfall, preview.shortfall.x, preview.shortfall.y, 1e-2);
    fixture_close(&s);
}

TEST(bad_input_leaves_the_preview_alone)
{
    vt_rig_setup setup = vt_rig_setup_defaults();
    vt_rig_preview_input input = vt_rig_preview_input_defaults();
    vt_rig_preview preview = {.frame_height = 7};
    assert_int_equal(vt_rig_preview_compute(&preview, NULL, &input), VT_INVALID_ARGUMENT);
    input.drivers[3] = NAN;
    assert_int_equal(vt_rig_preview_compute(&preview, &setup, &input), VT_INVALID_ARGUMENT);
    input.drivers[3] = 0;
    setup.settings.fov = 0;
    assert_int_equal(vt_rig_preview_compute(&preview, &setup, &input), VT_INVALID_SETTINGS);
    assert_near(preview.frame_height, 7, 0);
}

TEST(a_turn_that_is_straight_up_lands_on_the_spot)
{
    fixture s = fixture_open("[rig.default.shift.aim]\namount = 0 10\nmode = turn");
    vt_rig_preview_input input = vt_rig_preview_input_defaults();
    input.drivers[VT_DRIVER_AIM] = 1;
    assert_vec2_near(preview_of(&s, input).landing, 50, 60, 1e-2);
    fixture_close(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_shows_the_spot_the_zones_and_an_arrow_for_each_shift),
        cmocka_unit_test(it_lands_where_the_camera_does_when_every_limit_bites),
        cmocka_unit_test(bad_input_leaves_the_preview_alone),
        cmocka_unit_test(a_turn_that_is_straight_up_lands_on_the_spot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
