/* A lens held across the width, orthographic rigs, regions and occluders. */
#include "fixture.h"

TEST(a_horizontal_fov_holds_its_width_in_any_window)
{
    fixture s = fixture_open("fov = 90\nfov_axis = horizontal\ntarget = 40 60");
    for (int width = 400; width < 2000; width += 700) {
        s.input.viewport.width = (float)width;
        run(&s, 0.1f);
        assert_vec2_near(on_screen(&s), 40, 60, 1e-2);
        assert_near(screen_of(&s, (vt_vec3){200, 0, 150}).x, 65, 1e-2);
    }
    fixture_close(&s);
}

TEST(an_orthographic_rig_frames_as_any_other_and_ignores_walls)
{
    fixture s = fixture_open("projection = orthographic\northo_width = 1000\ntarget = 40 60\n"
                             "[rig.default.shift.aim]\ndistance = 200");
    add_box(&s, (vt_vec3){-500, -200, 0}, (vt_vec3){500, -100, 400});
    run(&s, 0.1f);
    assert_near(vt_rig_view(s.camera).ortho_width, 1000, 0);
    assert_vec2_near(on_screen(&s), 40, 60, 1e-2);
    s.input.aiming = true;
    glide(&s, 0, 900, 0);
    run(&s, 1);
    assert_near(vt_rig_view(s.camera).ortho_width, 1500, 1e-2);
    assert_vec2_near(on_screen(&s), 40, 60, 1e-2);
    fixture_close(&s);
}

TEST(a_blend_to_orthographic_keeps_the_spot_and_changes_the_scale_smoothly)
{
    fixture s =
        fixture_open("target = 40 60\n[rig.flat]\ninherits = default\nprojection = orthographic\n"
                     "ortho_width = 1000\nblend_time = 1");
    switch_rig(&s, "flat");
    float span = 100 / CM_ACROSS;
    for (int frame = 0; frame < 65; frame++) {
        run(&s, s.frame_time);
        assert_vec2_near(on_screen(&s), 40, 60, 1e-2);
        float now = screen_of(&s, (vt_vec3){100, 0, 150}).x - 40;
        assert_near(now, span, 0.15);
        span = now;
    }
    assert_near(span, 10, 1e-2);
    fixture_close(&s);
}

static const char yard[] =
    "region = yard\nmin_height = -300\nfollow_speed = 0\n[region.yard]\nsize = 2000 2000\n";

TEST(a_region_holds_the_pivot)
{
    fixture s = fixture_open(yard);
    teleport(&s, 1200, 300, -900);
    run(&s, 0.1f);
    assert_vec3_near(report(&s).pivot, 1000, 300, -300, 1e-2);
    assert_vec3_near(vt_rig_view(s.camera).position, 1000, -100, -300, 1e-2);

    vt_rig_shift_origin(s.camera, (vt_vec3){-5000, 0, 0});
    s.input.subject.position.x -= 5000;
    run(&s, 0.1f);
    assert_vec3_near(report(&s).pivot, -4000, 300, -300, 1e-2);

    set(&s, "rig.default.hard_zone", "10 10");
    run(&s, 0.1f);
    assert_vec2_near(on_screen(&s), 60, 60, 1e-2);
    fixture_close(&s);
}

TEST(a_region_holds_the_pictures_edges_or_centres_one_that_is_too_wide)
{
    fixture s = fixture_open(yard);
    set(&s, "rig.default.region_holds", "view");
    set(&s, "rig.default.target", "40 45");
    teleport(&s, 950, 0, -400);
    run(&s, 0.1f);
    assert_vec2_near(screen_of(&s, (vt_vec3){1000, 0, -300}), 100, 100, 1e-2);
    set(&s, "region.yard.size", "300 2000");
    run(&s, 0.1f);
    assert_near(screen_of(&s, (vt_vec3){0}).x, 50, 1e-2);
    fixture_close(&s);
}

static void assert_event(fixture *s, vt_event_kind kind)
{
    vt_event event;
    assert_true(vt_rig_poll_event(s->camera, &event));
    assert_int_equal(event.kind, kind);
    assert_int_equal(event.id, 101);
}

TEST(occluders_enter_after_their_delay_and_leave_with_the_setting)
{
    fixture s = fixture_open(
        "collision = off\n[occlusion]\nmode = hide\nmin_overlap = 0\nenter_delay = 0.3");
    add_box(&s, (vt_vec3){-500, -200, 0}, (vt_vec3){500, -100, 400});
    add_box(&s, (vt_vec3){-30, -30, 0}, (vt_vec3){30, 30, 180});
    s.input.subject.id = 102;
    run(&s, 1);
    assert_int_equal(s.sweeps, 0);

    set(&s, "rig.default.occlusion", "hide");
    run(&s, 0.25f);
    assert_int_equal(vt_rig_occlusion(s.camera).count, 0);
    run(&s, 0.1f);
    assert_int_equal(vt_rig_occlusion(s.camera).count, 1);
    assert_event(&s, VT_EVENT_OCCLUDER_ENTERED);

    set(&s, "rig.default.occlusion", "off");
    run(&s, s.frame_time);
    assert_event(&s, VT_EVENT_OCCLUDER_LEFT);
    fixture_close(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_horizontal_fov_holds_its_width_in_any_window),
        cmocka_unit_test(an_orthographic_rig_frames_as_any_other_and_ignores_walls),
        cmocka_unit_test(a_blend_to_orthographic_keeps_the_spot_and_changes_the_scale_smoothly),
        cmocka_unit_test(a_region_holds_the_pivot),
        cmocka_unit_test(a_region_holds_the_pictures_edges_or_centres_one_that_is_too_wide),
        cmocka_unit_test(occluders_enter_after_their_delay_and_leave_with_the_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
