/* A camera near its subject. Unless a test says otherwise it is the default rig: 400 cm behind a
 * point 150 cm up, looking north, with a probe of 12 cm. */
#include "walk.h"

static const vt_vec3 east = {350, 0, 0};

static void assert_untouched(const walk *at)
{
    assert_memory_equal(&at->result.view, &at->free_result.view, sizeof(vt_view));
    assert_memory_equal(&at->result.aim, &at->free_result.aim, sizeof(vt_view));
    assert_near(at->result.subject_alpha, 1, 0);
    assert_int_equal(at->result.cut, at->free_result.cut);
}

TEST(in_the_open_nothing_changes)
{
    walk *at = walk_start("[rig.default]\ntarget = 35 55\ndistance = 110\n[shake]\nnoise = 0.3");
    uint64_t seed = 1;
    for (int i = 0; i < 600; i++) {
        if (i % 30 == 0) {
            at->frame.subject.velocity =
                (vt_vec3){random_between(&seed, -600, 600), random_between(&seed, -600, 600)};
            at->frame.look.stick.x = random_between(&seed, -1, 1);
            at->frame.look.degrees.x = random_between(&seed, -90, 90);
        }
        step(at);
        assert_untouched(at);
    }
    assert_int_equal(report(at).phase, VT_AVOID_CLEAR);
    walk_finish(at);
}

TEST(a_camera_whose_collision_is_off_is_left_alone)
{
    walk *at = walk_start("[rig.default]\ncollision = off");
    add_box(at, (vt_vec3){0, -200, 0}, (vt_vec3){800, 30, 400});
    move_for(at, east, 0.5f);
    assert_untouched(at);
    assert_int_equal(at->result.occluder_count, 0);
    assert_int_equal(report(at).phase, VT_AVOID_OFF);
    walk_finish(at);
}

TEST(a_pole_passes_in_front_and_fades_without_moving_the_eye)
{
    walk *at = walk_start("");
    vt_id pole = add_box(at, (vt_vec3){350, -100, 0}, (vt_vec3){20, 20, 400});
    move_for(at, east, 0.3f);
    assert_false(is_faded(at, pole));
    move_for(at, east, 0.6f);
    assert_true(is_faded(at, pole)); /* already, 35 cm before it covers the subject's middle */
    move_for(at, east, 1.1f);
    assert_false(is_faded(at, pole));
    assert_smooth(at);
    assert_near(at->seen.drift, 0, 0);
    assert_untouched(at);
    walk_finish(at);
}

TEST(the_eye_gets_past_a_pole_at_any_depth)
{
    for (int depth = 60; depth <= 460; depth += 20) {
        walk *at = walk_start("");
        add_box(at, (vt_vec3){500, (float)-depth, 0}, (vt_vec3){50, 50, 400});
        move_for(at, east, 4);
        assert_smooth(at);
        assert_untouched(at);
        walk_finish(at);
    }
}

TEST(the_eye_is_in_before_a_wall_arrives_and_starts_and_stops_gently)
{
    walk *at = walk_start("[avoid]\nmax_swing = 0");
    add_box(at, (vt_vec3){1100, -215, 0},
            (vt_vec3){800, 30, 400}); /* from x 700, its face 200 off */
    move_for(at, east, 1.4f);
    assert_untouched(at);
    move_for(at, east, 0.7f); /* the arm trails by 29 cm, so it has just met the wall's end */
    assert_between(-eye(at).y, 150, 200 - 12);
    move_for(at, east, 5);
    assert_untouched(at);
    assert_smooth(at);
    assert_near(at->seen.drift, 0, 2);
    assert_near(at->seen.jerk, 0, 300); /* a quarter of the top speed */
    walk_finish(at);
}

TEST(the_look_input_is_foreseen_too)
{
    walk *at = walk_start("[avoid]\nmax_swing = 0");
    add_box(at, (vt_vec3){-215, 400, 0}, (vt_vec3){30, 800, 400}); /* met at a yaw of 90 */
    wait_for(at, 0.2f);
    at->frame.look.rate.x = 90;
    wait_for(at, 0.85f);
    assert_between(distance(at), 180, 300); /* 0.15 s before, it is half way in */
    wait_for(at, 3);
    assert_smooth(at);
    assert_near(at->seen.drift, 0, 2);
    walk_finish(at);
}

TEST(the_arm_shortens_no_faster_than_max_speed_while_the_view_turns)
{
    for (int rate = 120; rate <= 280; rate += 40) {
        walk *at = walk_start("[avoid]\nmax_swing = 0\n[rig.default]\ndistance = 600");
        add_box(at, (vt_vec3){-215, 400, 0}, (vt_vec3){30, 800, 400});
        wait_for(at, 0.2f);
        at->frame.look.rate.x = (float)rate;
        wait_for(at, 150 / (float)rate);
        assert_near(at->seen.plunge, 0, 1101);
        assert_smooth(at);
        walk_finish(at);
    }
}

TEST(a_hold_does_not_keep_the_eye_on_top_of_the_subject)
{
    walk *at = walk_start("[avoid]\nhold = 2\nmax_swing = 0");
    add_box(at, (vt_vec3){0, -130, 0}, (vt_vec3){800, 30, 400});
    wait_for(at, 0.5f);
    assert_between(distance(at), 100, 104);
    at->box_count = 0;
    wait_for(at, 1);
    assert_near(distance(at), 130, 1);
    assert_near(at->result.subject_alpha, 1, 0.01);
    walk_finish(at);
}

TEST(it_holds_before_it_eases_out)
{
    walk *at = walk_start("[avoid]\nhold = 1\nmax_swing = 0");
    add_box(at, (vt_vec3){0, -215, 0}, (vt_vec3){800, 30, 400});
    wait_for(at, 0.5f);
    float held = distance(at);
    at->box_count = 0;
    wait_for(at, 0.95f);
    assert_near(distance(at), held, 0.1);
    wait_for(at, 0.5f);
    assert_between(distance(at), held + 100, 400);
    wait_for(at, 2);
    assert_untouched(at);
    walk_finish(at);
}

TEST(a_colonnade_does_not_pump)
{
    for (int spacing = 350; spacing <= 650; spacing += 150) {
        walk *at = walk_start("");
        for (int i = 1; i <= 12; i++)
            add_box(at, (vt_vec3){(float)(spacing * i), -250, 0}, (vt_vec3){140, 140, 400});
        move_for(at, east, 3.2f * (float)spacing / east.x);
        assert_smooth(at);
        forget_figures(at);
        move_for(at, east, 8 * (float)spacing / east.x);
        assert_smooth(at);
        assert_near(at->seen.pumping, 0, 8 * 15); /* in and out in full would be 460 cm a column */
        walk_finish(at);
    }
}

TEST(a_small_swing_keeps_the_distance_past_an_edge)
{
    walk *at = walk_start("");
    add_box(at, (vt_vec3){-400, -215, 0}, (vt_vec3){800, 30, 400}); /* ends right behind them */
    wait_for(at, 3);
    assert_near(distance(at), 400, 0.01);
    assert_near(at->result.view.yaw, -15, 0.01);
    assert_near(at->result.steer_yaw, 0, 0);
    assert_near(at->result.screen.x, 50, 0.01);
    walk_finish(at);
}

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

TEST(an_eye_caught_behind_railings_finds_a_way_out)
{
    walk *at = walk_start("");
    wait_for(at, 0.1f);
    for (int i = -2; i <= 2;
         i++) /* a V of posts round the eye, which opens away from the subject */
        add_box(at, (vt_vec3){40.0f * (float)i, -340 - 40.0f * fabsf((float)i), 0},
                (vt_vec3){50, 50, 400});
    move_for(at, (vt_vec3){0, 350, 0}, 3);
    assert_int_equal(at->seen.cuts + at->seen.lost, 0);
    assert_near(at->seen.gain, 0, 1200);
    assert_near(distance(at), 430, 10); /* the arm, and its lag */
    walk_finish(at);
}

TEST(a_sharp_corner_at_a_sprint_does_not_lose_the_subject)
{
    for (int gap = 45; gap <= 165; gap += 40) {
        walk *at = walk_start("");
        add_box(at, (vt_vec3){(float)gap + 500, 100 - (float)gap, 0}, (vt_vec3){1000, 1000, 400});
        move_for(at, (vt_vec3){0, 600, 0}, 1);
        for (int i = 1; i <= 15; i++) /* a quarter turn in a quarter of a second */
            move_for(at, v2_at_height(v2_scale(heading_direction(6.0f * (float)i), 600), 0),
                     1 / 60.0f);
        move_for(at, (vt_vec3){600, 0, 0}, 1);
        assert_int_equal(at->seen.cuts, 0);
        assert_near(at->seen.gain, 0, 1200);
        assert_near(at->seen.spin, 0, 180);
        assert_near(at->seen.hidden + at->seen.lost, 0, 0);
        walk_finish(at);
    }
}

TEST(sprinting_round_and_round_a_block_with_a_hand_on_the_stick_seldom_loses_the_subject)
{
    int lost = 0;
    int frames = 0;
    for (int size = 40; size <= 280; size += 80) {
        for (int stick = -2; stick <= 2; stick++) {
            walk *at = walk_start("[rig.default]\ndistance = 250");
            add_box(at, (vt_vec3){0}, (vt_vec3){(float)size, (float)size, 400});
            float side = (float)size + 2 * 40; /* they keep 40 cm from it */
            at->frame.subject.position = (vt_vec3){-side / 2, -side / 2, 0};
            at->frame.look.stick.x = 0.5f * (float)stick;
            for (int leg = 0; leg < 12; leg++) {
                vt_vec2 velocity = v2_scale(heading_direction(90.0f * (float)leg), 600);
                move_for(at, v2_at_height(velocity, 0), side / 600);
            }
            assert_int_equal(at->seen.cuts, 0);
            assert_near(at->seen.gain, 0, 1200);
            assert_near(at->seen.spin, 0, 180);
            lost += at->seen.lost + at->seen.hidden;
            frames += at->seen.frames;
            walk_finish(at);
        }
    }
    print_message("out of sight for %d frames of %d\n", lost, frames);
    assert_near(lost, 0, 0.03 * frames);
}

TEST(going_down_a_slope_the_eye_rides_over_it)
{
    walk *at = walk_start("");
    at->ground_normal = (vt_vec3){0, 1, 1.25f};
    move_for(at, (vt_vec3){0, 300, -240}, 3);
    assert_smooth(at);
    assert_between(clearance(at, eye(at)), 12, 25);
    forget_figures(at);
    move_for(at, (vt_vec3){0, 300, -240}, 2);
    assert_near(at->seen.pumping, 0, 1);
    walk_finish(at);
}

TEST(going_down_stairs_the_steps_do_not_shake_the_eye)
{
    walk *at = walk_start("");
    for (int i = 0; i < 60; i++)
        add_box(at, (vt_vec3){0, 30.0f * (float)i - 615, 0},
                (vt_vec3){300, 30, 1220 - 20.0f * (float)i});
    at->frame.subject.position.z = 810;
    move_for(at, (vt_vec3){0, 240, -160}, 1.5f);
    forget_figures(at);
    move_for(at, (vt_vec3){0, 240, -160}, 2.5f);
    assert_smooth(at);
    assert_near(at->seen.pumping, 0, 50); /* over 20 steps, each of which is worth 30 cm of arm */
    walk_finish(at);
}

TEST(the_car_passes_walls_at_speed_and_backs_up_to_one)
{
    walk *at = walk_start("");
    show(at, "chase");
    add_box(at, (vt_vec3){0, 3000, 200}, (vt_vec3){1000, 400, 300}); /* a bridge below the eye */
    move_for(at, (vt_vec3){0, 2000, 0}, 4);
    assert_smooth(at);
    assert_untouched(at);

    add_box(at, (vt_vec3){0, 6765, 0}, (vt_vec3){2000, 30, 600});
    move_for(at, (vt_vec3){0, -500, 0}, 2); /* to 220 cm from it */
    wait_for(at, 1);
    assert_smooth(at);
    assert_near(eye(at).y, 6780 + 12, 8);
    walk_finish(at);
}

static void slide_box(walk *at, vt_id id, vt_vec3 velocity, float seconds)
{
    for (long i = lroundf(seconds * 60); i > 0; i--) {
        v3_move(&at->boxes[id - 1].min, v3_scale(velocity, 1 / 60.0f));
        v3_move(&at->boxes[id - 1].max, v3_scale(velocity, 1 / 60.0f));
        step(at);
    }
}

TEST(a_wall_that_slides_across_the_arm_brings_the_eye_round_its_end)
{
    for (int speed = 100; speed <= 900; speed += 200) {
        walk *at = walk_start("");
        vt_id wall = add_box(at, (vt_vec3){-1100, -215, 0}, (vt_vec3){2000, 30, 400});
        slide_box(at, wall, (vt_vec3){(float)speed, 0, 0}, 900 / (float)speed);
        wait_for(at, 1.5f);
        assert_int_equal(at->seen.cuts + at->seen.hidden + at->seen.lost, 0);
        assert_near(at->seen.gain, 0, 1200 + speed);
        assert_between(-eye(at).y, 150, 200 - 12);
        walk_finish(at);
    }
}

TEST(a_moving_solid_pushes_the_eye_ahead_of_it)
{
    walk *at = walk_start("");
    vt_id wall = add_box(at, (vt_vec3){0, -600, 0}, (vt_vec3){2000, 30, 400});
    slide_box(at, wall, (vt_vec3){0, 300, 0}, 1.4f);
    assert_smooth(at);
    assert_between(-eye(at).y, 100, 165 - 5);
    walk_finish(at);
}

TEST(a_wall_that_appears_is_faded_while_the_eye_goes_round_it)
{
    walk *at = walk_start("");
    wait_for(at, 0.1f);
    vt_id wall = add_box(at, (vt_vec3){0, -215, 0}, (vt_vec3){500, 30, 400});
    step(at);
    assert_true(is_faded(at, wall));
    assert_int_equal(report(at).phase, VT_AVOID_CUT_OFF);
    wait_for(at, 3);
    assert_smooth(at);
    assert_false(is_faded(at, wall));
    assert_between(-eye(at).y, 150, 200 - 12);
    walk_finish(at);
}

TEST(ducking_and_going_round_a_wall_share_max_speed)
{
    walk *at = walk_start("");
    wait_for(at, 0.1f);
    add_box(at, (vt_vec3){0, -115, 0}, (vt_vec3){500, 30, 400});
    add_box(at, (vt_vec3){0, 0, 110}, (vt_vec3){100, 100, 20});
    for (int i = 0; i < 60; i++) {
        vt_vec3 last = eye(at);
        step(at);
        assert_near(v3_distance(eye(at), last) * 60, 0, 1101);
    }
    walk_finish(at);
}

TEST(shut_out_or_swallowed_the_eye_cuts_to_a_clear_place)
{
    const vt_vec3 sizes[] = {{1e5f, 30, 1e4f}, {1000, 800, 400}};
    for (size_t i = 0; i < 2; i++) {
        walk *at = walk_start("");
        wait_for(at, 0.1f);
        add_box(at, (vt_vec3){0, -200 - sizes[i].y / 2, 0}, sizes[i]);
        wait_for(at, 0.5f);
        assert_int_equal(at->seen.cuts, 1);
        assert_int_equal(at->seen.hidden, 0);
        assert_near(eye(at).y, -200 + 12, 3);
        walk_finish(at);
    }
}

TEST(shake_never_throws_the_eye_into_a_wall)
{
    walk *at = walk_start("[shake]\nslide = 60\nnoise = 1\nnoise_frequency = 8");
    add_box(at, (vt_vec3){-55, 0, 0}, (vt_vec3){30, 4000, 400});
    add_box(at, (vt_vec3){55, 0, 0}, (vt_vec3){30, 4000, 400});
    add_box(at, (vt_vec3){0, 0, 195}, (vt_vec3){200, 4000, 30});
    move_for(at, (vt_vec3){0, 200, 0}, 5);
    assert_int_equal(at->seen.cuts, 0);
    assert_int_equal(at->seen.hidden, 0);
    assert_near(at->seen.gain, 0, 1200);
    walk_finish(at);
}

TEST(after_a_flick_or_a_teleport_the_eye_is_at_once_in_a_clear_place)
{
    walk *at = walk_start("[avoid]\nmax_swing = 0\n[rig.default]\nfollow_speed = 0");
    add_box(at, (vt_vec3){-215, 400, 0}, (vt_vec3){30, 1000, 400});
    add_box(at, (vt_vec3){5000, -135, 0}, (vt_vec3){800, 30, 400});
    wait_for(at, 0.2f);
    at->frame.look.degrees.x = 90;
    at->may_jump = true;
    step(at);
    assert_vec3_near(eye(at), -200 + 12, 0, 150, 2);

    /* A swipe of the mouse, at 600 degrees a second. */
    for (int i = 0; i < 27; i++) {
        at->frame.look.mouse.x = 40;
        at->may_jump = true;
        step(at);
    }
    at->frame.subject.position.x = 5000;
    at->frame.subject.teleported = true;
    step(at);
    assert_vec3_near(eye(at), 5000, -120 + 12, 150, 2);
    assert_int_equal(at->seen.hidden + at->seen.lost, 0);
    walk_finish(at);
}

TEST(a_users_own_camera_is_kept_out_of_walls)
{
    walk *at = walk_start("");
    aim_orbit(at, "a", (orbit){{0, 0, 120}, 0, -20, 600});
    show(at, "a");
    add_box(at, (vt_vec3){1100, -215, 0}, (vt_vec3){800, 30, 900});
    move_for(at, east, 3.2f);
    assert_between(-eye(at).y, 150, 200 - 12);
    move_for(at, east, 4);
    assert_smooth(at);
    assert_untouched(at);
    walk_finish(at);
}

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
        cmocka_unit_test(in_the_open_nothing_changes),
        cmocka_unit_test(a_camera_whose_collision_is_off_is_left_alone),
        cmocka_unit_test(a_pole_passes_in_front_and_fades_without_moving_the_eye),
        cmocka_unit_test(the_eye_gets_past_a_pole_at_any_depth),
        cmocka_unit_test(the_eye_is_in_before_a_wall_arrives_and_starts_and_stops_gently),
        cmocka_unit_test(the_look_input_is_foreseen_too),
        cmocka_unit_test(the_arm_shortens_no_faster_than_max_speed_while_the_view_turns),
        cmocka_unit_test(a_hold_does_not_keep_the_eye_on_top_of_the_subject),
        cmocka_unit_test(it_holds_before_it_eases_out),
        cmocka_unit_test(a_colonnade_does_not_pump),
        cmocka_unit_test(a_small_swing_keeps_the_distance_past_an_edge),
        cmocka_unit_test(
            backed_against_a_wall_the_eye_rises_and_the_subject_keeps_their_spot_and_fades),
        cmocka_unit_test(a_lantern_on_the_wall_does_not_stop_the_climb),
        cmocka_unit_test(looking_up_beside_a_low_fence_the_eye_moves_out_over_it),
        cmocka_unit_test(
            under_wild_input_in_a_dead_end_the_subject_is_seldom_crowded_and_never_lost),
        cmocka_unit_test(with_no_room_above_either_it_slides_aside),
        cmocka_unit_test(in_a_crawlway_the_eye_stays_under_the_roof),
        cmocka_unit_test(a_flick_down_in_a_crawlway_leaves_the_eye_most_of_its_distance),
        cmocka_unit_test(an_eye_caught_behind_railings_finds_a_way_out),
        cmocka_unit_test(a_sharp_corner_at_a_sprint_does_not_lose_the_subject),
        cmocka_unit_test(
            sprinting_round_and_round_a_block_with_a_hand_on_the_stick_seldom_loses_the_subject),
        cmocka_unit_test(going_down_a_slope_the_eye_rides_over_it),
        cmocka_unit_test(going_down_stairs_the_steps_do_not_shake_the_eye),
        cmocka_unit_test(the_car_passes_walls_at_speed_and_backs_up_to_one),
        cmocka_unit_test(a_wall_that_slides_across_the_arm_brings_the_eye_round_its_end),
        cmocka_unit_test(a_moving_solid_pushes_the_eye_ahead_of_it),
        cmocka_unit_test(a_wall_that_appears_is_faded_while_the_eye_goes_round_it),
        cmocka_unit_test(ducking_and_going_round_a_wall_share_max_speed),
        cmocka_unit_test(shut_out_or_swallowed_the_eye_cuts_to_a_clear_place),
        cmocka_unit_test(shake_never_throws_the_eye_into_a_wall),
        cmocka_unit_test(after_a_flick_or_a_teleport_the_eye_is_at_once_in_a_clear_place),
        cmocka_unit_test(a_users_own_camera_is_kept_out_of_walls),
        cmocka_unit_test(a_random_walk_in_town_never_pops_and_takes_few_sweeps),
        cmocka_unit_test(at_30_and_240_hz_the_eye_is_within_15_cm_in_99_frames_of_100),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
