/* Blends with avoid on, mostly between the user's cameras "a" and "b". */
#include "walk.h"

static walk *start_blend(orbit from, orbit to)
{
    walk *at = walk_start("");
    aim_orbit(at, "a", from);
    aim_orbit(at, "b", to);
    show(at, "a");
    return at;
}

static void blend_to_b(walk *at)
{
    wait_for(at, 0.1f);
    show(at, "b");
    wait_for(at, 2.5f);
}

static const orbit here = {{0, 0, 150}, 0, 0, 400};
static const orbit there = {{1600, 0, 150}, 0, 0, 400};

TEST(a_blend_in_the_open_is_the_directors_own)
{
    walk *at = start_blend(here, (orbit){{900, 300, 100}, 120, -30, 700});
    wait_for(at, 0.1f);
    show(at, "b");
    for (int i = 0; i < 60; i++) {
        step(at);
        assert_memory_equal(&at->result.view, &at->free_result.view, sizeof(vt_view));
    }
    walk_finish(at);
}

TEST(a_blend_goes_over_a_house_round_a_tower_and_through_a_door)
{
    for (int scene = 0; scene < 3; scene++) {
        walk *at = start_blend(here, there);
        if (scene == 0) {
            add_box(at, (vt_vec3){800, 0, 0}, (vt_vec3){600, 1e4f, 500});
        } else if (scene == 1) {
            add_box(at, (vt_vec3){800, -400, 0}, (vt_vec3){500, 500, 1e4f});
        } else {
            add_box(at, (vt_vec3){800, 5380, 0}, (vt_vec3){40, 1e4f, 400});
            add_box(at, (vt_vec3){800, -4780, 0}, (vt_vec3){40, 1e4f, 400});
            add_box(at, (vt_vec3){800, 0, 260}, (vt_vec3){2e4f, 2e4f, 40});
        }
        blend_to_b(at);
        assert_int_equal(at->seen.cuts + at->seen.blend_cuts, 0);
        assert_true(at->seen.rerouted > 0);
        assert_memory_equal(&at->result.view, &at->free_result.view, sizeof(vt_view));
        walk_finish(at);
    }
}

TEST(with_no_way_a_blend_cuts_and_says_so)
{
    walk *at = start_blend(here, there);
    add_box(at, (vt_vec3){800, 0, 0}, (vt_vec3){40, 1e6f, 1e6f});
    wait_for(at, 0.1f);
    show(at, "b");
    step(at);
    assert_int_equal(at->seen.blend_cuts, 1);
    assert_true(at->result.cut);
    assert_vec3_near(eye(at), 1600, -400, 150, 1e-3);
    assert_false(vt_director_get_report(vt_pipeline_director(at->pipeline)).blending);
    wait_for(at, 1);
    assert_int_equal(at->seen.cuts, 1);
    walk_finish(at);
}

TEST(a_blend_starts_and_ends_where_avoid_has_each_eye)
{
    walk *at = start_blend(here, there);
    add_box(at, (vt_vec3){800, -215, 0}, (vt_vec3){4000, 30, 400});
    wait_for(at, 0.5f);
    vt_vec3 start = eye(at);
    show(at, "b");
    step(at);
    assert_near(v3_distance(eye(at), start), 0, 5);
    wait_for(at, 1);
    assert_vec3_near(eye(at), 1600, start.y, 150, 0.5);
    assert_int_equal(at->seen.cuts + at->seen.rerouted, 0);
    walk_finish(at);
}

TEST(a_blend_that_is_turned_back_half_way_stays_out_of_the_house)
{
    walk *at = start_blend(here, there);
    add_box(at, (vt_vec3){800, 0, 0}, (vt_vec3){600, 1e4f, 500});
    wait_for(at, 0.1f);
    show(at, "b");
    wait_for(at, 0.3f);
    show(at, "a");
    wait_for(at, 2);
    assert_int_equal(at->seen.cuts, 0);
    assert_vec3_near(eye(at), 0, -400, 150, 1e-3);
    walk_finish(at);
}

TEST(a_blend_between_moving_cameras_gets_past_houses_that_were_not_in_its_way_at_first)
{
    for (int speed = 300; speed <= 2100; speed += 300) {
        walk *at = start_blend(here, there);
        for (int i = 0; i < 6; i++)
            add_box(at, (vt_vec3){800, 700.0f * (float)i, 0}, (vt_vec3){700, 400, 400});
        move_for(at, (vt_vec3){0, (float)speed, 0}, 0.1f);
        show(at, "b");
        move_for(at, (vt_vec3){0, (float)speed, 0}, 2.5f);
        assert_int_equal(at->seen.cuts, 0);
        assert_memory_equal(&at->result.view, &at->free_result.view, sizeof(vt_view));
        walk_finish(at);
    }
}

static void dive_under_a_roof(const char *path)
{
    walk *at = walk_start("[topdown]\nzoom = 3000\npitch = -60");
    set(at, "director.blend_path", path);
    add_box(at, (vt_vec3){0, -200, 280}, (vt_vec3){1000, 1200, 30});
    show(at, "topdown");
    wait_for(at, 0.2f);
    forget_figures(at);
    show(at, "hero");
    wait_for(at, 2);
    assert_int_equal(at->seen.cuts + at->seen.hidden + at->seen.lost, 0);
    assert_between(at->seen.nearest, 100, 401);
    assert_vec3_near(eye(at), 0, -400, 150, 0.01);

    show(at, "topdown");
    wait_for(at, 2);
    assert_int_equal(at->seen.cuts, 0);
    assert_memory_equal(&at->result.view, &at->free_result.view, sizeof(vt_view));
    walk_finish(at);
}

TEST(top_down_to_hero_goes_round_a_roof_and_keeps_him_in_sight)
{
    dive_under_a_roof("line");
    dive_under_a_roof("arc");
}

TEST(an_arc_that_meets_a_wall_goes_another_way_and_still_keeps_a_metre_from_the_subject)
{
    for (int yaw = -170; yaw < 180; yaw += 20) {
        walk *at = start_blend(here, (orbit){here.focus, (float)yaw, -10, 400});
        set(at, "director.blend_path", "arc");
        add_box(at, (vt_vec3){-300, 0, 0}, (vt_vec3){300, 140, 600});
        add_box(at, (vt_vec3){300, 0, 0}, (vt_vec3){300, 140, 600});
        blend_to_b(at);
        assert_int_equal(at->seen.cuts + at->seen.lost, 0);
        assert_between(at->seen.nearest, 100, 401);
        walk_finish(at);
    }
}

TEST(a_route_that_backs_over_the_next_subject_does_not_turn_round_to_look_at_them)
{
    walk *at = start_blend(here, (orbit){{0, -4000, 0}, 0, -40, 6000});
    add_box(at, (vt_vec3){0, -1000, 0}, (vt_vec3){1e4f, 100, 700});
    blend_to_b(at);
    assert_true(at->seen.rerouted > 0);
    assert_near(at->seen.spin, 0, 0);
    walk_finish(at);
}

TEST(the_last_subject_is_kept_in_sight_until_the_next_comes_into_the_picture)
{
    walk *at = start_blend(here, (orbit){{0, -7000, 0}, 0, -40, 6000});
    vt_id roof = add_box(at, (vt_vec3){0, 0, 280}, (vt_vec3){1200, 1200, 30});
    wait_for(at, 0.1f);
    show(at, "b");
    wait_for(at, 0.25f);
    assert_vec3_near(at->result.focus, 0, 0, 150, 0);
    assert_true(is_faded(at, roof));
    wait_for(at, 1);
    assert_vec3_near(at->result.focus, 0, -7000, 0, 0);
    assert_int_equal(at->seen.lost + at->seen.hidden, 0);
    walk_finish(at);
}

TEST(a_blend_from_an_orthographic_view_draws_from_no_place_inside_a_solid)
{
    for (int behind = 600; behind <= 3000; behind += 400) {
        walk *at = walk_start("[rig.default]\nprojection = orthographic\ncollision = off");
        add_box(at, (vt_vec3){0, (float)-behind, 120}, (vt_vec3){300, 100, 60});
        aim_orbit(at, "b", here);
        wait_for(at, 0.1f);
        show(at, "b");
        at->may_jump = true; /* along the axis, which the picture does not show */
        wait_for(at, 3.6f);
        assert_int_equal(at->seen.inside + at->seen.cuts, 0);
        assert_untouched(at);
        walk_finish(at);
    }
}

static orbit random_orbit(const walk *at, uint64_t *seed)
{
    orbit placed = {.yaw = random_between(seed, -180, 180),
                    .pitch = random_between(seed, -60, 10),
                    .distance = random_between(seed, 200, 900)};
    do
        placed.focus =
            (vt_vec3){random_between(seed, -1200, 1200), random_between(seed, -1200, 1200), 150};
    while (clearance(at, placed.focus) < 45);
    return placed;
}

/* Each step fails if the eye is in a solid, or has crossed one without a cut. */
TEST(of_1000_random_blends_in_clutter_none_pops_or_enters_a_solid_and_few_cut)
{
    uint64_t seed = 7;
    int cuts = 0;
    int pops = 0;
    int rerouted = 0;
    for (int scene = 0; scene < 50; scene++) {
        walk *at = start_blend(here, here);
        set(at, "director.blend_path", scene % 2 ? "arc" : "line");
        for (int i = 0; i < 24; i++) {
            bool is_roof = i % 6 == 0;
            vt_vec3 base = {random_between(&seed, -1500, 1500), random_between(&seed, -1500, 1500),
                            is_roof ? 260 : 0};
            add_box(at, base,
                    (vt_vec3){random_between(&seed, 30, 700), random_between(&seed, 30, 700),
                              is_roof ? 30 : random_between(&seed, 100, 800)});
        }
        orbit shown = random_orbit(at, &seed);
        aim_orbit(at, "a", shown);
        step(at);
        for (int pair = 0; pair < 20; pair++) {
            const char *next = pair % 2 ? "a" : "b";
            vt_vec3 focus = shown.focus;
            shown = random_orbit(at, &seed);
            shown.focus = pair % 3 ? shown.focus : focus;
            aim_orbit(at, next, shown);
            show(at, next);
            forget_figures(at);
            wait_for(at, 1);
            assert_int_equal(at->seen.cuts, at->seen.blend_cuts);
            cuts += at->seen.cuts;
            pops += at->seen.pops;
            if (at->seen.cuts == 0)
                assert_near(at->seen.whip, 0, 721);
            rerouted += at->seen.rerouted > 0;
        }
        walk_finish(at);
    }
    print_message("%d of 1000 blends took a route, and %d cut\n", rerouted, cuts);
    assert_in_range(rerouted, 300, 1000);
    assert_in_range(cuts, 0, 10);
    assert_int_equal(pops, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blend_in_the_open_is_the_directors_own),
        cmocka_unit_test(a_blend_goes_over_a_house_round_a_tower_and_through_a_door),
        cmocka_unit_test(with_no_way_a_blend_cuts_and_says_so),
        cmocka_unit_test(a_blend_starts_and_ends_where_avoid_has_each_eye),
        cmocka_unit_test(a_blend_that_is_turned_back_half_way_stays_out_of_the_house),
        cmocka_unit_test(
            a_blend_between_moving_cameras_gets_past_houses_that_were_not_in_its_way_at_first),
        cmocka_unit_test(top_down_to_hero_goes_round_a_roof_and_keeps_him_in_sight),
        cmocka_unit_test(
            an_arc_that_meets_a_wall_goes_another_way_and_still_keeps_a_metre_from_the_subject),
        cmocka_unit_test(
            a_route_that_backs_over_the_next_subject_does_not_turn_round_to_look_at_them),
        cmocka_unit_test(the_last_subject_is_kept_in_sight_until_the_next_comes_into_the_picture),
        cmocka_unit_test(a_blend_from_an_orthographic_view_draws_from_no_place_inside_a_solid),
        cmocka_unit_test(of_1000_random_blends_in_clutter_none_pops_or_enters_a_solid_and_few_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
