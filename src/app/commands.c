#include "app/commands.h"

#include "app/flags.h"
#include "game/game.h"

#include <errno.h>
#include <string.h>

static const double quiet_seconds = 0.5; /* work this short shows no progress */
static const double update_seconds = 0.1;

vt_settings *starting_settings(const char *map_name, map **level, vt_buffer *notices,
                               vt_error *error)
{
    vt_error_set(error, "out of memory");
    if (!map_name)
        return game_settings_create();
    *level = tuning_open_map(map_name, NULL, error);
    return *level ? tuning_of_map(*level, notices, error) : NULL;
}

exit_status fail_with(exit_status status, const vt_error *error)
{
    fprintf(stderr, "%s\n", error->message);
    return status;
}

bool progress_show(progress_line *line, const char *label, double share, vt_error *error)
{
    if (os_interrupted())
        return vt_fail(error, "%s: interrupted", label);
    if (line->on_terminal && os_seconds() >= line->next_update) {
        vt_span name = vt_span_prefix(vt_span_of(vt_path_name(label)), 60);
        fprintf(stderr, "\r%.*s %3d%%\033[K", VT_SPAN_ARG(name), (int)(100 * share));
        line->next_update = os_seconds() + update_seconds;
        line->showing = true;
    }
    return true;
}

static bool show_progress(void *line, const playback *run, double progress, vt_error *error)
{
    return progress_show(line, run->source->name, progress, error);
}

progress_callback progress_begin(progress_line *line)
{
    os_catch_interrupts();
    *line = (progress_line){os_is_terminal(stderr), .next_update = os_seconds() + quiet_seconds};
    return (progress_callback){show_progress, line};
}

void progress_erase(progress_line *line)
{
    if (line->showing)
        fputs("\r\033[K", stderr);
    line->showing = false;
}

exit_status vantage_main(int argc, const char *const *argv)
{
    static exit_status (*const commands[VERB_COUNT])(const options *) = {
        [VERB_PLAY] = vantage_play,         [VERB_RUN] = vantage_run,
        [VERB_REPLAY] = vantage_play,       [VERB_CHECK] = vantage_check,
        [VERB_COMPARE] = vantage_compare,   [VERB_LINT] = vantage_lint,
        [VERB_SETTINGS] = vantage_settings, [VERB_SERVE] = vantage_serve,
        [VERB_DIFF] = vantage_diff,         [VERB_AUDIT] = vantage_audit,
        [VERB_FIT] = vantage_fit,           [VERB_TOUR] = vantage_tour,
    };
    options opts;
    vt_error error = {0};
    exit_status status = STATUS_FINE;
    if (!options_parse(&opts, argc, argv, &error)) {
        fprintf(stderr, "vantage: %s\nSee 'vantage %s%s--help'.\n", error.message,
                opts.verb_given ? verb_specs[opts.verb].name : "", opts.verb_given ? " " : "");
        status = STATUS_BAD_INPUT;
    } else if (opts.help) {
        print_help(stdout, &opts);
    } else if (opts.version) {
        puts("vantage " VANTAGE_VERSION);
    } else {
        status = commands[opts.verb](&opts);
    }
    options_free(&opts);

    errno = 0;
    bool written = fflush(stdout) == 0 && !ferror(stdout);
    /* An interrupt is the normal way to stop a window or a server, but cuts other work short. */
    if (os_interrupted() &&
        (opts.verb == VERB_RUN || opts.verb == VERB_CHECK || opts.verb == VERB_AUDIT ||
         opts.verb == VERB_COMPARE || opts.verb == VERB_FIT || opts.video))
        os_exit_interrupted();
    if (!written && status != STATUS_BAD_INPUT)
        fprintf(stderr, "standard output: cannot write%s%s\n", errno ? ": " : "",
                errno ? strerror(errno) : "");
    return written ? status : STATUS_BAD_INPUT;
}
