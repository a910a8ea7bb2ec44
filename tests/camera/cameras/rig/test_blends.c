/* Blends between rigs. */
#include "fixture.h"

static const float frame = 1.0f / 60.0f;

TEST(a_blend_takes_the_new_rigs_time)
{
    fixture s = fixture_open(
        "blend_time = 9\n[rig.near]\ndistance = 200\nfov = 35\npivot_height = 100\nblend_time = 2");
    switch_rig(&s, "NEAR");
    assert_string_equal(vt_rig_name(s.camera), "near");
    run(&s, 1);
    assert_vec3_near(vt_rig_view(s.camera).position, 0, -300, 125, 0.01);
    assert_near(vt_rig_view(s.camera).fov, 45, 1e-3);
    assert_near(report(&s).rigs[1].weight, 0.5, 1e-4);
    run(&s, 1.02f);
    assert_vec3_near(vt_rig_view(s.camera).position, 0, -200, 100, 1e-4);
    assert_int_equal(report(&s).rig_count, 1);
    fixture_close(&s);
}

TEST(a_spot_that_both_rigs_share_holds_throughout)
{
    fixture s = fixture_open(
        "target = 35 55\n[rig.far]\ntarget = 35 55\ndistance = 900\nfov = 30\npivot_height = 60");
    switch_rig(&s, "far");
    for (int i = 0; i < 40; i++) {
        update(&s, frame);
        assert_vec2_near(on_screen(&s), 35, 55, 1e-3);
    }
    fixture_close(&s);
}

/* Mixed settings would give half of 40, capped at half-way between 25 and 10. */
TEST(each_rig_caps_its_own_shifts_before_the_mix)
{
    fixture s = fixture_open("[rig.b]\nmax_shift = 10\nblend_time = 1\n"
                             "[rig.b.shift.look_down]\namount = 0 -40\nblend_time = 5");
    face(&s, 0, -60);
    switch_rig(&s, "b");
    run(&s, 0.5f);
    assert_vec2_near(on_screen(&s), 50, 45, 1e-2);
    fixture_close(&s);
}

TEST(interrupted_blends_never_jump)
{
    fixture s = fixture_open(
        "[rig.a]\ndistance = 100\ntarget = 30 50\n[rig.b]\ndistance = 900\nfollow_speed = 2\n"
        "[rig.c]\nlag = on\nlag_depth_only = on\n[rig.d]\nfov = 90\nmax_pitch = 0\n"
        "[rig.d.shift.speed]\namount = 9 9");
    const char *const names[] = {"a", "b", "c", "d", "b", "default", "a", "default", "c", "d"};
    face(&s, 0, 30);
    glide(&s, 500, 100, 0);
    for (size_t i = 0; i < 10; i++) {
        run(&s, 0.15f);
        vt_view before = vt_rig_view(s.camera);
        switch_rig(&s, names[i]);
        run(&s, 1e-4f);
        assert_true(v3_distance(before.position, vt_rig_view(s.camera).position) < 0.2f);
        assert_near(vt_rig_view(s.camera).fov, before.fov, 1e-3);
        assert_near(vt_rig_view(s.camera).pitch, before.pitch, 1e-3);
    }
    run(&s, 0.6f);
    assert_near(vt_rig_view(s.camera).fov, 90, 0);
    assert_near(vt_rig_view(s.camera).pitch, 0, 0);
    fixture_close(&s);
}

TEST(a_rig_with_no_blend_time_cuts)
{
    fixture s = fixture_open("[rig.cut]\ndistance = 100\nblend_time = 0");
    switch_rig(&s, "cut");
    update(&s, frame);
    assert_near(depth(&s), 100, 1e-4);
    fixture_close(&s);
}

TEST(removing_the_rig_in_use_blends_back_to_the_default)
{
    fixture s = fixture_open("[rig.near]\ndistance = 200");
    switch_rig(&s, "near");
    settle(&s);
    set(&s, "rig.near.removed", "on");
    assert_string_equal(vt_rig_name(s.camera), "default");
    run(&s, 0.25f);
    assert_near(depth(&s), 300, 1e-2);
    fixture_close(&s);
}

TEST(the_zones_are_mixed_and_correction_goes_on)
{
    fixture s =
        fixture_open("follow_speed = 1e-6\ndead_zone = 8 10\nsoft_zone = 8 10\nrecovery = 1\n"
                     "[rig.b]\nfollow_speed = 1e-6\ndead_zone = 8 20\nsoft_zone = 8 40\n"
                     "recovery = 1\nblend_time = 2");
    teleport(&s, 28 * CM_ACROSS, 0, 0);
    switch_rig(&s, "b");
    run(&s, 1);
    assert_vec2_near(report(&s).dead_zone, 8, 15, 1e-3);
    assert_vec2_near(report(&s).soft_zone, 8, 25, 1e-3);
    assert_near(on_screen(&s).x, 58 + 20 * exp(-1), 0.01);
    fixture_close(&s);
}

TEST(a_new_rig_takes_up_the_gap_that_is_on_screen)
{
    fixture s = fixture_open("follow_speed = 1e-6\n[rig.rigid]\nfollow_speed = 0\nblend_time = 1\n"
                             "[rig.cut]\nfollow_speed = 1e-6\nblend_time = 0");
    teleport(&s, 0, 100, 0);
    switch_rig(&s, "rigid");
    run(&s, 0.5f);
    switch_rig(&s, "cut");
    update(&s, frame);
    assert_near(report(&s).lag, 50, 1e-2);
    fixture_close(&s);
}

/* The weights are then 0.42 for default, 0.08 for a and 0.5 for b. */
TEST(a_fourth_rig_freezes_the_faintest_without_a_jump)
{
    fixture s =
        fixture_open("[rig.a]\ndistance = 200\nblend_time = 1\n[rig.b]\nblend_time = 1\n[rig.c]");
    switch_rig(&s, "a");
    run(&s, 0.25f);
    switch_rig(&s, "b");
    run(&s, 0.5f);
    switch_rig(&s, "c");
    vt_rig_report r = report(&s);
    assert_string_equal(r.rigs[1].name, "b");
    assert_string_equal(r.rigs[2].name, "default");
    assert_near(r.distance, 400 - 200 * 0.15625 / 2, 1e-2);
    fixture_close(&s);
}

TEST(a_rig_can_be_edited_while_it_is_running)
{
    fixture s = fixture_open("[rig.near]\ndistance = 200\nblend_time = 1");
    vt_rig_setup setup;
    vt_error error;
    assert_int_equal(vt_rig_setup_gather(&setup, s.settings, "near", NULL), VT_OK);
    assert_int_equal(vt_rig_configure(s.camera, &setup, &error), VT_NOT_FOUND);
    assert_contains(error.message, "'near' is not running");
    switch_rig(&s, "near");
    set(&s, "rig.default.distance", "600");
    setup.settings.distance = 100;
    assert_int_equal(vt_rig_configure(s.camera, &setup, NULL), VT_OK);
    run(&s, 0.5f);
    assert_near(depth(&s), 350, 1e-2);
    fixture_close(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blend_takes_the_new_rigs_time),
        cmocka_unit_test(a_spot_that_both_rigs_share_holds_throughout),
        cmocka_unit_test(each_rig_caps_its_own_shifts_before_the_mix),
        cmocka_unit_test(interrupted_blends_never_jump),
        cmocka_unit_test(a_rig_with_no_blend_time_cuts),
        cmocka_unit_test(removing_the_rig_in_use_blends_back_to_the_default),
        cmocka_unit_test(the_zones_are_mixed_and_correction_goes_on),
        cmocka_unit_test(a_new_rig_takes_up_the_gap_that_is_on_screen),
        cmocka_unit_test(a_fourth_rig_freezes_the_faintest_without_a_jump),
        cmocka_unit_test(a_rig_can_be_edited_while_it_is_running),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
