/* `check` on another game's recordings, as its preset and its level change. */
#include "other_game.h"
#include "text/file.h"

#include <stdlib.h>

/* `part` is somewhere in what the check says. */
static void assert_check(const char *path, check_setup setup, verdict_kind kind, const char *part)
{
    verdict result;
    check_script(path, &setup, &result);
    char *said = vt_text_printf("%s%s%s%s", vt_buffer_text(&result.reasons),
                                vt_buffer_text(&result.changed_keys),
                                vt_buffer_text(&result.map_changes), vt_buffer_text(&result.notes));
    if (result.kind != kind || (!part[0] && said[0]))
        fail_msg("verdict %d: %s", result.kind, said);
    assert_contains(said, part);
    free(said);
    verdict_free(&result);
}

TEST(what_a_crash_leaves_plays_and_passes)
{
    other_game other;
    other_game_start(&other, varied_preset, NULL);
    scratch_path path = other_game_record(&other, "crash.vcap", false);
    other_game_stand(&other, 54);
    assert_check(path.text, usual_check(), VERDICT_PASSED,
                 "cut short here; it plays up to t = 0.96");
    other_game_end(&other);
}

TEST(check_follows_the_preset_and_update_accepts_it)
{
    other_game other;
    other_game_start(&other, "[rig.default]\ndistance = 100\n", NULL);
    scratch_path path = other_game_record(&other, "edit.vcap", false);
    other_game_stand(&other, 20);
    scratch_file("feel.ini", "[rig.default]\ndistance = 120\n[rig.new]\nfov = 33\n");
    assert_int_equal(vt_pipeline_load(other.camera, other.preset.text, NULL), VT_OK);
    other_game_stand(&other, 20);
    other_game_end(&other);
    assert_check(path.text, usual_check(), VERDICT_PASSED, ""); /* that reload is no edit */

    scratch_file("feel.ini", "[rig.default]\ndistance = 120\nfov = 41\n[rig.new]\nfov = 33\n");
    assert_check(path.text, usual_check(), VERDICT_FAILED, "rig.default.fov: ");
    check_setup update = usual_check();
    update.update = true;
    assert_check(path.text, update, VERDICT_UPDATED, "no walls");
    assert_check(path.text, usual_check(), VERDICT_PASSED, "no walls");
}

TEST(a_section_of_the_games_own_is_not_taken_for_the_showcases)
{
    other_game other;
    other_game_start(
        &other, "[car]\ngears = 6\n[rig.default]\ndistance = 100\n[hero]\nwidth = wide\n", NULL);
    scratch_path path = other_game_record(&other, "gears.vcap", false);
    other_game_stand(&other, 5);
    other_game_end(&other);
    assert_check(path.text, usual_check(), VERDICT_PASSED, "");
}

TEST(check_follows_the_level)
{
    need_meshes();
    other_game other;
    other_game_start(&other, wall_preset, NULL);
    scratch_path path = other_game_record(&other, "moved.vcap", true);
    other_game_stand(&other, 20);
    other_game_end(&other);
    assert_check(path.text, usual_check(), VERDICT_PASSED, "");
    check_setup as_recorded = usual_check();
    as_recorded.as_recorded = true;

    scratch_path level = scratch_file(
        "moved.level.obj", "v 50 0 3\nv -50 0 3\nv 0 50 3\nv 0 0 -90\nf 1 2 3\nf 2 1 4\n");
    assert_check(path.text, usual_check(), VERDICT_FAILED, "moved.level.obj: changed");
    assert_near(last_arm(path.text, NULL, "has changed"), 280, 1);
    assert_check(path.text, as_recorded, VERDICT_PASSED, "");
    assert_true(vt_os_remove(level.text));
    assert_check(path.text, usual_check(), VERDICT_BROKEN, "moved.level.obj is gone");
    assert_check(path.text, as_recorded, VERDICT_PASSED, "plays without one");
}

static void lift_the_eye(void *state, const vt_component_input *input, vt_component_output *output)
{
    (void)state, (void)input;
    output->view.position.y += 1;
}

TEST(the_games_own_modifier_is_named_and_left_out)
{
    typedef struct bob_settings {
        float height;
    } bob_settings;
    static const vt_setting rows[] = {{VT_NUMBER(bob_settings, height), "1", VT_RANGE(0, 9)}};
    static const vt_table table = {"bob", "Bob", VT_ROWS(bob_settings, rows)};
    vt_component_type bob = {sizeof bob, "bob", .order = 150, .update = lift_the_eye,
                             .tables = (const vt_table *const[]){&table, NULL}};
    other_game other;
    other_game_start(&other, "[bob]\nheight = 2\n", &bob);
    scratch_path path = other_game_record(&other, "own.vcap", false);
    other_game_stand(&other, 5);
    assert_int_equal(vt_pipeline_set(other.camera, "bob.height", "3", NULL), VT_OK);
    other_game_stand(&other, 5);
    other_game_end(&other);
    assert_check(path.text, usual_check(), VERDICT_FAILED, "own cameras and modifiers (bob)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_a_crash_leaves_plays_and_passes),
        cmocka_unit_test(check_follows_the_preset_and_update_accepts_it),
        cmocka_unit_test(a_section_of_the_games_own_is_not_taken_for_the_showcases),
        cmocka_unit_test(check_follows_the_level),
        cmocka_unit_test(the_games_own_modifier_is_named_and_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
