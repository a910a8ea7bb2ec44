/* `vantage settings`: the settings in force, as a preset, as JSON or as the reference page. */
#include "app/commands.h"
#include "app/settings_print.h"

#include <stdio.h>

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
    vt_error error = {0};
    vt_buffer notices = {0};
    tuning given = tuning_of(asked);
    vt_settings *settings = starting_settings(asked->map, &notices, &error);
    bool printed = settings && tuning_apply(settings, &given, &notices, &error) &&
                   print(settings, asked, &error);
    fputs(vt_buffer_text(&notices), stderr);
    vt_buffer_free(&notices);
    vt_settings_destroy(settings);
    return printed ? STATUS_FINE : fail_with(STATUS_BAD_INPUT, &error);
}
