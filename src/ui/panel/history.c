#include "ui/panel/panel.h"

static void keep_first(history *self, size_t count)
{
    while (self->count > count)
        vt_settings_destroy(self->states[--self->count]);
}

void history_free(history *self)
{
    keep_first(self, 0);
    *self = (history){0};
}

static void add_state(history *self, const vt_settings *settings)
{
    vt_settings *state = vt_settings_clone(settings);
    if (!state)
        return;
    keep_first(self, self->present + 1);
    if (self->count == HISTORY_DEPTH) {
        vt_settings_destroy(self->states[0]);
        self->count--;
        for (size_t i = 0; i < self->count; i++)
            self->states[i] = self->states[i + 1];
    }
    self->present = self->count++;
    self->states[self->present] = state;
}

void history_observe(history *self, const vt_settings *settings)
{
    /* The game may have refused part of an undo. That must not count as a new step. */
    if (self->returning)
        vt_settings_copy(self->states[self->present], settings);
    else if (self->count == 0 ||
             vt_settings_diff(self->states[self->present], settings, NULL, NULL))
        add_state(self, settings);
    self->returning = false;
}

bool history_can_go(const history *self, int direction)
{
    return direction < 0 ? self->present > 0 : self->present + 1 < self->count;
}

void history_go(history *self, int direction, const vt_settings *settings, vt_change_fn *report,
                void *context)
{
    history_observe(self, settings);
    if (!history_can_go(self, direction))
        return;
    self->present = direction < 0 ? self->present - 1 : self->present + 1;
    self->returning = true;
    vt_settings_diff(settings, self->states[self->present], report, context);
}
