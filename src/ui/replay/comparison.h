/* Two tunings side by side: room for both pictures, with their feel figures and plots. */
#ifndef VANTAGE_UI_REPLAY_COMPARISON_H
#define VANTAGE_UI_REPLAY_COMPARISON_H

#include "ui/frame.h"

typedef struct picture_pair {
    ui_rect before, after;
} picture_pair;

/* Covers the window but for the two pictures, of this width over height, which it returns. Its own
 * content stays within `area`. */
picture_pair comparison_sheet(const ui_frame *frame, ui_rect area, float aspect,
                              const runner_comparison *compared);

#endif
