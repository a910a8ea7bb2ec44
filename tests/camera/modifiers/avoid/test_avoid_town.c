/* Random walks, for the figures in docs/avoid.md. The camera is that of test_avoid_close.c. */
#include "walk.h"

/* Blocks and posts on a grid, with the streets between them clear. */
static walk *start_in_town(uint64_t seed, int fps)
{
    walk *at = walk_start("[rig.default]\ntarget = 44 52");
    at->fps = fps;
    for (int x = -3; x < 3; x++) {
        for (int y = -3; y < 3; y++) {
            vt_vec3 size = {random_between(&seed, 30, 460), random_between(&seed, 30, 460),
                            random_between(&seed, 100, 500)};
            add_box(at, (vt_vec3){600.0f * (float)x + 300, 600.0f * (float)y + 300, 0}, size);
        }
    }
    return at;
}

/* Two seconds of a walk from crossing to crossing, which stops at each, with a hand on the stick.
 */
static void roam(walk *at, uint64_t *seed, vt_vec3 *eyes_at_30_hz)
{
    vt_vec3 start = at->frame.subject.position;
    vt_vec2 way = heading_direction(90.0f * floorf(random_between(seed, 0, 4)));
    if (v2_length(v2_add_scaled(v3_planar(start), way, 600)) > 1400)
        way = v2_scale(way, -1);
    at->frame.look.stick = (vt_vec2){random_between(seed, -1, 1), 0};
    for (int i = 1; i <= 2 * at->fps; i++) {
        float time = 0.5f * (float)i / (float)at->fps;
        vt_vec3 velocity = v2_at_height(v2_scale(way, 1800 * time * (1 - time)), 0);
        vt_vec3 place = v3_add(start, v2_at_height(v2_scale(way, 600 * ease_in_out(time)), 0));
        at->frame.subject.position = v3_add_scaled(place, velocity, -1.0f / (float)at->fps);
        move_for(at, velocity, 1.0f / (float)at->fps);
        eyes_at_30_hz[(i - 1) * 30 / at->fps] = eye(at);
    }
}

TEST(a_random_walk_in_town_never_pops_and_takes_few_sweeps)
{
    for (uint64_t run = 0; run < 12; run++) {
        uint64_t town = 1 + run / 2;
        walk *at = start_in_town(town, run % 2 ? 30 : 60);
        uint64_t seed = town;
        vt_vec3 eyes[60];
        for (int leg = 0; leg < 15; leg++)
            roam(at, &seed, eyes);
        assert_int_equal(at->seen.cuts, 0);
        assert_near(at->seen.gain, 0, 1200);
        assert_near(at->seen.spin, 0, 180);
        assert_near(at->seen.hidden + at->seen.lost, 0, 0.001 * at->seen.frames);
        assert_near((double)at->seen.sweeps / at->seen.frames, 0, at->fps == 60 ? 9 : 14);
        walk_finish(at);
    }
}

TEST(at_30_and_240_hz_the_eye_is_within_15_cm_in_99_frames_of_100)
{
    int apart = 0;
    int frames = 0;
    for (uint64_t town = 1; town <= 4; town++) {
        walk *walks[] = {start_in_town(town, 30), start_in_town(town, 240)};
        uint64_t seeds[] = {town, town};
        for (int leg = 0; leg < 15; leg++) {
            vt_vec3 eyes[2][60];
            roam(walks[0], &seeds[0], eyes[0]);
            roam(walks[1], &seeds[1], eyes[1]);
            for (size_t i = 0; i < 60; i++, frames++)
                apart += v3_distance(eyes[0][i], eyes[1][i]) > 15;
        }
        walk_finish(walks[0]);
        walk_finish(walks[1]);
    }
    assert_near(apart, 0, 0.01 * frames);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_random_walk_in_town_never_pops_and_takes_few_sweeps),
        cmocka_unit_test(at_30_and_240_hz_the_eye_is_within_15_cm_in_99_frames_of_100),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
