#include "support/support.h"
#include "text/text.h"

static void assert_span(vt_span span, const char *expected)
{
    char text[128];
    vt_span_copy(text, sizeof text, span);
    assert_string_equal(text, expected);
}

TEST(blanks_and_commas_split_words_outside_quotes)
{
    const char *const expected[] = {"a", "1", "-2", "\"b, c\"", "d"};
    vt_span rest = vt_span_of("  a\t1,-2 , \"b, c\" d ");
    vt_span word;
    for (size_t i = 0; i < VT_COUNT_OF(expected); i++) {
        assert_true(vt_next_word(&rest, &word));
        assert_span(word, expected[i]);
    }
    assert_false(vt_next_word(&rest, &word));
}

TEST(a_comment_starts_outside_quotes)
{
    assert_span(vt_span_trim(vt_strip_comment(vt_span_of("a = 1 # why"))), "a = 1");
    assert_span(vt_span_trim(vt_strip_comment(vt_span_of("a = \"#;\" ; why"))), "a = \"#;\"");
    assert_span(vt_span_trim(vt_strip_comment(vt_span_of("a = it's # why"))), "a = it's");
}

TEST(any_text_survives_as_a_word)
{
    const char *const texts[] = {"plain", "two words", "a,b", "say \"hi\"", "#1", "'", "", "é<&>"};
    for (size_t i = 0; i < VT_COUNT_OF(texts); i++) {
        vt_buffer line = {0};
        vt_buffer_add_word(&line, texts[i]);
        vt_buffer_add(&line, " next # comment");
        vt_span rest = vt_strip_comment(vt_span_of(vt_buffer_text(&line)));
        vt_span word;
        char text[32];
        assert_true(vt_next_word(&rest, &word) && vt_unquote(text, sizeof text, word, NULL));
        assert_string_equal(text, texts[i]);
        assert_span(vt_span_trim(rest), "next");
        vt_buffer_free(&line);
    }
}

TEST(an_unclosed_quote_is_an_error)
{
    char text[32];
    vt_error error;
    assert_false(vt_unquote(text, sizeof text, vt_span_of("\"open"), &error));
    assert_contains(error.message, "quote");
}

TEST(a_cut_never_splits_a_character)
{
    char text[4];
    assert_false(vt_text_copy(text, sizeof text, "abé"));
    assert_string_equal(text, "ab");
}

TEST(a_misspelling_gets_the_nearest_name_and_nonsense_gets_none)
{
    const char *const names[] = {"speed", "zoom", "zoom_step", NULL};
    vt_error error;
    vt_error_set(&error, "no such key");
    vt_error_suggest(&error, "zoom_stpe", names);
    vt_error_locate(&error, "a.ini", 3);
    assert_string_equal(error.message, "a.ini:3: no such key; did you mean 'zoom_step'?");
    assert_int_equal(error.line, 3);

    vt_error_set(&error, "no such key");
    vt_error_suggest(&error, "wheelbarrow", names);
    assert_string_equal(error.message, "no such key");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blanks_and_commas_split_words_outside_quotes),
        cmocka_unit_test(a_comment_starts_outside_quotes),
        cmocka_unit_test(any_text_survives_as_a_word),
        cmocka_unit_test(an_unclosed_quote_is_an_error),
        cmocka_unit_test(a_cut_never_splits_a_character),
        cmocka_unit_test(a_misspelling_gets_the_nearest_name_and_nonsense_gets_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
