#include "capture/expectation.h"
#include "capture/trace_diff.h"
#include "support/support.h"

#include <math.h>
#include <stdlib.h>

static trace_row row_at(double time, double x, double yaw)
{
    trace_row row = vt_trace_empty_row();
    row.cells[TRACE_T].number = time;
    row.cells[TRACE_PLAYER].number = 1;
    row.cells[TRACE_X].number = x;
    row.cells[TRACE_YAW].number = yaw;
    return row;
}

static trace_reader *reader_of(const char *text, vt_error *error)
{
    return trace_reader_open(lines_from_text(text, "a.csv", error), error);
}

TEST(names_stay_text_and_read_back)
{
    static const char *const names[] = {"a,b", "say \"hi\"", "<b>&", "=1+1", "'=x", "@a|-b", "x;y"};
    for (size_t i = 0; i < VT_COUNT_OF(names); i++) {
        trace_row row = row_at(1.0 / 60, -0.00001, 12.34567);
        row.cells[TRACE_LOCK].text = names[i];
        vt_buffer csv = {0};
        vt_trace_add_header(&csv);
        vt_trace_add_row(&csv, &row);
        assert_contains(csv.text, "\n0.016667,1,,0.0000,,,12.3457,");
        if (names[i][0] == '=')
            assert_contains(csv.text, ",'=1+1,");
        trace_reader *reader = reader_of(csv.text, NULL);
        assert_int_equal(trace_reader_next(reader, &row, NULL), READ_ITEM);
        assert_string_equal(row.cells[TRACE_LOCK].text, names[i]);
        assert_true(isnan(row.cells[TRACE_Y].number));
        trace_reader_close(reader);
        vt_buffer_free(&csv);
    }
}

TEST(a_spreadsheets_version_is_read_by_column_name)
{
    trace_reader *reader = reader_of("My run\n\nBias Yaw;notes;T\n;;\n\"1,5\";\"a\nb\";2\n", NULL);
    trace_row row;
    assert_int_equal(trace_reader_next(reader, &row, NULL), READ_ITEM);
    assert_near(row.cells[TRACE_BIAS_YAW].number, 1.5, 0);
    assert_near(row.cells[TRACE_T].number, 2, 0);
    assert_false(trace_reader_has(reader, TRACE_X));
    assert_int_equal(trace_reader_next(reader, &row, NULL), READ_END);
    trace_reader_close(reader);
}

TEST(a_damaged_trace_names_its_line)
{
    static const char *const cases[][2] = {{"hello\n", "a.csv:1: this is not a trace"},
                                           {"t,x,x\n", "a.csv:1: two columns"},
                                           {"t,x,y\n0,1\n", "a.csv:2: the row has 2 cells"},
                                           {"t,x\n\n0,nan\n", "a.csv:3: x: 'nan'"},
                                           {"t,x\n# a!,b\n#0,1\n#REF!,1\n", "a.csv:4: t: '#REF!'"},
                                           {"t;x\n#N/A;1\n", "a.csv:2: t: '#N/A'"},
                                           {"t,x\n0,\"1\n", "a.csv:2: a quote is never closed"}};
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        vt_error error = {0};
        trace_row row;
        trace_reader *reader = reader_of(cases[i][0], &error);
        assert_true(!reader || trace_reader_next(reader, &row, &error) == READ_ERROR);
        assert_contains(error.message, cases[i][1]);
        trace_reader_close(reader);
    }
}

/* Checks whether the rows match the reference, and returns what is said of them. */
static vt_buffer compare(const char *reference, const trace_row *rows, size_t count, bool matches)
{
    trace_reader *reader = reader_of(reference, NULL);
    trace_comparison *result = trace_comparison_create(reader, trace_usual_tolerances());
    for (size_t i = 0; i < count; i++)
        assert_true(trace_comparison_add(result, &rows[i], NULL));
    assert_true(trace_comparison_finish(result, NULL));
    assert_int_equal(trace_comparison_matches(result), matches);
    vt_buffer words = {0};
    trace_comparison_describe(result, &words);
    free(result);
    trace_reader_close(reader);
    return words;
}

TEST(numbers_match_within_a_millimetre_and_a_hundredth_of_a_degree)
{
    const trace_row rows[] = {row_at(0, 10.1, 0.01), row_at(1, 9.9, -179.996)};
    assert_int_equal(compare("t,x,yaw\n0,10,0\n1,10,179.996\n", rows, 2, true).length, 0);
}

TEST(a_failure_names_the_first_and_the_worst_difference)
{
    const trace_row rows[] = {row_at(0, 10, 0), row_at(1, 10, 0.02), row_at(2, 17, 0),
                              row_at(3, 11, 0)};
    vt_buffer words = compare("t,x,yaw\n0,10,0\n1,10,0\n2,10,0\n3,10,0\n", rows, 4, false);
    assert_contains(
        words.text,
        "first difference at t = 1.000000: yaw is 0.0200 where the reference has 0.0000");
    assert_contains(words.text, "worst difference at t = 2.000000: x is 17.0000");
    assert_contains(words.text, "3 of 4, from line 3");
    vt_buffer_free(&words);
}

TEST(a_run_of_another_length_or_an_emptied_cell_fails)
{
    const trace_row rows[] = {row_at(0, 1, 0), row_at(1, (double)NAN, 0)};
    vt_buffer words[] = {compare("t,x\n0,1\n", rows, 2, false),
                         compare("t,x\n0,1\n1,1\n", rows, 1, false),
                         compare("t,x\n0,1\n1,1\n", rows, 2, false)};
    assert_contains(words[0].text, "the run has 2 rows");
    assert_contains(words[1].text, "where the reference has 2");
    assert_contains(words[2].text, "x is empty");
    for (size_t i = 0; i < VT_COUNT_OF(words); i++)
        vt_buffer_free(&words[i]);
}

/* The verdict lasts until the next call. */
static const verdict *diff(const char *reference, const char *actual, verdict_kind kind)
{
    static verdict found;
    static scratch_path path;
    verdict_free(&found);
    path = scratch_file("b.csv", actual);
    trace_diff(scratch_file("a.csv", reference).text, path.text, trace_usual_tolerances(), &found);
    assert_int_equal(found.kind, kind);
    return &found;
}

TEST(the_worst_difference_is_the_one_that_moves_the_picture_most)
{
    /* 200 cm is 1.1 degrees from 100 m away, and 30 cm is 4.3 from 4 m. */
    const trace_comparison *trace =
        diff("t,x,y,z,yaw,pivot_x,pivot_y,pivot_z,screen_x\n0,0,0,10000,0,0,0,0,50\n"
             "1,0,0,400,0,0,0,0,-5652\n2,0,0,400,0,0,0,0,50\n3,0,0,400,0,0,0,0,50\n",
             "t,x,y,z,yaw,pivot_x,pivot_y,pivot_z,screen_x\n0,200,0,10000,0,0,0,0,50\n"
             "1,0,0,400,0,0,0,0,-900\n2,0,30,400,0,0,0,0,53\n3,0,0,400,4,0,0,0,50\n",
             VERDICT_FAILED)
            ->trace;
    assert_int_equal(trace->worst.column, TRACE_Y);
    assert_near(trace->worst.time, 2, 0);
    assert_near(trace->worst_of[TRACE_SCREEN_X].gap, 3, 0);
}

TEST(a_diff_says_what_it_did_not_compare_and_never_passes_on_nothing)
{
    const verdict *found = diff("t,x,mine\n0,1,2\n", "T;Yaw;X\n0;5;1,05\n", VERDICT_PASSED);
    assert_contains(found->notes.text, "not in the reference, so not compared: yaw\n");
    assert_contains(found->notes.text, "not columns of a trace, so not compared: mine\n");
    assert_contains(diff("t,x,y\n0,1,2\n", "t,x\n0,1\n", VERDICT_FAILED)->reasons.text,
                    "in the reference but missing here: y;");
    diff("t,x\n0,1\n", "t,x\n", VERDICT_FAILED);
    diff("t,x\n", "t,x\n", VERDICT_BROKEN);
    assert_contains(diff("t,x\n0,1\n", "t,x\n0,one\n", VERDICT_BROKEN)->reasons.text,
                    "b.csv:2: x:");
}

static bool holds(const char *text)
{
    trace_row row = row_at(1, 10, 180);
    row.cells[TRACE_SELECTED].text = "ann|bob";
    expectation wanted;
    assert_true(expectation_parse(&wanted, vt_span_of(text), NULL));
    vt_buffer reason = {0};
    bool held = expectation_holds(&wanted, &row, trace_usual_tolerances(), &reason);
    assert_int_equal(reason.length == 0, held);
    vt_buffer_free(&reason);
    return held;
}

TEST(expectations_follow_the_same_rules)
{
    assert_true(holds("x 10.1") && !holds("x 10.2") && holds("X 12, 2") && !holds("x 10.01 0"));
    assert_true(holds("yaw -180") && !holds("yaw 179.98"));
    assert_true(holds("selected BOB|ann") && !holds("selected ann"));
    assert_true(holds("lock \"\"") && holds("y \"\"") && !holds("y 0") && !holds("x \"\""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_stay_text_and_read_back),
        cmocka_unit_test(a_spreadsheets_version_is_read_by_column_name),
        cmocka_unit_test(a_damaged_trace_names_its_line),
        cmocka_unit_test(numbers_match_within_a_millimetre_and_a_hundredth_of_a_degree),
        cmocka_unit_test(a_failure_names_the_first_and_the_worst_difference),
        cmocka_unit_test(a_run_of_another_length_or_an_emptied_cell_fails),
        cmocka_unit_test(the_worst_difference_is_the_one_that_moves_the_picture_most),
        cmocka_unit_test(a_diff_says_what_it_did_not_compare_and_never_passes_on_nothing),
        cmocka_unit_test(expectations_follow_the_same_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
