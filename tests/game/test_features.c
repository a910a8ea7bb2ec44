/* The controls and their explanations. */
#include "game/feature.h"
#include "playing.h"

#include <math.h>
#include <string.h>

static void click(playing *at, size_t slot)
{
    feature control = game_feature(at->game, 0, slot);
    assert_true(game_apply(at->game, &control.next, NULL));
}

TEST(the_top_down_controls_start_as_the_demo_map_sets_them)
{
    const char *const expected[FEATURE_COUNT][2] = {
        {"Movement", "Immediate"}, {"Projection", "Perspective"},
        {"Boundary", "Circle"},    {"Terrain", "Off"},
        {"Collision", "Off"},      {"Occlusion", "Hide"},
        {"Sound", "On"},           {"Walls", "Avoid"},
        {"Camera", "Main"}};
    playing *at = start("demo", "");
    for (size_t slot = 0; slot < FEATURE_COUNT; slot++) {
        feature control = game_feature(at->game, 0, slot);
        assert_string_equal(control.label, expected[slot][0]);
        assert_string_equal(control.value, expected[slot][1]);
    }
    finish(at);
}

static void assert_steps_and_returns(playing *at, size_t slot)
{
    feature start = game_feature(at->game, 0, slot);
    feature last = start;
    for (int clicks = 0; clicks == 0 || strcmp(last.value, start.value) != 0; clicks++) {
        if (clicks == 10)
            fail_msg("%s never comes back to %s", start.label, start.value);
        click(at, slot);
        step(at);
        feature now = game_feature(at->game, 0, slot);
        assert_string_not_equal(now.value, last.value);
        assert_string_equal(first(at).explanation->text, now.explanation);
        assert_contains(first(at).explanation->title, now.value);
        assert_string_equal(first(at).problem, "");
        last = now;
    }
}

TEST(every_control_steps_through_explained_values_and_comes_back)
{
    playing *at = start("demo", "");
    for (int mode = 0; mode < 3; mode++, tap(at, "Tab"))
        for (size_t slot = 0; slot < FEATURE_COUNT; slot++)
            assert_steps_and_returns(at, slot);
    finish(at);
}

TEST(number_keys_and_m_work_the_same_controls)
{
    playing *at = start("demo", "");
    tap(at, "2");
    tap(at, "M");
    step(at);
    assert_true(view(at).ortho_width > 0);
    assert_true(game_get_report(at->game).muted);
    tap(at, "7");
    assert_false(game_get_report(at->game).muted);
    tap(at, "8");
    assert_string_equal(game_feature(at->game, 0, FEATURE_WALLS).value, "Snap");
    finish(at);
}

TEST(an_explanation_stays_five_seconds_and_the_next_replaces_it_at_once)
{
    playing *at = start("demo", "set topdown.collision on");
    assert_string_equal(first(at).explanation->text, "");
    tap(at, "4");
    step(at);
    assert_int_equal(game_get_report(at->game).cues, CUE_TOGGLE_ON | CUE_HINT_IN);
    run(at, 3);
    tap(at, "4");
    assert_true(first(at).explanation->replaced);
    assert_string_equal(first(at).explanation->title, "Terrain: Off");
    run(at, 4.95);
    assert_string_not_equal(first(at).explanation->text, "");
    unsigned cues = 0;
    for (int i = 0; i < 6; i++) {
        step(at);
        cues |= game_get_report(at->game).cues;
    }
    assert_string_equal(first(at).explanation->text, "");
    assert_int_equal(cues, CUE_HINT_OUT);
    finish(at);
}

TEST(the_outline_moves_to_a_new_shape)
{
    playing *at = start("flat", "");
    const scenery *seen = first(at).scenery;
    send(at, "set boundary.radius 1000");
    step(at);
    double radius = hypot((double)seen->outline[0].x, (double)seen->outline[0].y);
    assert_true(radius < 5000 && radius > 4000);
    run(at, 3);
    for (size_t i = 0; i < OUTLINE_POINTS; i++)
        assert_near(hypotf(seen->outline[i].x, seen->outline[i].y), 1000, 1);
    send(at, "set boundary.shape none");
    run(at, 1);
    assert_near(seen->outline_visibility, 0, 0);
    finish(at);
}

TEST(settings_that_contradict_are_reported_until_they_agree)
{
    playing *at = start("flat", "");
    send(at, "set topdown.min_zoom 7000");
    step(at);
    assert_contains(first(at).problem, "max_zoom");
    assert_near(first(at).output->zoom, 2000, 0.01);
    send(at, "set topdown.max_zoom 9000");
    run(at, 2);
    assert_string_equal(first(at).problem, "");
    assert_near(first(at).output->zoom, 7000, 0.1);
    finish(at);
}

TEST(each_sign_leads_to_its_exhibit)
{
    playing *at = start("demo", "");
    assert_true(at->level->sign_count >= 6);
    for (size_t i = 0; i < at->level->sign_count; i++) {
        const map_sign *sign = &at->level->signs[i];
        send(at, "sign %s", sign->name);
        run(at, 1);
        assert_int_equal(first(at).mode, sign->mode);
        assert_string_equal(first(at).explanation->title, sign->label);
        float tolerance = sign->tracking == VT_TRACKING_MANUAL ? 30 : 300; /* the squad roams */
        assert_near(pivot(at).x, sign->go_to.x, tolerance);
        assert_near(pivot(at).y, sign->go_to.y, tolerance);
    }
    finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_top_down_controls_start_as_the_demo_map_sets_them),
        cmocka_unit_test(every_control_steps_through_explained_values_and_comes_back),
        cmocka_unit_test(number_keys_and_m_work_the_same_controls),
        cmocka_unit_test(an_explanation_stays_five_seconds_and_the_next_replaces_it_at_once),
        cmocka_unit_test(the_outline_moves_to_a_new_shape),
        cmocka_unit_test(settings_that_contradict_are_reported_until_they_agree),
        cmocka_unit_test(each_sign_leads_to_its_exhibit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
