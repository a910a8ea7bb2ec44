/* Another game's recordings: what the library writes, the tools play the same. */
#include "other_game.h"

TEST(every_call_and_input_replays_exactly_from_the_start_and_from_mid_game)
{
    for (uint64_t seed = 1; seed <= 9; seed++) {
        other_game other;
        other_game_start(&other, varied_preset, NULL);
        other.seed = seed;
        other_game_play(&other, seed % 3 == 0 ? 0 : 15);
        scratch_path path = other_game_record(&other, "random.vcap", false);
        other_game_play(&other, 20);
        other_game_end(&other);
        assert_replays_exactly(path.text);
    }
}

TEST(the_buffer_replays_exactly_while_it_reaches_back_to_the_first_update)
{
    other_game other;
    other_game_start(&other, varied_preset, NULL);
    assert_int_equal(vt_pipeline_keep_recent(other.camera, 30, VT_RECENT_BYTES, NULL), VT_OK);
    other_game_play(&other, 31);
    scratch_path path = other_game_save_recent(&other, "early.vcap");
    other_game_end(&other);
    assert_replays_exactly(path.text);
}

/* A camera that rests through the whole lead-in may wake a little differently. */
TEST(later_the_buffer_mostly_replays_within_the_tolerances_of_a_check)
{
    int passed = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        other_game other;
        other_game_start(&other, varied_preset, NULL);
        other.seed = seed;
        other_game_play(&other, 3);
        assert_int_equal(vt_pipeline_keep_recent(other.camera, 10, VT_RECENT_BYTES, NULL), VT_OK);
        other_game_play(&other, 45);
        scratch_path path = other_game_save_recent(&other, "late.vcap");
        other_game_end(&other);
        verdict result;
        check_setup setup = usual_check();
        check_script(path.text, &setup, &result);
        passed += result.kind == VERDICT_PASSED;
        verdict_free(&result);
    }
    print_message("%d of 20 pass\n", passed);
    assert_in_range(passed, 17, 20);
}

TEST(a_sequence_and_its_skip_replay_exactly)
{
    other_game other;
    other_game_start(&other, "[sequence.s.shot.a]\ncamera = topdown\nblend_time = 1\n", NULL);
    scratch_path path = other_game_record(&other, "sequence.vcap", false);
    other_game_stand(&other, 5);
    assert_int_equal(vt_pipeline_request(other.camera, 1, "s", NULL), VT_OK);
    other_game_stand(&other, 30);
    assert_int_equal(vt_pipeline_skip(other.camera), VT_OK);
    other_game_stand(&other, 90);
    other_game_end(&other);
    assert_replays_exactly(path.text);
}

TEST(a_recording_with_no_frame_plays)
{
    other_game other;
    other_game_start(&other, varied_preset, NULL);
    scratch_path path = other_game_record(&other, "empty.vcap", false);
    other_game_end(&other);
    assert_replays_exactly(path.text);
}

TEST(lines_that_do_not_belong_are_refused_by_line)
{
    static const char *const cases[][2] = {
        {"vantage 2\n0 call ease\n", ":2: 'call' belongs in another game's recording"},
        {"vantage 2\nlevel 0000000000000000 a.obj\n", ":2: level: it belongs after"},
        {"vantage 2\nrecording external\nmap demo\n0 start\n", ":3: another game's recording has"},
        {"vantage 2\nrecording external\nplayers 2\n0 start\n", ":3: another game's recording has"},
        {"vantage 2\nrecording external\n0 start\n1 mode hero\n2 end\n", ":4: another game's"},
        {"vantage 2\nrecording external\n0 start\n9 call snap dt\n", ":4: call snap: dt: a value"}};
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        scratch_path path = scratch_file("bad.vcap", cases[i][0]);
        vt_error error;
        assert_false(playback_verify(&(playback_setup){path.text}, NULL, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_call_and_input_replays_exactly_from_the_start_and_from_mid_game),
        cmocka_unit_test(the_buffer_replays_exactly_while_it_reaches_back_to_the_first_update),
        cmocka_unit_test(later_the_buffer_mostly_replays_within_the_tolerances_of_a_check),
        cmocka_unit_test(a_sequence_and_its_skip_replay_exactly),
        cmocka_unit_test(a_recording_with_no_frame_plays),
        cmocka_unit_test(lines_that_do_not_belong_are_refused_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
