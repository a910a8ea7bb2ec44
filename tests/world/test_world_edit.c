#include "fixture.h"

#include "text/file.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* First, because Chipmunk greets only when the process makes its first space. */
TEST(chipmunk_never_prints_to_standard_output)
{
    scratch_path path = scratch_file("output.txt", "");
    fflush(stdout);
    int kept = dup(STDOUT_FILENO);
    int file = open(path.text, O_WRONLY);
    assert_true(kept >= 0 && dup2(file, STDOUT_FILENO) >= 0);
    fputs("before ", stdout);
    fixture stage = open_world(FIELD "[body.unit]\n");
    run(stage.scene, 2);
    fputs("after", stdout);
    fflush(stdout);
    assert_true(dup2(kept, STDOUT_FILENO) >= 0);
    close(file);
    close(kept);
    char *text = vt_text_load(path.text, 1000, NULL);
    assert_string_equal(text, "before after");
    free(text);
    close_world(&stage);
}

TEST(a_placed_body_stays_put_out_of_physics_and_control)
{
    fixture stage = open_world(FIELD "[body.car]\nkind = car\n");
    vt_id hero = spawn(stage.scene, BODY_HERO, "hero", 0, 5000);
    world_steer(stage.scene, hero, (hero_controls){.move = {1, 0}});
    world_drive(stage.scene, 1, (car_controls){.throttle = 1});
    assert_true(world_place(stage.scene, hero, (vt_vec3){0, 600.123f, 50}, 400, NULL));
    assert_int_equal(run(stage.scene, 3).counts[WORLD_IMPACT], 0);
    assert_vec3_near(pose_of(stage.scene, hero).position, 0, 600.123f, 50, 0);
    assert_near(pose_of(stage.scene, hero).heading, 40, 0);
    assert_int_equal(world_body(stage.scene, hero)->hold, HOLD_PLACED);

    assert_true(world_release(stage.scene, hero, NULL));
    run(stage.scene, 2);
    assert_near(pose_of(stage.scene, hero).position.z, 0, 0);
    assert_vec3_near(pose_of(stage.scene, hero).velocity, 350, 0, 0, 0.01);
    close_world(&stage);
}

TEST(a_teleport_is_flagged_for_one_frame)
{
    fixture stage = open_world(FIELD "[body.car]\nkind = car\nat = 10 20\nheading = 30\n");
    world_drive(stage.scene, 1, (car_controls){.throttle = 1});
    run(stage.scene, 1);
    assert_false(pose_of(stage.scene, 1).teleported);
    world_respawn(stage.scene, 1);
    assert_vec3_near(pose_of(stage.scene, 1).position, 10, 20, 0, 0);
    assert_vec3_near(pose_of(stage.scene, 1).velocity, 0, 0, 0, 0);
    assert_near(pose_of(stage.scene, 1).heading, 30, 0);
    world_advance(stage.scene, 0);
    world_advance(stage.scene, STEP / 3);
    assert_true(pose_of(stage.scene, 1).teleported);
    world_advance(stage.scene, STEP / 3);
    assert_false(pose_of(stage.scene, 1).teleported);
    close_world(&stage);
}

TEST(a_glide_is_exact_at_any_frames_time)
{
    fixture stage = open_world(FIELD "[body.unit]\n[solid.wall]\nat = 300 0\n");
    vt_id unit = id_of(stage.scene, "unit");
    assert_true(world_glide(stage.scene, unit, (vt_vec3){600.004f, 0, 10}, 0, NULL));
    for (int frame = 1; frame <= 500; frame++) {
        world_advance(stage.scene, WORLD_TICKS_PER_SECOND / 49);
        if (frame % 30 == 0)
            world_checkpoint(stage.scene);
        assert_vec3_near(pose_of(stage.scene, unit).position, 600.004 * frame / 49, 0,
                         10.0 * frame / 49, 0.001);
    }
    close_world(&stage);
}

TEST(a_turning_glide_runs_clockwise_round_a_circle)
{
    fixture stage = open_world(FIELD "[body.car]\nkind = car\n");
    assert_true(world_glide(stage.scene, 1, (vt_vec3){0, 1000, 0}, 45, NULL));
    run(stage.scene, 2);
    double radius = 1000 / (GLM_PI / 4);
    assert_vec3_near(pose_of(stage.scene, 1).position, radius, radius, 0, 0.001);
    assert_vec3_near(pose_of(stage.scene, 1).velocity, 1000, 0, 0, 0.001);
    assert_near(pose_of(stage.scene, 1).heading, 90, 1e-4);
    run(stage.scene, 6);
    assert_vec3_near(pose_of(stage.scene, 1).position, 0, 0, 0, 0.001);
    close_world(&stage);
}

TEST(a_released_body_goes_on_with_its_velocity_and_its_mass)
{
    fixture stage = open_world(FIELD "[body.car]\nkind = car\n[body.unit]\nat = 0 1600\n");
    assert_true(world_glide(stage.scene, 1, (vt_vec3){0, 1200, 0}, 0, NULL));
    world_advance(stage.scene, WORLD_TICKS_PER_SECOND + STEP / 2);
    assert_true(world_release(stage.scene, 1, NULL));
    assert_vec3_near(pose_of(stage.scene, 1).position, 0, 1205, 0, 0.01);
    assert_false(pose_of(stage.scene, 1).teleported);
    run(stage.scene, 0.25f);
    assert_true(speed_of(stage.scene, 1) > 1000);
    assert_true(pose_of(stage.scene, 2).position.y > 1700);
    close_world(&stage);
}

TEST(names_are_found_in_any_case_and_ids_are_never_used_twice)
{
    fixture stage = open_world(FIELD "[solid.wall]\n");
    char name[16];
    for (int i = 0; i < 300; i++) {
        snprintf(name, sizeof name, "Unit%d", i);
        assert_int_equal(spawn(stage.scene, BODY_UNIT, name, 0, 0), i + 2);
    }
    for (vt_id id = 2; id < 302; id += 2)
        assert_true(world_remove(stage.scene, id, NULL));
    for (int i = 0; i < 300; i++) {
        snprintf(name, sizeof name, "uNIT%d", i);
        assert_int_equal(world_find(stage.scene, name), i % 2 ? i + 2 : 0);
    }
    assert_int_equal(spawn(stage.scene, BODY_CAR, "unit0", 0, 0), 302);
    assert_int_equal(world_first_body(stage.scene, BODY_CAR)->id, 302);
    assert_null(world_first_body(stage.scene, BODY_HERO));
    assert_string_equal(world_name(stage.scene, 1), "wall");
    vt_error error;
    assert_int_equal(world_require(stage.scene, "wal", &error), VT_NO_ID);
    assert_contains(error.message, "did you mean 'wall'?");
    close_world(&stage);
}

TEST(bad_operations_give_a_cause_and_change_nothing)
{
    fixture stage = open_world(FIELD "[solid.wall]\nat = 900 0\n[body.car]\nkind = car\n");
    world *scene = stage.scene;
    vt_error error;
    assert_int_equal(world_spawn(scene, BODY_UNIT, "WALL", (vt_vec2){0}, &error), VT_NO_ID);
    assert_contains(error.message, "already");
    assert_int_equal(world_spawn(scene, BODY_UNIT, "far", (vt_vec2){2e7f, 0}, &error), VT_NO_ID);
    assert_contains(error.message, "at most 10000000 cm");
    assert_int_equal(world_box(scene, "thin", (vt_vec3){0}, (vt_vec3){1, 0, 1}, 0, &error),
                     VT_NO_ID);
    assert_contains(error.message, "sizes");
    assert_false(world_glide(scene, 1, (vt_vec3){0}, 0, &error));
    assert_contains(error.message, "'wall' is a solid");
    assert_false(world_glide(scene, 2, (vt_vec3){0}, NAN, NULL));
    assert_false(world_place(scene, 2, (vt_vec3){0, NAN, 0}, 0, NULL));
    assert_false(world_place(scene, 2, (vt_vec3){0}, INFINITY, NULL));
    assert_false(world_track(scene, 2, -1, NULL));
    assert_false(world_prioritise(scene, 2, NAN, NULL));
    assert_false(world_remove(scene, 99, NULL));
    world_drive(scene, 2, (car_controls){.throttle = NAN});
    world_steer(scene, 2, (hero_controls){.move = {1, 1}});
    world_order(scene, 2, (vt_vec2){500, 500});
    run(scene, 1);
    assert_vec3_near(pose_of(scene, 2).position, 0, 0, 0, 0);
    assert_int_equal(world_body(scene, 2)->hold, HOLD_NONE);
    assert_int_equal(world_solids_revision(scene), 0);
    close_world(&stage);
}

TEST(different_solids_never_share_a_revision)
{
    fixture one = open_world(FIELD);
    fixture other = open_world(FIELD);
    add_box(one.scene, "box", (vt_vec3){0}, (vt_vec3){1, 1, 1});
    add_box(other.scene, "box", (vt_vec3){0}, (vt_vec3){2, 1, 1});
    assert_true(world_solids_revision(one.scene) != 0);
    assert_true(world_solids_revision(one.scene) != world_solids_revision(other.scene));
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
