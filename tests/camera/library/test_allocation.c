/* The linker's --wrap sends the library's calls to the allocator through the counters here. */
#include "camera/library/every_camera.h"

static int allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    allocations++;
    return __real_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

TEST(updates_allocate_nothing_from_the_first_frame_on)
{
    every_camera game = every_camera_start(1);
    assert_true(allocations > 0); /* the counters do see the library */
    allocations = 0;
    every_camera_play(&game, 3000);
    assert_int_equal(allocations, 0);
    assert_int_equal(game.failures, 0);
    assert_true(game.events > 0);
    every_camera_finish(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(updates_allocate_nothing_from_the_first_frame_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
