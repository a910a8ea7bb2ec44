/* Names that refer to nothing, declared names, and lists that could hold decimal commas. */
#include "support/support.h"

#include "text/text.h"

#include <vantage/vantage.h>

#include <string.h>

#define RAIL "[rail.crane]\npoints = 0 0 0, 100 0 0\n"

static void list(void *lines, const vt_finding *finding)
{
    assert_true(finding->missing[0] != '\0');
    vt_buffer_printf(lines, "%s\n", finding->message);
}

/* Without `words` there must be no finding; with them, one that has them. */
static void assert_finds(const char *preset, const vt_check_scope *scope, const char *words)
{
    vt_settings *settings = settings_from(preset);
    vt_buffer lines = {0};
    size_t count = vt_settings_check_in(settings, scope, list, &lines);
    if (count != (words ? 1 : 0))
        fail_msg("%zu findings in\n%s\n%s", count, preset, vt_buffer_text(&lines));
    if (words)
        assert_contains(vt_buffer_text(&lines), words);
    vt_buffer_free(&lines);
    vt_settings_destroy(settings);
}

TEST(each_kind_of_name_is_checked_and_the_nearest_offered)
{
    static const char *const cases[][2] = {
        {"[blend.car.hero]", "no camera 'car'; did you mean 'chase'?"},
        {"[blend.hero.chace]", "did you mean 'chase'?"},
        {"[topdown.wide]\n" RAIL "[blend.wide.crane]", "'crane'; did you mean 'rail'?"},
        {"[blend.default.any]", "did you mean 'hero'?"},
        {"[blend.any.zzzz]", "chase, hero, topdown, rail, any"},
        {"[director]\nstart_rig = defualt", "[rig.defualt]; did you mean 'default'?"},
        {"[region.meadow]\n[boundary]\nshape = region\nregion = medow", "mean 'meadow'?"},
        {"[region.door]\n[zone.doors]", "[region.doors]; did you mean 'door'?"},
        {"[region.z]\n[zone.z]\nrig = gone", "zone.z.rig needs a section [rig.gone]"},
        {"[region.z]\n" RAIL "[zone.z]\nmode = crain", "did you mean 'crane'?"},
        {"[region.z]\n" RAIL "[zone.z]\nmode = rail", "no camera 'rail'"},
        {"[rule.r]\nrig = gone", "rule.r.rig needs a section [rig.gone]"},
        {"[rule.r]\nmode = nowhere", "rule.r.mode"},
        {"[rule.r]\nwhen = aim, not start_rig gone", "rule.r.when needs a section [rig.gone]"},
        {"[rule.r]\nwhen = sped > 5", "did you mean 'speed'?"},
        {"[rule.r]\nwhen = aiming", "did you mean 'aim'?"},
        {"[rule.r]\nwhen = not locked", "did you mean 'lock'?"},
        {"[declare]\ndrivers = heat\n[rule.r]\nwhen = haet", "did you mean 'heat'?"},
        {"[rig.a.shift.crouh]\namount = 1 0", "did you mean 'crouch'?"},
    };
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++)
        assert_finds(cases[i][0], &(vt_check_scope){0}, cases[i][1]);
}

TEST(names_that_exist_pass_in_any_letter_case)
{
    assert_finds("[topdown.wide]\n" RAIL "[blend.wide.rail]\n[blend.any.hero]\n[region.z]\n"
                 "[zone.z]\nmode = Crane\nrig = Default\n[rule.r]\nmode = wide\n"
                 "when = zone Z, lock, Speed > 1, tension, running, swimming, speed_boost",
                 &(vt_check_scope){.has_level = true}, NULL);
}

TEST(a_rules_zone_is_looked_for_only_with_a_level)
{
    const char *preset = "[rule.r]\nwhen = zone cellar";
    assert_finds(preset, NULL, NULL);
    assert_finds(preset, &(vt_check_scope){0}, NULL);
    assert_finds(preset, &(vt_check_scope){.has_level = true}, "[zone.cellar]");
    assert_finds("[rule.r]\nwhen = zone cellar\nmode = cellar_view", &(vt_check_scope){0}, NULL);
    assert_finds("[rule.r]\nwhen = zone cellar\nmode = chace", &(vt_check_scope){0}, "'chase'");
}

TEST(a_programs_own_cameras_and_drivers_can_be_declared)
{
    const char *preset = "[blend.orbit.hero]";
    assert_finds(preset, NULL, NULL);
    assert_finds(preset, &(vt_check_scope){0}, "declare.cameras");
    assert_finds(preset, &(vt_check_scope){(const char *[]){"orbit", NULL}}, NULL);
    assert_finds("[declare]\ncameras = drone, orbit\ndrivers = air aiming\n[blend.orbit.hero]\n"
                 "[rule.r]\nwhen = air, aiming\nmode = drone",
                 &(vt_check_scope){0}, NULL);
}

TEST(a_declared_section_covers_those_below_it_and_no_other)
{
    const char text[] = "[mygame]\n[MyGame.audio]\nvolume = 1\n[mygames]\n[my]\n[chace]\n"
                        "[declare]\nsections = enemies, mygame\n";
    vt_settings *settings = settings_from(text);
    vt_preset *preset = vt_preset_parse(text, strlen(text), "a.ini", NULL);
    const char *const expected[] = {"add 'sections = mygames' under [declare]", "[my]",
                                    "did you mean 'chase'?"};
    size_t cursor = 0;
    vt_error notice;
    for (size_t i = 0; i < VT_COUNT_OF(expected); i++) {
        assert_true(vt_settings_next_unknown(settings, preset, &cursor, &notice));
        assert_contains(notice.message, expected[i]);
    }
    assert_false(vt_settings_next_unknown(settings, preset, &cursor, &notice));
    vt_preset_destroy(preset);
    vt_settings_destroy(settings);
}

TEST(a_list_is_ambiguous_only_if_it_reads_both_ways)
{
    const vt_setting *points = vt_table_find(&vt_boundary_table, "points");
    vt_error notice;
    assert_true(vt_setting_is_ambiguous(points, "100,5 200,5", &notice));
    assert_contains(notice.message, "'100 5, 200 5' to keep that, or '100.5 200.5'");
    assert_true(vt_setting_is_ambiguous(points, "-1,5 2,25, 3,5 4,5", NULL));
    static const char *const clear[] = {
        "100 5, 200 5", "100,5",     "1,2 3,4 5,6", "1,2,3,4", "1,5 2.5,3", "1,-5 2,-5", "",
        "1, 2, 3, 4",   "1,5 2,5 3", "one,5 two,5", "1 2,3 4,"};
    for (size_t i = 0; i < VT_COUNT_OF(clear); i++)
        if (vt_setting_is_ambiguous(points, clear[i], NULL))
            fail_msg("'%s' is called ambiguous", clear[i]);
    assert_false(vt_setting_is_ambiguous(NULL, "1,5 2,5", NULL));
}

TEST(a_refused_list_names_its_decimal_commas)
{
    vt_settings *settings = vt_settings_create();
    vt_error error;
    assert_int_not_equal(vt_settings_set(settings, "rig.a.target", "35,5 55", &error), VT_OK);
    assert_contains(error.message, "decimal comma");
    assert_int_not_equal(vt_settings_set(settings, "rig.a.target", "35,5,55", &error), VT_OK);
    assert_null(strstr(error.message, "decimal comma"));
    vt_settings_destroy(settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_name_is_checked_and_the_nearest_offered),
        cmocka_unit_test(names_that_exist_pass_in_any_letter_case),
        cmocka_unit_test(a_rules_zone_is_looked_for_only_with_a_level),
        cmocka_unit_test(a_programs_own_cameras_and_drivers_can_be_declared),
        cmocka_unit_test(a_declared_section_covers_those_below_it_and_no_other),
        cmocka_unit_test(a_list_is_ambiguous_only_if_it_reads_both_ways),
        cmocka_unit_test(a_refused_list_names_its_decimal_commas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
