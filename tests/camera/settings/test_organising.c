/* Duplicating and renaming sections, and saving a feel without its level. */
#include "support/support.h"

#include "text/text.h"

#include <vantage/vantage.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char level_text[] =
    "[chase]\narm = 720\n[topdown.wide]\n[blend.wide.wide]\nblend_time = 2\n[blend.hero.wide]\n"
    "[rig.walk]\ndistance = 490\nshift.look_up.amount = 0 14\nshift.heat.amount = 3 0\n"
    "shift.speed.amount = 4 0\n"
    "[director]\nstart_rig = Walk\n"
    "[boundary]\nshape = region\nregion = meadow\n[region.meadow]\nsize = 900 900\n"
    "[region.door]\nsize = 300 760\n[zone.door]\nrig = walk\nmode = tour\n"
    "[rule.inside]\nwhen = zone  door , start_rig walk,walk > 1, not start_rig WALK\nrig = walk\n"
    "mode = wide\n"
    "[rail.tour]\npoints = 0 0 0, 100 0 0\n[rail.tour.stop.one]\nwait = 4\n[bookmark.1]\n";

/* Lasts until the next call. */
static const char *value_of(const vt_settings *settings, const char *key)
{
    static char text[VT_VALUE_SIZE];
    return vt_settings_get(settings, key, text, sizeof text) == VT_OK ? text : "(absent)";
}

static void assert_sound(const vt_settings *settings, bool has_level)
{
    assert_int_equal(vt_settings_check_in(settings, &(vt_check_scope){NULL, has_level}, NULL, NULL),
                     0);
}

static vt_settings *renamed(const char *section, const char *new_section)
{
    vt_settings *settings = settings_from(level_text);
    size_t count = vt_settings_count(settings);
    vt_error error;
    if (vt_settings_rename(settings, section, new_section, &error) != VT_OK)
        fail_msg("%s", error.message);
    assert_null(vt_settings_values(settings, section));
    assert_int_equal(vt_settings_count(settings), count);
    assert_sound(settings, true);
    return settings;
}

TEST(references_follow_a_rename)
{
    static const char *const cases[][4] = {
        {"rig.walk", "rig.Roam", "rig.roam.shift.look_up.amount", "0 14"},
        {"rig.walk", "rig.roam", "director.start_rig", "roam"},
        {"rig.walk", "rig.roam", "zone.door.rig", "roam"},
        {"rig.walk", "rig.stroll", "rule.inside.when",
         "zone  door , start_rig stroll,walk > 1, not start_rig stroll"},
        {"zone.door", "zone.z", "rule.inside.when",
         "zone  z , start_rig walk,walk > 1, not start_rig WALK"},
        {"zone.door", "zone.z", "zone.z.region", "door"},
        {"region.door", "region.gate", "zone.door.region", "gate"},
        {"region.meadow", "region.field", "boundary.region", "field"},
        {"rail.tour", "rail.trip", "zone.door.mode", "trip"},
        {"rail.tour", "rail.trip", "rail.trip.stop.one.wait", "4"},
        {"topdown.wide", "topdown.far", "blend.far.far.blend_time", "2"},
        {"topdown.wide", "topdown.far", "rule.inside.mode", "far"},
        {"rig.walk.shift.heat", "rig.walk.shift.s", "rig.walk.shift.s.name", "heat"},
        {"rig.walk.shift.speed", "rig.walk.shift.s", "rig.walk.shift.s.driver", "speed"},
    };
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        vt_settings *settings = renamed(cases[i][0], cases[i][1]);
        assert_string_equal(value_of(settings, cases[i][2]), cases[i][3]);
        vt_settings_destroy(settings);
    }
}

TEST(a_duplicate_has_the_values_and_takes_no_reference)
{
    vt_settings *settings = settings_from(level_text);
    assert_int_equal(vt_settings_duplicate(settings, "rig.walk", "rig.run", NULL), VT_OK);
    assert_int_equal(vt_settings_duplicate(settings, "rig.default", "rig.b", NULL), VT_OK);
    assert_string_equal(value_of(settings, "rig.run.distance"), "490");
    assert_string_equal(value_of(settings, "rig.run.shift.heat.amount"), "3 0");
    assert_string_equal(value_of(settings, "rig.walk.distance"), "490");
    assert_string_equal(value_of(settings, "rule.inside.rig"), "walk");
    assert_true(vt_settings_find(settings, "rig.b").removable);
    vt_settings_destroy(settings);
}

TEST(a_refused_rename_changes_nothing)
{
    static const struct {
        const char *section, *new_section;
        vt_status status;
    } cases[] = {
        {"rig.walk", "rig.default", VT_REFUSED},      {"rig.default", "rig.b", VT_REFUSED},
        {"rig.gone", "rig.b", VT_NOT_FOUND},          {"rig.walk", "zone.b", VT_INVALID_ARGUMENT},
        {"rig.walk", "rig.a b", VT_INVALID_ARGUMENT}, {"rig.walk", NULL, VT_INVALID_ARGUMENT},
        {"topdown.wide", "topdown.hero", VT_REFUSED}, /* two blends would become one */
    };
    vt_settings *before = settings_from(level_text);
    vt_settings *settings = settings_from(level_text);
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        assert_int_equal(vt_settings_rename(settings, cases[i].section, cases[i].new_section, NULL),
                         cases[i].status);
        assert_int_equal(vt_settings_diff(before, settings, NULL, NULL), 0);
    }
    vt_settings_destroy(settings);
    vt_settings_destroy(before);
}

TEST(a_set_at_its_limit_can_rename_but_not_duplicate)
{
    vt_settings *settings = settings_from("[topdown.a]");
    assert_int_equal(vt_settings_limit(settings, &vt_topdown_named_table, 1), VT_OK);
    assert_int_equal(vt_settings_duplicate(settings, "topdown.a", "topdown.b", NULL), VT_FULL);
    assert_int_equal(vt_settings_rename(settings, "topdown.a", "topdown.b", NULL), VT_OK);
    vt_settings_destroy(settings);
}

/* Saves the level with one change into a file, and checks which of its places the file then has. */
static void assert_saves(const char *file, const char *key, const char *value, const char *places)
{
    vt_settings *level = settings_from(level_text);
    vt_settings *played = settings_from(level_text);
    vt_preset *preset = vt_preset_parse(file, strlen(file), "mine.ini", NULL);
    assert_int_equal(vt_settings_set(played, key, value, NULL), VT_OK);
    assert_int_equal(vt_settings_store_feel(played, level, preset, NULL), VT_OK);

    char *text = vt_preset_text(preset);
    static const char *const headers[] = {"[boundary]",   "[region.meadow]", "[region.door]",
                                          "[zone.door]",  "[rail.tour]",     "[rail.tour.stop.one]",
                                          "[bookmark.1]", "[bookmark.2]"};
    for (size_t i = 0; i < VT_COUNT_OF(headers); i++)
        if (!strstr(text, headers[i]) != !strstr(places, headers[i]))
            fail_msg("after %s, %s is wrong in\n%s", key, headers[i], text);

    /* Alone it has the whole feel; over its level it gives back what was played. */
    vt_settings *alone = settings_from(text);
    assert_sound(alone, false);
    assert_string_equal(value_of(alone, "chase.arm"), "720");
    assert_string_equal(value_of(alone, "rule.inside.rig"), "walk");
    assert_string_equal(value_of(alone, "rig.walk.shift.look_up.amount"), "0 14");
    assert_int_equal(vt_settings_apply(level, preset, NULL), VT_OK);
    assert_int_equal(vt_settings_diff(played, level, NULL, NULL), 0);

    free(text);
    vt_preset_destroy(preset);
    vt_settings_destroy(alone);
    vt_settings_destroy(played);
    vt_settings_destroy(level);
}

TEST(a_feel_has_only_the_places_that_were_made_or_changed_and_what_they_need)
{
    assert_saves("", "chase.fov", "70", "");
    assert_saves("", "bookmark.2.removed", "off", "[bookmark.2]");
    assert_saves("", "bookmark.1.removed", "on", "[bookmark.1]");
    assert_saves("", "region.door.size", "9 9", "[region.door]");
    assert_saves("", "boundary.soft_width", "9", "[boundary] [region.meadow]");
    assert_saves("", "boundary.shape", "none", "[boundary] [region.meadow]");
    assert_saves("", "rail.tour.stop.one.wait", "9", "[rail.tour] [rail.tour.stop.one]");
    assert_saves("", "zone.door.exit_delay", "9",
                 "[zone.door] [region.door] [rail.tour] [rail.tour.stop.one]");
}

TEST(a_file_keeps_the_places_that_it_holds)
{
    assert_saves("[region.door]\nsize = 300 760\n", "chase.fov", "70", "[region.door]");
    assert_saves("[bookmark.1]\nremoved = on\n", "chase.fov", "70", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(references_follow_a_rename),
        cmocka_unit_test(a_duplicate_has_the_values_and_takes_no_reference),
        cmocka_unit_test(a_refused_rename_changes_nothing),
        cmocka_unit_test(a_set_at_its_limit_can_rename_but_not_duplicate),
        cmocka_unit_test(a_feel_has_only_the_places_that_were_made_or_changed_and_what_they_need),
        cmocka_unit_test(a_file_keeps_the_places_that_it_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
