/* The demo map's exhibits do their jobs, with the map's own settings and the real cameras. */
#include "fixture.h"

#include "assets.h"

#include <vantage/vantage.h>

#include <stdlib.h>
#include <string.h>

static vt_settings *settings_of(const map *level)
{
    vt_settings *settings = vt_settings_create();
    vt_error error = {0};
    assert_int_equal(world_settings_register(settings), VT_OK);
    vt_settings_apply(settings, level->document, &error);
    assert_string_equal(error.message, "");
    return settings;
}

TEST(every_section_and_every_signs_setting_is_known)
{
    fixture setup = open_demo();
    vt_settings *settings = settings_of(setup.level);
    for (size_t i = 0; i < vt_preset_count(setup.level->document); i++) {
        vt_preset_entry entry = vt_preset_at(setup.level->document, i);
        if (entry.is_header)
            assert_true(map_owns_section(entry.section) !=
                        (vt_settings_values(settings, entry.section) != NULL));
    }
    for (size_t i = 0; i < setup.level->sign_count; i++) {
        const map_sign *sign = &setup.level->signs[i];
        assert_true(sign->explanation[0] != '\0');
        if (sign->set_key[0])
            assert_int_equal(vt_settings_set(settings, sign->set_key, sign->set_value, NULL),
                             VT_OK);
    }
    vt_settings_destroy(settings);
    close_world(&setup);
}

TEST(every_boundary_shape_holds_every_top_down_sign)
{
    fixture setup = open_demo();
    vt_settings *settings = settings_of(setup.level);
    vt_boundary_settings wanted =
        *(const vt_boundary_settings *)vt_settings_values(settings, "boundary");
    for (wanted.shape = VT_BOUNDARY_CIRCLE; wanted.shape <= VT_BOUNDARY_REGION; wanted.shape++) {
        vt_boundary boundary;
        assert_int_equal(vt_boundary_from_settings(&boundary, &wanted,
                                                   vt_region_find(settings, wanted.region), NULL),
                         VT_OK);
        for (size_t i = 0; i < setup.level->sign_count; i++)
            if (setup.level->signs[i].mode == SIGN_TOPDOWN)
                assert_true(vt_boundary_contains(&boundary, setup.level->signs[i].go_to));
    }
    vt_settings_destroy(settings);
    close_world(&setup);
}

TEST(the_squad_stays_within_thirty_metres_and_nobody_leaves)
{
    fixture setup = open_demo();
    size_t count = 0;
    const body *bodies = world_bodies(setup.sim, &count);
    for (int second = 0; second < 300; second++) {
        run(setup.sim, 1);
        for (size_t i = 0; i < count; i++) {
            assert_true(map_contains(setup.level, v3_planar(bodies[i].pose.position)));
            if (bodies[i].weight > 0)
                assert_true(v2_length(v3_planar(bodies[i].pose.position)) < 1500);
        }
    }
    close_world(&setup);
}

TEST(the_autopilot_laps_the_road_fast_and_hits_nothing)
{
    fixture setup = open_demo();
    vt_id car = id_of(setup.sim, "car");
    int leg = -1;
    float turned = 0;
    float fastest = 0;
    for (int frame = 0; frame < 90 * 30; frame++) {
        float before = heading_of(v3_planar(pose_of(setup.sim, car).position));
        world_drive(setup.sim, car, world_car_autopilot(setup.sim, car, &leg));
        if (run(setup.sim, 1 / 30.0f).counts[WORLD_IMPACT] > 0)
            fail_msg("a crash at %d %d", (int)pose_of(setup.sim, car).position.x,
                     (int)pose_of(setup.sim, car).position.y);
        turned += wrap_degrees(heading_of(v3_planar(pose_of(setup.sim, car).position)) - before);
        fastest = fmaxf(fastest, speed_of(setup.sim, car));
    }
    assert_true(fabsf(turned) > 3 * 360);
    assert_true(fastest > 1000);
    close_world(&setup);
}

TEST(the_autopilot_takes_the_hero_round_his_course_untouched)
{
    fixture setup = open_demo();
    vt_id hero = id_of(setup.sim, "hero");
    int leg = -1;
    int falls = 0;
    for (int frame = 0; frame < 90 * 30; frame++) {
        world_steer(setup.sim, hero, world_hero_autopilot(setup.sim, hero, &leg));
        falls += run(setup.sim, 1 / 30.0f).strongest[WORLD_LANDING] > 600;
        if (frame > 30 && speed_of(setup.sim, hero) < 150)
            fail_msg("held up at %d %d", (int)pose_of(setup.sim, hero).position.x,
                     (int)pose_of(setup.sim, hero).position.y);
    }
    assert_true(falls >= 3);
    close_world(&setup);
}

/* Walks straight to a point, and fails unless the hero gets there, within a step of its height. */
static void walk_to(world *sim, vt_vec3 goal, bool crouch)
{
    vt_id hero = id_of(sim, "hero");
    for (int frame = 0; frame < 8 * 60; frame++) {
        vt_vec3 feet = pose_of(sim, hero).position;
        vt_vec2 way = v3_planar(v3_sub(goal, feet));
        if (v2_length(way) < 15 && fabsf(feet.z - goal.z) <= 26)
            return;
        world_steer(sim, hero, (hero_controls){v2_scale(way, 0.02f), .crouch = crouch});
        run(sim, 1 / 60.0f);
    }
    vt_vec3 feet = pose_of(sim, hero).position;
    fail_msg("held up at %d %d %d on the way to %d %d %d", (int)feet.x, (int)feet.y, (int)feet.z,
             (int)goal.x, (int)goal.y, (int)goal.z);
}

static fixture open_demo_with_hero_at(vt_vec3 feet)
{
    fixture setup = open_demo();
    assert_true(world_place(setup.sim, id_of(setup.sim, "hero"), feet, 0, NULL));
    assert_true(world_release(setup.sim, id_of(setup.sim, "hero"), NULL));
    return setup;
}

TEST(the_hero_can_walk_through_every_room_of_the_keep)
{
    static const vt_vec2 way[] = {
        {0, 5500},    {-1170, 5500}, {-1170, 6950}, {-1000, 7300}, /* colonnade and chamber */
        {-150, 7300}, {-150, 6600},  {400, 6070},                  /* hall and courtyard */
        {1080, 6070}, {1080, 6320},  {1080, 6070},  {400, 6070},   /* dead end */
        {400, 5640},  {1290, 5640}};                               /* guardroom */
    fixture setup = open_demo_with_hero_at((vt_vec3){0, 4650, 4});
    for (size_t i = 0; i < VT_COUNT_OF(way); i++)
        walk_to(setup.sim, v2_at_height(way[i], 20), false);

    /* The crawlway stops him until he crouches, and then keeps him down. */
    vt_id hero = id_of(setup.sim, "hero");
    world_steer(setup.sim, hero, (hero_controls){{0, 1}});
    run(setup.sim, 2);
    assert_true(pose_of(setup.sim, hero).position.y < 5920);
    walk_to(setup.sim, (vt_vec3){1290, 6100, 20}, true);
    walk_to(setup.sim, (vt_vec3){1290, 6400, 20}, false);
    assert_true(pose_of(setup.sim, hero).crouch > 0.7f);
    walk_to(setup.sim, (vt_vec3){1290, 6650, 20}, false);
    close_world(&setup);
}

/* A place on one of the tower's steps, counted from 0. */
static vt_vec3 tread(int step, float radius)
{
    vt_vec2 outward = heading_direction(225 + 22.5f * (float)step);
    return v2_at_height(v2_add_scaled((vt_vec2){950, 7300}, outward, radius),
                        45 + 25 * (float)step);
}

TEST(the_hero_can_climb_the_tower_and_come_down_to_the_terrace)
{
    fixture setup = open_demo_with_hero_at((vt_vec3){950, 6650, 20});
    walk_to(setup.sim, (vt_vec3){950, 7030, 20}, false);
    for (int step = 0; step <= 36; step++)
        walk_to(setup.sim, tread(step, step < 18 ? 270 : 220), false);
    for (int step = 35; step >= 18; step--)
        walk_to(setup.sim, tread(step, 330), false);
    walk_to(setup.sim, (vt_vec3){0, 7300, 495}, false);
    close_world(&setup);
}

static bool read_asset(void *context, const char *name, map_bytes *file, vt_error *error)
{
    (void)context;
    const asset *found = asset_find(name);
    assert_non_null(found);
    return map_bytes_copy(file, found->bytes, found->size, error);
}

TEST(the_other_built_in_maps_load)
{
    map *flat = parse_map(asset_find("flat.ini")->bytes);
    assert_vec3_near(flat->ground.bounds.min, -1e6, -1e6, 0, 0);
    assert_vec3_near(flat->ground.bounds.max, 1e6, 1e6, 0, 0);
    assert_int_equal(flat->solid_count + flat->body_count, 0);
    assert_false(flat->showcase_rules);
    map_destroy(flat);

    const asset *text = asset_find("hills.ini");
    map *hills = map_parse(text->bytes, text->size, text->name, read_asset, NULL, NULL);
    assert_non_null(hills);
    vt_settings_destroy(settings_of(hills));
    assert_true(hills->ground.bounds.max.z - hills->ground.bounds.min.z > 500);
    map_destroy(hills);
}

/* The map's top-down camera, a second after it arrived at this pivot. */
static vt_topdown *camera_at(const fixture *setup, vt_view_state view, bool collision)
{
    vt_settings *settings = settings_of(setup->level);
    vt_topdown_settings wanted =
        *(const vt_topdown_settings *)vt_settings_values(settings, "topdown");
    wanted.collision = collision;
    vt_topdown *camera = vt_topdown_create();
    assert_int_equal(vt_topdown_configure(camera, &wanted, NULL), VT_OK);
    assert_int_equal(
        vt_topdown_configure_occlusion(camera, vt_settings_values(settings, "occlusion"), NULL),
        VT_OK);
    vt_topdown_activate(camera);
    vt_topdown_apply(camera, &view, false);
    vt_topdown_input input = vt_topdown_input_defaults();
    vt_scene sim = world_scene(setup->sim);
    for (int frame = 0; frame < 30; frame++)
        assert_int_equal(vt_topdown_update(camera, &input, &sim, 1 / 30.0f), VT_OK);
    vt_settings_destroy(settings);
    return camera;
}

/* Whether a solid hides when the middle of the view passes through it. */
static bool hides_when_looked_through(const fixture *setup, const char *name, float pitch,
                                      float zoom)
{
    const solid *fixed = world_solid(setup->sim, id_of(setup->sim, name));
    vt_vec3 middle = bounds_center(fixed->bounds);
    vt_view_state view = vt_view_state_defaults();
    view.pivot = (vt_vec3){middle.x, middle.y + middle.z / tanf(glm_rad(-pitch)), 0};
    view.pitch = pitch;
    view.zoom = zoom;
    vt_topdown *camera = camera_at(setup, view, false);
    bool hidden = vt_topdown_hides(camera, fixed->id);
    vt_topdown_destroy(camera);
    return hidden;
}

TEST(small_roofs_and_trees_hide_and_landmarks_stay)
{
    static const vt_vec2 views[] = {{-41, 6400}, {-55, 2000}, {-80, 3000}};
    static const char *const hiding[] = {"shelter", "shelter_2", "village_tree", "village_tree_2"};
    fixture setup = open_demo();
    for (size_t i = 0; i < VT_COUNT_OF(views); i++) {
        for (size_t j = 0; j < VT_COUNT_OF(hiding); j++)
            if (!hides_when_looked_through(&setup, hiding[j], views[i].x, views[i].y))
                fail_msg("%s stays in view %zu", hiding[j], i);
        assert_false(hides_when_looked_through(&setup, "market", views[i].x, views[i].y));
        assert_false(hides_when_looked_through(&setup, "wall", views[i].x, views[i].y));
    }
    close_world(&setup);
}

TEST(the_collision_sign_puts_the_wall_across_the_arm)
{
    fixture setup = open_demo();
    const map_sign *sign = setup.level->signs;
    while (strcmp(sign->name, "collision") != 0)
        sign++;
    vt_view_state view = {sign->go_to, sign->yaw, sign->pitch, sign->zoom, 3000};
    vt_topdown *camera = camera_at(&setup, view, true);
    float north_face = world_solid(setup.sim, id_of(setup.sim, "wall"))->bounds.max.y;
    assert_near(vt_topdown_view(camera).position.y, north_face + 12, 0.1);
    vt_topdown_destroy(camera);
    close_world(&setup);
}

TEST(the_tour_flies_well_clear_of_everything)
{
    fixture setup = open_demo();
    vt_settings *settings = settings_of(setup.level);
    vt_rail *tour = vt_rail_create();
    assert_int_equal(vt_rail_load(tour, settings, "tour", NULL), VT_OK);
    for (int metre = 0; 100 * (float)metre < vt_rail_get_report(tour).length; metre++) {
        vt_sweep sweep = {vt_rail_position_at(tour, 100 * (float)metre),
                          vt_rail_position_at(tour, 100 * (float)(metre + 1)), 100,
                          VT_CHANNEL_CAMERA};
        assert_int_equal(first_hit(setup.sim, sweep).id, VT_NO_ID);
    }
    vt_rail_destroy(tour);
    vt_settings_destroy(settings);
    close_world(&setup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_section_and_every_signs_setting_is_known),
        cmocka_unit_test(every_boundary_shape_holds_every_top_down_sign),
        cmocka_unit_test(the_squad_stays_within_thirty_metres_and_nobody_leaves),
        cmocka_unit_test(the_autopilot_laps_the_road_fast_and_hits_nothing),
        cmocka_unit_test(the_autopilot_takes_the_hero_round_his_course_untouched),
        cmocka_unit_test(the_hero_can_walk_through_every_room_of_the_keep),
        cmocka_unit_test(the_hero_can_climb_the_tower_and_come_down_to_the_terrace),
        cmocka_unit_test(the_other_built_in_maps_load),
        cmocka_unit_test(small_roofs_and_trees_hide_and_landmarks_stay),
        cmocka_unit_test(the_collision_sign_puts_the_wall_across_the_arm),
        cmocka_unit_test(the_tour_flies_well_clear_of_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
