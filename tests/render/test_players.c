/* Draws real games, set up by commands. */
#include "canvas.h"

#include "assets.h"
#include "game/report.h"

static const vt_viewport left_half = {0, 0, CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT};
static const vt_viewport right_half = {CANVAS_WIDTH / 2.0f, 0, CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT};

static map *level;
static game *sim;
static canvas before, after;

static void apply(const char *line)
{
    command cmd;
    command_storage storage;
    vt_error error;
    if (!command_parse(vt_span_of(line), &cmd, &storage, &error) || !game_apply(sim, &cmd, &error))
        fail_msg("%s: %s", line, error.message);
}

/* Two players look straight down on one roof. */
static int start_game(void **state)
{
    (void)state;
    const asset *file = asset_find("flat.ini");
    vt_settings *settings = game_settings_create();
    level = map_parse(file->bytes, file->size, file->name, NULL, NULL, NULL);
    sim = game_create(&(game_setup){level, 1, CANVAS_WIDTH, CANVAS_HEIGHT, 2, {settings, settings}},
                      NULL);
    vt_settings_destroy(settings);
    apply("box roof 0 0 300 400 400 20");
    apply("set occlusion.min_overlap 0");
    apply("p1 view 0 0 0 -85 2000");
    apply("p2 view 0 0 0 -85 2000");
    return game_settle(sim, NULL) ? 0 : -1;
}

static int end_game(void **state)
{
    (void)state;
    game_destroy(sim);
    map_destroy(level);
    return 0;
}

static void draw_after_a_second(canvas *result)
{
    for (int frame = 0; frame < 60; frame++)
        game_advance(sim, GAME_TICKS_PER_SECOND / 60);
    renderer_draw_game(canvas_begin(1.0f), sim);
    canvas_read(result);
}

static rgb middle_of(const canvas *drawn, vt_viewport area)
{
    return drawn->pixels[(int)(area.y + area.height / 2)][(int)(area.x + area.width / 2)];
}

TEST(a_roof_hidden_for_one_player_stays_visible_to_the_other)
{
    draw_after_a_second(&before);
    assert_int_equal(color_gap(middle_of(&before, left_half), middle_of(&before, right_half)), 0);

    apply("p1 set occlusion.mode hide");
    draw_after_a_second(&after);
    rgb uncovered = middle_of(&after, left_half);
    assert_true(uncovered.green > uncovered.blue + 20 && uncovered.green > uncovered.red + 20);
    assert_true(count_changes(&before, &after, left_half) > 2000);
    assert_int_equal(count_changes(&before, &after, right_half), 0);

    apply("p1 set occlusion.mode off");
    draw_after_a_second(&after);
    assert_int_equal(count_changes(&before, &after, WHOLE_CANVAS), 0);
}

TEST(notify_mode_fades_the_roof_instead)
{
    draw_after_a_second(&before);
    apply("p1 set occlusion.mode hide");
    apply("p2 set occlusion.mode notify");
    draw_after_a_second(&after);
    assert_in_range(middle_of(&after, right_half).blue, middle_of(&after, left_half).blue + 10,
                    middle_of(&before, right_half).blue - 40);
}

TEST(a_dense_display_shows_the_same_layout)
{
    draw_after_a_second(&before);
    apply("window 240 135");
    game_advance(sim, GAME_TICKS_PER_SECOND / 60);
    renderer_draw_game(canvas_begin(2.0f), sim);
    canvas_read(&after);
    assert_int_equal(count_changes(&before, &after, WHOLE_CANVAS), 0);
}

TEST(one_player_can_be_drawn_in_any_rectangle)
{
    draw_after_a_second(&before);
    renderer_draw_player(canvas_begin(1.0f), sim, 0, right_half);
    canvas_read(&after);
    assert_near(brightness(middle_of(&after, left_half)), 0.0, 0.0);
    assert_int_equal(count_changes(&before, &after, right_half), 0);
}

TEST(a_faded_roof_that_is_removed_between_frames_is_not_drawn)
{
    apply("p1 set occlusion.mode notify");
    draw_after_a_second(&before);
    apply("remove roof");
    renderer_draw_game(canvas_begin(1.0f), sim);
    canvas_read(&after);
    assert_true(count_changes(&before, &after, left_half) > 2000);
    assert_int_equal(color_gap(middle_of(&after, left_half), middle_of(&after, right_half)), 0);
}

#define game_test(name) cmocka_unit_test_setup_teardown(name, start_game, end_game)

int main(void)
{
    const struct CMUnitTest tests[] = {
        game_test(a_roof_hidden_for_one_player_stays_visible_to_the_other),
        game_test(notify_mode_fades_the_roof_instead),
        game_test(a_dense_display_shows_the_same_layout),
        game_test(one_player_can_be_drawn_in_any_rectangle),
        game_test(a_faded_roof_that_is_removed_between_frames_is_not_drawn),
    };
    return cmocka_run_group_tests(tests, canvas_set_up, canvas_tear_down);
}
