#include "input/command.h"
#include "support/support.h"

#include <math.h>

static command_storage storage;

static command parsed(const char *line)
{
    command cmd;
    vt_error error;
    if (!command_parse(vt_span_of(line), &cmd, &storage, &error))
        fail_msg("%s", error.message);
    return cmd;
}

static void assert_written(const char *line, const char *expected)
{
    command cmd = parsed(line);
    vt_buffer written = {0};
    assert_true(command_check(&cmd, NULL));
    command_format(&cmd, &written);
    assert_string_equal(vt_buffer_text(&written), expected);
    vt_buffer_free(&written);
}

static void assert_refused(const char *line, const char *cause)
{
    command cmd;
    vt_error error;
    assert_false(command_parse(vt_span_of(line), &cmd, &storage, &error));
    assert_contains(error.message, cause);
}

static const char *const line_of_kind[] = {"key LeftShift down",
                                           "button right up",
                                           "pointer out",
                                           "pointer hud 3 4",
                                           "p2 pointer 10.5 -2",
                                           "mouse 1 -1",
                                           "wheel 0.1",
                                           "stick right 1 -0.5",
                                           "trigger left 0.25",
                                           "pad leftshoulder down",
                                           "touch 3 move 100 200",
                                           "cursor on",
                                           "window blur",
                                           "window focus",
                                           "window 1 1",
                                           "p1 set boundary.points 0 0, 10 0, 0 10",
                                           "mode hero",
                                           "look 40 0",
                                           "move 0 1",
                                           "view 1 2 3 -50 900",
                                           "travel 1 2 3 -50 900 0.5",
                                           "cancel",
                                           "focus 1 2 0",
                                           "focus a fit 2",
                                           "projection orthographic",
                                           "tracking auto_frame",
                                           "camera far",
                                           "bookmark recall home",
                                           "snap",
                                           "rig aim",
                                           "shoulder",
                                           "driver tension 0.5",
                                           "shift push hit 5 0 0.2 turn 4",
                                           "shift clear hit 1",
                                           "lock right",
                                           "lock target dummy",
                                           "shake 0 0 0 1",
                                           "rail end",
                                           "rail tour 2",
                                           "sequence end",
                                           "sequence keep",
                                           "sign wall",
                                           "say \"Two words\" and the rest",
                                           "autopilot on",
                                           "aim on",
                                           "weigh 2",
                                           "mute off",
                                           "share",
                                           "shared follow 1 2 3 900 0 7",
                                           "goto",
                                           "company on",
                                           "spawn target \"a, <b>\" 0 0",
                                           "crowd 500",
                                           "box wall 0 0 0 1 2 3 terrain pawn",
                                           "place a 1 2 3 90",
                                           "glide a 1 2 3 45",
                                           "release a",
                                           "remove a",
                                           "track a 0",
                                           "priority a -1",
                                           "drive car 1 -0.25 handbrake",
                                           "steer hero 0 1 0 sprint aim",
                                           "select a",
                                           "deselect",
                                           "order a 1 2",
                                           "respawn car",
                                           "state a 1 2 3.0000002 -0.0001",
                                           "call driver name tension value 0.5"};

TEST(every_kind_of_command_reads_back_exactly)
{
    assert_int_equal(VT_COUNT_OF(line_of_kind), COMMAND_KIND_COUNT);
    for (command_kind kind = 0; kind < COMMAND_KIND_COUNT; kind++) {
        assert_int_equal(parsed(line_of_kind[kind]).kind, kind);
        assert_written(line_of_kind[kind], line_of_kind[kind]);
    }
}

TEST(case_commas_quotes_and_symbols_are_accepted)
{
    assert_written("P2  KEY\tw DOWN", "p2 key W down");
    assert_written("look 40, 0", "look 40 0");
    assert_written("key = down", "key Equals down");
    assert_written("key \";\" up", "key Semicolon up");
    assert_written("pad PadUp down", "pad dpup down");
    assert_written("set topdown.movement = \"smooth\"", "set topdown.movement smooth");
    assert_written("set boundary.region \"\"", "set boundary.region \"\"");
    assert_written("mute yes", "mute on");
}

TEST(optional_words_may_be_left_out)
{
    command push = parsed("shift push hit 5 0 0.2 4");
    assert_int_equal(push.code, 0);
    assert_near(command_number_or(&push, 3, -1), 4, 0);
    assert_near(command_number_or(&push, 4, -1), -1, 0);
    assert_false(parsed("focus scout 2").on);
    assert_true(parsed("focus scout fit").on);
}

TEST(keys_have_their_usb_numbers)
{
    const struct {
        const char *name;
        int number;
    } keys[] = {{"A", 4},         {"W", 26},       {"0", 39},        {"Space", 44},
                {"/", 56},        {"F1", 58},      {"PageUp", 75},   {"Up", 82},
                {"Keypad+", 87},  {"Keypad0", 98}, {"Keypad=", 103}, {"F24", 115},
                {"RightGUI", 231}};
    for (size_t i = 0; i < VT_COUNT_OF(keys); i++) {
        int key = 0;
        assert_true(key_parse(vt_span_of(keys[i].name), &key, NULL));
        assert_int_equal(key, keys[i].number);
    }
}

TEST(an_error_names_the_word_and_offers_the_nearest)
{
    assert_refused("glid a 1 2 3", "did you mean 'glide'?");
    assert_refused("key Spaec down", "did you mean 'Space'?");
    assert_refused("mode chace", "did you mean 'chase'?");
    assert_refused("key W pressed", "expected down|up");
    assert_refused("look 40", "PITCH is missing (usage: look YAW PITCH)");
    assert_refused("look nan 0", "YAW: 'nan' is not a finite number");
    assert_refused("wheel 1,5", "decimal comma");
    assert_refused("stick left 2 0", "from -1 to 1");
    assert_refused("crowd 1.5", "whole number");
    assert_refused("box a 0 0 0 1 1 1 camra", "did you mean 'camera'?");
    assert_refused("pointer 10", "Y is missing");
    assert_refused("p3 snap", "p1 or p2");
    assert_refused("set topdown.speed", "value is missing");
}

TEST(a_command_made_in_code_is_held_to_the_same_rules)
{
    assert_false(command_check(&(command){COMMAND_LOOK, .numbers = {NAN, 0}}, NULL));
    assert_false(command_check(&(command){COMMAND_KEY, .code = 500}, NULL));
    assert_false(command_check(&(command){COMMAND_MODE, .code = 3}, NULL));
    assert_false(command_check(&(command){COMMAND_RIG}, NULL));
    assert_true(command_check(&(command){COMMAND_LOOK, .numbers = {1, 2}}, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_command_reads_back_exactly),
        cmocka_unit_test(case_commas_quotes_and_symbols_are_accepted),
        cmocka_unit_test(optional_words_may_be_left_out),
        cmocka_unit_test(keys_have_their_usb_numbers),
        cmocka_unit_test(an_error_names_the_word_and_offers_the_nearest),
        cmocka_unit_test(a_command_made_in_code_is_held_to_the_same_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
