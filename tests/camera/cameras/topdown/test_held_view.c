/* With `boundary.holds = view`, all the visible ground stays inside, in every frame. */
#include "fixture.h"

/* Straight down, showing 960 by 540. */
#define SMALL_MAP "projection=orthographic; min_pitch=-90; pitch=-90; ortho_width=960"
#define NOTCH "boundary.holds=view; boundary.shape=polygon; boundary.points=" NOTCHED_SQUARE

/* Two rooms 2000 across, joined by a corridor 200 wide. */
#define DUMBBELL                                                                                   \
    "boundary.holds=view; boundary.shape=polygon; boundary.points=-3000 -1000 -1000 -1000 "        \
    "-1000 -100 1000 -100 1000 -1000 3000 -1000 3000 1000 1000 1000 1000 100 -1000 100 "           \
    "-1000 1000 -3000 1000"

/* cm by which the picture's rim lies outside the boundary, at the worst of 64 points a side. */
static float overhang(const fixture *s)
{
    vt_topdown_report now = report(s);
    float worst = 0;
    for (int side = 0; side < 4; side++) {
        for (int i = 0; i < 64; i++) {
            vt_vec2 point =
                v2_lerp(now.footprint[side], now.footprint[(side + 1) % 4], (float)i / 64);
            worst = fmaxf(worst, -vt_boundary_distance_inside(vt_topdown_boundary(s->camera),
                                                              v2_at_height(point, 0)));
        }
    }
    return worst;
}

typedef struct journey {
    float length, longest_step, worst_overhang; /* cm */
} journey;

static journey watch(fixture *s, float seconds)
{
    journey made = {0};
    for (int i = 0; i < (int)(seconds * s->fps); i++) {
        vt_vec3 before = report(s).pivot;
        frame(s, 1 / s->fps);
        float step = v3_distance(before, report(s).pivot);
        made.length += step;
        made.longest_step = fmaxf(made.longest_step, step);
        made.worst_overhang = fmaxf(made.worst_overhang, overhang(s));
    }
    return made;
}

static void travel_to(fixture *s, vt_vec2 point, float yaw, float seconds)
{
    vt_view_state goal = vt_topdown_capture(s->camera);
    goal.pivot = v2_at_height(point, 0);
    goal.yaw = yaw;
    assert_int_equal(vt_topdown_travel(s->camera, &goal, seconds), VT_OK);
}

FIXTURE_TEST(a_travel_that_turns_along_an_edge_swings_clear_of_it)
{
    set(s, SMALL_MAP "; boundary.holds=view; boundary.shape=rectangle");
    place_pivot(s, 0, 5000);
    travel_to(s, (vt_vec2){1000, 5000}, 180, 2);
    assert_near(watch(s, 1).worst_overhang, 0, 0.1);
    assert_true(report(s).pivot.y <= 5000 - 480 + 0.1f); /* side on, half-way */
    assert_near(watch(s, 1).worst_overhang, 0, 0.1);
    assert_pivot(s, 1000, 5000 - 270, 0.1);
}

FIXTURE_TEST(a_look_swings_the_view_clear_with_no_time_passing)
{
    set(s, SMALL_MAP "; boundary.holds=view; boundary.shape=rectangle");
    place_pivot(s, 0, 5000);
    s->input.look.x = 90;
    assert_int_equal(vt_topdown_nudge(s->camera, &s->input, &s->scene), VT_OK);
    assert_pivot(s, 0, 5000 - 480, 0.1);
}

/* Its top right corner meets the circle first, on the line from the centre to where it would be. */
FIXTURE_TEST(a_view_beyond_a_circle_comes_back_by_the_least_shift)
{
    set(s, SMALL_MAP "; boundary.holds=view");
    for (int heading = 15; heading < 90; heading += 15) {
        vt_vec2 wanted = v2_scale(heading_direction((float)heading), 5000);
        vt_vec2 corner = v2_limit(v2_add(wanted, (vt_vec2){480, 270}), 5000);
        place_pivot(s, wanted.x, wanted.y);
        assert_pivot(s, corner.x - 480, corner.y - 270, 0.1);
    }
}

FIXTURE_TEST(following_holds_a_view_that_zooms_out)
{
    set(s, SMALL_MAP "; boundary.holds=view; boundary.shape=rectangle; tracking=follow;"
                     "follow_speed=1; zoom_step=2");
    track(s, 1, (vt_vec2){5000, 5000}, 1, (vt_vec2){0});
    snap(s);
    s->input.zoom = -1;
    assert_near(watch(s, 2).worst_overhang, 0, 0.1);
    assert_pivot(s, 5000 - 960, 5000 - 540, 0.1);
}

FIXTURE_TEST(a_travel_takes_the_whole_view_round_a_notch)
{
    set(s, SMALL_MAP "; " NOTCH);
    s->fps = 240;
    place_pivot(s, -1000, 1000);
    travel_to(s, (vt_vec2){1000, 1000}, 0, 2);
    journey made = watch(s, 2);
    assert_near(made.worst_overhang, 0, 0.1);
    assert_pivot(s, 1000, 1000, 0.1);
    /* It bends where its top corners pass the tips, at X 680 either side and Y -1270. */
    float shortest = 2 * hypotf(1000 - 680, 1000 + 1270) + 2 * 680;
    assert_near(made.length, shortest, 10);
    assert_true(made.longest_step < 2 * shortest / 2 / 240);
}

FIXTURE_TEST(following_takes_the_whole_view_round_a_notch)
{
    set(s, SMALL_MAP "; " NOTCH "; tracking=follow");
    place_pivot(s, -1000, 1000);
    track(s, 1, (vt_vec2){250, 1000}, 1, (vt_vec2){0});
    assert_near(watch(s, 3).worst_overhang, 0, 0.1);
    assert_pivot(s, 200 + 480, 1000, 0.1);
}

FIXTURE_TEST(a_notch_does_not_reach_in_between_two_corners)
{
    set(s, SMALL_MAP "; " NOTCH "; movement=inertial");
    place_pivot(s, 0, -1700);
    s->input.forward = 1;
    assert_near(watch(s, 2).worst_overhang, 0, 0.1);
    assert_pivot(s, 0, -1000 - 270, 0.1);
    assert_near(report(s).velocity.y, 0, 0.01);
}

FIXTURE_TEST(a_neck_too_narrow_for_the_view_lets_the_pivot_through)
{
    set(s, SMALL_MAP "; " DUMBBELL);
    place_pivot(s, -2000, 0);
    travel_to(s, (vt_vec2){2000, 0}, 0, 2);
    assert_true(watch(s, 2).longest_step < 2 * 4000.0f / 2 / 60);
    assert_pivot(s, 2000, 0, 0.1);
}

FIXTURE_TEST(a_view_stopped_in_the_neck_backs_out_without_a_jump)
{
    set(s, SMALL_MAP "; " DUMBBELL);
    place_pivot(s, -2000, 0);
    travel_to(s, (vt_vec2){2000, 0}, 0, 2);
    while (report(s).pivot.x < -1380)
        frame(s, 1.0f / 240);
    vt_topdown_cancel_travel(s->camera);
    assert_true(watch(s, 1).longest_step <= 3000.0f / 60 + 0.1f);
    assert_pivot(s, -1000 - 480, 0, 0.1);
}

/* A fixed spread of places and headings, which no two journeys share. */
static float spread(int index, float step, float reach)
{
    return (2 * fmodf((float)index * step, 1) - 1) * reach;
}

FIXTURE_TEST(a_turning_perspective_view_is_held_on_every_way_through_a_notched_map)
{
    set(s, NOTCH "; zoom=400; fov=40");
    place_pivot(s, -1000, 0);
    for (int i = 1; i <= 60; i++) {
        vt_vec2 goal = {spread(i, 0.754878f, 2200), spread(i, 0.56984f, 2200)};
        travel_to(s, goal, spread(i, 0.618034f, 180), 1);
        journey made = watch(s, 1);
        assert_false(report(s).travelling);
        assert_near(made.worst_overhang, 0, 0.2);
        assert_true(made.longest_step < 2.5f * fmaxf(made.length, 1000) / 60);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_FIXTURE(a_travel_that_turns_along_an_edge_swings_clear_of_it),
        WITH_FIXTURE(a_look_swings_the_view_clear_with_no_time_passing),
        WITH_FIXTURE(a_view_beyond_a_circle_comes_back_by_the_least_shift),
        WITH_FIXTURE(following_holds_a_view_that_zooms_out),
        WITH_FIXTURE(a_travel_takes_the_whole_view_round_a_notch),
        WITH_FIXTURE(following_takes_the_whole_view_round_a_notch),
        WITH_FIXTURE(a_notch_does_not_reach_in_between_two_corners),
        WITH_FIXTURE(a_neck_too_narrow_for_the_view_lets_the_pivot_through),
        WITH_FIXTURE(a_view_stopped_in_the_neck_backs_out_without_a_jump),
        WITH_FIXTURE(a_turning_perspective_view_is_held_on_every_way_through_a_notched_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
