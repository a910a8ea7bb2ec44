/* What `run`, `check` and `compare` share: progress on a terminal, and stopping cleanly when
 * interrupted, so that no half-written file is left behind. */
#ifndef VANTAGE_APP_HEADLESS_H
#define VANTAGE_APP_HEADLESS_H

#include "app/commands.h"
#include "runner/script_run.h"

typedef struct progress_line {
    bool on_terminal, showing;
    double next_update; /* on the wall clock */
} progress_line;

/* Starts listening for interruptions. The onlooker calls the work off after one. */
progress_callback headless_begin(progress_line *line);

/* Call it before printing anything. */
void progress_erase(progress_line *line);

/* After an interruption it does not return: the program dies by that signal. */
exit_status headless_end(exit_status status);

#endif
