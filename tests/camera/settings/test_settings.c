#include "support/support.h"

#include <vantage/vantage.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct boat {
    float speed;
} boat;

static const vt_setting boat_rows[] = {{VT_NUMBER(boat, speed), "900", VT_RANGE(0, 1e5f)}};
static const vt_table boat_table = {"boat", "Boat", VT_ROWS(boat, boat_rows)};

static vt_status apply(vt_settings *settings, const char *text, vt_error *error)
{
    vt_preset *preset = vt_preset_parse(text, strlen(text), "my.ini", error);
    assert_non_null(preset);
    vt_status status = vt_settings_apply(settings, preset, error);
    vt_preset_destroy(preset);
    return status;
}

static void assert_value(const vt_settings *settings, const char *key, const char *expected)
{
    char text[128];
    assert_int_equal(vt_settings_get(settings, key, text, sizeof text), VT_OK);
    assert_string_equal(text, expected);
}

static void assert_refused(const char *line, const char *cause)
{
    char text[256];
    snprintf(text, sizeof text, "[topdown]\nspeed = 1\n%s\n", line);
    vt_settings *settings = vt_settings_create();
    vt_error error;
    assert_int_not_equal(apply(settings, text, &error), VT_OK);
    assert_contains(error.message, "my.ini:3: ");
    assert_contains(error.message, cause);
    assert_value(settings, "topdown.speed", "1500");
    vt_settings_destroy(settings);
}

TEST(a_preset_with_an_error_changes_nothing_and_says_what_the_key_takes)
{
    assert_refused("zoom_stp = 2", "zoom_step'?");
    assert_refused("movement = smoth", "immediate, smooth or inertial");
    assert_refused("fov = 1,5", "decimal comma");
    assert_refused("fov = nan", "topdown.fov");
    assert_refused("fov = 500", "a number from");
    assert_refused("socket_offset = 1 2", "topdown.socket_offset");
}

TEST(points_may_be_grouped_any_way_but_by_the_wrong_count)
{
    static const char *const spellings[] = {"1 2, 3 4, 5 6", "1,2 3,4 5,6", "1, 2, 3, 4, 5, 6",
                                            "1 2 3 4 5 6", "1, 2  3, 4\t5, 6,"};
    vt_settings *settings = vt_settings_create();
    vt_error error;
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        assert_int_equal(vt_settings_set(settings, "boundary.points", spellings[i], &error), VT_OK);
        assert_value(settings, "boundary.points", "1 2, 3 4, 5 6");
    }
    assert_int_not_equal(vt_settings_set(settings, "boundary.points", "0 0 0, 9 9 0", &error),
                         VT_OK);
    assert_contains(error.message, "its points have 3 numbers each; it takes up to");
    assert_int_not_equal(vt_settings_set(settings, "boundary.points", "0,0,0 9,9,0", &error),
                         VT_OK);
    assert_contains(error.message, "its points have 3 numbers each");
    assert_int_not_equal(vt_settings_set(settings, "rail.r.points", "0 0, 9 0, 9 9", &error),
                         VT_OK);
    assert_contains(error.message, "its points have 2 numbers each");
    vt_settings_destroy(settings);
}

TEST(naming_a_rig_creates_it_with_its_standard_shifts)
{
    vt_settings *settings = vt_settings_create();
    assert_int_equal(apply(settings, "[Rig.Mine.shift.look_down]\namount = 0, -15\n", NULL), VT_OK);
    assert_value(settings, "rig.mine.distance", "400");
    assert_value(settings, "rig.mine.shift.look_down.amount", "0 -15");
    assert_value(settings, "rig.mine.shift.turning.start", "30");

    assert_int_equal(vt_settings_set(settings, "rig.mine.removed", "on", NULL), VT_OK);
    assert_null(vt_settings_values(settings, "rig.mine.shift.look_down"));
    assert_int_not_equal(vt_settings_set(settings, "rig.default.removed", "on", NULL), VT_OK);
    vt_settings_destroy(settings);
}

TEST(a_section_beyond_a_hosts_limit_is_refused_at_its_line)
{
    vt_settings *settings = vt_settings_create();
    vt_error error;
    assert_int_equal(vt_settings_limit(settings, &boat_table, 2), VT_NOT_FOUND);
    assert_int_equal(vt_settings_limit(settings, &vt_topdown_named_table, 2), VT_OK);
    assert_int_equal(apply(settings, "[topdown.a]\n[topdown.b]\n[topdown.a]\n", &error), VT_OK);
    assert_int_equal(apply(settings, "[topdown]\n[topdown.c]\n", &error), VT_FULL);
    assert_contains(error.message, "my.ini:2: [topdown.c]: there may be at most 2");
    vt_settings_destroy(settings);
}

TEST(a_section_that_nobody_registered_is_kept_and_listed)
{
    const char *text = "[boat]\nspeed = 12 # knots\n";
    vt_settings *settings = vt_settings_create();
    vt_preset *preset = vt_preset_parse(text, strlen(text), "my.ini", NULL);
    size_t cursor = 0;
    vt_error notice;
    assert_int_equal(vt_settings_apply(settings, preset, NULL), VT_OK);
    assert_true(vt_settings_next_unknown(settings, preset, &cursor, &notice));
    assert_contains(notice.message, "my.ini:1: ");
    assert_int_equal(vt_settings_store(settings, NULL, preset, NULL), VT_OK);
    assert_string_equal(vt_preset_find(preset, "boat", "speed").value, "12");

    assert_int_equal(vt_settings_register(settings, &boat_table), VT_OK);
    assert_int_equal(vt_settings_apply(settings, preset, NULL), VT_OK);
    assert_near(((const boat *)vt_settings_values(settings, "boat"))->speed, 12, 0);
    vt_preset_destroy(preset);
    vt_settings_destroy(settings);
}

TEST(saving_writes_a_default_that_the_base_would_override)
{
    vt_settings *base = vt_settings_create();
    vt_settings *settings = vt_settings_create();
    vt_preset *preset = vt_preset_create("my.ini");
    assert_int_equal(vt_settings_set(base, "topdown.edge_scroll", "on", NULL), VT_OK);
    assert_int_equal(vt_settings_store(settings, base, preset, NULL), VT_OK);
    assert_string_equal(vt_preset_find(preset, "topdown", "edge_scroll").value, "off");
    assert_null(vt_preset_find(preset, "topdown", "speed").value);
    vt_preset_destroy(preset);
    vt_settings_destroy(settings);
    vt_settings_destroy(base);
}

static void write_numbers(const vt_setting *row, int count, uint64_t *seed, char *text, size_t size)
{
    size_t length = 0;
    for (int i = 0; i < count; i++) {
        float value = random_between(seed, fmaxf(row->min, -1e6f), fminf(row->max, 1e6f));
        length +=
            (size_t)snprintf(text + length, size - length, "%.9g ",
                             (double)(row->type == VT_SETTING_INTEGER ? floorf(value) : value));
    }
}

static void write_random_value(const vt_setting *row, uint64_t *seed, char *text, size_t size)
{
    static const int number_counts[] = {
        [VT_SETTING_INTEGER] = 1, [VT_SETTING_NUMBER] = 1,  [VT_SETTING_VEC2] = 2,
        [VT_SETTING_VEC3] = 3,    [VT_SETTING_POINTS2] = 8, [VT_SETTING_POINTS3] = 9};
    if (row->type == VT_SETTING_FLAG)
        snprintf(text, size, "%s", strcmp(row->default_text, "on") == 0 ? "off" : "on");
    else if (row->type == VT_SETTING_CHOICE)
        snprintf(text, size, "%s", row->choices[strcmp(row->default_text, row->choices[0]) == 0]);
    else if (row->type == VT_SETTING_TEXT)
        snprintf(text, size, "%s", row->accepts ? "name" : "a \"b\", c; #d");
    else
        write_numbers(row, number_counts[row->type], seed, text, size);
}

/* Sets every row of one section of the table, named "x" wherever it takes a name. */
static void scramble(vt_settings *settings, const vt_table *table, uint64_t *seed)
{
    for (size_t i = 0; i < table->row_count; i++) {
        char key[VT_KEY_SIZE];
        char value[512];
        vt_error error;
        snprintf(key, sizeof key, "%s.%s", table->section, table->rows[i].key);
        for (char *star = key; (star = strchr(star, '*'));)
            *star = 'x';
        write_random_value(&table->rows[i], seed, value, sizeof value);
        if (vt_settings_set(settings, key, value, &error) != VT_OK)
            fail_msg("%s", error.message);
    }
}

TEST(every_setting_survives_save_and_load_exactly)
{
    uint64_t seed = 5;
    vt_settings *tuned = vt_settings_create();
    vt_settings *loaded = vt_settings_create();
    vt_preset *preset = vt_preset_create("my.ini");
    for (size_t i = 0; vt_settings_table_at(tuned, i); i++)
        scramble(tuned, vt_settings_table_at(tuned, i), &seed);
    assert_true(vt_settings_diff(loaded, tuned, NULL, NULL) > 200);

    assert_int_equal(vt_settings_store(tuned, NULL, preset, NULL), VT_OK);
    assert_int_equal(vt_preset_save(preset, scratch("all.ini").text, NULL), VT_OK);
    assert_int_equal(vt_settings_load(loaded, scratch("all.ini").text, NULL), VT_OK);
    assert_int_equal(vt_settings_diff(loaded, tuned, NULL, NULL), 0);
    vt_preset_destroy(preset);
    vt_settings_destroy(loaded);
    vt_settings_destroy(tuned);
}

static void apply_change(void *settings, const char *key, const char *before, const char *after)
{
    (void)before;
    assert_int_equal(vt_settings_set(settings, key, after, NULL), VT_OK);
}

TEST(a_difference_can_be_applied)
{
    vt_settings *before = vt_settings_create();
    vt_settings *after = vt_settings_create();
    assert_int_equal(apply(before, "[rig.old]\nfov = 30\n[chase]\narm = 1\n", NULL), VT_OK);
    assert_int_equal(apply(after, "[rig.new]\n[rig.default.shift.lean]\nslack = 4\n", NULL), VT_OK);
    vt_settings *changed = vt_settings_clone(before);
    assert_true(vt_settings_diff(before, after, apply_change, changed) >= 4);
    assert_int_equal(vt_settings_diff(changed, after, NULL, NULL), 0);
    vt_settings_destroy(changed);
    vt_settings_destroy(after);
    vt_settings_destroy(before);
}

TEST(a_pointer_to_values_follows_later_presets)
{
    vt_settings *settings = vt_settings_create();
    assert_int_equal(apply(settings, "[rig.gone]\n[rig.kept]\n", NULL), VT_OK);
    const vt_chase_settings *chase = vt_settings_values(settings, "chase");
    const vt_rig_settings *kept = vt_settings_values(settings, "rig.kept");

    const char *text = "[rig.gone]\nremoved = on\n[rig.new]\n[rig.kept]\nfov = 31\n"
                       "[chase]\narm = 321\n";
    assert_int_equal(apply(settings, text, NULL), VT_OK);
    assert_ptr_equal(vt_settings_values(settings, "chase"), chase);
    assert_ptr_equal(vt_settings_values(settings, "rig.kept"), kept);
    assert_near(chase->arm, 321, 0);
    assert_near(kept->fov, 31, 0);
    vt_settings_destroy(settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_preset_with_an_error_changes_nothing_and_says_what_the_key_takes),
        cmocka_unit_test(points_may_be_grouped_any_way_but_by_the_wrong_count),
        cmocka_unit_test(naming_a_rig_creates_it_with_its_standard_shifts),
        cmocka_unit_test(a_section_beyond_a_hosts_limit_is_refused_at_its_line),
        cmocka_unit_test(a_section_that_nobody_registered_is_kept_and_listed),
        cmocka_unit_test(saving_writes_a_default_that_the_base_would_override),
        cmocka_unit_test(every_setting_survives_save_and_load_exactly),
        cmocka_unit_test(a_difference_can_be_applied),
        cmocka_unit_test(a_pointer_to_values_follows_later_presets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
