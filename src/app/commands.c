#include "app/commands.h"

#include "app/flags.h"
#include "game/game.h"

#include <errno.h>
#include <string.h>

tuning tuning_of(const options *opts)
{
    return (tuning){opts->presets.items, opts->presets.count, opts->assignments.items,
                    opts->assignments.count};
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

static exit_status refuse_usage(const options *opts, const vt_error *error)
{
    fprintf(stderr, "vantage: %s\nSee 'vantage %s%s--help'.\n", error->message,
            opts->verb_given ? verb_specs[opts->verb].name : "", opts->verb_given ? " " : "");
    return STATUS_BAD_INPUT;
}

static exit_status dispatch(const options *opts)
{
    static exit_status (*const commands[VERB_COUNT])(const struct options *) = {
        [VERB_PLAY] = vantage_play,         [VERB_RUN] = vantage_run,
        [VERB_REPLAY] = vantage_play,       [VERB_CHECK] = vantage_check,
        [VERB_COMPARE] = vantage_compare,   [VERB_LINT] = vantage_lint,
        [VERB_SETTINGS] = vantage_settings, [VERB_SERVE] = vantage_serve,
    };
    if (opts->help)
        print_help(stdout, opts);
    else if (opts->version)
        puts("vantage " VANTAGE_VERSION);
    else
        return commands[opts->verb](opts);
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
    options opts;
    vt_error error = {0};
    exit_status status =
        options_parse(&opts, argc, argv, &error) ? dispatch(&opts) : refuse_usage(&opts, &error);
    options_free(&opts);
    return finish_output(status);
}
