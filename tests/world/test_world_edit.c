#include "fixture.h"

#include "text/file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* First, because Chipmunk prints its banner only when the process makes its first space. */
TEST(chipmunk_never_prints_to_standard_output)
{
    scratch_path path = scratch_file("output.txt", "");
    fflush(stdout);
    int kept = dup(STDOUT_FILENO);
    int file = open(path.text, O_WRONLY);
    assert_true(kept >= 0 && dup2(file, STDOUT_FILENO) >= 0);
    fputs("before ", stdout);
    fixture setup = open_world(FIELD "[body.unit]\n");
    run(setup.sim, 2);
    fputs("after", stdout);
    fflush(stdout);
    assert_true(dup2(kept, STDOUT_FILENO) >= 0);
    close(file);
    close(kept);
    char *text = vt_text_load(path.text, 1000, NULL);
    assert_string_equal(text, "before after");
    free(text);
    close_world(&setup);
}

TEST(a_placed_body_stays_put_out_of_physics_and_control)
{
    fixture setup = open_world(FIELD "[body.car]\nkind = car\n");
    vt_id hero = spawn(setup.sim, BODY_HERO, "hero", 0, 5000);
    world_steer(setup.sim, hero, (hero_controls){.move = {1, 0}});
    world_drive(setup.sim, 1, (car_controls){.throttle = 1});
    assert_true(world_place(setup.sim, hero, (vt_vec3){0, 600.123f, 50}, 400, NULL));
    assert_int_equal(run(setup.sim, 3).counts[WORLD_IMPACT], 0);
    assert_vec3_near(pose_of(setup.sim, hero).position, 0, 600.123f, 50, 0);
    assert_near(pose_of(setup.sim, hero).heading, 40, 0);
    assert_int_equal(world_body(setup.sim, hero)->hold, HOLD_PLACED);

    assert_true(world_release(setup.sim, hero, NULL));
    run(setup.sim, 2);
    assert_near(pose_of(setup.sim, hero).position.z, 0, 0);
    assert_vec3_near(pose_of(setup.sim, hero).velocity, 350, 0, 0, 0.01);
    close_world(&setup);
}

TEST(a_teleport_is_flagged_for_one_frame)
{
    fixture setup = open_world(FIELD "[body.car]\nkind = car\nat = 10 20\nheading = 30\n");
    world_drive(setup.sim, 1, (car_controls){.throttle = 1});
    run(setup.sim, 1);
    assert_false(pose_of(setup.sim, 1).teleported);
    world_respawn(setup.sim, 1);
    assert_vec3_near(pose_of(setup.sim, 1).position, 10, 20, 0, 0);
    assert_vec3_near(pose_of(setup.sim, 1).velocity, 0, 0, 0, 0);
    assert_near(pose_of(setup.sim, 1).heading, 30, 0);
    world_advance(setup.sim, 0);
    world_advance(setup.sim, STEP / 3);
    assert_true(pose_of(setup.sim, 1).teleported);
    world_advance(setup.sim, STEP / 3);
    assert_false(pose_of(setup.sim, 1).teleported);
    close_world(&setup);
}

TEST(a_glide_is_exact_at_any_frames_time)
{
    fixture setup = open_world(FIELD "[body.unit]\n[solid.wall]\nat = 300 0\n");
    vt_id unit = id_of(setup.sim, "unit");
    assert_true(world_glide(setup.sim, unit, (vt_vec3){600.004f, 0, 10}, 0, NULL));
    for (int frame = 1; frame <= 500; frame++) {
        world_advance(setup.sim, WORLD_TICKS_PER_SECOND / 49);
        if (frame % 30 == 0)
            world_checkpoint(setup.sim);
        assert_vec3_near(pose_of(setup.sim, unit).position, 600.004 * frame / 49, 0,
                         10.0 * frame / 49, 0.001);
    }
    close_world(&setup);
}

TEST(a_turning_glide_runs_clockwise_round_a_circle)
{
    fixture setup = open_world(FIELD "[body.car]\nkind = car\n");
    assert_true(world_glide(setup.sim, 1, (vt_vec3){0, 1000, 0}, 45, NULL));
    run(setup.sim, 2);
    double radius = 1000 / (GLM_PI / 4);
    assert_vec3_near(pose_of(setup.sim, 1).position, radius, radius, 0, 0.001);
    assert_vec3_near(pose_of(setup.sim, 1).velocity, 1000, 0, 0, 0.001);
    assert_near(pose_of(setup.sim, 1).heading, 90, 1e-4);
    run(setup.sim, 6);
    assert_vec3_near(pose_of(setup.sim, 1).position, 0, 0, 0, 0.001);
    close_world(&setup);
}

TEST(a_released_body_goes_on_with_its_velocity_and_its_mass)
{
    fixture setup = open_world(FIELD "[body.car]\nkind = car\n[body.unit]\nat = 0 1600\n");
    assert_true(world_glide(setup.sim, 1, (vt_vec3){0, 1200, 0}, 0, NULL));
    world_advance(setup.sim, WORLD_TICKS_PER_SECOND + STEP / 2);
    assert_true(world_release(setup.sim, 1, NULL));
    assert_vec3_near(pose_of(setup.sim, 1).position, 0, 1205, 0, 0.01);
    assert_false(pose_of(setup.sim, 1).teleported);
    run(setup.sim, 0.25f);
    assert_true(speed_of(setup.sim, 1) > 1000);
    assert_true(pose_of(setup.sim, 2).position.y > 1700);
    close_world(&setup);
}

TEST(names_are_found_in_any_case_and_ids_are_never_used_twice)
{
    fixture setup = open_world(FIELD "[solid.wall]\n");
    char name[16];
    for (int i = 0; i < 300; i++) {
        snprintf(name, sizeof name, "Unit%d", i);
        assert_int_equal(spawn(setup.sim, BODY_UNIT, name, 0, 0), i + 2);
    }
    for (vt_id id = 2; id < 302; id += 2)
        assert_true(world_remove(setup.sim, id, NULL));
    for (int i = 0; i < 300; i++) {
        snprintf(name, sizeof name, "uNIT%d", i);
        assert_int_equal(world_find(setup.sim, name), i % 2 ? i + 2 : 0);
    }
    assert_int_equal(spawn(setup.sim, BODY_CAR, "unit0", 0, 0), 302);
    assert_int_equal(world_first_body(setup.sim, BODY_CAR)->id, 302);
    assert_null(world_first_body(setup.sim, BODY_HERO));
    assert_string_equal(world_name(setup.sim, 1), "wall");
    vt_error error;
    assert_int_equal(world_require(setup.sim, "wal", &error), VT_NO_ID);
    assert_contains(error.message, "did you mean 'wall'?");
    close_world(&setup);
}

TEST(bad_operations_give_a_cause_and_change_nothing)
{
    fixture setup = open_world(FIELD "[solid.wall]\nat = 900 0\n[body.car]\nkind = car\n");
    world *sim = setup.sim;
    vt_error error;
    assert_int_equal(world_spawn(sim, BODY_UNIT, "WALL", (vt_vec2){0}, &error), VT_NO_ID);
    assert_contains(error.message, "already");
    assert_int_equal(world_spawn(sim, BODY_UNIT, "far", (vt_vec2){2e7f, 0}, &error), VT_NO_ID);
    assert_contains(error.message, "at most 10000000 cm");
    assert_int_equal(world_box(sim, "thin", (vt_vec3){0}, (vt_vec3){1, 0, 1}, 0, &error), VT_NO_ID);
    assert_contains(error.message, "sizes");
    assert_false(world_release(sim, 1, &error));
    assert_contains(error.message, "'wall' is a solid");
    assert_false(world_glide(sim, 2, (vt_vec3){0}, NAN, NULL));
    assert_false(world_place(sim, 2, (vt_vec3){0, NAN, 0}, 0, NULL));
    assert_false(world_place(sim, 2, (vt_vec3){0}, INFINITY, NULL));
    assert_false(world_track(sim, 2, -1, NULL));
    assert_false(world_prioritise(sim, 2, NAN, NULL));
    assert_false(world_remove(sim, 99, NULL));
    world_drive(sim, 2, (car_controls){.throttle = NAN});
    world_steer(sim, 2, (hero_controls){.move = {1, 1}});
    world_order(sim, 2, (vt_vec2){500, 500});
    run(sim, 1);
    assert_vec3_near(pose_of(sim, 2).position, 0, 0, 0, 0);
    assert_int_equal(world_body(sim, 2)->hold, HOLD_NONE);
    assert_int_equal(world_solids_revision(sim), 0);
    close_world(&setup);
}

TEST(different_solids_never_share_a_revision)
{
    fixture one = open_world(FIELD);
    fixture other = open_world(FIELD);
    add_box(one.sim, "box", (vt_vec3){0}, (vt_vec3){1, 1, 1});
    add_box(other.sim, "box", (vt_vec3){0}, (vt_vec3){2, 1, 1});
    assert_true(world_solids_revision(one.sim) != 0);
    assert_true(world_solids_revision(one.sim) != world_solids_revision(other.sim));
    close_world(&other);
    close_world(&one);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chipmunk_never_prints_to_standard_output),
        cmocka_unit_test(a_placed_body_stays_put_out_of_physics_and_control),
        cmocka_unit_test(a_teleport_is_flagged_for_one_frame),
        cmocka_unit_test(a_glide_is_exact_at_any_frames_time),
        cmocka_unit_test(a_turning_glide_runs_clockwise_round_a_circle),
        cmocka_unit_test(a_released_body_goes_on_with_its_velocity_and_its_mass),
        cmocka_unit_test(names_are_found_in_any_case_and_ids_are_never_used_twice),
        cmocka_unit_test(bad_operations_give_a_cause_and_change_nothing),
        cmocka_unit_test(different_solids_never_share_a_revision),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
