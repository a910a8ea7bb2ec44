/* What every part of the interface is given for one pass: somewhere to draw, something to read, and
 * a way to ask for changes, which are made once the pass is over. */
#ifndef VANTAGE_UI_FRAME_H
#define VANTAGE_UI_FRAME_H

#include "ui/gui/widgets.h"
#include "ui/outbox.h"

typedef struct ui_frame {
    gui *g;
    const ui_scene *scene;
    const ui_host *host;
    outbox *out;
} ui_frame;

#endif
