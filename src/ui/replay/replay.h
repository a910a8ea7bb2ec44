/* What a replay or a review adds: the timeline, and two tunings side by side. */
#ifndef VANTAGE_UI_REPLAY_REPLAY_H
#define VANTAGE_UI_REPLAY_REPLAY_H

#include "ui/frame.h"

#define COLOR_BACKDROP ((ui_color){11, 14, 20, 255})
#define COLOR_BEFORE COLOR_COOL
#define COLOR_AFTER COLOR_ACCENT
#define TIMELINE_HEIGHT 86.0f /* with its margin */

typedef enum timeline_action {
    TIMELINE_PLAY_OR_PAUSE,
    TIMELINE_BACK, /* by a frame */
    TIMELINE_FORWARD,
    TIMELINE_TO_START,
    TIMELINE_TO_END,
    TIMELINE_SLOWER,
    TIMELINE_FASTER,
    TIMELINE_LOOP_FROM_HERE,
    TIMELINE_LOOP_TO_HERE,
    TIMELINE_TOGGLE_LOOP
} timeline_action;

void timeline_act(outbox *out, const runner_status *status, timeline_action wanted);

/* The bar at the foot of `room`. Its clock counts from the timeline's start. */
void timeline_bar(const ui_frame *frame, ui_rect room, bool offers_panel);

/* Large figures are given in thousands or millions, to fit their column; NaN is a dash. */
gui_text figure_text(double value, int decimals);

typedef struct picture_pair {
    ui_rect before, after;
} picture_pair;

/* Covers `area` with the backdrop, except for two pictures that are level with each other. */
void paint_around_pictures(gui *g, ui_rect area, picture_pair pictures);

/* Covers the window except for two pictures of this aspect, which it returns. Their feel figures
 * and plots stay within `area`. */
picture_pair comparison_sheet(const ui_frame *frame, ui_rect area, float aspect,
                              const runner_comparison *compared);

#endif
