#include "support/support.h"
#include "text/file.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define assert_decodes(bytes, expected) check_decodes(bytes, sizeof(bytes) - 1, expected)

static void check_decodes(const char *bytes, size_t size, const char *expected)
{
    char *text = vt_text_decode(bytes, size, "sample", NULL);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

static void assert_holds(const char *path, const char *expected)
{
    char *text = vt_text_load(path, 1000, NULL);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

TEST(every_encoding_gives_the_same_text)
{
    assert_decodes("\xEF\xBB\xBFz=\xC3\xA9\n", "z=é\n");
    assert_decodes("\xFF\xFEz\0=\0\xE9\0\n\0", "z=é\n");
    assert_decodes("\xFE\xFF\0z\0=\0\xE9\0\n", "z=é\n");
    assert_decodes("z\0=\0\xE9\0\n\0", "z=é\n");
    assert_decodes("\0z\0=\0\xE9\0\n", "z=é\n");
    assert_decodes("z=\xE9\n", "z=é\n");
    assert_decodes("\xFF\xFE\x3D\xD8\xA5\xDC", "\xF0\x9F\x92\xA5");
}

TEST(every_line_end_becomes_one)
{
    assert_decodes("a\r\nb\rc\nd", "a\nb\nc\nd");
}

TEST(a_no_break_space_is_a_space_except_within_quotes)
{
    assert_decodes("z\xA0=\xC2\xA0\"x\xA0y\"\xA0#\n\nit's\xA0it's\n'\xA0\n'\n",
                   "z = \"x\xC2\xA0y\" #\n\nit's it's\n' \n'\n");
    vt_buffer line = {0};
    vt_buffer_add_word(&line, "x\xC2\xA0y");
    vt_buffer_add(&line, " ");
    vt_buffer_add_value(&line, "y\xC2\xA0z");
    check_decodes(line.text, line.length, "\"x\xC2\xA0y\" \"y\xC2\xA0z\"");
    vt_buffer_free(&line);
}

TEST(a_binary_file_is_refused_by_name)
{
    vt_error error;
    assert_null(vt_text_decode("\x89PNG\r\n\x1A\n\0\0\0\r", 12, "map.png", &error));
    assert_contains(error.message, "map.png");
}

TEST(what_cannot_be_read_says_why)
{
    vt_error error;
    assert_null(vt_text_load(scratch("absent.ini").text, 100, &error));
    assert_contains(error.message, "absent.ini: ");
    assert_null(vt_file_read(scratch_file("long.png", "0123456789").text, 9, NULL, &error));
    assert_contains(error.message, "long.png: the file is larger than the limit of 9 bytes");
    assert_null(vt_file_read("/dev/zero", 100, NULL, &error));
    assert_null(vt_text_load(scratch("").text, 100, &error));
    assert_null(vt_text_load("/dev/zero", 100, &error));
}

TEST(text_that_is_too_large_names_the_line_that_passes_the_limit)
{
    vt_error error;
    scratch_path path = scratch_file("long.ini", "a\r\nb\rc\nde\nf");
    assert_null(vt_text_load(path.text, 8, &error));
    assert_contains(error.message, "long.ini:4: the file passes the limit of 8 bytes");
    char *whole = vt_text_load(path.text, 11, &error);
    assert_string_equal(whole, "a\nb\nc\nde\nf");
    free(whole);

    /* U+0A0A holds two bytes that would each end a line in UTF-8. */
    static const char wide[] = "\xFF\xFE\n\n\r\0\n\0a\0b\0";
    assert_false(vt_text_fits(wide, sizeof wide - 1, 10, "wide.ini", &error));
    assert_int_equal(error.line, 2);
}

TEST(the_old_file_stands_until_the_new_one_is_whole)
{
    scratch_path path = scratch_file("kept.ini", "old");
    vt_output output;
    assert_true(vt_output_open(&output, path.text, NULL));
    fputs("half", output.stream);
    fflush(output.stream);
    assert_holds(path.text, "old");
    vt_output_discard(&output);
    assert_holds(path.text, "old");

    assert_true(vt_file_write(path.text, "new", 3, NULL));
    assert_holds(path.text, "new");
}

TEST(a_failed_write_is_reported)
{
    vt_error error;
    assert_false(vt_file_write(scratch("no/such/folder.ini").text, "x", 1, &error));
    assert_contains(error.message, "folder.ini: ");
    assert_false(vt_file_write("/dev/full", "x", 1, &error));
}

TEST(writing_keeps_a_link_and_its_permissions)
{
    scratch_path target = scratch_file("target.ini", "old");
    scratch_path link = scratch("link.ini");
    assert_int_equal(chmod(target.text, 0640), 0);
    assert_int_equal(symlink(target.text, link.text), 0);
    assert_true(vt_file_write(link.text, "new", 3, NULL));

    struct stat about;
    assert_holds(target.text, "new");
    assert_int_equal(stat(target.text, &about), 0);
    assert_int_equal(about.st_mode & 0777, 0640);
}

TEST(a_relative_path_starts_beside_its_file)
{
    const char *const cases[][3] = {{"a/walk.vcap", "maps\\isle.ini", "a/maps/isle.ini"},
                                    {"walk.vcap", "isle.ini", "isle.ini"},
                                    {"a/walk.vcap", "/maps/isle.ini", "/maps/isle.ini"}};
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        char *path = vt_path_beside(cases[i][0], cases[i][1]);
        assert_string_equal(path, cases[i][2]);
        free(path);
    }
}

TEST(only_good_utf8_makes_a_character)
{
    static const char *const bad[] = {"\x80", "\xC3", "\xC0\xAF", "\xED\xA0\x80",
                                      "\xF4\x90\x80\x80"};
    uint32_t code = 0;
    assert_int_equal(vt_utf8_character(vt_span_of("\xE2\x82\xACz"), &code), 3);
    assert_int_equal(code, 0x20AC);
    for (size_t i = 0; i < VT_COUNT_OF(bad); i++) {
        assert_int_equal(vt_utf8_character(vt_span_of(bad[i]), &code), 0);
        assert_int_equal(code, (unsigned char)bad[i][0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_text),
        cmocka_unit_test(only_good_utf8_makes_a_character),
        cmocka_unit_test(every_line_end_becomes_one),
        cmocka_unit_test(a_no_break_space_is_a_space_except_within_quotes),
        cmocka_unit_test(a_binary_file_is_refused_by_name),
        cmocka_unit_test(what_cannot_be_read_says_why),
        cmocka_unit_test(text_that_is_too_large_names_the_line_that_passes_the_limit),
        cmocka_unit_test(the_old_file_stands_until_the_new_one_is_whole),
        cmocka_unit_test(a_failed_write_is_reported),
        cmocka_unit_test(writing_keeps_a_link_and_its_permissions),
        cmocka_unit_test(a_relative_path_starts_beside_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
