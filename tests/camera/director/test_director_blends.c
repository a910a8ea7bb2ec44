/* How the director's picture gets from one view to another. */
#include "camera/director/fixture.h"

TEST(each_curve_has_its_shape_at_every_frame_rate)
{
    static const double at_a_quarter[] = {[VT_BLEND_EASE_IN_OUT] = 5.0 / 32,
                                          [VT_BLEND_LINEAR] = 0.25,
                                          [VT_BLEND_EASE_IN] = 1.0 / 16,
                                          [VT_BLEND_EASE_OUT] = 7.0 / 16,
                                          [VT_BLEND_CUT] = 1};
    for (vt_blend_curve curve = 0; curve <= VT_BLEND_CUT; curve++) {
        for (pace speed = 0; speed < PACE_COUNT; speed++) {
            vt_director *director = three_modes();
            assert_ok(vt_director_configure(director, &(vt_director_settings){2, curve}, NULL));
            assert_ok(vt_director_activate(director, "b"));
            frames run = {speed};
            while (next_frame(&run, 0.5))
                view_after(director, run.dt);
            assert_near(x_after(director, 0), 1000 * at_a_quarter[curve], 1e-3);
            while (next_frame(&run, 2))
                view_after(director, run.dt);
            assert_false(vt_director_get_report(director).blending);
            vt_director_destroy(director);
        }
    }
}

TEST(both_cameras_keep_running_and_every_part_of_the_view_is_mixed)
{
    vt_director *director = three_modes();
    assert_ok(vt_director_activate(director, "b"));
    view_after(director, 0.25f);
    assert_ok(vt_director_feed(director, "a", &(vt_view){{0, 200, 0}, 10, -40, 0, 40}));
    assert_ok(vt_director_feed(director, "b", &(vt_view){{100, 0, 60}, 50, 0, 8, 80, .aspect = 1}));
    vt_view view = view_after(director, 0.25f);
    assert_view_near(view, (vt_view){{50, 100, 30}, 30, -20, 4, 60}, 1e-3, 1e-4);
    assert_near(view.aspect, (16.0 / 9 + 1) / 2, 1e-5);
    vt_director_destroy(director);
}

TEST(an_interrupted_blend_goes_on_from_what_is_on_screen)
{
    vt_director *director = three_modes();
    assert_ok(vt_director_activate(director, "b"));
    assert_near(x_after(director, 0.5f), 500, 1e-3);
    assert_ok(vt_director_activate(director, "c"));
    assert_near(x_after(director, 0), 500, 1e-3);
    assert_near(x_after(director, 0.25f), 0.75 * 750 + 0.25 * 3000, 1e-3);
    assert_near(x_after(director, 2), 3000, 0);
    vt_director_destroy(director);
}

TEST(switching_every_frame_never_jumps)
{
    static const char *const ids[] = {"a", "b", "c"};
    vt_director *director = three_modes();
    float x = 0;
    for (int frame = 1; frame <= 300; frame++) {
        assert_ok(vt_director_activate(director, ids[frame % 3]));
        float next = x_after(director, 0.001f);
        assert_near(next, x, 7 * 3000 * 0.001); /* at most seven blends run at once */
        x = next;
    }
    assert_ok(vt_director_cut(director));
    assert_near(x_after(director, 0), 0, 0);
    vt_director_destroy(director);
}

static float yaw_after(vt_director *director, float from, float to, float dt)
{
    assert_ok(vt_director_feed(director, "a", &(vt_view){.yaw = from, .fov = 60}));
    assert_ok(vt_director_feed(director, "b", &(vt_view){.yaw = to, .fov = 60}));
    return view_after(director, dt).yaw;
}

TEST(yaw_takes_the_short_way_and_keeps_to_it_as_the_cameras_turn)
{
    vt_director *director = three_modes();
    yaw_after(director, 179, -179, 0.1f);
    assert_ok(vt_director_activate(director, "b"));
    assert_near(yaw_after(director, 179, -179, 0.25f), 179.5, 1e-3);
    assert_angle_near(yaw_after(director, 179, -11, 0.125f), 179 + 170 * 0.375, 1e-3);
    assert_angle_near(yaw_after(director, 179, 9, 0.125f), 179 + 190 * 0.5, 1e-3);
    vt_director_destroy(director);
}

static vt_vec2 on_screen(vt_view view, vt_vec3 point)
{
    vt_vec2 percent;
    assert_true(vt_view_project(&view, vt_viewport_defaults(), point, &percent));
    return percent;
}

TEST(a_change_of_projection_is_a_dolly_zoom_with_no_pop)
{
    vt_view flat = {.fov = 50, .ortho_width = 3000};
    vt_view deep = {.fov = 60};
    vt_vec3 mark = {600, 2000, 300};
    vt_director *director = three_modes();
    assert_ok(vt_director_feed(director, "a", &flat));
    assert_ok(vt_director_feed(director, "b", &deep));
    assert_same_view(view_after(director, 1), flat);

    assert_ok(vt_director_activate(director, "b"));
    vt_vec2 last = on_screen(flat, mark);
    for (int frame = 1; frame <= 100; frame++) {
        vt_view view = view_after(director, 0.01f);
        assert_near(on_screen(view, mark).x, last.x, 1);
        assert_near(vt_director_get_report(director).setback, -view.position.y, 1e-2);
        if (frame == 50) /* 1500 cm wide at the eye's plane, and 30 degrees beyond */
            assert_near(on_screen(view, mark).x,
                        50 + 50 * 600 / (750 + 2000 * tan(RADIANS(15)) * 16 / 9), 1e-3);
        last = on_screen(view, mark);
    }
    assert_same_view(vt_director_view(director), deep);
    vt_director_destroy(director);
}

TEST(the_mode_that_rises_or_leaves_has_the_first_say_on_the_time)
{
    vt_director *director = three_modes();
    put(director, (vt_mode){"a", .active = true, .blend_in = 8, .blend_out = 10});
    put(director, (vt_mode){"b", .active = true, .blend_in = 2, .blend_out = 4});
    assert_near(x_after(director, 1), 500, 1e-3);
    assert_near(x_after(director, 1), 1000, 0);
    assert_ok(vt_director_deactivate(director, "b"));
    assert_near(x_after(director, 1), 750, 1e-3);
    assert_near(x_after(director, 3), 0, 0);
    assert_ok(vt_director_activate(director, "c"));
    assert_near(x_after(director, 1), 300, 1e-3);
    vt_director_destroy(director);
}

TEST(a_pair_outranks_a_wildcard_and_both_outrank_the_modes)
{
    vt_director *director = three_modes();
    vt_settings *settings = settings_from("[director]\nblend_curve = linear\n"
                                          "[blend.any.b]\nblend_time = 4\n"
                                          "[blend.a.b]\nblend_time = 2\nblend_curve = ease_in\n"
                                          "[blend.b.any]\nblend_curve = cut\n");
    assert_ok(vt_director_load(director, settings, NULL));
    put(director, (vt_mode){"b", .active = true, .blend_in = 100, .blend_out = VT_AUTO});
    assert_near(x_after(director, 1), 250, 1e-3);
    assert_ok(vt_director_activate(director, "c"));
    assert_near(x_after(director, 0.001f), 3000, 0);
    assert_ok(vt_director_activate(director, "b"));
    assert_near(x_after(director, 1), 2500, 1e-3);

    assert_ok(vt_director_cut(director));
    assert_ok(vt_director_set_blend(director, "b", VT_ANY_MODE, NULL, NULL));
    assert_ok(vt_director_activate(director, "a"));
    assert_near(x_after(director, 0.3f), 500, 1e-3);
    vt_settings_destroy(settings);
    vt_director_destroy(director);
}

static void direct_at_random(vt_director *director, uint64_t seed)
{
    static const char *const ids[] = {"a", "b", "c"};
    vt_mode mode = vt_mode_defaults(ids[(int)random_between(&seed, 0, 300) % 3]);
    mode.active = random_between(&seed, 0, 1) < 0.6f;
    mode.blend_in = random_between(&seed, 0, 2);
    vt_view view = {{random_between(&seed, -500, 500)}};
    view.yaw = random_between(&seed, -180, 180);
    view.fov = random_between(&seed, 1, 170);
    view.ortho_width = fmaxf(0, random_between(&seed, -4000, 4000));
    put(director, mode);
    assert_ok(vt_director_feed(director, mode.id, &view));
    if (random_between(&seed, 0, 1) < 0.05f)
        assert_ok(vt_director_remove_mode(director, mode.id));
    view = view_after(director, random_frame_time(&seed));
    assert_true(vt_view_is_valid(&view));
}

TEST(at_random_the_weights_add_up_and_a_copy_runs_on_alike)
{
    vt_director *director = three_modes();
    vt_director *twin = vt_director_create();
    for (uint64_t frame = 1; frame <= 20000; frame++) {
        if (frame % 100 == 1)
            assert_ok(vt_director_copy(twin, director));
        direct_at_random(director, frame);
        direct_at_random(twin, frame);
        assert_same_view(vt_director_view(twin), vt_director_view(director));

        float total = vt_director_get_report(director).held_weight;
        vt_mode_report report;
        for (size_t i = 0; vt_director_mode_at(director, i, &report); i++)
            total += report.weight;
        assert_near(total, 1, 1e-5);
    }
    vt_director_destroy(twin);
    vt_director_destroy(director);
}

TEST(a_loaded_preset_sets_the_blend_time_and_the_reported_shake_scale)
{
    vt_director *director = three_modes();
    vt_settings *settings =
        settings_from("[director]\nblend_time = 4\nblend_curve = ease_in\nshake_scale = 0.25");
    assert_ok(vt_director_load(director, settings, NULL));
    assert_ok(vt_director_activate(director, "b"));
    assert_near(x_after(director, 2), 250, 1e-3);
    assert_near(vt_director_get_report(director).shake_scale, 0.25, 0);
    vt_settings_destroy(settings);
    vt_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_curve_has_its_shape_at_every_frame_rate),
        cmocka_unit_test(both_cameras_keep_running_and_every_part_of_the_view_is_mixed),
        cmocka_unit_test(an_interrupted_blend_goes_on_from_what_is_on_screen),
        cmocka_unit_test(switching_every_frame_never_jumps),
        cmocka_unit_test(yaw_takes_the_short_way_and_keeps_to_it_as_the_cameras_turn),
        cmocka_unit_test(a_change_of_projection_is_a_dolly_zoom_with_no_pop),
        cmocka_unit_test(the_mode_that_rises_or_leaves_has_the_first_say_on_the_time),
        cmocka_unit_test(a_pair_outranks_a_wildcard_and_both_outrank_the_modes),
        cmocka_unit_test(at_random_the_weights_add_up_and_a_copy_runs_on_alike),
        cmocka_unit_test(a_loaded_preset_sets_the_blend_time_and_the_reported_shake_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
