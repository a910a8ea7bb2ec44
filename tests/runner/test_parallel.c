#include "runner/parallel.h"
#include "runner_support.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    ITEMS = 1000,
    COPIES = 8
};

static void count_visit(void *visits, size_t index)
{
    ((atomic_int *)visits)[index]++;
}

TEST(every_item_runs_once_on_any_number_of_threads)
{
    const int jobs[] = {0, 1, 3, 2 * PARALLEL_MAX_JOBS};
    for (size_t i = 0; i < VT_COUNT_OF(jobs); i++) {
        atomic_int visits[ITEMS] = {0};
        assert_true(parallel_run(&(parallel_job){ITEMS, jobs[i], count_visit, NULL, visits}));
        for (size_t item = 0; item < ITEMS; item++)
            assert_int_equal(visits[item], 1);
    }
}

static bool stop_after_three(void *context, size_t done)
{
    (void)context;
    return done < 3;
}

TEST(no_item_starts_once_the_caller_stops_the_work)
{
    atomic_int visits[ITEMS] = {0};
    assert_false(parallel_run(&(parallel_job){ITEMS, 1, count_visit, stop_after_three, visits}));
    assert_int_equal(visits[2], 1);
    assert_int_equal(visits[3], 0);
}

typedef struct copies {
    const game *original;
    game *played[COPIES];
} copies;

static void play_copy(void *context, size_t index)
{
    copies *all = context;
    game *sim = all->played[index] = game_clone(all->original);
    command cmd = tuning_set_command(0, "chase.arm", "900");
    game_apply(sim, &cmd, NULL);
    for (int frame = 0; frame < 120; frame++)
        game_advance(sim, GAME_TICKS_PER_SECOND / 60);
}

TEST(copies_of_one_game_play_alike_on_several_threads)
{
    runner *session = open_live("demo", 1, (tuning){0});
    tell(session, "mode chase\nautopilot on");
    copies all = {runner_game(session)};
    assert_true(parallel_run(&(parallel_job){COPIES, 4, play_copy, NULL, &all}));
    assert_false(same_bodies(all.original, all.played[0]));
    for (size_t i = COPIES; i-- > 0;) {
        assert_same_text(rows_of(all.played[i]), rows_of(all.played[0]));
        game_destroy(all.played[i]);
    }
    runner_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_item_runs_once_on_any_number_of_threads),
        cmocka_unit_test(no_item_starts_once_the_caller_stops_the_work),
        cmocka_unit_test(copies_of_one_game_play_alike_on_several_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
