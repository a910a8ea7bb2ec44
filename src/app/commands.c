#include "app/commands.h"

#include "app/flags.h"

#include <errno.h>
#include <string.h>

exit_status fail_with(exit_status status, const vt_error *error)
{
    fprintf(stderr, "%s\n", error->message);
    return status;
}

static exit_status refuse_usage(const options *options, const vt_error *error)
{
    fprintf(stderr, "vantage: %s\nSee 'vantage %s%s--help'.\n", error->message,
            options->verb_given ? verb_specs[options->verb].name : "",
            options->verb_given ? " " : "");
    return STATUS_BAD_INPUT;
}

static exit_status dispatch(const options *options)
{
    static exit_status (*const commands[VERB_COUNT])(const struct options *) = {
        [VERB_PLAY] = vantage_play,         [VERB_RUN] = vantage_run,
        [VERB_REPLAY] = vantage_play,       [VERB_CHECK] = vantage_check,
        [VERB_COMPARE] = vantage_compare,   [VERB_LINT] = vantage_lint,
        [VERB_SETTINGS] = vantage_settings, [VERB_SERVE] = vantage_serve,
    };
    if (options->help)
        print_help(stdout, options);
    else if (options->version)
        puts("vantage " VANTAGE_VERSION);
    else
        return commands[options->verb](options);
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
    options options;
    vt_error error = {0};
    exit_status status = options_parse(&options, argc, argv, &error)
                             ? dispatch(&options)
                             : refuse_usage(&options, &error);
    options_free(&options);
    return finish_output(status);
}
