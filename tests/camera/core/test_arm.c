#include "camera/core/arm.h"
#include "support/obstacles.h"
#include "support/support.h"

#include <math.h>

/* A wall that fills everything east of the X in `context`. */
static size_t sweep_wall(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    sweep_answer answer = {sweep, hits, capacity};
    offer_half_space(&answer, 1, (vt_vec3){*(const float *)context, 0, 0}, (vt_vec3){-1, 0, 0});
    return answer.count;
}

static float free_share(float wall_x, vt_vec3 socket)
{
    vt_scene scene = {&wall_x, sweep_wall};
    return vt_arm_free_share(&scene, &(vt_sweep){.to = socket, .radius = 12});
}

TEST(the_eye_stops_a_radius_short_of_a_wall)
{
    assert_near(free_share(212, (vt_vec3){400, 0, 0}), 0.5, 1e-6);
    assert_near(free_share(500, (vt_vec3){400, 0, 0}), 1, 0);
}

TEST(a_solid_that_holds_the_pivot_is_ignored)
{
    assert_near(free_share(-1, (vt_vec3){400, 0, 0}), 1, 0);
}

TEST(a_touched_solid_blocks_only_an_arm_that_points_into_it)
{
    assert_near(free_share(5, (vt_vec3){-400, 0, 0}), 1, 0);
    assert_near(free_share(5, (vt_vec3){0, 400, 0}), 1, 0);
    assert_near(free_share(5, (vt_vec3){400, 0, 0}), 0, 0);
}

TEST(a_glancing_arm_keeps_the_eye_on_the_pivots_side)
{
    vt_vec3 socket = {20, -400, 0};
    assert_true(free_share(5, socket) * socket.x < 5);
}

static size_t sweep_nonsense(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    (void)context, (void)sweep;
    for (size_t i = 0; i < capacity; i++)
        hits[i] = (vt_hit){1, NAN, {NAN, 0, 0}};
    return capacity + 100;
}

TEST(a_broken_callback_brings_in_no_nan)
{
    vt_scene scene = {NULL, sweep_nonsense};
    float share = vt_arm_free_share(&scene, &(vt_sweep){.to = {400, 0, 0}});
    assert_true(share >= 0 && share <= 1);
}

TEST(the_arm_comes_in_at_once_and_goes_out_at_its_rate)
{
    for (int rate = 30; rate <= 240; rate *= 2) {
        vt_arm arm = {0};
        float share = vt_arm_update(&arm, 0.25f, 6, 1.0f / (float)rate);
        assert_near(share, 0.25, 1e-6);
        for (int frame = 0; frame < rate / 2; frame++)
            share = vt_arm_update(&arm, 1, 6, 1.0f / (float)rate);
        assert_near(share, 1 - 0.75 * exp(-6 * 0.5), 1e-5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eye_stops_a_radius_short_of_a_wall),
        cmocka_unit_test(a_solid_that_holds_the_pivot_is_ignored),
        cmocka_unit_test(a_touched_solid_blocks_only_an_arm_that_points_into_it),
        cmocka_unit_test(a_glancing_arm_keeps_the_eye_on_the_pivots_side),
        cmocka_unit_test(a_broken_callback_brings_in_no_nan),
        cmocka_unit_test(the_arm_comes_in_at_once_and_goes_out_at_its_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
