/* Avoid in the game: real bodies and shapes, every shipped preset, and what the player is told. */
#include "playing.h"

#include "assets.h"
#include "math/vector.h"

#include <vantage/pipeline_parts.h>

/* A yard of 30 m with a block, a screen, a post and a roof in it. */
static const char yard[] =
    "box n 0 1500 0 3040 40 500; box s 0 -1500 0 3040 40 500; box e 1500 0 0 40 3040 500;"
    "box w -1500 0 0 40 3040 500; box block 600 600 0 400 400 900; box screen -500 -500 0 700 30 "
    "300;"
    "box post -400 400 0 40 40 400; box roof 700 -700 280 900 900 30";

static void apply_preset(playing *at, const char *name)
{
    const asset *file = asset_find(name);
    vt_preset *preset = vt_preset_parse(file->bytes, file->size, name, NULL);
    assert_non_null(preset);
    for (size_t i = 0; i < vt_preset_count(preset); i++) {
        vt_preset_entry entry = vt_preset_at(preset, i);
        if (entry.key)
            send(at, "set %s.%s %s", entry.section, entry.key, entry.value);
    }
    vt_preset_destroy(preset);
}

static bool meets_a_solid(const playing *at, vt_vec3 from, vt_vec3 to, float radius)
{
    vt_scene scene = world_scene(game_get_report(at->game).world);
    vt_hit hit;
    return scene.sweep(scene.context, &(vt_sweep){from, to, radius, VT_CHANNEL_CAMERA}, &hit, 1);
}

/* Random steering and looking. The eye may never cut, touch a solid or lose sight of the subject.
 */
static void play_at_random(playing *at, uint64_t seed)
{
    int hidden = 0;
    int avoiding = 0;
    step(at);
    for (int frame = 0; frame < 1500; frame++) {
        if (frame % 50 == 0) {
            send(at, "stick left %.2f %.2f", (double)random_between(&seed, -1, 1),
                 (double)random_between(&seed, -0.6f, 1));
            send(at, "key W %s; key S %s", frame % 300 < 200 ? "down" : "up",
                 frame % 300 < 200 ? "up" : "down");
            send(at, "stick right %.2f %.2f", (double)random_between(&seed, -0.8f, 0.8f),
                 (double)random_between(&seed, -0.2f, 0.2f));
        }
        vt_vec3 last = view(at).position;
        step(at);
        vt_avoid_report report;
        vt_pipeline_avoid(first(at).pipeline, &report);
        assert_false(first(at).output->cut);
        assert_false(meets_a_solid(at, last, view(at).position, 0));
        assert_false(meets_a_solid(at, view(at).position, view(at).position, 5));
        hidden += report.phase == VT_AVOID_CUT_OFF;
        avoiding += report.phase > VT_AVOID_CLEAR;
    }
    assert_int_equal(hidden, 0);
    assert_true(avoiding > 0 || first(at).mode == MODE_TOPDOWN);
}

TEST(with_every_shipped_preset_the_eye_stays_out_of_the_walls_of_a_yard)
{
    static const struct {
        const char *preset, *stage;
    } plays[] = {
        {"over_the_shoulder.ini", "spawn hero h 0 0; mode hero; rig explore"},
        {"loose_documentary.ini", "spawn hero h 0 0; mode hero; rig explore"},
        {"arcade_racer.ini", "spawn car c 0 0; mode chase"},
        {"sedan.ini", "spawn car c 0 0; mode chase"},
        {"city_builder.ini", "set topdown.zoom 700; set boundary.shape none"},
        {"classic_rts.ini", "set topdown.collision on; box tower 0 0 0 2500 2500 2000"},
    };
    for (size_t i = 0; i < sizeof plays / sizeof plays[0]; i++) {
        print_message("%s\n", plays[i].preset);
        playing *at = open_map("flat", 1);
        apply_preset(at, plays[i].preset);
        send(at, "set avoid.enabled on; %s", yard);
        settle(at, plays[i].stage);
        play_at_random(at, i + 1);
        finish(at);
    }
}

TEST(the_player_is_told_what_to_fade_and_where_the_near_plane_is)
{
    playing *at = start("flat", "set avoid.enabled on; spawn hero h 0 0;  mode hero;"
                                "box post 0 -100 0 20 20 400; box wall 0 -615 0 2000 30 600");
    run(at, 0.5);
    const scenery *seen = first(at).scenery;
    assert_int_equal(seen->faded_count, 1);
    assert_true(seen->faded[0].avoided && !seen->faded[0].hidden);
    assert_near(first(at).output->subject_alpha, 1, 0);
    assert_near(first(at).output->near_depth, 6, 1e-4);

    send(at, "remove post; set avoid.fade_start 300; key S down");
    run(at, 4);
    assert_int_equal(seen->faded_count, 0);
    const camera_output *output = first(at).output;
    float distance = v3_distance(output->view.position, output->subject);
    assert_near(output->subject_alpha, ease_in_out((distance - 45) / (300 - 45)), 1e-3);
    finish(at);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_every_shipped_preset_the_eye_stays_out_of_the_walls_of_a_yard),
        cmocka_unit_test(the_player_is_told_what_to_fade_and_where_the_near_plane_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
