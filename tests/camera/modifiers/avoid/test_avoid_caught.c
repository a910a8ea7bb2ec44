/* Edges and poles that catch the eye or drag the arm. The camera is that of test_avoid_close.c. */
#include "walk.h"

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

/* Each step fails if the line from the last frame's eye crosses a solid. */
TEST(a_fast_eye_does_not_cut_a_corner_between_two_long_frames)
{
    for (int depth = 200; depth <= 700; depth += 50) {
        walk *at = walk_start("[rig.default]\ndistance = 900\n[avoid]\nmax_speed = 3000");
        at->fps = 20;
        wait_for(at, 0.1f);
        add_box(at, (vt_vec3){0, (float)-depth, 0}, (vt_vec3){300, 130, 2000});
        at->frame.look.rate.x = 100;
        wait_for(at, 1);
        assert_int_equal(at->seen.inside + at->seen.cuts, 0);
        walk_finish(at);
    }
}

/* The fall alone is just under the 12 m/s of a pop. */
TEST(an_eye_that_a_ledge_holds_adds_nothing_to_the_subjects_fall)
{
    walk *at = walk_start("[rig.default]\nfollow_speed = 0");
    add_box(at, (vt_vec3){0, -1050, 0}, (vt_vec3){4000, 2000, 400});
    at->frame.subject.position.z = 400;
    wait_for(at, 0.1f);
    move_for(at, (vt_vec3){0, 0, -1180}, 0.3f);
    assert_int_equal(at->seen.pops + at->seen.cuts, 0);
    walk_finish(at);
}

/* The subject turns along the wall, and the view turns the other way. */
TEST(an_eye_behind_a_pillar_at_a_walls_end_goes_round_it)
{
    for (int start = -440; start <= -360; start += 20) {
        walk *at = walk_start("");
        add_box(at, (vt_vec3){225, -225, 0}, (vt_vec3){60, 60, 380});
        add_box(at, (vt_vec3){900, -225, 0}, (vt_vec3){1350, 30, 380});
        at->frame.subject.position.y = (float)start;
        at->frame.look.degrees.x = -30;
        move_for(at, (vt_vec3){0, 350, 0}, 0.9f);
        at->frame.look.rate.x = -90;
        move_for(at, (vt_vec3){0, 350, 0}, 0.25f);
        at->frame.subject.velocity = (vt_vec3){600, 0, 0};
        for (int frame = 0; frame < 90; frame++) {
            step(at);
            assert_near(report(at).turn.x, 0, 120);
        }
        assert_int_equal(at->seen.cuts + at->seen.pops, 0);
        walk_finish(at);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_eye_caught_behind_railings_finds_a_way_out),
        cmocka_unit_test(a_sharp_corner_at_a_sprint_does_not_lose_the_subject),
        cmocka_unit_test(
            sprinting_round_and_round_a_block_with_a_hand_on_the_stick_seldom_loses_the_subject),
        cmocka_unit_test(a_fast_eye_does_not_cut_a_corner_between_two_long_frames),
        cmocka_unit_test(an_eye_that_a_ledge_holds_adds_nothing_to_the_subjects_fall),
        cmocka_unit_test(an_eye_behind_a_pillar_at_a_walls_end_goes_round_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
