/* The top-down camera, with its collision on. */
#include "walk.h"

#include <stdio.h>

static walk *start_topdown(int zoom, int pitch)
{
    char preset[256];
    snprintf(preset, sizeof preset,
             "[topdown]\ncollision = on\nmin_zoom = 100\nzoom = %d\npitch = %d\nzoom_tilt = 0\n"
             "movement = immediate\nspeed = 800\nspeed_follows_zoom = off\nterrain_follow = off\n"
             "[boundary]\nshape = none",
             zoom, pitch);
    walk *at = walk_start(preset);
    at->frame.has_subject = false;
    show(at, "topdown");
    return at;
}

/* Fails on a frame that changes the arm by 3 percent of the zoom, or the pitch by 1.5 degrees.
 * Returns the most that the eye rose. */
static float pan_north(walk *at, float seconds)
{
    float highest = 0;
    at->frame.pan.forward = 1;
    for (long i = lroundf(seconds * 60); i > 0; i--) {
        vt_result last = at->result;
        step(at);
        assert_near(at->result.arm, last.arm, 0.03f * last.zoom);
        assert_near(at->result.view.pitch, last.view.pitch, 1.5);
        assert_near(at->result.arm, distance(at), 0.5);
        assert_between(at->result.arm / last.zoom, 0.97, 5);
        highest = fmaxf(highest, eye(at).z - at->free_result.view.position.z);
    }
    assert_int_equal(at->seen.cuts, 0);
    return highest;
}

TEST(a_house_in_front_of_the_pivot_fades_and_the_eye_stays)
{
    walk *at = start_topdown(4000, -45);
    vt_id house = add_box(at, (vt_vec3){0, 700, 0}, (vt_vec3){800, 600, 500});
    step(at);
    assert_near(pan_north(at, 1.5f), 0, 0);
    assert_true(is_faded(at, house));
    assert_near(pan_north(at, 1), 0, 0);
    assert_false(is_faded(at, house));
    assert_near(at->result.subject_alpha, 1, 0);
    walk_finish(at);
}

TEST(the_eye_rises_over_a_tower_and_comes_down_again)
{
    const struct {
        int zoom, pitch;
        float height;
    } cases[] = {{2000, -30, 1800}, {800, -45, 1200}, {3000, -85, 3500}};
    for (size_t i = 0; i < 3; i++) {
        walk *at = start_topdown(cases[i].zoom, cases[i].pitch);
        add_box(at, (vt_vec3){0, 1500, 0}, (vt_vec3){900, 600, cases[i].height});
        step(at);
        float below_top = cases[i].height - eye(at).z;
        assert_between(pan_north(at, 9), below_top, below_top + 0.15f * (float)cases[i].zoom);
        assert_memory_equal(&at->result.view, &at->free_result.view, sizeof(vt_view));
        walk_finish(at);
    }
}

TEST(the_eye_rises_over_a_hillside)
{
    walk *at = start_topdown(2000, -20);
    at->ground_normal = (vt_vec3){0, 1, 1}; /* 45 degrees, climbing behind the eye */
    wait_for(at, 2);
    assert_between(-at->result.view.pitch, 45, 50);
    vt_vec2 pivot;
    assert_true(vt_view_project(&at->result.view, at->frame.viewport, at->result.pivot, &pivot));
    assert_near(v2_distance(pivot, (vt_vec2){50, 50}), 0, 0.1);
    walk_finish(at);
}

TEST(an_orthographic_view_only_fades)
{
    walk *at = walk_start("[topdown]\ncollision = on\nprojection = orthographic");
    at->frame.has_subject = false;
    show(at, "topdown");
    vt_id wall = add_box(at, (vt_vec3){0, -5300, 0}, (vt_vec3){1e4f, 1e4f, 1e4f});
    wait_for(at, 1);
    assert_memory_equal(&at->result.view, &at->free_result.view, sizeof(vt_view));
    assert_true(is_faded(at, wall));
    walk_finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_house_in_front_of_the_pivot_fades_and_the_eye_stays),
        cmocka_unit_test(the_eye_rises_over_a_tower_and_comes_down_again),
        cmocka_unit_test(the_eye_rises_over_a_hillside),
        cmocka_unit_test(an_orthographic_view_only_fades),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
