#include "capture/check_report.h"
#include "capture/feel_comparison.h"
#include "capture/junit.h"
#include "capture/markup.h"
#include "capture/path_list.h"
#include "capture/plot.h"
#include "support/support.h"
#include "text/file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define RAW_NAME "<i>a&b \"c\", 'd'"
#define ESCAPED_NAME "&lt;i&gt;a&amp;b &quot;c&quot;, &#39;d&#39;"

/* For the caller to free. */
static char *read_with_names_escaped(const char *name)
{
    char *text = vt_file_read(scratch(name).text, 1U << 24U, NULL, NULL);
    assert_contains(text, ESCAPED_NAME);
    assert_null(strstr(text, "<i>"));
    return text;
}

TEST(what_xml_cannot_hold_is_replaced)
{
    vt_buffer out = {0};
    markup_printf(&out, "%s", "é\x01\xFF|\xC0\x80|\xED\xA0\x80|😀\xE2\x82");
    assert_string_equal(out.text, "é��|��|���|😀��");
    vt_buffer_free(&out);
}

static verdict failure(void)
{
    verdict found = {.script = RAW_NAME, .kind = VERDICT_FAILED, .kept_shots = 1};
    vt_buffer_add(&found.reasons, "lock is " RAW_NAME "\nsecond reason\n");
    vt_buffer_add(&found.changed_keys, RAW_NAME "\n");
    vt_buffer_add(&found.map_changes, RAW_NAME "\n");
    vt_buffer_add(&found.notes, RAW_NAME "\n");
    vt_text_copy(found.shots[0].name, VT_NAME_SIZE, RAW_NAME);
    vt_buffer_add(&found.shots[0].actual, "foobar");
    return found;
}

TEST(junit_counts_failures_and_errors_apart)
{
    junit results = {0};
    verdict found = failure();
    junit_add(&results, &found, 0.25);
    junit_add(&results, &(verdict){.script = "fine"}, 0);
    junit_add(&results, &(verdict){.script = "bad", .kind = VERDICT_BROKEN}, 0);
    assert_true(junit_save(&results, scratch("a.xml").text, NULL));
    char *text = read_with_names_escaped("a.xml");
    assert_contains(text, "tests=\"3\" failures=\"1\" errors=\"1\"");
    assert_contains(text, "time=\"0.250\"><failure message=\"lock is " ESCAPED_NAME "\">");
    free(text);
    verdict_free(&found);
    junit_free(&results);
}

TEST(the_check_report_stands_alone_with_failures_first)
{
    check_report report = {0};
    verdict found = failure();
    check_report_add(&report, &(verdict){.script = "fine.vcap"});
    check_report_add(&report, &found);
    assert_true(check_report_save(&report, scratch("new/folder").text, NULL));
    char *text = read_with_names_escaped("new/folder/index.html");
    assert_contains(text, "1 passed, 1 failed");
    assert_contains(text, "src=\"data:image/png;base64,Zm9vYmFy\"");
    assert_true(strstr(text, ESCAPED_NAME) < strstr(text, "fine.vcap"));
    assert_null(strstr(text, "://"));
    free(text);
    verdict_free(&found);
    check_report_free(&report);
}

TEST(a_feel_comparison_gives_each_change)
{
    static feel_comparison result = {RAW_NAME, {RAW_NAME, "b.ini"}, .players = 1};
    double *before = result.feel[0][0].figures;
    double *after = result.feel[0][1].figures;
    before[VT_FEEL_PEAK_JERK] = 200, after[VT_FEEL_PEAK_JERK] = 150;
    before[VT_FEEL_HIDDEN] = 10, after[VT_FEEL_HIDDEN] = 12.5;
    before[VT_FEEL_OVERSHOOT] = (double)NAN;
    vt_buffer table = {0};
    feel_comparison_add_table(&result, &table);
    assert_contains(table.text, "200          150     -25.0%");
    assert_contains(table.text, "10.0         12.5       +2.5  %");
    assert_contains(table.text, "-          0.0");
    assert_true(feel_comparison_save_report(&result, scratch("two").text, NULL));
    free(read_with_names_escaped("two/index.html"));
    vt_buffer_free(&table);
}

TEST(a_plot_of_level_or_missing_points_holds_only_numbers)
{
    static plot figure = {"Level", "", .first = {{{0, 5}, {1, NAN}, {2, 5}}, 3}};
    vt_buffer page = {0};
    plot_add(&page, &figure);
    assert_contains(page.text, "d=\"M48.0 104.0h0M370.0 104.0h0\"");
    assert_true(!strstr(page.text, "nan") && !strstr(page.text, "inf"));
    vt_buffer_free(&page);
}

TEST(a_folder_gives_its_scripts_in_order_and_an_empty_one_is_an_error)
{
    assert_true(vt_folder_create(scratch("all/deep/empty").text, NULL));
    static const char *const names[] = {"all/z.vcap", "all/deep/a.VCAP", "all/z.csv",
                                        "all/._z.vcap"};
    for (size_t i = 0; i < VT_COUNT_OF(names); i++)
        scratch_file(names[i], "");
    path_list list = {0};
    vt_error error;
    assert_true(path_list_add_scripts(&list, scratch("all/").text, NULL));
    assert_int_equal(list.count, 2);
    assert_string_equal(list.paths[0], scratch(names[1]).text);
    assert_string_equal(list.paths[1], scratch(names[0]).text);
    assert_false(path_list_add_scripts(&list, scratch("all/deep/empty").text, &error));
    assert_contains(error.message, "no .vcap file");
    path_list_free(&list);
}

TEST(links_to_folders_are_followed_once_and_one_to_nowhere_is_listed)
{
    assert_true(vt_folder_create(scratch("top").text, NULL));
    assert_true(vt_folder_create(scratch("other").text, NULL));
    scratch_file("other/a.vcap", "");
    static const char *const links[][2] = {
        {"../other", "top/one"}, {"../other", "top/two"}, {".", "top/loop"}, {"gone", "top/lost"}};
    for (size_t i = 0; i < VT_COUNT_OF(links); i++)
        assert_int_equal(symlink(links[i][0], scratch(links[i][1]).text), 0);
    path_list list = {0};
    assert_true(path_list_add_scripts(&list, scratch("top").text, NULL));
    assert_int_equal(list.count, 2);
    assert_string_equal(list.paths[0], scratch("top/lost").text);
    assert_string_equal(list.paths[1], scratch("top/one/a.vcap").text);
    path_list_free(&list);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_xml_cannot_hold_is_replaced),
        cmocka_unit_test(junit_counts_failures_and_errors_apart),
        cmocka_unit_test(the_check_report_stands_alone_with_failures_first),
        cmocka_unit_test(a_feel_comparison_gives_each_change),
        cmocka_unit_test(a_plot_of_level_or_missing_points_holds_only_numbers),
        cmocka_unit_test(a_folder_gives_its_scripts_in_order_and_an_empty_one_is_an_error),
        cmocka_unit_test(links_to_folders_are_followed_once_and_one_to_nowhere_is_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
