/* The tables' defaults, gathering a rig, and converting an older one. */
#include "fixture.h"

#include <vantage/checker.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void assert_setting(const vt_settings *settings, const char *key, const char *expected)
{
    char text[VT_VALUE_SIZE];
    assert_int_equal(vt_settings_get(settings, key, text, sizeof text), VT_OK);
    assert_string_equal(text, expected);
}

TEST(a_new_rig_has_the_documented_defaults)
{
    static const char *const expected[][2] = {{"distance", "400"},
                                              {"fov", "55"},
                                              {"pivot_height", "150"},
                                              {"min_pitch", "-75"},
                                              {"max_pitch", "60"},
                                              {"collision", "on"},
                                              {"follow_speed", "12"},
                                              {"blend_time", "0.5"},
                                              {"look_sensitivity", "0.25"},
                                              {"look_rate", "120"},
                                              {"invert_pitch", "off"},
                                              {"target", "50 50"},
                                              {"dead_zone", "8 10"},
                                              {"soft_zone", "25 30"},
                                              {"recovery", "5"},
                                              {"reach", "200"},
                                              {"max_shift", "25"},
                                              {"look_limit", "15 10"},
                                              {"shoulder_time", "0.35"},
                                              {"auto_shoulder", "off"},
                                              {"auto_shoulder_reach", "120"},
                                              {"lag", "off"},
                                              {"lag_start_speed", "400"},
                                              {"lag_full_speed", "700"},
                                              {"lag_follow_speed", "3"},
                                              {"lag_max_distance", "150"},
                                              {"lag_catch_up", "3"},
                                              {"lag_tolerance", "2"},
                                              {"lag_depth_only", "off"},
                                              {"shift.look_up.start", "15"},
                                              {"shift.look_down.full", "60"},
                                              {"shift.turning.start", "30"},
                                              {"shift.turning.full", "180"},
                                              {"shift.turning.blend_time", "0.3"},
                                              {"shift.look_away.start", "20"},
                                              {"shift.look_away.full", "90"},
                                              {"shift.look_away.driver", "look_away"},
                                              {"shift.look_away.amount", "0 0"}};
    vt_settings *settings = settings_from("[rig.new]");
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++) {
        char key[VT_KEY_SIZE];
        snprintf(key, sizeof key, "rig.new.%s", expected[i][0]);
        assert_setting(settings, key, expected[i][1]);
    }
    vt_settings_destroy(settings);
}

TEST(gathering_takes_only_that_rigs_shifts)
{
    vt_settings *settings =
        settings_from("[rig.aim.shift.a]\n[rig.aim2.shift.b]\n[rig.aim.shift.c]");
    vt_rig_setup setup;
    assert_int_equal(vt_rig_setup_gather(&setup, settings, "AIM", NULL), VT_OK);
    assert_string_equal(setup.name, "aim");
    assert_int_equal(setup.shift_count, 6);
    assert_string_equal(setup.shifts[5].name, "c");

    vt_error error;
    assert_int_equal(vt_rig_setup_gather(&setup, settings, "defualt", &error), VT_NOT_FOUND);
    assert_contains(error.message, "there is no rig named 'defualt'");
    assert_contains(error.message, "did you mean 'default'");
    assert_int_equal(vt_rig_setup_gather(&setup, settings, "aim.shift.a", NULL), VT_NOT_FOUND);
    for (int i = 6; i <= VT_MAX_SHIFTS; i++) {
        char key[VT_KEY_SIZE];
        snprintf(key, sizeof key, "rig.aim.shift.s%d.slack", i);
        assert_int_equal(vt_settings_set(settings, key, "1", NULL),
                         i < VT_MAX_SHIFTS ? VT_OK : VT_FULL);
    }
    assert_int_equal(vt_rig_setup_gather(&setup, settings, "aim", NULL), VT_OK);
    assert_int_equal(setup.shift_count, VT_MAX_SHIFTS);
    assert_int_equal(vt_settings_set(settings, "rig.aim2.shift.c.slack", "1", NULL), VT_OK);
    vt_settings_destroy(settings);
}

TEST(an_older_rig_keeps_its_values_under_the_new_names)
{
    vt_settings *settings = settings_from("[rig.old]\nscreen_target = 0.35, 0.55\ncorrection_rate "
                                          "= 7\nmax_slide = 180\nVersion = 1.0\n"
                                          "dead_zone = 0.08 0.3\nsoft_zone = 25 35\nmirror_limit = "
                                          "0.2\n[rig.new]\nversion = 1.1\ndead_zone = 1 1");
    assert_setting(settings, "rig.old.target", "35 55");
    assert_setting(settings, "rig.old.recovery", "7");
    assert_setting(settings, "rig.old.reach", "180");
    assert_setting(settings, "rig.old.dead_zone", "8 30");
    assert_setting(settings, "rig.old.soft_zone", "25 35");
    assert_setting(settings, "rig.old.max_shift", "20");
    assert_setting(settings, "rig.new.dead_zone", "1 1");
    vt_settings_destroy(settings);
}

TEST(a_shoulder_offset_puts_the_eye_where_it_was)
{
    fixture s = fixture_open(
        "version = 1.0\nshoulder_offset = 60\ndistance = 250\nfov = 70\nauto_shoulder = on");
    assert_vec3_near(vt_rig_view(s.camera).position, 60, -250, 150, 1e-3);
    assert_setting(s.settings, "rig.default.auto_shoulder_reach", "60");
    fixture_close(&s);
}

TEST(the_older_effects_become_shifts)
{
    vt_settings *settings =
        settings_from("[rig.old]\nversion = 1\nlook_ahead = 0.1\nmirror_framing_subject = on\n"
                      "pitch_room_frame_shift = -0.12\ngap_centring = 0.5\n"
                      "[rig.bare]\nversion = 1.0\ngap_centring = off");
    assert_setting(settings, "rig.old.shift.speed.driver", "speed");
    assert_setting(settings, "rig.old.shift.speed.amount", "10 0");
    assert_setting(settings, "rig.old.shift.speed.max_speed", "60");
    assert_setting(settings, "rig.old.shift.speed.ease_direction", "on");
    assert_setting(settings, "rig.old.shift.framing_subject.amount", "100 100");
    assert_setting(settings, "rig.old.shift.ceiling_room.amount", "0 -12");
    assert_setting(settings, "rig.old.shift.gap_room.amount", "50 0");
    assert_null(vt_settings_values(settings, "rig.bare.shift.gap_room"));
    vt_settings_destroy(settings);

    fixture s = fixture_open("version = 1.0\nlook_ahead = 80\nfollow_speed = 0");
    glide(&s, 600, 0, 0);
    run(&s, 1);
    assert_near(vt_rig_view(s.camera).position.x, 680, 1e-2);
    fixture_close(&s);
}

TEST(saving_an_older_rig_converts_it_once)
{
    const char *text =
        "# mine\n[rig.old]\nversion = 1.0\nshoulder_offset = 40\ndead_zone = 0.005 0.005\n";
    vt_settings *settings = settings_from(text);
    vt_preset *preset = vt_preset_parse(text, strlen(text), "old.ini", NULL);
    assert_int_equal(vt_settings_store(settings, NULL, preset, NULL), VT_OK);
    char *saved = vt_preset_text(preset);
    assert_contains(saved, "# mine");
    assert_null(strstr(saved, "version"));
    vt_settings *again = settings_from(saved);
    assert_int_equal(vt_settings_diff(settings, again, NULL, NULL), 0);
    vt_settings_destroy(again);
    free(saved);
    vt_preset_destroy(preset);
    vt_settings_destroy(settings);
}

TEST(a_bad_older_rig_is_refused_at_its_line)
{
    static const char *const cases[][2] = {
        {"[rig.a]\n\nversion = 2", "old.ini:3: rig.a.version: "},
        {"[rig.a]\nversion = 1.0\nscreen_target = 35 55", "old.ini:3: rig.a.screen_target: "},
        {"[rig.a]\nversion = 1.0\n\nmax_slide = far", "old.ini:4: rig.a.max_slide: "},
        {"[rig.a]\nshoulder_offset = 9000\nversion = 1.0", "old.ini:2: rig.a.shoulder_offset: "},
        {"[rig.a]\nscreen_target = 0.3 0.5", "old.ini:2: "},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        vt_settings *settings = vt_settings_create();
        vt_preset *preset = vt_preset_parse(cases[i][0], strlen(cases[i][0]), "old.ini", NULL);
        vt_error error;
        assert_int_not_equal(vt_settings_apply(settings, preset, NULL), VT_OK);
        assert_int_not_equal(vt_settings_apply(settings, preset, &error), VT_OK);
        assert_contains(error.message, cases[i][1]);
        assert_null(vt_settings_values(settings, "rig.a"));
        vt_preset_destroy(preset);
        vt_settings_destroy(settings);
    }
}

TEST(the_default_setup_has_the_standard_shifts_ready_tuned)
{
    vt_rig_setup setup = vt_rig_setup_defaults();
    assert_int_equal(setup.shift_count, 4);
    assert_string_equal(setup.shifts[2].name, "turning");
    assert_int_equal(setup.shifts[2].settings.driver, VT_DRIVER_TURNING);
    assert_near(setup.shifts[2].settings.start, 30, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_rig_has_the_documented_defaults),
        cmocka_unit_test(gathering_takes_only_that_rigs_shifts),
        cmocka_unit_test(an_older_rig_keeps_its_values_under_the_new_names),
        cmocka_unit_test(a_shoulder_offset_puts_the_eye_where_it_was),
        cmocka_unit_test(the_older_effects_become_shifts),
        cmocka_unit_test(saving_an_older_rig_converts_it_once),
        cmocka_unit_test(a_bad_older_rig_is_refused_at_its_line),
        cmocka_unit_test(the_default_setup_has_the_standard_shifts_ready_tuned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
