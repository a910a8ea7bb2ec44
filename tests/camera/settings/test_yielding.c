/* Tables that give way to a host's own use of their sections. */
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct quest {
    int reward;
} quest;

static const vt_setting library_rows[] = {{VT_INTEGER(quest, reward), "1", VT_RANGE(0, 9)}};
static const vt_setting host_rows[] = {{VT_INTEGER(quest, reward), "50", VT_RANGE(0, 99)}};
static const vt_table quests = {"quest.*", VT_ROWS(quest, library_rows), .yields = true};
static const vt_table weather = {"weather", VT_ROWS(quest, library_rows), .yields = true};

static vt_settings *yielding_settings(void)
{
    vt_settings *settings = vt_settings_create();
    assert_int_equal(vt_settings_register(settings, &quests), VT_OK);
    assert_int_equal(vt_settings_register(settings, &weather), VT_OK);
    return settings;
}

static vt_preset *apply(vt_settings *settings, const char *text)
{
    vt_preset *preset = vt_preset_parse(text, strlen(text), "my.ini", NULL);
    assert_int_equal(vt_settings_apply(settings, preset, NULL), VT_OK);
    return preset;
}

static void assert_stores(const vt_settings *settings, vt_preset *preset, const char *expected)
{
    assert_int_equal(vt_settings_store(settings, NULL, preset, NULL), VT_OK);
    char *text = vt_preset_text(preset);
    assert_string_equal(text, expected);
    free(text);
}

TEST(a_hosts_table_takes_over_the_sections_that_it_matches)
{
    static const vt_table one = {"quest.spawn", VT_ROWS(quest, host_rows)};
    static const vt_table all = {"quest.*", VT_ROWS(quest, host_rows)};
    static const vt_table own_weather = {"weather", VT_ROWS(quest, host_rows)};
    vt_settings *settings = yielding_settings();
    vt_preset_destroy(apply(settings, "[quest.spawn]\n[quest.other]\n"));

    assert_int_equal(vt_settings_register(settings, &one), VT_OK);
    assert_ptr_equal(vt_settings_find(settings, "quest.spawn").table, &one);
    assert_ptr_equal(vt_settings_find(settings, "quest.other").table, &quests);
    assert_int_equal(vt_settings_set(settings, "quest.spawn.reward", "77", NULL), VT_OK);

    assert_int_equal(vt_settings_register(settings, &all), VT_OK);
    assert_null(vt_settings_values(settings, "quest.other"));
    assert_ptr_equal(vt_settings_table_for(settings, "quest.other"), &all);
    assert_int_equal(vt_settings_limit(settings, &quests, 1), VT_NOT_FOUND);

    assert_int_equal(vt_settings_register(settings, &own_weather), VT_OK);
    assert_int_equal(((const quest *)vt_settings_values(settings, "weather"))->reward, 50);
    assert_int_equal(vt_settings_register(settings, &own_weather), VT_INVALID_ARGUMENT);
    vt_settings_destroy(settings);
}

TEST(an_unknown_key_is_a_warning_in_a_preset_and_an_error_when_set)
{
    vt_settings *settings = yielding_settings();
    vt_preset *preset = apply(settings, "[quest.a]\nreward = 3\nrewad = 4\n");
    assert_int_equal(((const quest *)vt_settings_values(settings, "quest.a"))->reward, 3);
    size_t cursor = 0;
    vt_error notice;
    assert_true(vt_settings_next_unknown(settings, preset, &cursor, &notice));
    assert_string_equal(
        notice.message,
        "my.ini:3: unknown setting 'quest.a.rewad'; did you mean 'quest.a.reward'?");
    assert_false(vt_settings_next_unknown(settings, preset, &cursor, &notice));
    assert_int_equal(vt_settings_set(settings, "quest.a.rewad", "4", NULL), VT_NOT_FOUND);

    assert_int_equal(vt_settings_set(settings, "quest.a.removed", "on", NULL), VT_OK);
    assert_stores(settings, preset, "[quest.a]\nrewad = 4\n");
    vt_preset_destroy(preset);
    vt_settings_destroy(settings);
}

TEST(a_hosts_own_lines_create_nothing_and_survive_saving)
{
    static const vt_table steps = {"quest.*.step", VT_ROWS(quest, host_rows)};
    const char *text = "[quest.a]\ngiver = Ann\n[quest]\nb.giver = Bo\n[quest.c.notes]\nx = 1\n"
                       "[quest.d.step]\nreward = 60\n[weather]\nrain = on\n";
    vt_settings *settings = yielding_settings();
    assert_int_equal(vt_settings_register(settings, &steps), VT_OK);
    size_t count = vt_settings_count(settings);
    vt_preset *preset = apply(settings, text);
    assert_non_null(vt_settings_values(settings, "quest.d.step"));
    assert_int_equal(vt_settings_count(settings), count + 1);
    assert_stores(settings, preset, text);
    vt_preset_destroy(preset);
    vt_settings_destroy(settings);
}

TEST(a_host_has_room_for_48_tables_whatever_their_names)
{
    static const char *const claimed[] = {"rule.*",  "avoid",      "input",
                                          "comfort", "sequence.*", "mesh.*"};
    static char names[48][16];
    static vt_table tables[48];
    vt_settings *settings = vt_settings_create();
    for (size_t i = 0; i < 48; i++) {
        snprintf(names[i], sizeof names[i], "mine%zu", i);
        tables[i] = (vt_table){i < 42 ? names[i] : claimed[i - 42], VT_ROWS(quest, host_rows)};
        assert_int_equal(vt_settings_register(settings, &tables[i]), VT_OK);
    }
    vt_settings_destroy(settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hosts_table_takes_over_the_sections_that_it_matches),
        cmocka_unit_test(an_unknown_key_is_a_warning_in_a_preset_and_an_error_when_set),
        cmocka_unit_test(a_hosts_own_lines_create_nothing_and_survive_saving),
        cmocka_unit_test(a_host_has_room_for_48_tables_whatever_their_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
