/* Places with no room behind the subject. The camera is that of test_avoid_close.c. */
#include "walk.h"

TEST(backed_against_a_wall_the_eye_rises_and_the_subject_keeps_their_spot_and_fades)
{
    walk *at = walk_start("[rig.default]\ntarget = 40 55\n[avoid]\nfade_start = 200");
    add_box(at, (vt_vec3){0, -515, 0}, (vt_vec3){2000, 30, 600});
    move_for(at, (vt_vec3){0, -230, 0}, 2); /* to 40 cm from it */
    wait_for(at, 2);
    assert_smooth(at);
    assert_between(at->seen.nearest, 80, 120);
    assert_near(distance(at), 100 * (1 + 0.73 * 0.73), 3); /* the arm has 27 cm of its 100 */
    assert_between(eye(at).z, 150 + 140, 150 + 156);
    assert_near(v2_distance(at->result.screen, at->free_result.screen), 0, 0.1);
    assert_near(at->result.view.yaw, 0, 0.5);
    assert_near(at->result.subject_alpha, ease_in_out((distance(at) - 45) / (200 - 45)), 1e-3);
    assert_vec3_near(at->result.aim.position, eye(at).x, eye(at).y, eye(at).z, 1e-3);
    assert_near(at->result.aim.pitch, at->result.view.pitch, 1e-3);

    move_for(at, (vt_vec3){0, 350, 0}, 4);
    assert_smooth(at);
    assert_untouched(at);
    walk_finish(at);
}

TEST(a_lantern_on_the_wall_does_not_stop_the_climb)
{
    walk *at = walk_start("");
    add_box(at, (vt_vec3){0, -515, 0}, (vt_vec3){2000, 30, 600});
    add_box(at, (vt_vec3){0, -490, 215}, (vt_vec3){20, 20, 30});
    move_for(at, (vt_vec3){0, -230, 0}, 2);
    wait_for(at, 2);
    assert_smooth(at);
    assert_between(eye(at).z, 150 + 140, 150 + 156);
    assert_near(at->result.view.yaw, 0, 16);
    walk_finish(at);
}

TEST(looking_up_beside_a_low_fence_the_eye_moves_out_over_it)
{
    walk *at = walk_start("");
    add_box(at, (vt_vec3){0, -70, 0}, (vt_vec3){2000, 40, 60});
    wait_for(at, 0.1f);
    at->frame.look.rate.y = 50;
    wait_for(at, 1);
    at->frame.look.rate.y = 0;
    wait_for(at, 1);
    assert_smooth(at);
    assert_between(-eye(at).y, 100, 150);
    assert_between(at->result.subject_alpha, 0.75f, 1);
    assert_between(at->result.view.pitch, 25, 50);
    walk_finish(at);
}

/* The subject darts about a roofless passage 160 cm wide, 35 cm or more from its walls. */
TEST(under_wild_input_in_a_dead_end_the_subject_is_seldom_crowded_and_never_lost)
{
    walk *at = walk_start("[rig.default]\ndistance = 250");
    add_box(at, (vt_vec3){-110, 0, 0}, (vt_vec3){60, 900, 320});
    add_box(at, (vt_vec3){110, 0, 0}, (vt_vec3){60, 900, 320});
    add_box(at, (vt_vec3){0, 420, 0}, (vt_vec3){160, 60, 320});
    for (int side = -1; side <= 1; side += 2)
        add_box(at, (vt_vec3){70.0f * (float)side, 150, 215}, (vt_vec3){20, 20, 30});
    uint64_t seed = 3;
    for (int dart = 0; dart < 120; dart++) {
        vt_vec3 goal = {random_between(&seed, -45, 45), random_between(&seed, 50, 355)};
        at->frame.look.stick.x = random_between(&seed, -1, 1);
        move_for(at, v3_scale(v3_sub(goal, at->frame.subject.position), 2), 0.5f);
    }
    assert_smooth(at);
    assert_near(at->seen.crowded, 0, 0.02 * at->seen.frames);
    walk_finish(at);
}

TEST(with_no_room_above_either_it_slides_aside)
{
    walk *at = walk_start("");
    add_box(at, (vt_vec3){0, -515, 0}, (vt_vec3){2000, 30, 600});
    add_box(at, (vt_vec3){0, 0, 185}, (vt_vec3){2000, 2000, 30});
    move_for(at, (vt_vec3){0, -225, 0}, 2);
    wait_for(at, 2);
    assert_smooth(at);
    assert_between(distance(at), 90, 130);
    assert_between(fabsf(eye(at).x), 75, 130);
    forget_figures(at);
    wait_for(at, 2);
    assert_near(at->seen.pumping, 0, 1);
    walk_finish(at);
}

TEST(in_a_crawlway_the_eye_stays_under_the_roof)
{
    walk *at = walk_start("");
    add_box(at, (vt_vec3){0, 900, 130}, (vt_vec3){600, 1200, 60}); /* from y 300 to 1500 */
    add_box(at, (vt_vec3){-115, 900, 0}, (vt_vec3){30, 1200, 130});
    add_box(at, (vt_vec3){115, 900, 0}, (vt_vec3){30, 1200, 130});
    vt_vec3 crawl = {0, 180, 0};
    move_for(at, crawl, 5);
    assert_between(eye(at).z, 100, 130 - 12);
    assert_near(distance(at), 415, 2); /* its whole arm, and the lag */

    at->frame.look.rate.y = -30;
    move_for(at, crawl, 1.5f);
    assert_between(eye(at).z, 100, 130 - 11.9);
    at->frame.look.rate.y = 30;
    move_for(at, crawl, 1.5f);
    at->frame.look.rate.y = 0;

    move_for(at, crawl, 1.5f); /* they are out, and the eye is not */
    assert_between(eye(at).z, 100, 130 - 11.9);
    move_for(at, crawl, 4);
    assert_smooth(at);
    assert_between(at->seen.nearest, 380, 420);
    assert_untouched(at);
    walk_finish(at);
}

TEST(a_subject_who_climbs_onto_the_roof_is_not_framed_through_it)
{
    walk *at = walk_start("");
    add_box(at, (vt_vec3){0, -450, 130}, (vt_vec3){600, 1000, 30}); /* it ends at y 50 */
    wait_for(at, 0.5f);
    move_for(at, (vt_vec3){0, 400, 0}, 0.25f);
    at->frame.subject.velocity = (vt_vec3){0, 0, 400};
    for (int frame = 0; frame < 60; frame++) {
        at->frame.subject.velocity.z *= at->frame.subject.position.z < 160 ? 1.0f : 0.0f;
        step(at);
        assert_between(at->result.focus.z - at->frame.subject.position.z, 55, 150.1f);
    }
    walk_finish(at);
}

TEST(a_flick_down_in_a_crawlway_leaves_the_eye_most_of_its_distance)
{
    walk *at = walk_start("");
    add_box(at, (vt_vec3){0, 0, 130}, (vt_vec3){600, 1200, 60});
    wait_for(at, 0.5f);
    at->frame.look.degrees.y = -30;
    wait_for(at, 0.5f);
    assert_between(at->seen.nearest, 200, 400); /* the roof is 16 cm along the camera's own arm */
    assert_between(eye(at).z, 100, 130 - 11.9);
    walk_finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            backed_against_a_wall_the_eye_rises_and_the_subject_keeps_their_spot_and_fades),
        cmocka_unit_test(a_lantern_on_the_wall_does_not_stop_the_climb),
        cmocka_unit_test(looking_up_beside_a_low_fence_the_eye_moves_out_over_it),
        cmocka_unit_test(
            under_wild_input_in_a_dead_end_the_subject_is_seldom_crowded_and_never_lost),
        cmocka_unit_test(with_no_room_above_either_it_slides_aside),
        cmocka_unit_test(in_a_crawlway_the_eye_stays_under_the_roof),
        cmocka_unit_test(a_subject_who_climbs_onto_the_roof_is_not_framed_through_it),
        cmocka_unit_test(a_flick_down_in_a_crawlway_leaves_the_eye_most_of_its_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
