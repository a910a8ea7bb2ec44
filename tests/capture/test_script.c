#include "capture/script.h"
#include "support/support.h"
#include "text/file.h"

#include <stdlib.h>
#include <string.h>

static script *parse(const char *text, vt_error *error)
{
    return script_load(scratch_file("a.vcap", text).text, error);
}

static void assert_refused(const char *text, const char *message)
{
    vt_error error = {0};
    assert_null(parse(text, &error));
    assert_contains(error.message, message);
}

TEST(a_bare_script_has_the_documented_header)
{
    script *source = parse("vantage 1", NULL);
    const script_header *header = &source->header;
    assert_true(header->width == 1280 && header->height == 720 && header->fps == 60);
    assert_true(header->players == 1 && header->seed == 1 && !header->map.name);
    assert_int_equal(source->end, 0);
    script_close(source);
}

static void assert_is_the_sample(script *source)
{
    assert_non_null(source);
    assert_string_equal(source->header.map.name, "my map.ini");
    assert_true(source->header.width == 640 && source->header.height == 360);
    script_cursor cursor = script_cursor_for(source, SCRIPT_COMMAND);
    script_line line;
    assert_int_equal(script_next(source, &cursor, source->end, &line, NULL), READ_ITEM);
    assert_true(vt_span_is(line.text, "spawn unit Zoë 1, 2"));
    assert_int_equal(line.number, 6);
    assert_int_equal(source->end, 5 * SCRIPT_TICKS_PER_SECOND / 2);
    script_close(source);
}

TEST(any_encoding_line_end_and_spacing_reads_alike)
{
    static const char sample[] = "# mine\r\n  VANTAGE 1\rMap \"my map.ini\" ; why\n\n"
                                 "size\t640, 360\r\n\t0.5\tspawn unit Zo\xEB 1, 2 # her\n2.5 END";
    assert_is_the_sample(parse(sample, NULL));
    char wide[2 * sizeof sample] = {'\xFF', '\xFE'};
    for (size_t i = 0; sample[i]; i++)
        wide[2 + 2 * i] = sample[i];
    assert_true(vt_file_write(scratch("wide.vcap").text, wide, sizeof wide, NULL));
    assert_is_the_sample(script_load(scratch("wide.vcap").text, NULL));
}

/* The reader takes a file in pieces of 64 KB. A CR LF split between two is still one line end. */
TEST(line_numbers_hold_wherever_a_piece_of_the_file_ends)
{
    for (int padding = 65520; padding < 65528; padding++) {
        char *text = vt_text_printf("vantage 1\r\n#%*s\r\n0 jump\r\n", padding, "");
        assert_refused(text, "a.vcap:3: ");
        free(text);
    }
}

TEST(the_mark_that_dos_tools_leave_at_the_end_is_passed_over)
{
    script *source = parse("vantage 1\r\n2 end\r\n\x1A", NULL);
    assert_non_null(source);
    assert_int_equal(source->end, 2 * SCRIPT_TICKS_PER_SECOND);
    script_close(source);
}

TEST(a_bad_header_names_its_line)
{
    assert_refused("", "a.vcap:1: the file is empty");
    assert_refused("\nmap flat\n", "a.vcap:2: a script starts with the line 'vantage 2'");
    assert_refused("vantage 3\nwhatever\n", "a.vcap:1: vantage: version 3 needs a newer");
    assert_refused("vantage 1.5\n", "a.vcap:1: vantage: there is no version 1.5; write 2");
    assert_refused("vantage 0\n", "there is no version 0");
    assert_refused("vantage 1\nfps 0\n", "a.vcap:2: fps: '0' is not from 1 to 1000");
    assert_refused("vantage 1\nfps 30\nfps 60\n", "a.vcap:3: 'fps' is already given on line 2");
    assert_refused("vantage 1\nplayer 2\n", "did you mean 'players'?");
    assert_refused("vantage 1\nsize 640\n", "a.vcap:2: size: it takes a width and a height");
    assert_refused("vantage 1\n1 size 3 3\n", "a.vcap:2: 'size' belongs in the header");
    assert_refused("vantage 1\n| stray\n", "a.vcap:2:");
    assert_refused("vantage 1\n0 snap\nfps 30\n", "a.vcap:3: 'fps' belongs in the header");
}

TEST(a_bad_line_names_itself)
{
    assert_refused("vantage 1\n2 snap\n1 snap\n", "a.vcap:3: the time 1 is before the 2 of line 2");
    assert_refused("vantage 1\n1,5 snap\n", "decimal comma");
    assert_refused("vantage 1\n-1 snap\n", "a.vcap:2: the time '-1' is not from 0");
    assert_refused("vantage 1\n1e9 end\n", "is not from 0 to 86400 seconds");
    assert_refused("vantage 1\n1\n", "a.vcap:2:");
    assert_refused("vantage 1\n1 loook 1 2\n", "did you mean 'look'?");
    assert_refused("vantage 1\n1 expcet yaw 2\n", "did you mean 'expect'?");
    assert_refused("vantage 1\n1 p1 expcet yaw 2\n", "did you mean 'expect'?");
    assert_refused("vantage 1\n1 expect jaw 2\n", "did you mean 'yaw'?");
    assert_refused("vantage 1\n1 expect yaw 1,5\n", "decimal comma");
    assert_refused("vantage 1\n1 expect yaw nan\n", "not a finite number");
    assert_refused("vantage 1\n1 expect yaw 1 -1\n", "negative");
    assert_refused("vantage 1\n1 p2 expect yaw 1\n", "a.vcap:2: there is no second player");
    assert_refused("vantage 1\n1 end now\n", "a.vcap:2: 'now' is more than");
    assert_refused("vantage 1\n1 start\n", "at time 0");
}

TEST(a_shot_is_a_plain_name_used_once)
{
    assert_refused("vantage 1\n1 shot ../up\n", "plain name");
    assert_refused("vantage 1\n1 shot /tmp/x\n", "plain name");
    assert_refused("vantage 1\n1 shot a\\b\n", "plain name");
    assert_refused("vantage 1\n1 shot a\n2 shot A\n", "a.vcap:3: an earlier shot");
}

TEST(a_cut_recording_drops_its_half_line_and_says_where)
{
    script *source = parse("vantage 1\nrecording\n0 start\n0.5 frame\n0.5 look 12", NULL);
    assert_contains(source->warning.message, "a.vcap:5: the recording is cut short");
    assert_false(source->kinds & SCRIPT_COMMAND);
    assert_int_equal(source->end, SCRIPT_TICKS_PER_SECOND / 2);
    script_close(source);
    assert_refused("vantage 1\nrecording\n0 snap\n0 sn", "a.vcap:4: the recording is cut short");
}

TEST(lines_after_the_end_are_remarked_on_and_never_fall_due)
{
    script *source = parse("vantage 1\n1 end\n2 snap\n", NULL);
    script_cursor cursor = script_cursor_for(source, SCRIPT_COMMAND);
    script_line line;
    assert_int_equal(script_next(source, &cursor, 9 * source->end, &line, NULL), READ_END);
    assert_contains(source->warning.message, "a.vcap:2: the run ends here");
    script_close(source);
}

TEST(a_header_reads_back_with_its_copies)
{
    script_header header = script_header_defaults();
    char bytes[200];
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (char)(i * 7);
    script_file_keep(&header.map, "it's #1.ini", vt_span_of("[map] # kept\n\n| a = 1\n"));
    script_file_keep(&header.heightmap, "h.png", (vt_span){bytes, sizeof bytes});
    vt_buffer text = {0};
    script_header_write(&header, &text);
    script *source = parse(text.text, NULL);
    assert_string_equal(source->header.map.name, header.map.name);
    assert_string_equal(source->header.map.copy.text, header.map.copy.text);
    assert_memory_equal(source->header.heightmap.copy.text, bytes, sizeof bytes);
    script_close(source);
    script_header_free(&header);
    vt_buffer_free(&text);
}

TEST(every_time_reads_back_exactly)
{
    uint64_t seed = 3;
    for (int i = 0; i < 20000; i++) {
        int64_t ticks = script_ticks((double)random_between(&seed, 0, SCRIPT_MAX_SECONDS - 1)) + i;
        int64_t read = -1;
        assert_true(script_parse_time(vt_span_of(script_format_time(ticks).text), &read, NULL));
        assert_int_equal(read, ticks);
    }
    assert_string_equal(script_format_time(10 * SCRIPT_TICKS_PER_SECOND).text, "10");
    assert_string_equal(script_format_time(1667 * SCRIPT_TICKS_PER_GRAIN).text, "0.01667");
}

TEST(frame_ends_do_not_drift_at_a_rate_that_ticks_do_not_divide)
{
    int64_t now = 0;
    for (int frame = 0; frame < 997 * 600; frame++)
        now = script_next_frame_end(now, 997);
    assert_int_equal(now, 600 * SCRIPT_TICKS_PER_SECOND);
}

TEST(references_lie_beside_their_script)
{
    static const char *const cases[][3] = {{"a.b/walk.vcap", NULL, "a.b/walk.csv"},
                                           {"walk.VCAP", "door", "walk.door.png"},
                                           {"walk.csv", NULL, "walk.csv.csv"}};
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        char *path = script_reference_path(cases[i][0], cases[i][1]);
        assert_string_equal(path, cases[i][2]);
        free(path);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_script_has_the_documented_header),
        cmocka_unit_test(any_encoding_line_end_and_spacing_reads_alike),
        cmocka_unit_test(the_mark_that_dos_tools_leave_at_the_end_is_passed_over),
        cmocka_unit_test(line_numbers_hold_wherever_a_piece_of_the_file_ends),
        cmocka_unit_test(a_bad_header_names_its_line),
        cmocka_unit_test(a_bad_line_names_itself),
        cmocka_unit_test(a_shot_is_a_plain_name_used_once),
        cmocka_unit_test(a_cut_recording_drops_its_half_line_and_says_where),
        cmocka_unit_test(lines_after_the_end_are_remarked_on_and_never_fall_due),
        cmocka_unit_test(a_header_reads_back_with_its_copies),
        cmocka_unit_test(every_time_reads_back_exactly),
        cmocka_unit_test(frame_ends_do_not_drift_at_a_rate_that_ticks_do_not_divide),
        cmocka_unit_test(references_lie_beside_their_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
