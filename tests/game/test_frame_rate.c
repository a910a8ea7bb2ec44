/* The frame rate does not change the shot, in whole games with each camera. */
#include "playing.h"
#include "rate_scenes.h"

#include "math/vector.h"

TEST(every_scene_agrees_from_30_to_240_hz_and_with_uneven_frames)
{
    for (const rate_scene *scene = rate_scenes; scene->name; scene++) {
        rate_gaps gaps = measure_rate_gaps(scene);
        assert_true(gaps.travel > 1000);
        if (gaps.eye > (scene->is_plain ? 0.1f : 1.0f) || gaps.angle > 0.1f)
            fail_msg("%s: %g cm and %g degrees apart", scene->name, (double)gaps.eye,
                     (double)gaps.angle);
    }
}

/* cm by which the usual ease settles behind a subject at 600 cm/s, at a rate of 6. */
static double usual_lag(double fps)
{
    return 600 / fps / (exp(6 / fps) - 1);
}

TEST(the_same_measure_finds_the_usual_ease_centimetres_apart)
{
    rate_scene straight = {"straight", true, 6,
                           "0 spawn hero hero 0 0; 0 mode hero; 0 glide hero 0 600 0;"};
    assert_near(measure_rate_gaps(&straight).usual, usual_lag(240) - usual_lag(30), 0.01);
}

/* The eye trails the hero by 400 + 600 / 12 cm, so it comes within 1600 cm at 1.01 s. The demo's
 * combat rig is then blended in over 0.7 s, by smoothstep. */
TEST(a_lock_changes_the_rig_at_its_own_instant)
{
    for (int fps = 30; fps <= 240; fps *= 2) {
        playing *at = start("demo", "mode hero; set softlock.enabled on; remove dummy;"
                                    "set rig.explore.distance 400; set rig.explore.target 50 50;"
                                    "set rig.explore.follow_speed 12; set rig.explore.lag off;"
                                    "set rig.explore.shift.falling.amount 0 0;"
                                    "set rig.combat.distance 480; set rig.combat.blend_time 0.7;"
                                    "set softlock.max_distance 1600;"
                                    "place hero 0 0 5000 0; glide hero 0 600 0;"
                                    "place champion 0 1756 5000 0");
        at->fps = fps;
        run(at, 1.3);
        double share = (1.3 - 1.01) / 0.7;
        assert_near(first(at).output->zoom, 400 + 80 * share * share * (3 - 2 * share), 0.05);
        finish(at);
    }
}

static vt_view view_past_a_pillar(int fps)
{
    playing *at = start("demo", "mode hero; set softlock.enabled on; remove champion;"
                                "remove hidden_dummy; box cover -2250 1600 0 60 20 400 visibility;"
                                "place hero -2025 1284 0 0; glide hero -105 0 0; look 4 -2");
    at->fps = fps;
    run(at, 1.5);
    vt_view view = first(at).output->view;
    finish(at);
    return view;
}

/* Letting go moves the rig back toward the side from which it could see. */
TEST(a_lock_lost_at_a_pillars_edge_gives_one_shot)
{
    vt_view slow = view_past_a_pillar(30);
    vt_view fast = view_past_a_pillar(240);
    assert_near(v3_distance(slow.position, fast.position), 0, 1);
    assert_near(slow.yaw, fast.yaw, 0.1);
}

TEST(the_hero_sets_off_the_way_that_the_mouse_has_just_turned)
{
    playing *at = start("flat", "spawn hero hero 0 0; mode hero");
    send(at, "mouse 360 0; key W down");
    step(at);
    assert_near(heading_of(v3_planar(body_named(at, "hero")->pose.velocity)), 90, 0.1);
    finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_agrees_from_30_to_240_hz_and_with_uneven_frames),
        cmocka_unit_test(the_same_measure_finds_the_usual_ease_centimetres_apart),
        cmocka_unit_test(a_lock_changes_the_rig_at_its_own_instant),
        cmocka_unit_test(a_lock_lost_at_a_pillars_edge_gives_one_shot),
        cmocka_unit_test(the_hero_sets_off_the_way_that_the_mouse_has_just_turned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
