/* `vantage settings`: the settings in force, as a preset, as JSON or as the reference page. */
#include "app/commands.h"
#include "app/settings_print.h"
#include "game/game.h"
#include "runner/tuning.h"

#include <stdio.h>

static bool gather(vt_settings *settings, const options *asked, vt_error *error)
{
    tuning given = tuning_of(asked);
    vt_buffer notices = {0};
    bool gathered = (!asked->map || apply_map_settings(settings, asked->map, error)) &&
                    tuning_apply(&given, settings, &notices, error);
    fputs(vt_buffer_text(&notices), stderr);
    vt_buffer_free(&notices);
    return gathered;
}

static bool print(const vt_settings *settings, const options *asked, vt_error *error)
{
    vt_buffer text = {0};
    if (asked->json)
        print_settings_json(&text, settings);
    else if (asked->markdown)
        print_settings_reference(&text, settings);
    else
        print_settings_preset(&text, settings);
    bool whole = !text.failed;
    if (whole)
        fputs(vt_buffer_text(&text), stdout);
    vt_buffer_free(&text);
    return whole || vt_fail(error, "out of memory");
}

exit_status vantage_settings(const options *asked)
{
    vt_error error = {.message = "out of memory"};
    vt_settings *settings = game_settings_create();
    bool printed = settings && gather(settings, asked, &error) && print(settings, asked, &error);
    vt_settings_destroy(settings);
    return printed ? STATUS_FINE : fail_with(STATUS_BAD_INPUT, &error);
}
