/* Mesh levels in live play and in recordings. */
#include "runner_support.h"

#include "text/file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static vt_error error;

/* A floor with a wall on it; a large one is padded past what a recording copies. */
static scratch_path save_level(const char *name, int height, bool large)
{
    vt_buffer text = {0};
    vt_buffer_printf(&text, "o floor\nv -9 %d -9\nv -9 %d 9\nv 9 %d 9\nv 9 %d -9\nf 1 2 3 4\n",
                     height, height, height, height);
    vt_buffer_add(&text, "o wall\nv 0 9 -9\nf 1 4 5\n");
    while (large && text.length <= MAP_MAX_COPIED_MESH_BYTES)
        vt_buffer_add(&text, "# padding\n");
    scratch_path path = scratch_file(name, text.text);
    vt_buffer_free(&text);
    return path;
}

static float hero_height(const runner *session)
{
    return world_first_body(game_get_report(runner_game(session)).world, BODY_HERO)
        ->pose.position.z;
}

/* The capture goes in another folder than the level. */
static void record(scratch_path level)
{
    runner *session = open_live(level.text, 1, (tuning){0});
    assert_works(vt_folder_create(scratch("takes").text, &error));
    assert_works(runner_start_recording(session, scratch("takes/a.vcap").text, NULL, &error));
    tell(session, "key W down");
    wait_for(session, 4);
    runner_destroy(session);
}

static void assert_replays_exactly(void)
{
    assert_same_text(trace_of(scratch("takes/a.vcap").text, (tuning){0}),
                     read_text(scratch("takes/a.csv").text));
}

static void assert_checks(bool update, verdict_kind kind)
{
    check_setup setup = usual_check();
    setup.update = update;
    verdict found = {0};
    check_script(scratch("takes/a.vcap").text, &setup, &found);
    assert_string_equal(verdict_word(found.kind), verdict_word(kind));
    verdict_free(&found);
}

TEST(a_mesh_starts_with_the_hero_and_reloads_unless_it_is_broken)
{
    scratch_path level = save_level("live.obj", 1, false);
    runner *session = open_live(level.text, 1, (tuning){0});
    assert_int_equal(game_player(runner_game(session), 0).mode, MODE_HERO);
    assert_near(hero_height(session), 100, 0.01);
    save_level("live.obj", 2, false);
    assert_works(runner_reload_map(session, &error));
    assert_near(hero_height(session), 200, 0.01);
    scratch_file("live.obj", "v 1");
    assert_false(runner_reload_map(session, &error));
    wait_for(session, 1);
    assert_near(hero_height(session), 200, 0.01);
    runner_destroy(session);
}

TEST(every_file_of_a_mesh_is_watched)
{
    scratch_file("paint.mtl", "newmtl a\nKd 1 0 0\n");
    scratch_file("b.obj", "mtllib paint.mtl\nv 0 0 0\nv 9 0 0\nv 0 0 9\nf 1 2 3\n");
    runner *session =
        open_live(scratch_file("b.ini", "[map]\n[mesh.b]\nfile = b.obj").text, 1, (tuning){0});
    assert_string_equal(runner_map_file(session, 1), scratch("b.obj").text);
    assert_string_equal(runner_map_file(session, 2), scratch("paint.mtl").text);
    assert_null(runner_map_file(session, 3));
    runner_destroy(session);
}

TEST(a_recording_holds_a_small_mesh)
{
    record(save_level("small.obj", 1, false));
    save_level("small.obj", 2, false);
    assert_checks(false, VERDICT_FAILED);
    assert_int_equal(unlink(scratch("small.obj").text), 0);
    assert_replays_exactly();
}

TEST(a_recording_refers_to_a_large_mesh_by_path_and_hash)
{
    record(save_level("large.obj", 1, true));
    char *text = read_text(scratch("takes/a.vcap").text);
    assert_contains(text, "\nmap ../large.obj\n");
    assert_int_equal(
        strncmp(strstr(text, "\nmesh ") + strlen("\nmesh 0123456789abcdef"), " large.obj\n0", 12),
        0);
    free(text);
    assert_replays_exactly();
    assert_checks(false, VERDICT_PASSED);

    save_level("large.obj", 2, true);
    runner *session = open_replay(scratch("takes/a.vcap").text);
    assert_contains(runner_notices(session), "the mesh large.obj has changed since");
    runner_destroy(session);
    assert_checks(false, VERDICT_FAILED);
    assert_checks(true, VERDICT_UPDATED);
    assert_checks(false, VERDICT_PASSED);
    session = open_replay(scratch("takes/a.vcap").text);
    assert_null(strstr(runner_notices(session), "changed"));
    runner_destroy(session);

    assert_int_equal(unlink(scratch("large.obj").text), 0);
    assert_null(playback_open(&(playback_setup){scratch("takes/a.vcap").text}, &error));
    assert_contains(error.message, "large.obj: cannot open it");
}

TEST(a_recording_of_release_1_0_ignores_its_maps_mesh_sections)
{
    scratch_path path =
        scratch_file("old.vcap", "vantage 1\nrecording\nmap old.ini\n| [map]\n"
                                 "| [mesh.rock]\n| file = rock.fbx\n0 start\n1 end\n");
    playback *run = playback_open(&(playback_setup){path.text}, &error);
    assert_works(run);
    assert_int_equal(run->level->solid_count, 0);
    playback_close(run);
}

TEST(a_mesh_line_needs_its_hash)
{
    scratch_path path = scratch_file("bad.vcap", "vantage 2\nmesh level.obj\n1 end\n");
    assert_null(playback_open(&(playback_setup){path.text}, &error));
    assert_contains(error.message, "bad.vcap:2: mesh: it takes a hash of 16 hexadecimal digits");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mesh_starts_with_the_hero_and_reloads_unless_it_is_broken),
        cmocka_unit_test(every_file_of_a_mesh_is_watched),
        cmocka_unit_test(a_recording_holds_a_small_mesh),
        cmocka_unit_test(a_recording_refers_to_a_large_mesh_by_path_and_hash),
        cmocka_unit_test(a_recording_of_release_1_0_ignores_its_maps_mesh_sections),
        cmocka_unit_test(a_mesh_line_needs_its_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
