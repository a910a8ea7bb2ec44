#include "process.h"

#include "game/game.h"

#include <stdio.h>
#include <string.h>

TEST(the_reference_page_is_not_stale)
{
    if (strcmp(run_vantage("settings", "--markdown").output,
               file_text(VANTAGE_DOCS "/settings.md")) != 0)
        fail_msg("docs/settings.md is stale: vantage settings --markdown > docs/settings.md");
}

TEST(the_reference_has_every_setting_of_every_table)
{
    const char *page = run_vantage("settings", "--markdown").output;
    vt_settings *settings = game_settings_create();
    assert_non_null(vt_settings_table_at(settings, 0));
    for (size_t i = 0; vt_settings_table_at(settings, i); i++) {
        const vt_table *table = vt_settings_table_at(settings, i);
        assert_contains(page, table->title);
        for (const vt_setting *row = table->rows; row < table->rows + table->row_count; row++) {
            char cell[VT_KEY_SIZE];
            snprintf(cell, sizeof cell, "| `%s`", row->key);
            assert_contains(page, cell);
        }
    }
    vt_settings_destroy(settings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_page_is_not_stale),
        cmocka_unit_test(the_reference_has_every_setting_of_every_table),
    };
    return cmocka_run_group_tests(tests, isolate_from_user, NULL);
}
