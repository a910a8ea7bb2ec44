#include "support/support.h"

#include <vantage/preset.h>

#include <stdlib.h>
#include <string.h>

static vt_preset *parse(const char *text, vt_error *error)
{
    return vt_preset_parse(text, strlen(text), "my.ini", error);
}

static void assert_text_and_destroy(vt_preset *preset, const char *expected)
{
    char *text = vt_preset_text(preset);
    assert_string_equal(text, expected);
    free(text);
    vt_preset_destroy(preset);
}

TEST(an_untouched_document_is_written_as_it_was_read)
{
    const char *text =
        "# Mine\n\n  [TopDown] ; note\n\tSpeed=900   # fast\nmovement = \"smooth\"\n";
    assert_text_and_destroy(parse(text, NULL), text);
}

TEST(keys_ignore_case_indentation_quotes_and_comments)
{
    vt_preset *preset = parse("[TopDown]\nspeed = 1\n   SPEED = \"2\" ; later wins\n", NULL);
    vt_preset_entry entry = vt_preset_find(preset, "topdown", "speed");
    assert_string_equal(entry.value, "2");
    assert_int_equal(entry.line, 3);
    vt_preset_destroy(preset);
}

TEST(a_change_keeps_the_comments_round_it)
{
    vt_preset *preset = parse("[a]\nx = 1 # why\n\n# About b\n[b]\ny = 2\n", NULL);
    assert_int_equal(vt_preset_set(preset, "a", "x", "5"), VT_OK);
    assert_int_equal(vt_preset_set(preset, "a", "z", "#7"), VT_OK);
    assert_text_and_destroy(preset, "[a]\nx = 5 # why\nz = \"#7\"\n\n# About b\n[b]\ny = 2\n");
}

TEST(a_value_cannot_smuggle_in_a_line)
{
    vt_preset *preset = parse("[a]\n", NULL);
    assert_int_equal(vt_preset_set(preset, "a", "x", "1\n[b]"), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_preset_set(preset, "a]\n[b", "x", "1"), VT_INVALID_ARGUMENT);
    assert_text_and_destroy(preset, "[a]\n");
}

TEST(bad_syntax_names_the_file_and_line)
{
    const char *const texts[] = {"[a]\n[b\n", "[a]\nspeed 900\n", "[a]\nx = \"open\n",
                                 "[a]\n= 1\n"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        vt_error error;
        assert_null(parse(texts[i], &error));
        assert_contains(error.message, "my.ini:2: ");
    }
}

TEST(too_many_lines_are_refused)
{
    size_t size = VT_MAX_PRESET_LINES + 1;
    char *text = malloc(size);
    assert_non_null(text);
    memset(text, '\n', size);
    vt_error error;
    assert_null(vt_preset_parse(text, size, "my.ini", &error));
    assert_contains(error.message, "250000");
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_untouched_document_is_written_as_it_was_read),
        cmocka_unit_test(keys_ignore_case_indentation_quotes_and_comments),
        cmocka_unit_test(a_change_keeps_the_comments_round_it),
        cmocka_unit_test(a_value_cannot_smuggle_in_a_line),
        cmocka_unit_test(bad_syntax_names_the_file_and_line),
        cmocka_unit_test(too_many_lines_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
