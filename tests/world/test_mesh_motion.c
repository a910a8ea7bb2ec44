/* Bodies on meshes. A hero is 70 cm wide and 180 tall and steps up 35; a car is 180 by 400. */
#include "mesh_maker.h"

#define HERO "[map]\n[body.it]\nkind = hero\nat = 0 0\n"
#define CAR "[map]\n[body.it]\nkind = car\nat = 0 0\n"

static mesh_maker mesh;
static fixture setup;
static vt_id it;

static void start(const char *map_text)
{
    setup = open_mesh(&mesh, map_text);
    it = id_of(setup.sim, "it");
}

static body_pose steer_for(float seconds, hero_controls controls)
{
    world_steer(setup.sim, it, controls);
    run(setup.sim, seconds);
    return pose_of(setup.sim, it);
}

static body_pose walk_north(float seconds)
{
    return steer_for(seconds, (hero_controls){{0, 1}});
}

static void put(vt_vec3 position, float heading)
{
    assert_true(world_place(setup.sim, it, position, heading, NULL));
    assert_true(world_release(setup.sim, it, NULL));
}

/* It rises northwards from Y 200. */
static void make_ramp(float degrees, float run_length, int cuts)
{
    make_sheet(&mesh, (vt_vec3){-1000, 200, 0}, (vt_vec3){2000, 0, 0},
               (vt_vec3){0, run_length, run_length * tanf(glm_rad(degrees))}, cuts);
}

/* One sheet across the way north. */
static void make_wall(float y, int cuts)
{
    make_sheet(&mesh, (vt_vec3){-2000, y, 0}, (vt_vec3){4000, 0, 0}, (vt_vec3){0, 0, 400}, cuts);
}

TEST(the_hero_stands_exactly_on_a_slope_however_finely_it_is_divided)
{
    for (int i = 0; i < 6; i++) {
        float degrees = (const float[]){10, 30, 48}[i / 2];
        make_ramp(degrees, 1000, i % 2 ? 60 : 1);
        start(HERO);
        world_steer(setup.sim, it, (hero_controls){{0.3f, 1}});
        for (int step = 0; step < 480; step++) {
            if (step == 240)
                world_steer(setup.sim, it, (hero_controls){{0, -1}, .sprint = true});
            world_advance(setup.sim, STEP);
            body_pose pose = pose_of(setup.sim, it);
            assert_near(pose.position.z, fmaxf(pose.position.y - 200, 0) * tanf(glm_rad(degrees)),
                        0.05);
            assert_false(pose.airborne);
            assert_true(step != 239 || pose.position.y > 500);
        }
        close_world(&setup);
    }
}

TEST(the_hero_cannot_walk_or_hop_up_too_steep_a_face)
{
    for (int degrees = 53; degrees < 90; degrees += 12) {
        make_ramp((float)degrees, 300, 12);
        start(HERO);
        for (int hop = 0; hop < 40; hop++)
            steer_for(0.2f, (hero_controls){{0, 1}, .jump = hop % 2});
        assert_true(walk_north(2).position.z < world_settings_defaults().hero.jump_height + 35);
        close_world(&setup);
    }
}

TEST(the_hero_takes_stairs_up_and_down_to_a_floor_above_a_floor)
{
    const vt_vec2 flights[] = {{30, 15}, {25, 20}, {30, 30}, {60, 33.333333f}}; /* tread, rise */
    for (size_t i = 0; i < VT_COUNT_OF(flights); i++) {
        float y = 200;
        make_floor(&mesh, 0);
        for (int step = 1; step <= (int)roundf(300 / flights[i].y); step++) {
            make_box(&mesh, (vt_vec3){-100, y, 0},
                     (vt_vec3){100, y + flights[i].x, (float)step * flights[i].y}, 1);
            y += flights[i].x;
        }
        make_box(&mesh, (vt_vec3){-1000, y, 280}, (vt_vec3){1000, 3000, 300}, 1);
        start(HERO);
        body_pose pose = walk_north(4);
        assert_near(pose.position.z, 300, 0.01);
        assert_near(pose.position.y, 4 * world_settings_defaults().hero.walk_speed, 50);

        world_steer(setup.sim, it, (hero_controls){{0, -1}});
        assert_int_equal(run(setup.sim, 4).counts[WORLD_LANDING], 0);
        assert_near(pose_of(setup.sim, it).position.z, 0, 0.01);

        put((vt_vec3){400, 0, 0}, 0);
        pose = walk_north(4);
        assert_true(pose.position.y > y + 100);
        assert_near(pose.position.z, 0, 0.01);
        close_world(&setup);
    }
}

TEST(a_ledge_above_a_step_stops_the_hero_until_he_jumps)
{
    make_box(&mesh, (vt_vec3){-500, 200, 0}, (vt_vec3){500, 3000, 37}, 1);
    start(HERO);
    assert_vec3_near(walk_north(2).position, 0, 165, 0, 0.3);
    assert_near(steer_for(2, (hero_controls){{0, 1}, .jump = true}).position.z, 37, 0.01);
    close_world(&setup);
}

TEST(the_hero_slides_along_a_wall_without_catching_on_its_seams)
{
    make_wall(40, 50);
    start(HERO);
    steer_for(1, (hero_controls){{0.6f, 0.8f}});
    float speed = pose_of(setup.sim, it).velocity.x;
    assert_true(speed > 100);
    for (int step = 0; step < 240; step++) {
        world_advance(setup.sim, STEP);
        assert_vec3_near(pose_of(setup.sim, it).velocity, speed, 0, 0, 1);
        assert_near(pose_of(setup.sim, it).position.y, 5, 0.3);
    }
    close_world(&setup);
}

TEST(the_hero_crouches_under_an_overhang_and_stays_down_beneath_it)
{
    make_box(&mesh, (vt_vec3){-500, 200, 150}, (vt_vec3){500, 900, 170}, 3);
    start(HERO);
    assert_near(walk_north(2).position.y, 165, 0.3);
    assert_true(steer_for(2, (hero_controls){{0, 1}, .crouch = true}).position.y > 300);
    assert_true(steer_for(1, (hero_controls){0}).crouch > 0.3f);
    assert_near(walk_north(6).crouch, 0, 0);
    close_world(&setup);
}

TEST(a_ceiling_ends_a_jump_and_stops_a_climb_beneath_it)
{
    make_floor(&mesh, 220);
    make_ramp(20, 1000, 1);
    start(HERO);
    world_steer(setup.sim, it, (hero_controls){.jump = true});
    float highest = 0;
    for (int step = 0; step < 120; step++) {
        world_advance(setup.sim, STEP);
        highest = fmaxf(highest, pose_of(setup.sim, it).position.z);
    }
    assert_near(highest, 40, 0.01);
    assert_near(walk_north(4).position.z, 40, 2);
    assert_near(steer_for(2, (hero_controls){{0, -1}}).position.z, 0, 0);
    close_world(&setup);
}

TEST(the_longest_fall_ends_on_a_sheet)
{
    make_floor(&mesh, 1000);
    start(HERO);
    put((vt_vec3){0, 0, 90000}, 0);
    assert_int_equal(run(setup.sim, 20).counts[WORLD_LANDING], 1);
    assert_near(pose_of(setup.sim, it).position.z, 1000, 0.01);
    close_world(&setup);
}

TEST(a_narrow_crevice_holds_the_hero)
{
    for (int side = -1; side <= 1; side += 2)
        make_sheet(&mesh, (vt_vec3){-500, 0, 500}, (vt_vec3){1000, 0, 0},
                   (vt_vec3){0, 100 * (float)side, 600}, 4);
    start(HERO);
    put((vt_vec3){0, 20, 1200}, 0);
    body_pose pose = steer_for(3, (hero_controls){0});
    assert_false(pose.airborne);
    assert_in_range(lroundf(pose.position.z), 500, 710); /* it is 70 cm wide at 710 */
    close_world(&setup);
}

/* The room has single sheets for walls, a sharp corner and a ramp, and floats. */
TEST(no_body_escapes_from_a_closed_room)
{
    for (uint64_t seed = 1; seed <= 6; seed++) {
        make_box(&mesh, (vt_vec3){-1000, -700, 0}, (vt_vec3){1000, 1500, 400}, 3);
        make_sheet(&mesh, (vt_vec3){1000, -700, 0}, (vt_vec3){-400, 1200, 0}, (vt_vec3){0, 0, 400},
                   2);
        make_ramp(12, 1300, 5);
        start(seed % 2 ? "[map]\nheight = -900\n[body.it]\nkind = hero\n"
                       : "[map]\nheight = -900\n[body.it]\nkind = car\n");
        put((vt_vec3){0, -200, 0}, 0);
        uint64_t stream = seed;
        for (int turn = 0; turn < 100; turn++) {
            float heading = random_between(&stream, 0, 360);
            vt_vec2 way = heading_direction(heading);
            world_steer(setup.sim, it, (hero_controls){way, true, turn % 7 == 0, turn % 2});
            world_drive(setup.sim, it, (car_controls){turn % 8 < 5 ? 1 : -1, way.x});
            run(setup.sim, 1);
            vt_vec3 at = pose_of(setup.sim, it).position;
            assert_true(fabsf(at.x) < 970 && fabsf(at.y - 400) < 1070 && at.z < 300);
            assert_true(at.z > fmaxf(at.y - 200, 0) * tanf(glm_rad(12)) - 1);
        }
        close_world(&setup);
    }
}

TEST(the_car_climbs_a_ramp_tilted_and_drives_on_along_the_deck)
{
    for (int cuts = 1; cuts <= 40; cuts += 39) {
        float top = 1000 * tanf(glm_rad(20));
        make_ramp(20, 1000, cuts);
        make_box(&mesh, (vt_vec3){-1000, 1200, 0}, (vt_vec3){1000, 9000, top}, cuts);
        start(CAR);
        world_drive(setup.sim, it, (car_controls){0.15f});
        int steps = 0;
        for (; pose_of(setup.sim, it).position.y < 900 && steps < 1200; steps++)
            world_advance(setup.sim, STEP);
        body_pose pose = pose_of(setup.sim, it);
        assert_near(pose.position.z, 700 * tanf(glm_rad(20)), 3);
        assert_near(pose.pitch, 20, 0.5);
        assert_int_equal(run(setup.sim, 5).counts[WORLD_IMPACT], 0);
        assert_near(pose_of(setup.sim, it).position.z, top, 0.01);
        assert_near(pose_of(setup.sim, it).pitch, 0, 0.5);
        close_world(&setup);
    }
}

TEST(the_car_is_not_launched_by_a_kerb_and_bounces_off_a_sheet_at_full_speed)
{
    make_box(&mesh, (vt_vec3){-900, 3000, 0}, (vt_vec3){900, 9000, 15}, 1);
    make_wall(9000, 1);
    start(CAR);
    world_drive(setup.sim, it, (car_controls){1});
    float fastest = 0;
    float furthest = 0;
    float hardest = 0;
    for (int step = 0; step < 1200; step++) {
        hardest = fmaxf(hardest, run(setup.sim, 1.0f / 120).strongest[WORLD_IMPACT]);
        body_pose pose = pose_of(setup.sim, it);
        assert_true(pose.position.z <= 15.01f);
        fastest = fmaxf(fastest, pose.velocity.y);
        furthest = fmaxf(furthest, pose.position.y);
    }
    assert_near(furthest, 8800, 0.5);
    assert_near(hardest, fastest * (1 + world_settings_defaults().car.bounce), 30);
    close_world(&setup);
}

TEST(a_glancing_blow_turns_the_car_along_the_wall)
{
    make_wall(600, 8);
    start(CAR);
    put((vt_vec3){-1900, 0, 0}, 70);
    world_drive(setup.sim, it, (car_controls){0.5f});
    run(setup.sim, 3);
    assert_near(pose_of(setup.sim, it).heading, 95, 10);
    assert_true(speed_of(setup.sim, it) > 800);
    close_world(&setup);
}

TEST(a_gliding_mesh_carries_the_hero_through_a_jump_and_is_swept_where_it_is)
{
    make_box(&mesh, (vt_vec3){-200, -200, 0}, (vt_vec3){200, 200, 20}, 2);
    start(HERO);
    assert_true(world_glide(setup.sim, 1, (vt_vec3){300, 0, 100}, 0, NULL));
    run(setup.sim, 2);
    body_pose pose = steer_for(3, (hero_controls){.jump = true});
    assert_vec3_near(pose.position, 1500, 0, 520, 5);
    vt_hit hit = first_hit(setup.sim, (vt_sweep){{1500, 0, 620}, {1500, 0, 420}});
    assert_near(hit.fraction, 0.5, 1e-3);
    close_world(&setup);
}

TEST(a_copy_from_a_checkpoint_runs_on_exactly)
{
    make_hills(&mesh, 60, 70);
    start("[map]\n[body.it]\nkind = hero\n[body.car]\nkind = car\n");
    world_drive(setup.sim, id_of(setup.sim, "car"), (car_controls){0.1f, 0.8f});
    steer_for(1, (hero_controls){{0.6f, 0.8f}});
    world *copy = world_create(setup.level, 1);
    assert_true(world_copy(copy, setup.sim));
    run(copy, 2);
    run(setup.sim, 2);
    for (vt_id id = it; id <= it + 1; id++) {
        assert_true(v3_equal(pose_of(copy, id).position, pose_of(setup.sim, id).position));
        assert_true(pose_of(copy, id).position.z >= 100); /* still on the hills */
    }
    world_destroy(copy);
    close_world(&setup);
}

TEST(a_body_with_no_place_starts_indoors_on_open_floor_clear_of_the_furniture)
{
    make_box(&mesh, (vt_vec3){3000, 0, 480}, (vt_vec3){6000, 2000, 500}, 1);
    make_box(&mesh, (vt_vec3){3000, 0, 900}, (vt_vec3){6000, 2000, 920}, 1);
    make_box(&mesh, (vt_vec3){3000, 0, 500}, (vt_vec3){5000, 2000, 800}, 1);
    start("[map]\n[body.it]\nkind = hero\n");
    vt_vec3 at = pose_of(setup.sim, it).position;
    assert_vec3_near(at, 5500, 1000, 500, 200);
    assert_near(at.z, 500, 0.01);
    close_world(&setup);
}

TEST(the_ground_sinks_under_a_basement_and_heights_still_count_from_zero)
{
    make_floor(&mesh, 0);
    make_floor(&mesh, -400);
    make_floor(&mesh, 400);
    start(HERO "[body.low]\nat = 500 0\nz = -400\n[body.high]\nat = 900 0\nz = 400\nroam = 500\n");
    assert_near(setup.level->ground.bounds.max.z, -400, 0);
    vt_id spawned = spawn(setup.sim, BODY_UNIT, "spawned", -900, 0);
    run(setup.sim, 10);
    assert_near(pose_of(setup.sim, it).position.z, 0, 0);
    assert_near(pose_of(setup.sim, spawned).position.z, 0, 0);
    assert_near(pose_of(setup.sim, id_of(setup.sim, "low")).position.z, -400, 0);
    vt_vec3 roamed = pose_of(setup.sim, id_of(setup.sim, "high")).position;
    assert_near(roamed.z, 400, 0);
    assert_true(v2_distance(v3_planar(roamed), (vt_vec2){900, 0}) > 10);
    close_world(&setup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_stands_exactly_on_a_slope_however_finely_it_is_divided),
        cmocka_unit_test(the_hero_cannot_walk_or_hop_up_too_steep_a_face),
        cmocka_unit_test(the_hero_takes_stairs_up_and_down_to_a_floor_above_a_floor),
        cmocka_unit_test(a_ledge_above_a_step_stops_the_hero_until_he_jumps),
        cmocka_unit_test(the_hero_slides_along_a_wall_without_catching_on_its_seams),
        cmocka_unit_test(the_hero_crouches_under_an_overhang_and_stays_down_beneath_it),
        cmocka_unit_test(a_ceiling_ends_a_jump_and_stops_a_climb_beneath_it),
        cmocka_unit_test(the_longest_fall_ends_on_a_sheet),
        cmocka_unit_test(a_narrow_crevice_holds_the_hero),
        cmocka_unit_test(no_body_escapes_from_a_closed_room),
        cmocka_unit_test(the_car_climbs_a_ramp_tilted_and_drives_on_along_the_deck),
        cmocka_unit_test(the_car_is_not_launched_by_a_kerb_and_bounces_off_a_sheet_at_full_speed),
        cmocka_unit_test(a_glancing_blow_turns_the_car_along_the_wall),
        cmocka_unit_test(a_gliding_mesh_carries_the_hero_through_a_jump_and_is_swept_where_it_is),
        cmocka_unit_test(a_copy_from_a_checkpoint_runs_on_exactly),
        cmocka_unit_test(a_body_with_no_place_starts_indoors_on_open_floor_clear_of_the_furniture),
        cmocka_unit_test(the_ground_sinks_under_a_basement_and_heights_still_count_from_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
