#include "camera/library/common.h"

#include <stdio.h>
#include <string.h>

/* The hall covers X -500 to 500, and the door within it 300 to 700. */
#define PLACES                                                                                     \
    "[region.hall]\nposition = 0 0 100\n"                                                          \
    "[region.frame]\nposition = 500 0 0\nsize = 400 400\n"                                         \
    "[zone.door]\nregion = frame\nrig = tight\n"                                                   \
    "[zone.hall]\nrig = indoor\nmode = cctv\n"

static vt_zones *zones_from(const char *text)
{
    vt_settings *settings = settings_from(text);
    vt_zones *zones = vt_zones_create();
    assert_ok(vt_zones_load(zones, settings, NULL));
    vt_settings_destroy(settings);
    return zones;
}

static vt_zones_report stand(vt_zones *zones, float x, float z, float dt)
{
    assert_ok(vt_zones_update(zones, &(vt_subject){.position = {x, 0, z}}, dt));
    return vt_zones_get_report(zones);
}

static const char *rig_at(vt_zones *zones, float x)
{
    return stand(zones, x, 0, 0.1f).rig;
}

static void assert_event(vt_zones *zones, vt_event_kind kind, const char *name)
{
    vt_event event;
    assert_true(vt_zones_poll_event(zones, &event));
    assert_int_equal(event.kind, kind);
    assert_string_equal(event.name, name);
}

TEST(a_zone_asks_for_its_rig_while_the_subject_is_inside)
{
    vt_zones *zones = zones_from(PLACES);
    assert_string_equal(rig_at(zones, -501), "");
    assert_string_equal(stand(zones, 0, 0, 0).rig, ""); /* no time, no change */
    assert_string_equal(rig_at(zones, -499), "indoor");
    assert_string_equal(rig_at(zones, -524), "indoor");
    assert_string_equal(rig_at(zones, -526), "");
    assert_string_equal(rig_at(zones, -510), "");
    assert_event(zones, VT_EVENT_ZONE_ENTERED, "hall");
    assert_event(zones, VT_EVENT_ZONE_LEFT, "hall");
    assert_false(vt_zones_poll_event(zones, &(vt_event){0}));
    vt_zones_destroy(zones);
}

/* Going east, the hall's edge comes before the door's; going west, after it. */
TEST(of_two_zones_entered_in_one_frame_the_later_wins)
{
    vt_zones *zones = zones_from(PLACES);
    assert_string_equal(rig_at(zones, -1000), "");
    assert_string_equal(rig_at(zones, 400), "tight");
    assert_string_equal(rig_at(zones, 1000), "");
    assert_string_equal(rig_at(zones, 400), "indoor");
    vt_zones_destroy(zones);
}

TEST(among_overlapping_zones_priority_wins_and_then_the_latest)
{
    vt_zones *equal = zones_from(PLACES);
    assert_string_equal(rig_at(equal, 0), "indoor");
    assert_string_equal(rig_at(equal, 400), "tight");
    assert_string_equal(vt_zones_get_report(equal).mode, "cctv");
    assert_string_equal(rig_at(equal, 600), "tight");
    assert_string_equal(rig_at(equal, 400), "indoor");
    vt_zones_destroy(equal);

    vt_zones *ranked = zones_from(PLACES "priority = 1\n");
    assert_string_equal(rig_at(ranked, 0), "indoor");
    assert_string_equal(rig_at(ranked, 400), "indoor");
    vt_zones_destroy(ranked);
}

TEST(heights_count_from_the_regions_own)
{
    vt_zones *zones = zones_from(PLACES "min_height = 0\nmax_height = 200\n");
    assert_string_equal(stand(zones, 0, 99, 1).zone, "");
    assert_string_equal(stand(zones, 0, 301, 1).zone, "");
    assert_string_equal(stand(zones, 0, 299, 1).zone, "hall");
    assert_string_equal(stand(zones, 0, 320, 1).zone, "hall");
    vt_zones_destroy(zones);
}

TEST(the_exit_delay_is_the_same_at_every_frame_rate_and_settling_skips_it)
{
    for (pace speed = 0; speed < PACE_COUNT; speed++) {
        vt_zones *zones = zones_from(PLACES "exit_delay = 0.5\n");
        rig_at(zones, 0);
        vt_subject outside = {.position = {-900, 0, 0}, .teleported = true};
        for (frames run = {speed}; next_frame(&run, 1); outside.teleported = false) {
            assert_ok(vt_zones_update(zones, &outside, run.dt));
            assert_string_equal(vt_zones_get_report(zones).zone, run.time < 0.499 ? "hall" : "");
        }
        rig_at(zones, 0);
        assert_ok(vt_zones_settle(zones, NULL));
        assert_string_equal(vt_zones_get_report(zones).zone, "");
        vt_zones_destroy(zones);
    }
}

static bool cctv_is_active_at(vt_zones *zones, vt_director *director, float x)
{
    rig_at(zones, x);
    assert_ok(vt_zones_direct(zones, director));
    return vt_director_is_active(director, "cctv");
}

TEST(it_raises_a_mode_and_lowers_only_what_it_raised)
{
    vt_zones *zones = zones_from(PLACES);
    vt_director *director = vt_director_create();
    rig_at(zones, 0);
    assert_int_equal(vt_zones_direct(zones, director), VT_NOT_FOUND);
    assert_ok(vt_director_set_mode(director, &(vt_mode){"cctv"}));
    assert_false(cctv_is_active_at(zones, director, -900));
    assert_true(cctv_is_active_at(zones, director, 0));
    assert_false(cctv_is_active_at(zones, director, -900));

    assert_ok(vt_director_activate(director, "cctv"));
    assert_true(cctv_is_active_at(zones, director, 0));
    assert_true(cctv_is_active_at(zones, director, -900));
    vt_director_destroy(director);
    vt_zones_destroy(zones);
}

TEST(reloading_a_copy_keeps_who_is_inside_and_releases_a_removed_zone)
{
    vt_zones *original = zones_from(PLACES);
    assert_string_equal(rig_at(original, 400), "indoor");
    vt_zones *zones = vt_zones_create();
    assert_ok(vt_zones_copy(zones, original));
    assert_event(zones, VT_EVENT_ZONE_ENTERED, "door");
    assert_event(zones, VT_EVENT_ZONE_ENTERED, "hall");

    vt_settings *settings = settings_from(PLACES);
    assert_ok(vt_settings_set(settings, "zone.hall.removed", "on", NULL));
    assert_ok(vt_zones_load(zones, settings, NULL));
    assert_string_equal(rig_at(zones, 400), "tight");
    assert_event(zones, VT_EVENT_ZONE_LEFT, "hall");
    assert_false(vt_zones_poll_event(zones, &(vt_event){0}));
    assert_int_equal(vt_zones_remove(zones, "hall"), VT_NOT_FOUND);
    assert_ok(vt_zones_remove(zones, "DOOR"));
    assert_event(zones, VT_EVENT_ZONE_LEFT, "door");
    vt_settings_destroy(settings);
    vt_zones_destroy(zones);
    vt_zones_destroy(original);
}

TEST(a_zone_with_no_usable_region_is_reported_and_holds_nothing)
{
    static const char *const cases[][2] = {
        {"[zone.bad]\nrig = never\npriority = 9\n" PLACES, "zone.bad: there is no region 'bad'"},
        {"[region.bad]\nshape = spline\n[zone.bad]\nrig = never\n" PLACES, "zone.bad: "},
        {"[zone.bad]\nmin_height = 5\nmax_height = 1\n" PLACES, "zone.bad.min_height"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        vt_settings *settings = settings_from(cases[i][0]);
        vt_zones *zones = vt_zones_create();
        vt_error error;
        assert_int_equal(vt_zones_load(zones, settings, &error), VT_INVALID_SETTINGS);
        assert_contains(error.message, cases[i][1]);
        assert_string_equal(rig_at(zones, -900), "");
        assert_string_equal(rig_at(zones, 0), "indoor");
        vt_zones_destroy(zones);
        vt_settings_destroy(settings);
    }
}

TEST(bad_subjects_and_too_many_zones_are_refused)
{
    vt_zones *zones = vt_zones_create();
    vt_zone_settings settings = vt_zone_settings_defaults();
    vt_region region = vt_region_defaults();
    for (int i = 0; i <= VT_MAX_ZONES; i++) {
        char name[16];
        snprintf(name, sizeof name, "z%d", i);
        assert_int_equal(vt_zones_set(zones, name, &settings, &region, NULL),
                         i < VT_MAX_ZONES ? VT_OK : VT_FULL);
    }
    stand(zones, 0, 0, 1);
    assert_int_equal(vt_zones_update(zones, &(vt_subject){.position.x = NAN}, 1),
                     VT_INVALID_SUBJECT);
    vt_zone_report last;
    assert_true(vt_zones_at(zones, VT_MAX_ZONES - 1, &last) && last.inside);
    assert_false(vt_zones_at(zones, VT_MAX_ZONES, &last));
    vt_zones_destroy(zones);
}

TEST(a_crossing_and_the_delay_after_it_are_timed_within_the_frame)
{
    vt_zones *zones = zones_from(PLACES "exit_delay = 0.3\n");
    assert_false(stand(zones, -600, 0, 1).changed);
    assert_near(stand(zones, -200, 0, 1).changed_at, 0.25, 0.001);
    assert_false(stand(zones, -425, 0, 1).changed);
    assert_false(stand(zones, -550, 0, 1).changed); /* beyond the margin since 0.8 s */
    vt_zones_report left = stand(zones, -550, 0, 1);
    assert_true(left.changed);
    assert_near(left.changed_at, 0.1, 0.001);
    vt_zones_destroy(zones);
}

TEST(the_exit_margin_only_delays_leaving_and_a_disabled_zone_holds_nobody)
{
    vt_zones *zones =
        zones_from("[region.hall]\n[zone.hall]\nrig = indoor\nexit_margin = 90\n"
                   "[zone.off]\nregion = hall\nrig = tight\npriority = 9\nenabled = off\n");
    assert_string_equal(rig_at(zones, 501), "");
    assert_string_equal(rig_at(zones, 499), "indoor");
    assert_string_equal(rig_at(zones, 589), "indoor");
    assert_string_equal(rig_at(zones, 591), "");
    vt_zones_destroy(zones);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zone_asks_for_its_rig_while_the_subject_is_inside),
        cmocka_unit_test(of_two_zones_entered_in_one_frame_the_later_wins),
        cmocka_unit_test(among_overlapping_zones_priority_wins_and_then_the_latest),
        cmocka_unit_test(heights_count_from_the_regions_own),
        cmocka_unit_test(the_exit_delay_is_the_same_at_every_frame_rate_and_settling_skips_it),
        cmocka_unit_test(it_raises_a_mode_and_lowers_only_what_it_raised),
        cmocka_unit_test(reloading_a_copy_keeps_who_is_inside_and_releases_a_removed_zone),
        cmocka_unit_test(a_zone_with_no_usable_region_is_reported_and_holds_nothing),
        cmocka_unit_test(bad_subjects_and_too_many_zones_are_refused),
        cmocka_unit_test(a_crossing_and_the_delay_after_it_are_timed_within_the_frame),
        cmocka_unit_test(the_exit_margin_only_delays_leaving_and_a_disabled_zone_holds_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
