#include "fixture.h"

#define HERO "[body.hero]\nkind = hero\n"
#define NORTH .move = {0, 1}

/* Holds the controls for a time and gives the pose at its end. */
static body_pose play(world *sim, hero_controls controls, float seconds)
{
    vt_id hero = id_of(sim, "hero");
    world_steer(sim, hero, controls);
    run(sim, seconds);
    return pose_of(sim, hero);
}

TEST(each_gait_has_its_speed)
{
    fixture setup = open_world(FIELD HERO);
    assert_near(play(setup.sim, (hero_controls){NORTH}, 1).velocity.y, 350, 0.01);
    assert_near(play(setup.sim, (hero_controls){NORTH, .sprint = true}, 1).velocity.y, 750, 0.01);
    assert_near(play(setup.sim, (hero_controls){NORTH, .sprint = true, .aim = true}, 1).velocity.y,
                220, 0.01);
    assert_near(play(setup.sim, (hero_controls){NORTH, .crouch = true}, 1).velocity.y, 180, 0.01);
    assert_near(play(setup.sim, (hero_controls){.move = {0, 0.5f}}, 1).velocity.y, 175, 0.01);
    assert_vec3_near(play(setup.sim, (hero_controls){.move = {30, 40}}, 1).velocity, 210, 280, 0,
                     0.01);
    assert_vec3_near(play(setup.sim, (hero_controls){0}, 1).velocity, 0, 0, 0, 0);
    close_world(&setup);
}

TEST(he_faces_his_way_unless_aiming)
{
    fixture setup = open_world(FIELD HERO);
    assert_near(play(setup.sim, (hero_controls){.move = {-1, 0}}, 1).heading, -90, 0.01);
    body_pose pose =
        play(setup.sim, (hero_controls){.move = {-1, 0}, .aim = true, .facing = 170}, 1);
    assert_near(pose.heading, 170, 0.01);
    assert_near(pose.aim, 1, 0);
    close_world(&setup);
}

TEST(a_tap_makes_a_low_jump_and_letting_go_stops_it_when_the_settings_say_so)
{
    fixture setup = open_world(FIELD HERO);
    world_settings settings = world_settings_defaults();
    settings.hero.jump_cut = 2 * settings.hero.gravity;
    settings.hero.air_braking = 3500;
    world_configure(setup.sim, &settings);
    play(setup.sim, (hero_controls){NORTH}, 1);
    play(setup.sim, (hero_controls){NORTH, .jump = true}, 1.0f / WORLD_STEPS_PER_SECOND);
    /* Three times the gravity gives a third of the height, in a third of the time. */
    body_pose top = play(setup.sim, (hero_controls){0}, sqrtf(2 * 120 / 1800.0f) / 3);
    assert_near(top.position.z, 120.0 / 3, 3);
    assert_near(top.velocity.y, 0, 0);
    close_world(&setup);
}

TEST(a_jump_reaches_its_height_once_for_each_press)
{
    fixture setup = open_world(FIELD HERO);
    body_pose top = play(setup.sim, (hero_controls){.jump = true}, sqrtf(2 * 120 / 1800.0f));
    assert_true(top.airborne);
    assert_near(top.position.z, 120, 0.05);
    event_totals seen = run(setup.sim, 3);
    assert_int_equal(seen.counts[WORLD_LANDING], 1);
    assert_near(seen.strongest[WORLD_LANDING], sqrt(2 * 1800 * 120), 16);
    assert_false(play(setup.sim, (hero_controls){0}, 0.1f).airborne);
    assert_true(play(setup.sim, (hero_controls){.jump = true}, 0.1f).airborne);
    close_world(&setup);
}

TEST(a_ceiling_ends_a_jump)
{
    fixture setup = open_world(FIELD HERO "[solid.roof]\nz = 220\nsize = 900 900 20\n");
    for (int i = 0; i < 60; i++)
        assert_true(play(setup.sim, (hero_controls){.jump = true}, 1 / 120.0f).position.z <= 40);
    assert_vec3_near(play(setup.sim, (hero_controls){0}, 1).position, 0, 0, 0, 0);
    close_world(&setup);
}

TEST(he_crouches_under_a_beam_and_cannot_stand_until_he_is_out)
{
    fixture setup = open_world(FIELD HERO "[solid.beam]\nat = 0 400\nz = 120\nsize = 900 400 50\n");
    assert_near(play(setup.sim, (hero_controls){NORTH}, 2).position.y, 200 - 35, 0.5);
    assert_true(play(setup.sim, (hero_controls){NORTH, .crouch = true}, 1.5f).position.y > 350);
    assert_near(play(setup.sim, (hero_controls){0}, 1).crouch, 1, 0);
    body_pose out = play(setup.sim, (hero_controls){NORTH}, 3);
    assert_near(out.crouch, 0, 0);
    assert_true(out.position.y > 700);
    close_world(&setup);
}

TEST(he_steps_onto_a_kerb_but_must_jump_onto_a_block)
{
    fixture setup = open_world(FIELD HERO "[solid.kerb]\nat = 0 600\nsize = 900 800 30\n"
                                          "[solid.block]\nat = 0 1400\nsize = 900 800 140\n");
    assert_vec3_near(play(setup.sim, (hero_controls){NORTH}, 4).position, 0, 1000 - 35, 30, 0.5);
    body_pose pose = play(setup.sim, (hero_controls){NORTH, .jump = true}, 1.5f);
    assert_near(pose.position.z, 140, 0);
    assert_false(pose.airborne);
    close_world(&setup);
}

TEST(he_walks_up_a_ramp_and_falls_off_the_ledge)
{
    fixture setup =
        open_world(FIELD HERO "[solid.ramp]\nshape = wedge\nat = 0 500\nsize = 300 600 240\n"
                              "[solid.ledge]\nat = 0 1000\nsize = 300 400 240\n");
    body_pose pose = play(setup.sim, (hero_controls){NORTH}, 1.5f);
    assert_near(pose.position.z, 0.4f * (pose.position.y - 200), 0.02);
    assert_near(pose.velocity.z, 0.4 * 350, 1);
    assert_near(play(setup.sim, (hero_controls){NORTH}, 1.5f).position.z, 240, 0);
    pose = play(setup.sim, (hero_controls){NORTH}, 0.8f);
    assert_true(pose.airborne);
    assert_true(pose.position.z < 240 && pose.position.z > 0);
    assert_near(run(setup.sim, 1).strongest[WORLD_LANDING], sqrt(2 * 1800 * 240), 16);
    close_world(&setup);
}

TEST(he_keeps_his_feet_sprinting_downhill)
{
    fixture setup = open_world("[map]\n" HERO "[plateau.hill]\npoints = -2000 0, 2000 0\n"
                               "height = 900\nslope_width = 1000\n");
    for (int i = 0; i < 240; i++)
        assert_false(play(setup.sim, (hero_controls){NORTH, .sprint = true}, 1 / 120.0f).airborne);
    assert_near(play(setup.sim, (hero_controls){0}, 1).position.z, 0, 0);
    close_world(&setup);
}

TEST(jumping_does_not_climb_a_cliff)
{
    fixture setup = open_world("[map]\n" HERO "[plateau.cliff]\npoints = -2000 800, 2000 800\n"
                               "height = 1200\nslope_width = 400\n");
    for (int i = 0; i < 40; i++)
        assert_true(play(setup.sim, (hero_controls){NORTH, .jump = i % 2 == 0}, 0.25f).position.z <
                    250);
    close_world(&setup);
}

/* A velocity set between steps, rather than in the solver's callback, would creep through. */
TEST(pushing_at_a_thin_wall_never_gets_through)
{
    fixture setup = open_world(FIELD HERO "[solid.wall]\nat = 0 500\nsize = 9000 2 400\n");
    assert_near(play(setup.sim, (hero_controls){NORTH, .sprint = true}, 20).position.y, 499 - 35,
                0.5);
    body_pose pose = play(setup.sim, (hero_controls){.move = {0.6f, 0.8f}}, 2);
    assert_near(pose.position.y, 499 - 35, 0.5);
    assert_near(pose.velocity.x, 0.6 * 350, 2);
    close_world(&setup);
}

TEST(a_dummy_stands_its_ground_and_other_channels_stop_nothing)
{
    fixture setup =
        open_world(FIELD HERO "[body.dummy]\nkind = target\nat = 0 600\n"
                              "[solid.mist]\nat = 0 200\nchannels = camera visibility\n");
    assert_near(play(setup.sim, (hero_controls){NORTH}, 5).position.y, 600 - 40 - 35, 10);
    assert_vec3_near(pose_of(setup.sim, id_of(setup.sim, "dummy")).position, 0, 600, 0, 10);
    close_world(&setup);
}

TEST(a_concave_edge_is_where_the_map_draws_it_wound_either_way)
{
    static const char *const maps[] = {
        "[map]\nedge = -900 -900, 900 -900, 900 500, 40 500, 40 2000, -900 2000\n" HERO,
        "[map]\nedge = -900 2000, 40 2000, 40 500, 900 500, 900 -900, -900 -900\n" HERO};
    for (size_t i = 0; i < VT_COUNT_OF(maps); i++) {
        fixture setup = open_world(maps[i]);
        assert_vec3_near(play(setup.sim, (hero_controls){NORTH}, 8).position, 0, 2000 - 35, 0, 0.5);
        assert_near(play(setup.sim, (hero_controls){.move = {1, 0}}, 1).position.x, 40 - 35, 0.5);
        close_world(&setup);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_gait_has_its_speed),
        cmocka_unit_test(he_faces_his_way_unless_aiming),
        cmocka_unit_test(a_tap_makes_a_low_jump_and_letting_go_stops_it_when_the_settings_say_so),
        cmocka_unit_test(a_jump_reaches_its_height_once_for_each_press),
        cmocka_unit_test(a_ceiling_ends_a_jump),
        cmocka_unit_test(he_crouches_under_a_beam_and_cannot_stand_until_he_is_out),
        cmocka_unit_test(he_steps_onto_a_kerb_but_must_jump_onto_a_block),
        cmocka_unit_test(he_walks_up_a_ramp_and_falls_off_the_ledge),
        cmocka_unit_test(he_keeps_his_feet_sprinting_downhill),
        cmocka_unit_test(jumping_does_not_climb_a_cliff),
        cmocka_unit_test(pushing_at_a_thin_wall_never_gets_through),
        cmocka_unit_test(a_dummy_stands_its_ground_and_other_channels_stop_nothing),
        cmocka_unit_test(a_concave_edge_is_where_the_map_draws_it_wound_either_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
