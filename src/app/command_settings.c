/* `vantage settings`: the settings in force, as a preset, as JSON or as the reference page. */
#include "app/commands.h"
#include "app/settings_print.h"
#include "game/game.h"

/* Values that are each in range may still contradict each other, which starting a game finds. */
static bool can_be_played(const vt_settings *settings, vt_error *error)
{
    map *level = tuning_open_map("flat", NULL, error);
    game_setup setup = {level, .width = USUAL_WIDTH, .height = USUAL_HEIGHT, .player_count = 1,
                        .settings = {settings}};
    game *trial = level ? game_create(&setup, error) : NULL;
    bool playable = trial && game_settle(trial, error);
    game_destroy(trial);
    map_destroy(level);
    return playable;
}

static bool print(vt_settings *settings, const map *level, const options *opts, vt_error *error)
{
    if (level && !game_drop_idle_rules(settings, level))
        return vt_fail(error, "out of memory");
    vt_buffer text = {0};
    if (opts->json)
        print_settings_json(&text, settings);
    else if (opts->markdown)
        print_settings_reference(&text, settings);
    else
        print_settings_preset(&text, settings);
    bool whole = !text.failed;
    if (whole)
        fputs(vt_buffer_text(&text), stdout);
    vt_buffer_free(&text);
    return whole || vt_fail(error, "out of memory");
}

exit_status vantage_settings(const options *opts)
{
    vt_error error = {0};
    vt_buffer notices = {0};
    tuning given = tuning_of(opts);
    map *level = NULL;
    vt_settings *settings = starting_settings(opts->map, &level, &notices, &error);
    bool printed = settings && tuning_apply(settings, &given, &notices, &error) &&
                   can_be_played(settings, &error) && print(settings, level, opts, &error);
    fputs(vt_buffer_text(&notices), stderr);
    vt_buffer_free(&notices);
    vt_settings_destroy(settings);
    map_destroy(level);
    return printed ? STATUS_FINE : fail_with(STATUS_BAD_INPUT, &error);
}
