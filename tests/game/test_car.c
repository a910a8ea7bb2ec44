/* The chase camera behind the physical car, driven by keys. */
#include "math/vector.h"
#include "playing.h"

static playing *in_car(void)
{
    return start("flat", "spawn car car 0 0; mode chase");
}

static float yaw_from_nose(const playing *at)
{
    return wrap_degrees(view(at).yaw - body_named(at, "car")->pose.heading);
}

TEST(it_follows_behind_a_car_that_drives_off_and_turns)
{
    playing *at = in_car();
    send(at, "key W down; key D down");
    run(at, 1.2);
    send(at, "key D up");
    run(at, 4);
    assert_true(fabsf(body_named(at, "car")->pose.heading) > 30);
    assert_near(yaw_from_nose(at), 0, 0.5);
    assert_string_equal(first(at).output->phase, "following");
    finish(at);
}

TEST(a_look_turns_at_once_and_eases_back_after_the_delay)
{
    playing *at = in_car();
    send(at, "key W down");
    run(at, 2);
    send(at, "mouse 160 0");
    step(at);
    assert_near(yaw_from_nose(at), 160 * 0.25, 0.01);
    run(at, 1.45);
    assert_near(yaw_from_nose(at), 40, 0.01);
    run(at, 4);
    assert_near(yaw_from_nose(at), 0, 0.5);
    finish(at);
}

TEST(in_reverse_it_keeps_to_the_nose)
{
    playing *at = in_car();
    send(at, "key S down; look 30 0");
    run(at, 8);
    assert_true(body_named(at, "car")->pose.velocity.y < -200);
    assert_near(yaw_from_nose(at), 0, 0.5);
    finish(at);
}

TEST(at_a_stand_it_stays_where_it_was_turned_until_the_car_drives_off)
{
    playing *at = in_car();
    send(at, "mouse 360 0");
    run(at, 5);
    assert_near(yaw_from_nose(at), 90, 0.01);
    assert_string_equal(first(at).output->phase, "holding");
    send(at, "key W down");
    run(at, 5);
    assert_near(yaw_from_nose(at), 0, 0.5);
    finish(at);
}

TEST(a_freed_pointer_does_not_look)
{
    playing *at = in_car();
    send(at, "pointer 100 100; pointer 140 100; cursor on; pointer 900 100");
    step(at);
    assert_near(yaw_from_nose(at), 40 * 0.25, 0.01);
    finish(at);
}

TEST(a_respawn_snaps_behind_the_car)
{
    playing *at = in_car();
    send(at, "key W down; key A down; look 50 -20");
    run(at, 1);
    send(at, "key W up; key A up");
    tap(at, "R");
    step(at);
    assert_vec3_near(view(at).position, 0, -650, 100 + 150, 0.5);
    assert_true(first(at).output->cut);
    finish(at);
}

TEST(a_car_at_a_steady_speed_does_not_jitter)
{
    const int rates[] = {50, 144, 240};
    for (size_t i = 0; i < VT_COUNT_OF(rates); i++) {
        playing *at = in_car();
        at->fps = rates[i];
        send(at, "key W down; set chase.follow_delay 100; look 90 0");
        run(at, 20);
        vt_vec2 screen = first(at).output->screen;
        for (int frame = 0; frame < at->fps; frame++) {
            vt_vec3 before = view(at).position;
            step(at);
            float stride = v3_length(body_named(at, "car")->pose.velocity) / (float)at->fps;
            assert_near(first(at).output->screen.x * 12.8f, screen.x * 12.8f, 0.5);
            assert_near(v3_distance(before, view(at).position), stride, 0.1);
        }
        finish(at);
    }
}

/* Roll is the shake's alone: no camera has any. */
static float largest_roll(playing *at, double seconds)
{
    float largest = 0;
    for (int frame = 0; frame < (int)(seconds * at->fps); frame++) {
        step(at);
        largest = fmaxf(largest, fabsf(view(at).roll));
    }
    return largest;
}

TEST(a_crash_shakes_the_demo_unless_shake_is_off)
{
    for (int scale = 0; scale <= 1; scale++) {
        playing *at = start("demo", "mode chase; key W down");
        send(at, "set director.shake_scale %d", scale);
        assert_true((largest_roll(at, 8) > 0.05f) == (scale == 1));
        finish(at);
    }
}

/* The eye's roll, each 1/30 s of a drive into a wall that stands `gap` cm ahead. */
static void roll_through_a_crash(int fps, int gap, float rolls[45])
{
    playing *at = start("demo", "respawn car -1900 -3850 0 90; mode chase");
    at->fps = fps;
    send(at, "box barrier %d -3850 0 100 600 200; key W down", -1650 + gap);
    for (int i = 0; i < 45; i++) {
        for (int frame = 0; frame < fps / 30; frame++)
            step(at);
        rolls[i] = view(at).roll;
    }
    finish(at);
}

TEST(a_crash_shakes_alike_at_any_frame_rate)
{
    for (int gap = 500; gap < 540; gap += 10) { /* about a physics step later each time */
        float slow[45];
        float fast[45];
        float largest = 0;
        roll_through_a_crash(30, gap, slow);
        roll_through_a_crash(240, gap, fast);
        for (int i = 0; i < 45; i++) {
            assert_near(slow[i], fast[i], 0.001);
            largest = fmaxf(largest, fabsf(slow[i]));
        }
        assert_true(largest > 0.1f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_behind_a_car_that_drives_off_and_turns),
        cmocka_unit_test(a_look_turns_at_once_and_eases_back_after_the_delay),
        cmocka_unit_test(in_reverse_it_keeps_to_the_nose),
        cmocka_unit_test(at_a_stand_it_stays_where_it_was_turned_until_the_car_drives_off),
        cmocka_unit_test(a_freed_pointer_does_not_look),
        cmocka_unit_test(a_respawn_snaps_behind_the_car),
        cmocka_unit_test(a_car_at_a_steady_speed_does_not_jitter),
        cmocka_unit_test(a_crash_shakes_the_demo_unless_shake_is_off),
        cmocka_unit_test(a_crash_shakes_alike_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
