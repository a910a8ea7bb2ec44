/* `vantage play` and `vantage replay`: the desktop's main loop round app_paced_frame. */
#include "app/app.h"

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
    for (bool playing = opened == STATUS_FINE && !session.quitting; playing;)
        playing = app_paced_frame(&session);
    exit_status closed = app_close(&session);
    return opened == STATUS_FINE ? closed : fail_with(opened, &error);
}
