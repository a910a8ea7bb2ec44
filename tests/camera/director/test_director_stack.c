/* Which mode has the view: priorities, activation, release, events and limits. */
#include "camera/director/fixture.h"

#include <stdio.h>

static void assert_event(vt_director *director, vt_event_kind kind, const char *name)
{
    vt_event event;
    assert_true(vt_director_poll_event(director, &event));
    assert_int_equal(event.kind, kind);
    assert_string_equal(event.name, name);
}

TEST(the_highest_active_mode_has_the_view_and_among_equals_the_latest)
{
    vt_director *director = three_modes();
    assert_ok(vt_director_activate(director, "B"));
    assert_near(x_after(director, 1), 1000, 0);
    assert_ok(vt_director_activate(director, "a"));
    assert_near(x_after(director, 1), 0, 0);

    put(director, (vt_mode){"c", .priority = 5, .active = true});
    assert_ok(vt_director_activate(director, "b"));
    assert_near(x_after(director, 1), 3000, 0);
    assert_string_equal(vt_director_get_report(director).current, "c");
    vt_director_destroy(director);
}

TEST(deactivating_restores_the_earlier_mode_and_events_announce_both)
{
    vt_director *director = three_modes();
    assert_ok(vt_director_activate(director, "b"));
    assert_ok(vt_director_activate(director, "c"));
    assert_ok(vt_director_activate(director, "c"));
    assert_near(x_after(director, 1), 3000, 0);
    assert_ok(vt_director_deactivate(director, "c"));
    assert_ok(vt_director_deactivate(director, "c"));
    assert_near(x_after(director, 1), 1000, 0);

    assert_event(director, VT_EVENT_MODE_ACTIVATED, "a");
    assert_event(director, VT_EVENT_MODE_ACTIVATED, "b");
    assert_event(director, VT_EVENT_MODE_ACTIVATED, "c");
    assert_event(director, VT_EVENT_MODE_DEACTIVATED, "c");
    assert_false(vt_director_poll_event(director, &(vt_event){0}));
    vt_director_destroy(director);
}

TEST(an_exclusive_mode_releases_the_other_of_its_type_first)
{
    vt_director *director = three_modes();
    put(director, (vt_mode){"b", "topdown", .active = true, .exclusive = true});
    put(director, (vt_mode){"c", "topdown", .active = true, .exclusive = true});
    assert_event(director, VT_EVENT_MODE_ACTIVATED, "a");
    assert_event(director, VT_EVENT_MODE_ACTIVATED, "b");
    assert_event(director, VT_EVENT_MODE_DEACTIVATED, "b");
    assert_event(director, VT_EVENT_MODE_ACTIVATED, "c");
    assert_true(vt_director_is_active(director, "a"));
    assert_false(vt_director_is_active(director, "b"));
    vt_director_destroy(director);
}

TEST(a_released_mode_stays_live_until_it_is_out_of_the_picture)
{
    vt_director *director = three_modes();
    assert_ok(vt_director_deactivate(director, "a"));
    assert_ok(vt_director_activate(director, "b"));
    assert_near(x_after(director, 0.25f), 250, 1e-3);
    assert_true(vt_director_is_live(director, "a"));
    assert_false(vt_director_is_live(director, "c"));

    vt_mode_report top;
    assert_true(vt_director_mode_at(director, 0, &top));
    assert_string_equal(top.mode.id, "b");
    assert_near(top.weight, 0.25, 1e-6);
    assert_near(vt_director_get_report(director).blend_progress, 0.25, 1e-6);

    assert_near(x_after(director, 0.75f), 1000, 0);
    assert_false(vt_director_is_live(director, "a"));
    assert_false(vt_director_get_report(director).blending);
    vt_director_destroy(director);
}

TEST(a_mode_cannot_gain_the_view_before_it_has_one)
{
    vt_director *director = three_modes();
    put(director, (vt_mode){"new", .active = true, .blend_in = VT_AUTO});
    assert_near(x_after(director, 5), 0, 0);
    feed_at(director, "new", -400);
    assert_near(x_after(director, 0.5f), -200, 1e-3);
    vt_director_destroy(director);
}

TEST(the_first_view_is_not_blended_from_nowhere)
{
    vt_director *director = vt_director_create();
    put(director, (vt_mode){"only", .active = true, .blend_in = 5});
    feed_at(director, "only", 700);
    assert_near(x_after(director, 0.01f), 700, 0);
    vt_director_destroy(director);
}

TEST(a_removed_mode_blends_out_from_its_last_view)
{
    vt_director *director = three_modes();
    put(director, (vt_mode){"b", .active = true, .blend_out = 2});
    assert_near(x_after(director, 1), 1000, 0);
    assert_ok(vt_director_remove_mode(director, "b"));
    assert_near(x_after(director, 0.5f), 750, 1e-3);
    assert_near(vt_director_get_report(director).held_weight, 0.75, 1e-6);
    assert_int_equal(vt_director_activate(director, "b"), VT_NOT_FOUND);
    vt_director_destroy(director);
}

TEST(with_no_active_mode_the_picture_stays)
{
    vt_director *director = three_modes();
    assert_ok(vt_director_activate(director, "b"));
    assert_near(x_after(director, 0.5f), 500, 1e-3);
    assert_ok(vt_director_deactivate(director, "a"));
    assert_ok(vt_director_deactivate(director, "b"));
    assert_near(x_after(director, 5), 500, 1e-3);
    assert_string_equal(vt_director_get_report(director).current, "");
    assert_ok(vt_director_activate(director, "c"));
    assert_near(x_after(director, 0.1f), 750, 1e-3);
    vt_director_destroy(director);
}

TEST(bad_arguments_give_a_status_and_change_nothing)
{
    vt_director *director = three_modes();
    vt_mode nameless = vt_mode_defaults(NULL);
    assert_int_equal(vt_director_set_mode(director, &nameless), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_director_set_mode(director, &(vt_mode){"b", .blend_in = NAN}),
                     VT_INVALID_ARGUMENT);
    assert_int_equal(vt_director_feed(director, "a", &(vt_view){.position.x = NAN, .fov = 60}),
                     VT_INVALID_ARGUMENT);
    assert_int_equal(vt_director_feed(director, "z", &(vt_view){.fov = 60}), VT_NOT_FOUND);
    assert_int_equal(vt_director_update(director, vt_viewport_defaults(), -1), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_director_update(director, (vt_viewport){.width = NAN}, 1),
                     VT_INVALID_ARGUMENT);
    assert_int_equal(vt_director_activate(NULL, "a"), VT_INVALID_ARGUMENT);

    vt_error error;
    vt_director_settings settings = {.blend_curve = VT_BLEND_AUTO};
    assert_int_equal(vt_director_configure(director, &settings, &error), VT_INVALID_SETTINGS);
    assert_contains(error.message, "director.blend_curve");
    assert_ok(vt_director_activate(director, "b"));
    assert_near(x_after(director, 0.5f), 500, 1e-3);
    vt_director_destroy(director);
}

TEST(modes_and_pairs_beyond_the_limits_are_refused)
{
    vt_director *director = vt_director_create();
    vt_blend_settings blend = vt_blend_settings_defaults();
    for (int i = 0; i <= VT_MAX_PAIR_BLENDS; i++) {
        vt_mode mode = {0};
        snprintf(mode.id, sizeof mode.id, "mode%d", i);
        assert_int_equal(vt_director_set_mode(director, &mode), i < VT_MAX_MODES ? VT_OK : VT_FULL);
        assert_int_equal(vt_director_set_blend(director, mode.id, "a", &blend, NULL),
                         i < VT_MAX_PAIR_BLENDS ? VT_OK : VT_FULL);
    }
    vt_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_highest_active_mode_has_the_view_and_among_equals_the_latest),
        cmocka_unit_test(deactivating_restores_the_earlier_mode_and_events_announce_both),
        cmocka_unit_test(an_exclusive_mode_releases_the_other_of_its_type_first),
        cmocka_unit_test(a_released_mode_stays_live_until_it_is_out_of_the_picture),
        cmocka_unit_test(a_mode_cannot_gain_the_view_before_it_has_one),
        cmocka_unit_test(the_first_view_is_not_blended_from_nowhere),
        cmocka_unit_test(a_removed_mode_blends_out_from_its_last_view),
        cmocka_unit_test(with_no_active_mode_the_picture_stays),
        cmocka_unit_test(bad_arguments_give_a_status_and_change_nothing),
        cmocka_unit_test(modes_and_pairs_beyond_the_limits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
