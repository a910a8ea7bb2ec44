/* Another game's recordings with other settings, from the command line and in the timeline. */
#include "other_game.h"

#include <stdlib.h>

TEST(a_retuning_sees_the_levels_walls_or_says_that_it_sees_none)
{
    need_meshes();
    for (int with_level = 0; with_level < 2; with_level++) {
        other_game other;
        other_game_start(&other, wall_preset, NULL);
        scratch_path path = other_game_record(&other, "wall.vcap", with_level);
        other_game_stand(&other, 10);
        /* The level stays where it was, and the rows are from its origin. */
        other.origin = other.frame.subject.position = (vt_vec3){30, 5, -70};
        vt_pipeline_shift_origin(other.camera, &other.origin);
        other_game_stand(&other, 100);
        other_game_end(&other);
        assert_replays_exactly(path.text);
        assert_near(last_arm(path.text, NULL, NULL), 180, 1);
        assert_near(last_arm(path.text, "rig.default.distance=600", with_level ? NULL : "no walls"),
                    with_level ? 180 : 600, 1);
    }
}

TEST(a_retuning_of_the_buffer_does_not_borrow_the_answers_to_other_sweeps)
{
    other_game other;
    other_game_start(&other, wall_preset, NULL);
    other_game_stand(&other, 10);
    assert_int_equal(vt_pipeline_keep_recent(other.camera, 1, VT_RECENT_BYTES, NULL), VT_OK);
    other_game_stand(&other, 100);
    scratch_path path = other_game_save_recent(&other, "kept.vcap");
    other_game_end(&other);
    assert_near(last_arm(path.text, NULL, NULL), 180, 1);
    assert_near(last_arm(path.text, "rig.default.distance=450", "no walls"), 450, 1);
}

TEST(a_retuning_sees_a_box_where_it_has_moved_to)
{
    other_game other;
    other_game_start(&other, wall_preset, NULL);
    other.frame.subject.position.z = -20;
    scratch_path path = other_game_record(&other, "box.vcap", false);
    for (int i = 0; i <= 100; i++) {
        vt_record_box door = {LIFT, {(float)(100 - i) / 10, 1, -14.5f}, {4, 6, 1}};
        assert_int_equal(vt_pipeline_record_box(other.camera, &door), VT_OK);
        other_game_stand(&other, 1);
    }
    other_game_end(&other);
    assert_near(last_arm(path.text, "rig.default.distance=900", "no level"), 500 - 20, 1);
}

static char *row_at(runner *session, double seconds)
{
    ask(session, RUNNER_SEEK, seconds);
    return rows_of(runner_game(session));
}

TEST(the_timeline_seeks_exactly_and_tunes_side_by_side)
{
    other_game other;
    other_game_start(&other, varied_preset, NULL);
    scratch_path path = other_game_record(&other, "seek.vcap", false);
    other_game_play(&other, 12);
    other_game_end(&other);
    char *trace = trace_of(path.text, (tuning){0});
    runner *session = open_replay(path.text);
    const double times[] = {9.5, 2.25, 0, 7, 11};
    for (size_t i = 0; i < VT_COUNT_OF(times); i++) {
        char *row = row_at(session, times[i]);
        assert_contains(trace, row);
        free(row);
    }
    const world *shown = game_get_report(runner_game(session)).world;
    assert_int_not_equal(world_find(shown, "target 11"), VT_NO_ID);
    assert_int_not_equal(world_find(shown, "box 42"), VT_NO_ID);

    tell(session, "set rig.default.fov 20\nset rig.near.fov 20");
    ask(session, RUNNER_SEEK, 0.1);
    wait_for(session, 0.5);
    assert_true(same_bodies(runner_game(session), runner_new_game(session)));
    assert_near(game_player(runner_new_game(session), 0).output->view.fov, 20, 0.01);
    assert_contains(game_player(runner_new_game(session), 0).problem, "no walls");
    assert_string_equal(game_player(runner_game(session), 0).problem, "");
    path_list presets = {0};
    assert_true(runner_external_presets(session, &presets, NULL));
    assert_string_equal(presets.paths[0], other.preset.text);
    path_list_free(&presets);
    runner_destroy(session);
    free(trace);
}

TEST(a_change_in_the_panel_holds_from_the_first_frame)
{
    other_game other;
    other_game_start(&other, wall_preset, NULL);
    other.frame.subject.position.z = -20;
    other.frame.look.degrees.x = 90;
    scratch_path path = other_game_record(&other, "still.vcap", false);
    other_game_stand(&other, 1);
    other.frame.look.degrees.x = 0;
    other_game_stand(&other, 50);
    other_game_end(&other);
    runner *session = open_replay(path.text);
    tell(session, "set rig.default.distance 800");
    wait_for(session, 0.1);
    const camera_output *after = game_player(runner_new_game(session), 0).output;
    assert_near(after->view.yaw, 90, 0.01);
    assert_near(after->arm, 800, 0.1);
    assert_near(runner_compared(session)->after.figures[VT_FEEL_PEAK_ACCELERATION], 0, 1);
    runner_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_retuning_sees_the_levels_walls_or_says_that_it_sees_none),
        cmocka_unit_test(a_retuning_of_the_buffer_does_not_borrow_the_answers_to_other_sweeps),
        cmocka_unit_test(a_retuning_sees_a_box_where_it_has_moved_to),
        cmocka_unit_test(the_timeline_seeks_exactly_and_tunes_side_by_side),
        cmocka_unit_test(a_change_in_the_panel_holds_from_the_first_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
