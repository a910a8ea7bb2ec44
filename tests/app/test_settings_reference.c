#include "process.h"

#include <stdio.h>
#include <string.h>

TEST(the_reference_page_is_not_stale)
{
    if (strcmp(run_vantage("settings", "--markdown").output,
               file_text(VANTAGE_DOCS "/settings.md")) != 0)
        fail_msg("docs/settings.md is stale: vantage settings --markdown > docs/settings.md");
}

/* A user copies a key and its default from the page into a preset, which must change nothing. */
TEST(the_defaults_on_the_page_are_those_that_the_program_uses)
{
    vt_buffer preset = {0};
    size_t keys = 0;
    bool in_fixed_section = false;
    vt_span page = vt_span_of(file_text(VANTAGE_DOCS "/settings.md"));
    for (vt_span span; vt_next_line(&page, &span);) {
        char line[2048];
        char name[128];
        char value[1024];
        vt_span_copy(line, sizeof line, span);
        if (sscanf(line, "## %*[^`]`[%127[^]]", name) == 1) {
            in_fixed_section = !strstr(name, "NAME");
            if (in_fixed_section)
                vt_buffer_printf(&preset, "[%s]\n", name);
        } else if (in_fixed_section &&
                   sscanf(line, "| `%127[^`]`%*[^|]| `%1023[^`]", name, value) == 2) {
            vt_buffer_printf(&preset, "%s = %s\n", name, value);
            keys++;
        }
    }
    assert_true(keys > 100);
    scratch_file("page.ini", preset.text);
    vt_buffer_free(&preset);

    scratch_file("defaults.json", run_vantage("settings", "--json").output);
    outcome from_page = run_vantage("settings", "--json", "--preset", "page.ini");
    assert_string_equal(from_page.errors, "");
    assert_string_equal(from_page.output, file_text("defaults.json"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_page_is_not_stale),
        cmocka_unit_test(the_defaults_on_the_page_are_those_that_the_program_uses),
    };
    return cmocka_run_group_tests(tests, isolate_from_user, NULL);
}
