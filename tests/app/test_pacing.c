/* The pace of frames and the scene's resolution, on made-up frame times. */
#include "app/pacing.h"
#include "support/support.h"
#include "text/text.h"

#include <math.h>

enum {
    RATE = 60
};

/* Its frames take `fixed` ms, and `pixels` more at full resolution, give or take a tenth. */
typedef struct machine {
    double fixed, pixels;
    int height;
} machine;

typedef struct outcome {
    int changes, late_frames;
    int lowest;
} outcome;

static const machine fast = {2, 4, 720};
static const machine slow = {6, 16, 720};

static outcome play(resolution_governor *governor, machine host, double seconds)
{
    static uint64_t random = 1;
    outcome seen = {.lowest = governor->percent};
    for (int frame = 0; frame < seconds * RATE; frame++) {
        int before = governor->percent;
        double work = (host.fixed + host.pixels * pow(before / 100.0, 2)) *
                      (double)random_between(&random, 0.9f, 1.1f) / 1000;
        int after = governor_update(governor, work, host.height);
        seen.changes += after != before;
        seen.late_frames += work > 1.0 / RATE;
        seen.lowest = after < seen.lowest ? after : seen.lowest;
    }
    return seen;
}

TEST(frames_are_due_evenly_whatever_each_takes)
{
    static const double works[] = {0.002, 0.014, 0.009, 0.016, 0.001};
    double due = 100;
    for (size_t i = 0; i < VT_COUNT_OF(works); i++) {
        double next = pacing_next_due(due, due + works[i], 1.0 / 60);
        assert_true(fabs(next - due - 0.0165) < 1e-9);
        due = next;
    }
}

TEST(a_late_frame_shows_at_once_and_the_next_does_not_hurry)
{
    double late = pacing_next_due(100, 100.05, 1.0 / 60);
    assert_true(late == 100.05);
    assert_true(fabs(pacing_next_due(late, late + 0.002, 1.0 / 60) - late - 0.0165) < 1e-9);
}

TEST(a_fast_machine_stays_at_full_resolution_through_hitches)
{
    resolution_governor governor = governor_start();
    for (int hitch = 0; hitch < 20; hitch++) {
        assert_int_equal(governor_update(&governor, 0.2, 720), FULL_RESOLUTION);
        assert_int_equal(governor_update(&governor, 0.04, 720), FULL_RESOLUTION);
        assert_int_equal(play(&governor, fast, 1).changes, 0);
    }
}

/* 6 + 16 p^2 ms is on time up to 81%, and has a fifth to spare at 67%. */
TEST(an_overload_is_met_within_a_quarter_of_a_second)
{
    resolution_governor governor = governor_start();
    play(&governor, slow, 0.25);
    assert_int_equal(play(&governor, slow, 60).late_frames, 0);
    assert_in_range(governor.percent, 60, 75);
}

TEST(no_steady_load_makes_it_hunt)
{
    for (int fixed = 0; fixed <= 16; fixed += 2) {
        for (int pixels = 1; pixels <= 40; pixels++) {
            machine host = {fixed, pixels, 720};
            resolution_governor governor = governor_start();
            play(&governor, host, 20);
            assert_in_range(play(&governor, host, 60).changes, 0, 2);
        }
    }
}

TEST(it_returns_to_full_resolution_soon_after_the_load_ends)
{
    resolution_governor governor = governor_start();
    play(&governor, (machine){30, 30, 720}, 10);
    assert_int_equal(play(&governor, fast, 1.5).changes, 0);
    play(&governor, fast, 6);
    assert_int_equal(governor.percent, FULL_RESOLUTION);
}

TEST(a_load_that_comes_and_goes_stops_changing_the_picture)
{
    resolution_governor governor = governor_start();
    for (int round = 0; round < 20; round++) {
        int changes = play(&governor, slow, 2).changes + play(&governor, fast, 5).changes;
        assert_true(round < 6 || changes == 0);
    }
}

TEST(any_load_leaves_360_rows)
{
    static const struct {
        int height, percent;
    } floors[] = {{720, 50}, {1080, 35}, {2160, 20}, {480, 75}, {380, 100}, {64, 100}, {0, 100}};
    for (size_t i = 0; i < VT_COUNT_OF(floors); i++) {
        resolution_governor governor = governor_start();
        outcome seen = play(&governor, (machine){100, 100, floors[i].height}, 5);
        assert_int_equal(seen.lowest, floors[i].percent);
        assert_int_equal(governor.percent, floors[i].percent);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_are_due_evenly_whatever_each_takes),
        cmocka_unit_test(a_late_frame_shows_at_once_and_the_next_does_not_hurry),
        cmocka_unit_test(a_fast_machine_stays_at_full_resolution_through_hitches),
        cmocka_unit_test(an_overload_is_met_within_a_quarter_of_a_second),
        cmocka_unit_test(no_steady_load_makes_it_hunt),
        cmocka_unit_test(it_returns_to_full_resolution_soon_after_the_load_ends),
        cmocka_unit_test(a_load_that_comes_and_goes_stops_changing_the_picture),
        cmocka_unit_test(any_load_leaves_360_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
