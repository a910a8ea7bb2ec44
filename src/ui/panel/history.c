#include "ui/panel/history.h"

static void keep_first(history *past, size_t count)
{
    while (past->count > count)
        vt_settings_destroy(past->states[--past->count]);
}

void history_free(history *past)
{
    keep_first(past, 0);
    *past = (history){0};
}

static void add_state(history *past, const vt_settings *settings)
{
    vt_settings *state = vt_settings_clone(settings);
    if (!state)
        return;
    keep_first(past, past->present + 1);
    if (past->count == HISTORY_DEPTH) {
        vt_settings_destroy(past->states[0]);
        past->count--;
        for (size_t i = 0; i < past->count; i++)
            past->states[i] = past->states[i + 1];
    }
    past->present = past->count++;
    past->states[past->present] = state;
}

void history_observe(history *past, const vt_settings *settings)
{
    /* The game may have refused part of an undo. That must not count as a new step. */
    if (past->returning)
        vt_settings_copy(past->states[past->present], settings);
    else if (past->count == 0 ||
             vt_settings_diff(past->states[past->present], settings, NULL, NULL))
        add_state(past, settings);
    past->returning = false;
}

bool history_can_go(const history *past, int direction)
{
    return direction < 0 ? past->present > 0 : past->present + 1 < past->count;
}

void history_go(history *past, int direction, const vt_settings *settings, vt_change_fn *report,
                void *context)
{
    history_observe(past, settings);
    if (!history_can_go(past, direction))
        return;
    past->present = direction < 0 ? past->present - 1 : past->present + 1;
    past->returning = true;
    vt_settings_diff(settings, past->states[past->present], report, context);
}
