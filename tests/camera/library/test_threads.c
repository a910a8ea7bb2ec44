/* Under -Db_sanitize=thread this also finds sharing that happens to leave the results alone. */
#include "camera/library/every_camera.h"

#include <pthread.h>

static void *play_a_game(void *context)
{
    every_camera *game = context;
    *game = every_camera_start(game->seed);
    every_camera_play(game, 3000);
    every_camera_finish(game);
    return NULL;
}

TEST(two_games_on_two_threads_give_what_each_does_alone)
{
    every_camera alone[2] = {{.seed = 1}, {.seed = 2}};
    every_camera together[2] = {{.seed = 1}, {.seed = 2}};
    pthread_t threads[2];
    for (int i = 0; i < 2; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, play_a_game, &together[i]), 0);
    for (int i = 0; i < 2; i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);

    for (int i = 0; i < 2; i++) {
        play_a_game(&alone[i]);
        assert_int_equal(together[i].failures, 0);
        assert_int_equal(together[i].events, alone[i].events);
        assert_near(together[i].digest, alone[i].digest, 0);
    }
    assert_true(alone[0].digest != alone[1].digest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_games_on_two_threads_give_what_each_does_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
