#include "app/headless.h"

#include "app/interrupt.h"
#include "app/wall_clock.h"
#include "text/file.h"

#include <stdio.h>
#include <unistd.h>

static const double quiet_seconds = 0.5; /* work this short shows no progress */
static const double update_seconds = 0.1;

static bool show_progress(void *context, const char *script_name, double progress, vt_error *error)
{
    progress_line *line = context;
    if (interrupt_requested())
        return vt_fail(error, "%s: interrupted", script_name);
    if (line->on_terminal && wall_clock() >= line->next_update) {
        vt_span name = vt_span_prefix(vt_span_of(vt_path_name(script_name)), 60);
        fprintf(stderr, "\r%.*s %3d%%\033[K", VT_SPAN_ARG(name), (int)(100 * progress));
        line->next_update = wall_clock() + update_seconds;
        line->showing = true;
    }
    return true;
}

progress_callback headless_begin(progress_line *line)
{
    interrupt_listen();
    *line = (progress_line){.on_terminal = isatty(STDERR_FILENO),
                            .next_update = wall_clock() + quiet_seconds};
    return (progress_callback){show_progress, line};
}

void progress_erase(progress_line *line)
{
    if (line->showing)
        fputs("\r\033[K", stderr);
    line->showing = false;
}

exit_status headless_end(exit_status status)
{
    if (interrupt_requested()) {
        fflush(stdout);
        interrupt_obey();
    }
    return status;
}
