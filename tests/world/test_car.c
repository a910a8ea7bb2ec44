#include "fixture.h"

#define CAR "[body.car]\nkind = car\n"

static vt_id drive(world *sim, float throttle, float steer, bool handbrake)
{
    vt_id car = id_of(sim, "car");
    world_drive(sim, car, (car_controls){throttle, steer, handbrake});
    return car;
}

/* Degrees between the nose and the way of travel. */
static float slip_of(body_pose pose)
{
    return fabsf(wrap_degrees(heading_of(v3_planar(pose.velocity)) - pose.heading));
}

TEST(throttle_reaches_top_speed_and_drag_stops_it)
{
    fixture setup = open_world(FIELD CAR);
    vt_id car = drive(setup.sim, 1, 0, false);
    run(setup.sim, 4);
    assert_vec3_near(pose_of(setup.sim, car).velocity, 0, 2000, 0, 0.1);
    drive(setup.sim, 0, 0, false);
    run(setup.sim, 2);
    assert_near(speed_of(setup.sim, car), 2000 - 2 * 300, 0.5);
    run(setup.sim, 5);
    assert_near(speed_of(setup.sim, car), 0, 0);
    close_world(&setup);
}

TEST(the_brake_stops_it_and_then_reverses)
{
    fixture setup = open_world(FIELD CAR);
    vt_id car = drive(setup.sim, 1, 0, false);
    run(setup.sim, 4);
    drive(setup.sim, -1, 0, false);
    run(setup.sim, 0.5f);
    assert_near(pose_of(setup.sim, car).velocity.y, 2000 - 0.5 * 2400, 0.5);
    run(setup.sim, 2);
    assert_near(pose_of(setup.sim, car).velocity.y, -700, 0.1);
    assert_near(pose_of(setup.sim, car).heading, 0, 0.001);
    close_world(&setup);
}

TEST(steering_right_turns_clockwise_forwards_and_the_other_way_backwards)
{
    fixture setup = open_world(FIELD CAR);
    vt_id car = drive(setup.sim, 0, 1, false);
    run(setup.sim, 1);
    assert_near(pose_of(setup.sim, car).heading, 0, 0);
    assert_near(pose_of(setup.sim, car).steer, 34, 0);
    drive(setup.sim, 1, 1, false);
    run(setup.sim, 1);
    assert_near(pose_of(setup.sim, car).heading, 60, 30);
    assert_true(pose_of(setup.sim, car).position.x > 100);
    world_respawn(setup.sim, car);
    drive(setup.sim, -1, 1, false);
    run(setup.sim, 1);
    assert_near(pose_of(setup.sim, car).heading, -60, 30);
    close_world(&setup);
}

TEST(it_corners_on_its_grip_and_slides_only_on_the_handbrake)
{
    fixture setup = open_world(FIELD CAR);
    vt_id car = drive(setup.sim, 1, 0, false);
    run(setup.sim, 3);
    drive(setup.sim, 1, 1, false);
    run(setup.sim, 2);
    assert_true(slip_of(pose_of(setup.sim, car)) < 2);
    assert_true(pose_of(setup.sim, car).slide < 0.05f);
    assert_true(speed_of(setup.sim, car) > 1900);

    drive(setup.sim, 1, 1, true);
    run(setup.sim, 0.8f);
    assert_near(slip_of(pose_of(setup.sim, car)), 45, 20);
    assert_true(pose_of(setup.sim, car).slide > 0.9f);
    assert_true(speed_of(setup.sim, car) > 1000);

    drive(setup.sim, 1, 0, false);
    run(setup.sim, 1);
    assert_true(slip_of(pose_of(setup.sim, car)) < 2);
    close_world(&setup);
}

TEST(the_handbrake_holds_it_against_the_throttle)
{
    fixture setup = open_world(FIELD CAR);
    vt_id car = drive(setup.sim, 1, 0, true);
    run(setup.sim, 2);
    assert_vec3_near(pose_of(setup.sim, car).position, 0, 0, 0, 0);
    close_world(&setup);
}

TEST(a_thin_wall_stops_it_with_one_impact)
{
    fixture setup = open_world(FIELD CAR "[solid.wall]\nat = 0 6000\nsize = 2000 10 200\n");
    vt_id car = drive(setup.sim, 1, 0, false);
    event_totals seen = run(setup.sim, 4.5f);
    assert_int_equal(seen.counts[WORLD_IMPACT], 1);
    assert_near(seen.strongest[WORLD_IMPACT], 2000 * 1.25, 50);
    run(setup.sim, 5);
    assert_near(pose_of(setup.sim, car).position.y, 6000 - 5 - 200, 1);
    close_world(&setup);
}

TEST(it_tilts_with_the_ground_and_flies_off_a_ramp)
{
    fixture setup =
        open_world("[map]\nsize = 40000 40000\n" CAR
                   "[plateau.hill]\npoints = -9000 5200, 9000 5200, 9000 20000, -9000 20000\n"
                   "height = 400\nslope_width = 4000\n"
                   "[solid.ramp]\nshape = wedge\nat = 0 8000\nsize = 400 600 150\n");
    vt_id car = drive(setup.sim, 1, 0, false);
    while (pose_of(setup.sim, car).position.y < 4500)
        run(setup.sim, 0.05f);
    assert_near(pose_of(setup.sim, car).pitch, glm_deg(atanf(0.1f)), 0.5);
    while (pose_of(setup.sim, car).position.y < 9000)
        run(setup.sim, 0.05f);
    assert_true(pose_of(setup.sim, car).airborne);
    event_totals seen = run(setup.sim, 2);
    assert_int_equal(seen.counts[WORLD_LANDING], 1);
    assert_int_equal(seen.counts[WORLD_IMPACT], 0);
    assert_near(pose_of(setup.sim, car).position.z, 400, 0.01);
    close_world(&setup);
}

/* Chipmunk's steps fall unevenly among these frames; the drawn car must not show it. */
TEST(a_steady_car_is_drawn_steadily_at_any_frame_rate)
{
    static const int rates[] = {50, 144, 240};
    for (size_t i = 0; i < VT_COUNT_OF(rates); i++) {
        fixture setup = open_world(FIELD CAR);
        vt_id car = drive(setup.sim, 1, 0, false);
        run(setup.sim, 4);
        float start = pose_of(setup.sim, car).position.y;
        for (int frame = 1; frame <= 2 * rates[i]; frame++) {
            world_advance(setup.sim, WORLD_TICKS_PER_SECOND / rates[i]);
            if (frame == 37)
                world_checkpoint(setup.sim);
            assert_near(pose_of(setup.sim, car).position.y - start, 2000.0 * frame / rates[i],
                        0.02);
        }
        close_world(&setup);
    }
}

TEST(settings_change_its_size_and_speed_at_once)
{
    fixture setup = open_world(FIELD CAR "[solid.wall]\nat = 0 1050\nsize = 2000 100 200\n");
    vt_id car = drive(setup.sim, 1, 0, false);
    run(setup.sim, 0.1f);
    world_settings settings = world_settings_defaults();
    settings.car.length = 600;
    settings.car.top_speed = 300;
    world_configure(setup.sim, &settings);
    run(setup.sim, 0.8f);
    assert_near(speed_of(setup.sim, car), 300, 0.1);
    assert_near(world_body(setup.sim, car)->size.y, 600, 0);
    run(setup.sim, 4);
    assert_near(pose_of(setup.sim, car).position.y, 700, 1);
    close_world(&setup);
}

TEST(the_autopilot_backs_away_from_what_stops_it)
{
    fixture setup = open_world(
        FIELD CAR "[solid.wall]\nat = 0 260\nsize = 9000 100 200\n"
                  "[route.car]\npoints = 0 -300, 3000 -300, 9000 -300, 0 -9000, -3000 -300\n");
    vt_id car = id_of(setup.sim, "car");
    int leg = -1;
    for (int frame = 0; frame < 15 * 60 && pose_of(setup.sim, car).position.x < 2000; frame++) {
        world_drive(setup.sim, car, world_car_autopilot(setup.sim, car, &leg));
        world_advance(setup.sim, 2 * STEP);
    }
    assert_true(pose_of(setup.sim, car).position.x >= 2000);
    close_world(&setup);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(throttle_reaches_top_speed_and_drag_stops_it),
        cmocka_unit_test(the_brake_stops_it_and_then_reverses),
        cmocka_unit_test(steering_right_turns_clockwise_forwards_and_the_other_way_backwards),
        cmocka_unit_test(it_corners_on_its_grip_and_slides_only_on_the_handbrake),
        cmocka_unit_test(the_handbrake_holds_it_against_the_throttle),
        cmocka_unit_test(a_thin_wall_stops_it_with_one_impact),
        cmocka_unit_test(it_tilts_with_the_ground_and_flies_off_a_ramp),
        cmocka_unit_test(a_steady_car_is_drawn_steadily_at_any_frame_rate),
        cmocka_unit_test(settings_change_its_size_and_speed_at_once),
        cmocka_unit_test(the_autopilot_backs_away_from_what_stops_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
