#include "audit/report.h"
#include "game/report.h"
#include "runner/runner.h"
#include "support/support.h"

static void add(finding_list *list, vt_feel_figure figure, vt_vec3 feet, int times)
{
    fault spell = {.frame_count = BOT_FPS, .feet = feet};
    while (fault_kinds[spell.kind].figure != figure)
        spell.kind++;
    for (int i = 0; i < times; i++)
        assert_true(findings_add(list, &spell, &(bot_choices){0}));
}

static void assert_described(const finding *place, const char *expected)
{
    vt_buffer text = {0};
    finding_describe(place, &text);
    assert_string_equal(vt_buffer_text(&text), expected);
    vt_buffer_free(&text);
}

TEST(faults_at_one_place_are_one_finding_ranked_by_how_bad_and_how_frequent)
{
    finding_list by_area = {0};
    finding_list ranked = {0};
    add(&by_area, VT_FEEL_CROWDED, (vt_vec3){0, 0, 900}, 1);
    add(&by_area, VT_FEEL_HIDDEN, (vt_vec3){300, 0, 0}, 2);
    add(&by_area, VT_FEEL_INSIDE, (vt_vec3){0, 0, 0}, 1);
    add(&by_area, VT_FEEL_CROWDED, (vt_vec3){5000, 0, 0}, 1000);
    assert_int_equal(by_area.count, 4);
    assert_true(findings_rank(&by_area, &ranked));
    assert_int_equal(ranked.count, 3);
    assert_described(&ranked.items[0], "The subject is crowded at 5000 0 0: crowded 1000");
    assert_described(&ranked.items[1], "The eye is inside a solid at 0 0 0: inside 1, hidden 2");
    assert_described(&ranked.items[2], "The subject is crowded at 0 0 900: crowded 1");
    findings_free(&ranked);
    findings_free(&by_area);
}

TEST(a_bot_does_all_that_a_player_does_and_plays_the_same_again)
{
    audit run;
    vt_error error = {0};
    assert_true(audit_open(&run, &(audit_setup){"demo", .seed = 1}, &error));
    vt_buffer commands = {0};
    episode played = {0};
    episode_setup setup = {run.start, &run.areas, 1, .frames = EPISODE_FRAMES};
    for (size_t i = 0; i < 4; i++) {
        setup.index = i;
        episode_play(&setup, &played);
        vt_buffer_add(&commands, vt_buffer_text(&played.log.text));
    }
    const char *deeds[] = {"sprint", "crouch", "jump", "aim", "stick right", "mouse", "hero 0 0 0"};
    for (size_t i = 0; i < VT_COUNT_OF(deeds); i++)
        assert_contains(vt_buffer_text(&commands), deeds[i]);

    for (size_t i = 0; i < run.areas.count; i++)
        run.areas.items[i].visits = i % 7;
    episode again = {0};
    setup.choices = played.choices;
    episode_play(&setup, &again);
    assert_string_equal(vt_buffer_text(&again.log.text), vt_buffer_text(&played.log.text));
    episode_free(&again);
    episode_free(&played);
    vt_buffer_free(&commands);
    audit_close(&run);
}

TEST(without_avoid_the_keep_has_a_finding_and_it_opens_paused_at_its_bad_moment)
{
    const char *sets[] = {"avoid.enabled=off"};
    audit run;
    vt_error error = {0};
    audit_setup setup = {"demo", {.sets = sets, .set_count = 1}, .minutes = 3, .seed = 1};
    assert_true(audit_open(&run, &setup, &error) && audit_play(&run, &error));
    assert_true(run.findings.count > 0);
    assert_true(run.findings.items[0].worst.feet.y > 5000); /* the keep is north of there */
    run.findings.count = 1;
    assert_true(audit_write_captures(&run, scratch("report").text, &error));

    runner *replay = runner_open_replay(run.captures[0].path, NULL, NULL, &error);
    assert_non_null(replay);
    assert_true(runner_report(replay).paused);
    assert_near(runner_report(replay).time, run.captures[0].bad_time, 1e-6);
    vt_vec3 eye = game_player(run.captures[0].bad_moment, 0).output->view.position;
    assert_vec3_near(game_player(runner_game(replay), 0).output->view.position, eye.x, eye.y, eye.z,
                     0);
    runner_destroy(replay);
    audit_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_at_one_place_are_one_finding_ranked_by_how_bad_and_how_frequent),
        cmocka_unit_test(a_bot_does_all_that_a_player_does_and_plays_the_same_again),
        cmocka_unit_test(
            without_avoid_the_keep_has_a_finding_and_it_opens_paused_at_its_bad_moment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
