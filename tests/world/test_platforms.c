#include "fixture.h"

#include <stdio.h>
#include <string.h>

/* The lift waits 1 s, rises for 2, waits 1 and sinks for 2. */
#define LIFT "[solid.lift]\nsize = 600 600 40\ntravel = 0 0 500\ntravel_time = 2\nwait = 1\n"
#define TURNTABLE "[solid.table]\nshape = cylinder\nsize = 2000 2000 40\nspin = 90\n"
#define TRAIN "[solid.train]\nsize = 6000 600 100\n[body.hero]\nkind = hero\nz = 100\n"

static const solid_form *form_of(const world *sim, const char *name)
{
    return &world_solid(sim, id_of(sim, name))->form;
}

static void glide(world *sim, const char *name, vt_vec3 velocity, float turn)
{
    assert_true(world_glide(sim, id_of(sim, name), velocity, turn, NULL));
}

TEST(a_lift_waits_travels_and_returns_by_its_timetable)
{
    fixture setup = open_world(FIELD LIFT "[solid.late]\ntravel = 800 0 0\nphase = 0.5\n");
    assert_near(form_of(setup.sim, "late")->base.x, 800, 0.001);
    static const float heights[] = {0, 250, 500, 500, 250, 0, 0, 250}; /* after each second */
    for (size_t i = 0; i < VT_COUNT_OF(heights); i++) {
        run(setup.sim, 1);
        assert_near(form_of(setup.sim, "lift")->base.z, heights[i], 0.001);
    }
    platform_pose pose;
    assert_true(world_platform(setup.sim, id_of(setup.sim, "lift"), &pose));
    assert_vec3_near(pose.velocity, 0, 0, 250 * GLM_PI_2f, 0.01);
    close_world(&setup);
}

TEST(sweeps_meet_a_moving_solid_only_where_it_is_drawn)
{
    fixture setup = open_world(FIELD "[solid.block]\n");
    glide(setup.sim, "block", (vt_vec3){1000, 0, 0}, 0);
    uint64_t revision = world_solids_revision(setup.sim);
    world_advance(setup.sim, WORLD_TICKS_PER_SECOND * 3 / 7); /* between two steps */
    vt_hit hit =
        first_hit(setup.sim, (vt_sweep){{-1000, 0, 50}, {1000, 0, 50}, 0, VT_CHANNEL_CAMERA});
    assert_int_equal(hit.id, id_of(setup.sim, "block"));
    assert_near(2000 * hit.fraction - 1000, 3000.0 / 7 - 50, 0.1);
    assert_true(world_solids_revision(setup.sim) == revision);

    assert_true(world_place(setup.sim, hit.id, (vt_vec3){0}, 0, NULL));
    run(setup.sim, 1);
    hit = first_hit(setup.sim, (vt_sweep){{-1000, 0, 50}, {1000, 0, 50}, 0, VT_CHANNEL_CAMERA});
    assert_near(2000 * hit.fraction - 1000, -50, 0.1);
    close_world(&setup);
}

TEST(every_kind_of_body_stays_on_a_lift_both_ways)
{
    for (body_kind kind = BODY_UNIT; kind <= BODY_TARGET; kind++) {
        char text[512];
        snprintf(text, sizeof text, FIELD LIFT "[body.rider]\nkind = %s\nz = 40\n",
                 body_kind_names[kind]);
        fixture setup = open_world(text);
        vt_id rider = id_of(setup.sim, "rider");
        for (int frame = 0; frame < 7 * 50; frame++) {
            world_advance(setup.sim, WORLD_TICKS_PER_SECOND / 50);
            assert_vec3_near(pose_of(setup.sim, rider).position, 0, 0,
                             form_of(setup.sim, "lift")->base.z + 40, 0.1);
            assert_false(pose_of(setup.sim, rider).airborne);
            assert_int_equal(world_body(setup.sim, rider)->platform, id_of(setup.sim, "lift"));
        }
        close_world(&setup);
    }
}

TEST(a_turntable_carries_and_turns_every_kind_of_body)
{
    for (body_kind kind = BODY_UNIT; kind <= BODY_TARGET; kind++) {
        char text[512];
        snprintf(text, sizeof text, FIELD TURNTABLE "[body.rider]\nkind = %s\nat = 0 500\nz = 40\n",
                 body_kind_names[kind]);
        fixture setup = open_world(text);
        event_totals events = run(setup.sim, 21); /* five turns and a quarter */
        body_pose pose = pose_of(setup.sim, id_of(setup.sim, "rider"));
        assert_vec3_near(pose.position, 500, 0, 40, 1);
        assert_near(pose.heading, 90, 0.1);
        assert_near(v3_length(pose.velocity), 500 * GLM_PI_2f, 1);
        assert_near(v3_distance(pose.velocity, pose.carry), 0, 12); /* they are a step apart */
        assert_int_equal(events.counts[WORLD_FOOTSTEP] + events.counts[WORLD_IMPACT], 0);
        close_world(&setup);
    }
}

TEST(a_hero_stands_walks_and_jumps_on_a_train_as_on_the_ground)
{
    fixture moving = open_world(FIELD TRAIN);
    fixture still = open_world(FIELD TRAIN);
    vt_id hero = id_of(moving.sim, "hero");
    glide(moving.sim, "train", (vt_vec3){1500, -400, 60}, 0);
    static const hero_controls moves[] = {
        {.move = {0, 0}}, {.jump = true}, {.move = {1, 0}}, {.move = {-1, 0}, .jump = true}};
    for (size_t i = 0; i < VT_COUNT_OF(moves); i++) {
        world_steer(moving.sim, hero, moves[i]);
        world_steer(still.sim, hero, moves[i]);
        for (int step = 0; step < WORLD_STEPS_PER_SECOND; step++) {
            world_advance(moving.sim, STEP);
            world_advance(still.sim, STEP);
            vt_vec3 aboard =
                v3_sub(pose_of(moving.sim, hero).position, form_of(moving.sim, "train")->base);
            vt_vec3 expected = pose_of(still.sim, hero).position;
            assert_vec3_near(aboard, expected.x, expected.y, expected.z, 0.5);
            assert_int_equal(world_body(moving.sim, hero)->platform, id_of(moving.sim, "train"));
        }
    }
    close_world(&moving);
    close_world(&still);
}

TEST(a_hero_who_steps_off_keeps_the_speed_until_he_lands)
{
    fixture setup = open_world(FIELD TRAIN);
    vt_id hero = id_of(setup.sim, "hero");
    glide(setup.sim, "train", (vt_vec3){1000, 0, 0}, 0);
    world_steer(setup.sim, hero, (hero_controls){.move = {0, 1}});
    for (int step = 0; step < 240 && !pose_of(setup.sim, hero).airborne; step++)
        world_advance(setup.sim, STEP);
    world_steer(setup.sim, hero, (hero_controls){0});
    run(setup.sim, 0.2f);
    assert_near(pose_of(setup.sim, hero).velocity.x, 1000, 25); /* less one step of steering */
    assert_int_equal(world_body(setup.sim, hero)->platform, VT_NO_ID);
    run(setup.sim, 1);
    assert_vec3_near(pose_of(setup.sim, hero).velocity, 0, 0, 0, 0);
    close_world(&setup);
}

TEST(a_moving_wall_pushes_a_body_and_one_under_a_bridge_does_not_carry_it)
{
    fixture setup = open_world(FIELD "[solid.wall]\nat = -500 0\nsize = 100 1000 300\n"
                                     "[body.pushed]\n"
                                     "[solid.barge]\nat = 0 5000\nsize = 4000 400 50\n"
                                     "[solid.bridge]\nat = 0 5000\nz = 60\nsize = 300 900 20\n"
                                     "[body.above]\nat = 0 5000\nz = 80\n");
    glide(setup.sim, "wall", (vt_vec3){300, 0, 0}, 0);
    glide(setup.sim, "barge", (vt_vec3){300, 0, 0}, 0);
    run(setup.sim, 4);
    assert_vec3_near(pose_of(setup.sim, id_of(setup.sim, "pushed")).position, 700 + 50 + 40, 0, 0,
                     3);
    assert_vec3_near(pose_of(setup.sim, id_of(setup.sim, "above")).position, 0, 5000, 80, 0);
    close_world(&setup);
}

TEST(only_so_many_solids_may_move)
{
    vt_error error;
    const char *text = FIELD "[solid.fan]\nspin = 5\nrepeat = 257\n";
    assert_null(map_parse(text, strlen(text), "fans.ini", NULL, NULL, &error));
    assert_contains(error.message, "fans.ini:4: a map has at most 256 solids that move");

    fixture setup = open_world(FIELD "[solid.fan]\nspin = 5\nrepeat = 256\n[solid.spare]\n");
    assert_false(world_glide(setup.sim, id_of(setup.sim, "spare"), (vt_vec3){1}, 0, &error));
    assert_contains(error.message, "at most 256");
    assert_true(world_remove(setup.sim, id_of(setup.sim, "fan_7"), NULL));
    glide(setup.sim, "spare", (vt_vec3){1}, 0);
    assert_false(world_adopt(setup.sim, 1, &(body_state){3, {1, 0.5f}}, NULL, &error));
    assert_contains(error.message, "3 whole numbers");
    close_world(&setup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lift_waits_travels_and_returns_by_its_timetable),
        cmocka_unit_test(sweeps_meet_a_moving_solid_only_where_it_is_drawn),
        cmocka_unit_test(every_kind_of_body_stays_on_a_lift_both_ways),
        cmocka_unit_test(a_turntable_carries_and_turns_every_kind_of_body),
        cmocka_unit_test(a_hero_stands_walks_and_jumps_on_a_train_as_on_the_ground),
        cmocka_unit_test(a_hero_who_steps_off_keeps_the_speed_until_he_lands),
        cmocka_unit_test(a_moving_wall_pushes_a_body_and_one_under_a_bridge_does_not_carry_it),
        cmocka_unit_test(only_so_many_solids_may_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
