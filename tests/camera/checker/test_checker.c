/* Each of the checker's rules, and the shipped presets, which break none of them. */
#include "support/support.h"

#include "math/vector.h"

#include <vantage/checker.h>
#include <vantage/rig_settings.h>

#include <stdio.h>
#include <string.h>

#define SHIFT "[rig.a.shift.s]\namount = 5 0\n"

typedef struct last_finding {
    char key[VT_KEY_SIZE];
    char message[VT_ERROR_SIZE];
} last_finding;

static void keep(void *context, const vt_finding *finding)
{
    last_finding *last = context;
    snprintf(last->key, sizeof last->key, "%s", finding->key);
    snprintf(last->message, sizeof last->message, "%s", finding->message);
    assert_memory_equal(finding->message, finding->key, strlen(finding->key));
}

TEST(each_fault_gives_one_finding_on_its_key)
{
    static const struct {
        const char *preset, *key, *words;
    } cases[] = {
        {"[rig.a]\ntarget = 20 50", "rig.a.reach", "needs 223 cm"},
        {"[comfort]\nmax_turn_rate = 1", "comfort.max_turn_rate", "0 is no limit"},
        {"[rule.r]\nneeds_sight = on", "rule.r.needs_sight", "names no camera"},
        {"[blend.hero.any]\nblend_path = arc\nblend_time = 0", "blend.hero.any.blend_path", "cuts"},
        {"[rail.r]\nduration = 3", "rail.r.duration", "one point"},
        {"[rig.a]\nsoft_zone = 25 9", "rig.a.soft_zone", "inside dead_zone"},
        {"[rig.a]\nmin_pitch = 70", "rig.a.min_pitch", "above max_pitch (60)"},
        {"[rig.a]\nauto_shoulder = on", "rig.a.auto_shoulder", "no side"},
        {"[rig.a]\nlag_full_speed = 300", "rig.a.lag_start_speed", "above lag_full_speed"},
        {"[rig.a]\nlag = on\nlag_tolerance = 200", "rig.a.lag_tolerance", "lag_max_distance"},
        {"[rig.a]\nlag = on\nlag_follow_speed = 20", "rig.a.lag_follow_speed", "tighter"},
        {"[rig.a]\ninherits = b", "rig.a.inherits", "[rig.b]"},
        {"[rig.a]\ntarget = 35 50\nhard_zone = 10 0", "rig.a.hard_zone", "leaves out target"},
        {"[rig.a]\nmin_height = 5\nmax_height = 4", "rig.a.min_height", "above max_height"},
        {"[rig.a]\nrecentre = fixed\nfixed_pitch = -80", "rig.a.fixed_pitch", "pitch limits"},
        {"[rig.a]\nlook = off", "rig.a.look", "both off"},
        {"[rig.a.shift.slip]\nroll = 3", "rig.a.shift.slip.driver", "set it to slip"},
        {"[rig.a.shift.speed]\nfov = 3\nsign = negative", "rig.a.shift.speed.sign", "never act"},
        {"[rig.a.shift.aim]\nfov = -60", "rig.a.shift.aim.fov", "beyond 1 to 170"},
        {"[rig.a.shift.aim]\ndistance = -400", "rig.a.shift.aim.distance", "to the pivot"},
        {"[rig.a]\nprojection = orthographic\n[rig.a.shift.aim]\nfov = 5", "rig.a.shift.aim.fov",
         "orthographic"},
        {"[chase.shift.aim]\nfov = 5", "chase.shift.aim.driver", "never act"},
        {"[chase.shift.speed]", "chase.shift.speed.amount", "never act"},
        {"[chase]\nlag_speed = 5\nlag_max_distance = 0", "chase.lag_speed", "does nothing"},
        {"[chase]\nlag_speed = 5\narm = 150", "chase.lag_max_distance", "not below arm"},
        {"[rig.a.shift.s]", "rig.a.shift.s.amount", "never act"},
        {SHIFT "driver = crouch\nstart = 2", "rig.a.shift.s.start", "never act"},
        {SHIFT "driver = look_up\nstart = 60", "rig.a.shift.s.start", "at most 60"},
        {SHIFT "start = 5\nfull = 2", "rig.a.shift.s.start", "not below full"},
        {SHIFT "curve = 1 0", "rig.a.shift.s.curve", "never act"},
        {SHIFT "driver = aim\nname = heat", "rig.a.shift.s.name", "gameplay"},
        {SHIFT "[rig.a]\nmax_shift = 0", "rig.a.shift.s.amount", "rig.a.max_shift is 0"},
        {SHIFT "[rig.a]\nreach = 0", "rig.a.shift.s.amount", "rig.a.reach is 0"},
        {SHIFT "mode = turn\n[rig.a]\nlook_limit = 0 9", "rig.a.shift.s.amount", "look_limit"},
        {SHIFT "driver = turning\n[rig.a]\ntarget = 25 50", "rig.a.shift.s.amount", "needs 223 cm"},
        {SHIFT "driver = aim\n[rig.a]\ntarget = 25 50\nauto_shoulder = on", "rig.a.shift.s.amount",
         "needs 223 cm"},
        {"[topdown]\nmin_zoom = 7000", "topdown.min_zoom", "above max_zoom"},
        {"[topdown.b]\npitch = -88", "topdown.b.pitch", "below min_pitch"},
        {"[chase]\ndefault_pitch = 20", "chase.default_pitch", "above max_pitch"},
        {"[chase]\nfull_follow_speed = 100", "chase.min_follow_speed", "full_follow_speed"},
        {"[boundary]\nshape = polygon\npoints = 0 0, 9 9, 20 20", "boundary.points", "unusable"},
        {"[boundary]\nshape = region\nregion = gone", "boundary.region", "[region.gone]"},
        {"[boundary]\nshape = region", "boundary.region", "unusable"},
        {"[region.r]\nshape = spline\npoints = 0 0, 9 9", "region.r.points", "unusable"},
        {"[softlock]\nenabled = on\nmax_yaw = 0\nmax_pitch = 0", "softlock.max_yaw", "never turns"},
        {"[rail.r]\npoints = 0 0 0, 0 0 0", "rail.r.points", "cannot be laid"},
        {"[zone.z]", "zone.z.region", "[region.z]"},
        {"[region.z]\n[zone.z]\nrig = gone", "zone.z.rig", "[rig.gone]"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        vt_settings *settings = settings_from(cases[i].preset);
        last_finding last = {0};
        size_t count = vt_settings_check(settings, keep, &last);
        assert_string_equal(last.key, cases[i].key);
        assert_contains(last.message, cases[i].words);
        assert_int_equal(count, 1);
        assert_int_equal(vt_settings_check(settings, NULL, NULL), 1);
        vt_settings_destroy(settings);
    }
}

TEST(sound_settings_give_no_findings)
{
    vt_settings *settings = settings_from(
        "[rig.a]\ntarget = 35 55\nlag = on\n[rig.a.shift.look_down]\namount = 0 -15\n"
        "[rig.a.shift.aim]\nstart = 1\nslack = 4\n[rig.a.shift.gap_room]\namount = 100 0");
    assert_int_equal(vt_settings_check(settings, NULL, NULL), 0);
    assert_int_equal(vt_settings_check(NULL, NULL, NULL), 0);
    vt_settings_destroy(settings);
}

static void fail_on(void *context, const vt_finding *finding)
{
    fail_msg("%s: %s", (const char *)context, finding->message);
}

/* Alone, as in another game, and over the demo map, as in this one. */
TEST(the_shipped_presets_load_and_are_sound)
{
    static const char *const names[] = {"action_adventure",  "fixed_cameras", "isometric_arpg",
                                        "side_scroller",     "street_racer",  "arcade_racer",
                                        "city_builder",      "classic_rts",   "loose_documentary",
                                        "over_the_shoulder", "sedan"};
    for (size_t i = 0; i < 2 * (sizeof names / sizeof *names); i++) {
        char path[1024];
        snprintf(path, sizeof path, "%s/presets/%s.ini", ASSETS, names[i / 2]);
        vt_settings *settings = vt_settings_create();
        vt_error error;
        if ((i % 2 && vt_settings_load(settings, ASSETS "/maps/demo.ini", &error) != VT_OK) ||
            vt_settings_load(settings, path, &error) != VT_OK)
            fail_msg("%s", error.message);
        assert_int_equal(vt_settings_check(settings, fail_on, path), 0);
        vt_settings_destroy(settings);
    }
}

TEST(the_demo_rigs_use_every_driver_up_to_gameplay)
{
    static const char *const names[] = {"explore", "aim", "combat"};
    vt_settings *settings = vt_settings_create();
    assert_int_equal(vt_settings_load(settings, ASSETS "/maps/demo.ini", NULL), VT_OK);
    unsigned used = 0;
    for (size_t i = 0; i < 3; i++) {
        vt_rig_setup setup;
        assert_int_equal(vt_rig_setup_gather(&setup, settings, names[i], NULL), VT_OK);
        for (size_t j = 0; j < setup.shift_count; j++)
            if (v2_length(setup.shifts[j].settings.amount) > 0)
                used |= 1U << setup.shifts[j].settings.driver;
    }
    assert_int_equal(used, (2U << VT_DRIVER_GAMEPLAY) - 1);
    vt_settings_destroy(settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_gives_one_finding_on_its_key),
        cmocka_unit_test(sound_settings_give_no_findings),
        cmocka_unit_test(the_shipped_presets_load_and_are_sound),
        cmocka_unit_test(the_demo_rigs_use_every_driver_up_to_gameplay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
