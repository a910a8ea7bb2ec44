/* `vantage play` and `vantage replay`: the desktop's main loop round app_frame. */
#include "app/app.h"
#include "app/interrupt.h"
#include "app/wall_clock.h"

enum {
    IDLE_MS = 100 /* between frames while minimised: often enough to keep a connection alive */
};

/* Where the swap waits for the screen this finds nothing left to wait for; elsewhere it stops the
 * loop from drawing frames that nobody will see. */
static void rest(const window *shown, double frame_start)
{
    if (!window_is_visible(shown)) {
        SDL_Delay(IDLE_MS);
        return;
    }
    double spare = window_frame_period(shown) - (wall_clock() - frame_start);
    if (spare > 0.002)
        SDL_Delay((Uint32)(spare * 1000) - 1);
}

static void run_frames(app *self)
{
    double previous = wall_clock();
    double start = previous;
    while (app_frame(self, start - previous)) {
        rest(&self->window, start);
        previous = start;
        start = wall_clock();
    }
}

exit_status vantage_play(const options *opts)
{
    app session;
    vt_error error = {0};
    /* Until a file is being written, a signal may as well end a slow start at once. */
    if (opts->record)
        interrupt_listen();
    exit_status opened = app_open(&session, opts, &error);
    interrupt_listen();
    if (opened == STATUS_FINE)
        run_frames(&session);
    exit_status closed = app_close(&session);
    return opened == STATUS_FINE ? closed : fail_with(opened, &error);
}
