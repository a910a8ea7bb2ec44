#include "fixture.h"

/* Lanes run north, 20 m apart. The first three bodies climb a slope of 31 degrees. */
static const char course[] =
    "[map]\nsize = 40000 40000\ncell = 200\n"
    "[plateau.bank]\npoints = -5000 1400, 1000 1400\nheight = 360\nslope_width = 600\n"
    "[body.climber]\nat = -4000 0\nroam = 600\n"
    "[body.hiker]\nkind = hero\nat = -2000 0\n"
    "[body.jeep]\nkind = car\nat = 0 0\n"
    "[body.crawler]\nkind = hero\nat = 4000 0\n"
    "[solid.kerb]\nat = 4000 200\nsize = 900 100 30\n"
    "[solid.beam]\nat = 4000 700\nz = 100\nsize = 900 100 30\n"
    "[body.wreck]\nkind = car\nat = 6000 0\n"
    "[solid.wall]\nat = 6000 1500\nsize = 900 100 300\n"
    "[body.hopper]\nkind = hero\nat = -12000 -9000\n"
    "[body.racer]\nkind = car\nat = 12000 -9000\n";

static void give_controls(world *sim, size_t phase)
{
    static const car_controls laps[] = {{1, 0}, {1, 1}, {0, 0}, {1, -1, true}, {-1, 0}, {-1, 0}};
    static const hero_controls hikes[] = {
        {{0, 1}}, {{0, 1}, .sprint = true}, {{1, 0}, .jump = true}, {{0, -1}, .aim = true}, {{0}},
        {{0}}};
    world_drive(sim, id_of(sim, "racer"), laps[phase]);
    world_drive(sim, id_of(sim, "jeep"), (car_controls){.throttle = 0.2f});
    world_drive(sim, id_of(sim, "wreck"), (car_controls){.throttle = 1});
    world_steer(sim, id_of(sim, "hiker"), hikes[phase]);
    world_steer(sim, id_of(sim, "crawler"), (hero_controls){{0, 1}, .crouch = true});
    if (phase == 0)
        world_order(sim, id_of(sim, "climber"), (vt_vec2){-4000, 1400});
}

/* A sum over all that is drawn during the course. */
static double outcome(const map *level, const world_settings *settings)
{
    world *sim = world_create(level, 1);
    world_configure(sim, settings);
    size_t count = 0;
    const body *bodies = world_bodies(sim, &count);
    double sum = 0;
    for (size_t tenth = 0; tenth < 240; tenth++) {
        if (tenth % 20 == 0 && tenth < 120)
            give_controls(sim, tenth / 20);
        world_steer(sim, id_of(sim, "hopper"),
                    tenth % 10 == 0 ? (hero_controls){{0, 1}, .jump = true} : (hero_controls){0});
        run(sim, 0.1f);
        for (size_t i = 0; i < count; i++) {
            vt_vec3 top = body_bounds(&bodies[i]).max;
            sum += (double)top.x + (double)top.y + (double)top.z + (double)bodies[i].pose.heading;
        }
    }
    world_destroy(sim);
    return sum;
}

TEST(halving_any_number_changes_what_happens)
{
    static const vt_table *const tables[] = {&unit_table, &car_table, &hero_table};
    map *level = parse_map(course);
    world_settings defaults = world_settings_defaults();
    defaults.hero.air_braking = defaults.hero.jump_cut = 1000; /* half of 0 would be the same */
    double usual = outcome(level, &defaults);
    for (size_t i = 0; i < VT_COUNT_OF(tables); i++) {
        for (size_t row = 0; row < tables[i]->row_count; row++) {
            if (tables[i]->rows[row].type == VT_SETTING_FLAG)
                continue;
            world_settings changed = defaults;
            void *const parts[] = {&changed.unit, &changed.car, &changed.hero};
            *(float *)(void *)((char *)parts[i] + tables[i]->rows[row].offset) *= 0.5f;
            if (!(fabs(outcome(level, &changed) - usual) > 0))
                fail_msg("%s.%s changes nothing", tables[i]->section, tables[i]->rows[row].key);
        }
    }
    map_destroy(level);
}

TEST(a_set_of_settings_carries_them_by_key)
{
    vt_settings *settings = vt_settings_create_empty();
    assert_int_equal(world_settings_register(settings), VT_OK);
    assert_int_equal(vt_settings_set(settings, "car.top_speed", "1234", NULL), VT_OK);
    assert_int_equal(vt_settings_set(settings, "hero.gravity", "0", NULL), VT_INVALID_SETTINGS);
    assert_near(world_settings_from(settings).car.top_speed, 1234, 0);
    assert_near(world_settings_from(settings).unit.height, 180, 0);
    vt_settings_destroy(settings);
}

TEST(the_smallest_and_fastest_bodies_stop_at_a_thin_wall)
{
    world_settings extreme = world_settings_defaults();
    extreme.car.width = extreme.car.length = extreme.hero.width = extreme.unit.width = 20;
    extreme.car.top_speed = 6000;
    extreme.hero.walk_speed = extreme.unit.order_speed = 3000;
    extreme.car.acceleration = extreme.hero.acceleration = extreme.unit.acceleration = 1e5f;
    for (int start = 0; start < 50; start += 2) {
        fixture setup = open_world(FIELD "[solid.sheet]\nat = 0 1000\nsize = 9000 1 300\n");
        world_configure(setup.sim, &extreme);
        const vt_id ids[] = {spawn(setup.sim, BODY_CAR, "car", -1000, (float)start),
                             spawn(setup.sim, BODY_HERO, "hero", 0, (float)start),
                             spawn(setup.sim, BODY_UNIT, "unit", 1000, (float)start)};
        world_drive(setup.sim, ids[0], (car_controls){.throttle = 1});
        world_steer(setup.sim, ids[1], (hero_controls){{0, 1}});
        world_order(setup.sim, ids[2], (vt_vec2){1000, 5000});
        run(setup.sim, 1);
        for (size_t i = 0; i < VT_COUNT_OF(ids); i++)
            assert_near(pose_of(setup.sim, ids[i]).position.y, 975, 25);
        close_world(&setup);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(halving_any_number_changes_what_happens),
        cmocka_unit_test(a_set_of_settings_carries_them_by_key),
        cmocka_unit_test(the_smallest_and_fastest_bodies_stop_at_a_thin_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
