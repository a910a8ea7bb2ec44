#include "support/support.h"
#include "text/number.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static float parsed(const char *text)
{
    float value = NAN;
    assert_true(vt_parse_float(vt_span_of(text), &value, NULL));
    return value;
}

static void assert_refused(const char *text, const char *cause)
{
    float value = 7;
    vt_error error;
    assert_false(vt_parse_float(vt_span_of(text), &value, &error));
    assert_contains(error.message, cause);
    assert_true(value == 7);
}

TEST(numbers_are_read_as_people_write_them)
{
    assert_true(parsed("1.5") == 1.5f);
    assert_true(parsed("+.25") == 0.25f);
    assert_true(parsed("-3.") == -3.0f);
    assert_true(parsed(" 1E3 ") == 1000.0f);
    assert_true(parsed("125e-3") == 0.125f);
}

TEST(anything_else_is_refused_with_its_cause)
{
    assert_refused("1,5", "decimal comma");
    assert_refused("nan", "not a finite number");
    assert_refused("inf", "not a finite number");
    assert_refused("0x10", "not a finite number");
    assert_refused("1e", "not a finite number");
    assert_refused("12cm", "not a finite number");
    assert_refused("1e39", "too large");
    assert_refused("1e99999999999", "too large");
    assert_refused("", "missing");
}

TEST(every_float_reads_back_exactly)
{
    uint64_t seed = 1;
    for (int i = 0; i < 20000; i++) {
        float value = random_between(&seed, -1, 1) * powf(10, random_between(&seed, -37, 38));
        assert_true(parsed(vt_format_float(value).text) == value);
    }
    assert_true(parsed(vt_format_float(FLT_MAX).text) == FLT_MAX);
    assert_true(parsed(vt_format_float(FLT_TRUE_MIN).text) == FLT_TRUE_MIN);
}

TEST(short_numbers_read_as_the_c_library_reads_them)
{
    uint64_t seed = 2;
    for (int i = 0; i < 20000; i++) {
        char text[64];
        double value = NAN;
        snprintf(text, sizeof text, "%.*f", i % 12, (double)random_between(&seed, -1e4f, 1e4f));
        assert_true(vt_parse_double(vt_span_of(text), &value, NULL));
        assert_true(value == strtod(text, NULL));
        assert_true(parsed(text) == strtof(text, NULL));
    }
}

/* The nearest double is 0x1.00000bp+3, exactly between two floats, but the number is below it. */
TEST(a_float_is_rounded_only_once)
{
    assert_true(parsed("8.00000524520874") == 0x1.00000ap+3f);
}

TEST(floats_are_written_short)
{
    assert_string_equal(vt_format_float(0.1f).text, "0.1");
    assert_string_equal(vt_format_float(1500).text, "1500");
    assert_string_equal(vt_format_float(-0.035f).text, "-0.035");
    assert_string_equal(vt_format_float(-0.0f).text, "0");
    assert_string_equal(vt_format_float(2.5e20f).text, "25e19");
    assert_string_equal(vt_format_float(-1.5e-20f).text, "-15e-21");
}

TEST(fixed_decimals_round_and_show_no_negative_zero)
{
    assert_string_equal(vt_format_fixed(2.71828, 4).text, "2.7183");
    assert_string_equal(vt_format_fixed(-0.00001, 4).text, "0.0000");
    assert_string_equal(vt_format_fixed(-9.99996, 4).text, "-10.0000");
    assert_string_equal(vt_format_fixed(12.4, 0).text, "12");
}

TEST(whole_numbers_keep_to_their_range)
{
    int64_t value = 0;
    assert_true(vt_parse_integer(vt_span_of("240"), 1, 240, &value, NULL));
    assert_int_equal(value, 240);
    assert_false(vt_parse_integer(vt_span_of("241"), 1, 240, &value, NULL));
    assert_false(vt_parse_integer(vt_span_of("1.5"), 1, 240, &value, NULL));
}

TEST(flags_have_four_spellings)
{
    const char *const words[] = {"ON", "off", "True", "false", "yes", "No", "1", "0"};
    bool value = false;
    for (size_t i = 0; i < VT_COUNT_OF(words); i++) {
        assert_true(vt_parse_flag(vt_span_of(words[i]), &value, NULL));
        assert_true(value == (i % 2 == 0));
    }
    assert_false(vt_parse_flag(vt_span_of("2"), &value, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_read_as_people_write_them),
        cmocka_unit_test(anything_else_is_refused_with_its_cause),
        cmocka_unit_test(every_float_reads_back_exactly),
        cmocka_unit_test(short_numbers_read_as_the_c_library_reads_them),
        cmocka_unit_test(a_float_is_rounded_only_once),
        cmocka_unit_test(floats_are_written_short),
        cmocka_unit_test(fixed_decimals_round_and_show_no_negative_zero),
        cmocka_unit_test(whole_numbers_keep_to_their_range),
        cmocka_unit_test(flags_have_four_spellings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
