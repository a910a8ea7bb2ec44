/* `vantage play` and `vantage replay`: the desktop's main loop round app_frame. */
#include "app/app.h"

enum {
    IDLE_MS = 100 /* between frames while minimised: often enough to keep a connection alive */
};

/* Limits the frame rate to the screen's, for drivers whose buffer swap does not wait. */
static void wait_for_next_frame(const window *shown, double frame_start)
{
    if (!window_is_visible(shown)) {
        SDL_Delay(IDLE_MS);
        return;
    }
    double spare = window_frame_period(shown) - (os_seconds() - frame_start);
    if (spare > 0.002)
        SDL_Delay((Uint32)(spare * 1000) - 1);
}

exit_status vantage_play(const options *opts)
{
    app session;
    vt_error error = {0};
    if (opts->record && !opts->overwrite && !app_may_record_to(opts->record, &error))
        return fail_with(STATUS_BAD_INPUT, &error);
    /* Without a recording to finish, an interrupt during a slow start ends the program at once. */
    if (opts->record)
        os_catch_interrupts();
    exit_status opened = app_open(&session, opts, &error);
    os_catch_interrupts();
    double previous = os_seconds();
    double start = previous;
    while (opened == STATUS_FINE && !session.quitting && app_frame(&session, start - previous)) {
        wait_for_next_frame(&session.window, start);
        previous = start;
        start = os_seconds();
    }
    exit_status closed = app_close(&session);
    return opened == STATUS_FINE ? closed : fail_with(opened, &error);
}
