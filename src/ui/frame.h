/* What every part of the interface is given for one pass. A pass only reads the game: the changes
 * that it asks for are made after it. */
#ifndef VANTAGE_UI_FRAME_H
#define VANTAGE_UI_FRAME_H

#include "game/report.h"
#include "ui/gui/widgets.h"
#include "ui/outbox.h"

/* An action of the interface that a widget has asked for, as its key would. */
typedef struct action_request {
    bool made;
    action which;
    int player;
} action_request;

typedef struct ui_frame {
    gui *g;
    const ui_model *model;
    const game *sim;
    game_report report;   /* of `sim` */
    runner_status status; /* zeroed where there is no runner */
    const ui_host *host;
    outbox *out;
    action_request *requested;
} ui_frame;

static inline void request_action(const ui_frame *frame, action which, int player)
{
    *frame->requested = (action_request){true, which, player};
}

/* Zeroed, where there is no runner. */
static inline runner_status model_status(const ui_model *model)
{
    return model->runner ? runner_report(model->runner) : (runner_status){0};
}

#endif
