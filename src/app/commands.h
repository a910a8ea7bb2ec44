/* One function for each command of the program. Results go to standard output and nothing else
 * does; vantage_main flushes it and turns a failed write into an error. */
#ifndef VANTAGE_APP_COMMANDS_H
#define VANTAGE_APP_COMMANDS_H

#include "app/options.h"
#include "runner/runner.h"
#include "runner/script_run.h"
#include "text/file.h"

typedef enum exit_status {
    STATUS_FINE,
    STATUS_DIFFERS,    /* a comparison, `expect` or limit failed, or `lint` warned */
    STATUS_BAD_INPUT,  /* bad usage or input, or a file that cannot be written */
    STATUS_UNAVAILABLE /* the machine lacks something */
} exit_status;

/* The whole program. */
exit_status vantage_main(int argc, const char *const *argv);

exit_status vantage_play(const options *opts); /* `replay` too */
exit_status vantage_tour(const options *opts);
exit_status vantage_run(const options *opts);
exit_status vantage_check(const options *opts);
exit_status vantage_diff(const options *opts);
exit_status vantage_compare(const options *opts);
exit_status vantage_audit(const options *opts);
exit_status vantage_fit(const options *opts);
exit_status vantage_lint(const options *opts);
exit_status vantage_settings(const options *opts);
exit_status vantage_serve(const options *opts);

/* The defaults, with the settings of a shipped map or a map file on top unless the name is NULL.
 * The caller destroys the map that is then left in `*level`, even on failure. */
vt_settings *starting_settings(const char *map_name, map **level, vt_buffer *notices,
                               vt_error *error);

/* Prints the error as one line on standard error and returns `status`. */
exit_status fail_with(exit_status status, const vt_error *error);

typedef struct progress_line {
    bool on_terminal, showing;
    double next_update; /* by os_seconds */
} progress_line;

/* For `run`, `check` and `compare`. The callback shows progress on a terminal, and fails after an
 * interrupt, so that the command can remove its unfinished files before the program ends. */
progress_callback progress_begin(progress_line *line);

/* The same for other work, with `share` from 0 to 1. Call progress_begin first. */
bool progress_show(progress_line *line, const char *label, double share, vt_error *error);

/* Call it before printing anything. */
void progress_erase(progress_line *line);

#endif
