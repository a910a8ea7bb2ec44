/* What every part of the interface is given for one pass. A pass only reads the game: the changes
 * that it asks for are made after it. */
#ifndef VANTAGE_UI_FRAME_H
#define VANTAGE_UI_FRAME_H

#include "game/report.h"
#include "ui/gui/widgets.h"
#include "ui/outbox.h"

/* An action of the interface that a widget has asked for, as its key would. */
typedef struct ui_intent {
    bool made;
    action which;
    int player;
} ui_intent;

typedef struct ui_frame {
    gui *g;
    const ui_scene *scene;
    const game *sim;
    game_report report;   /* of `sim` */
    runner_status status; /* zeroed where there is no runner */
    const ui_host *host;
    outbox *out;
    ui_intent *intent;
} ui_frame;

static inline void frame_intend(const ui_frame *frame, action which, int player)
{
    *frame->intent = (ui_intent){true, which, player};
}

/* Zeroed, where there is no runner. */
static inline runner_status scene_status(const ui_scene *scene)
{
    return scene->runner ? runner_report(scene->runner) : (runner_status){0};
}

#endif
