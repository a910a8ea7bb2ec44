#include "app/commands.h"

#include "app/flags.h"
#include "game/game.h"

#include <errno.h>
#include <string.h>

tuning tuning_of(const options *asked)
{
    return (tuning){asked->presets.items, asked->presets.count, asked->assignments.items,
                    asked->assignments.count};
}

vt_settings *starting_settings(const char *map_name, vt_buffer *notices, vt_error *error)
{
    vt_error_set(error, "out of memory");
    if (!map_name)
        return game_settings_create();
    map *level = tuning_open_map(map_name, NULL, error);
    vt_settings *settings = level ? tuning_of_map(level, notices, error) : NULL;
    map_destroy(level);
    return settings;
}

exit_status fail_with(exit_status status, const vt_error *error)
{
    fprintf(stderr, "%s\n", error->message);
    return status;
}

static exit_status refuse_usage(const options *asked, const vt_error *error)
{
    fprintf(stderr, "vantage: %s\nSee 'vantage %s%s--help'.\n", error->message,
            asked->verb_given ? verb_specs[asked->verb].name : "", asked->verb_given ? " " : "");
    return STATUS_BAD_INPUT;
}

static exit_status dispatch(const options *asked)
{
    static exit_status (*const commands[VERB_COUNT])(const struct options *) = {
        [VERB_PLAY] = vantage_play,         [VERB_RUN] = vantage_run,
        [VERB_REPLAY] = vantage_play,       [VERB_CHECK] = vantage_check,
        [VERB_COMPARE] = vantage_compare,   [VERB_LINT] = vantage_lint,
        [VERB_SETTINGS] = vantage_settings, [VERB_SERVE] = vantage_serve,
    };
    if (asked->help)
        print_help(stdout, asked);
    else if (asked->version)
        puts("vantage " VANTAGE_VERSION);
    else
        return commands[asked->verb](asked);
    return STATUS_FINE;
}

/* Results lost to a full disk must not pass for success. */
static exit_status finish_output(exit_status status)
{
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    if (status != STATUS_BAD_INPUT)
        fprintf(stderr, "standard output: cannot write%s%s\n", errno ? ": " : "",
                errno ? strerror(errno) : "");
    return STATUS_BAD_INPUT;
}

exit_status vantage_main(int argc, const char *const *argv)
{
    options asked;
    vt_error error = {0};
    exit_status status =
        options_parse(&asked, argc, argv, &error) ? dispatch(&asked) : refuse_usage(&asked, &error);
    options_free(&asked);
    return finish_output(status);
}
