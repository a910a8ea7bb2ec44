/* Each shift driver moves the spot when the physical hero is played by keys through its exhibit on
 * the demo map. Every scene is played twice, with the map's shift and with its amount at 0, so the
 * difference is that shift's alone. */
#include "math/vector.h"
#include "playing.h"

#include <stdio.h>

typedef void play_fn(playing *at);

/* Percent of the screen, Y down. */
typedef struct framing {
    vt_vec2 spot, screen;
} framing;

static void begin_at(playing *at, float x, float y)
{
    send(at, "place hero %g %g 240 0; release hero; snap", (double)x, (double)y);
}

/* Holds W until the hero is north of `y`, and leaves it held. */
static void walk_north_to(playing *at, float y)
{
    send(at, "key W down");
    for (int frame = 0; body_named(at, "hero")->pose.position.y < y; frame++) {
        assert_true(frame < 20 * at->fps);
        step(at);
    }
}

static void hold(playing *at, const char *key, double seconds)
{
    send(at, "key %s down", key);
    run(at, seconds);
}

static framing framing_after(play_fn *play, const char *rig, const char *change)
{
    playing *at = start("demo", "mode hero");
    send(at, "%s", change);
    play(at);
    const camera_output *taken = first(at).output;
    assert_int_equal(body_named(at, "hero")->hold, HOLD_NONE);
    assert_string_equal(vt_rig_name(first(at).rig), rig);
    framing result = {taken->spot};
    assert_true(vt_view_project(&taken->view, first(at).viewport, taken->subject, &result.screen));
    finish(at);
    return result;
}

/* How far the shift moves the spot. The hero goes at least half of the way with it: lag and the
 * lock-on's lean, which differ between the two runs, may hold him off it. */
static vt_vec2 moved_by(const char *rig, const char *shift, play_fn *play)
{
    char silence[2 * VT_KEY_SIZE];
    snprintf(silence, sizeof silence, "set rig.%s.shift.%s.amount 0 0", rig, shift);
    framing with = framing_after(play, rig, "");
    framing without = framing_after(play, rig, silence);
    vt_vec2 moved = v2_sub(with.spot, without.spot);
    assert_true(v2_dot(v2_sub(with.screen, without.screen), moved) > 0.5f * v2_dot(moved, moved));
    return moved;
}

#define assert_moves(rig, shift, play, across, down)                                               \
    assert_vec3_near(v2_at_height(moved_by(rig, shift, play), 0), across, down, 0, 0.1)

static void look_up(playing *at)
{
    hold(at, "Up", 1);
}

static void look_down(playing *at)
{
    hold(at, "Down", 1);
}

static void turn_right(playing *at)
{
    hold(at, "Right", 1);
}

static void run_right(playing *at)
{
    begin_at(at, -2850, -2000);
    hold(at, "D", 1.5);
}

static void crouch(playing *at)
{
    hold(at, "C", 0.5);
}

static void aim(playing *at)
{
    hold(at, "V", 1);
}

static void climb_the_ramp(playing *at)
{
    begin_at(at, -1850, -800);
    walk_north_to(at, 120);
}

static void jump_off_the_ledge(playing *at)
{
    climb_the_ramp(at);
    walk_north_to(at, 630);
    hold(at, "Space", 0.7);
}

static void enter_the_gap(playing *at)
{
    begin_at(at, -2760, -850);
    walk_north_to(at, -100);
    send(at, "key W up");
    run(at, 1);
}

static void pass_under_the_ceiling(playing *at)
{
    enter_the_gap(at);
    walk_north_to(at, 800);
}

/* He stands still at the end, with the champion locked ahead and to his right. */
static void approach_the_dummies(playing *at)
{
    begin_at(at, -2250, 1050);
    tap(at, "L");
    walk_north_to(at, 1400);
    send(at, "key W up");
    run(at, 3);
}

/* cm from where he stops to the champion. */
static float distance_to_champion(void)
{
    playing *at = start("demo", "mode hero");
    approach_the_dummies(at);
    assert_int_equal(first(at).lock->target, body_named(at, "champion")->id);
    float distance = v3_distance(body_named(at, "hero")->pose.position,
                                 body_named(at, "champion")->pose.position);
    finish(at);
    return distance;
}

TEST(looking_up_lowers_him_and_looking_down_raises_him)
{
    assert_moves("explore", "look_up", look_up, 0, 14);
    assert_moves("explore", "look_down", look_down, 0, -12);
}

TEST(turning_right_at_120_degrees_a_second_moves_him_left)
{
    assert_moves("explore", "turning", turn_right, -4 * ramp(120, 30, 180), 0);
}

TEST(running_across_the_view_opens_room_ahead)
{
    assert_moves("explore", "look_away", run_right, -4, 0);
    assert_moves("explore", "speed", run_right, -8 * ramp(350, 150, 700), 0);
}

TEST(crouching_and_aiming_move_him_by_their_amounts)
{
    assert_moves("explore", "crouch", crouch, 0, -10);
    assert_moves("aim", "aim", aim, 0, 5);
}

TEST(the_ramp_lowers_him_by_its_slope)
{
    assert_moves("explore", "slope", climb_the_ramp, 0,
                 10 * ramp(glm_deg(atan2f(220, 500)), 6, 25));
}

TEST(falling_from_the_ledge_raises_him)
{
    assert_moves("explore", "falling", jump_off_the_ledge, 0, -18);
}

TEST(the_gap_brings_him_from_the_shoulder_to_the_middle)
{
    assert_moves("explore", "gap_room", enter_the_gap, 50 - 42, 0);
}

TEST(the_low_ceiling_raises_him)
{
    float reading = 100 * (1 - (225 - 150) / 300.0f);
    assert_moves("explore", "ceiling_room", pass_under_the_ceiling, 0, -12 * ramp(reading, 30, 80));
}

TEST(a_far_lock_target_lowers_him)
{
    assert_moves("combat", "lock_distance", approach_the_dummies, 0,
                 7 * ramp(distance_to_champion(), 300, 1500));
}

/* The map's curve passes through 0.5 0.25. */
TEST(a_near_lock_target_raises_the_gameplay_number_tension)
{
    float tension = 1 - ramp(distance_to_champion(), 250, 1200);
    float strength = tension < 0.5f ? tension / 2 : 1.5f * tension - 0.5f;
    assert_true(strength > 0.1f);
    assert_moves("combat", "tension", approach_the_dummies, 0, 6 * strength);
}

TEST(a_lock_target_on_the_right_moves_him_left)
{
    assert_true(moved_by("combat", "framing_subject", approach_the_dummies).x < -3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looking_up_lowers_him_and_looking_down_raises_him),
        cmocka_unit_test(turning_right_at_120_degrees_a_second_moves_him_left),
        cmocka_unit_test(running_across_the_view_opens_room_ahead),
        cmocka_unit_test(crouching_and_aiming_move_him_by_their_amounts),
        cmocka_unit_test(the_ramp_lowers_him_by_its_slope),
        cmocka_unit_test(falling_from_the_ledge_raises_him),
        cmocka_unit_test(the_gap_brings_him_from_the_shoulder_to_the_middle),
        cmocka_unit_test(the_low_ceiling_raises_him),
        cmocka_unit_test(a_far_lock_target_lowers_him),
        cmocka_unit_test(a_near_lock_target_raises_the_gameplay_number_tension),
        cmocka_unit_test(a_lock_target_on_the_right_moves_him_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
