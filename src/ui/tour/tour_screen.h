/* The guided tour's interface: the two sides of a stop, its caption, and the tour's buttons. Each
 * function needs a model with a tour. */
#ifndef VANTAGE_UI_TOUR_TOUR_SCREEN_H
#define VANTAGE_UI_TOUR_TOUR_SCREEN_H

#include "ui/replay/replay.h"

typedef enum tour_action {
    TOUR_ACTION_PREVIOUS,
    TOUR_ACTION_PAUSE,
    TOUR_ACTION_NEXT,
    TOUR_ACTION_CONTROLS,
    TOUR_ACTION_FEATURE,
    TOUR_ACTION_SETTINGS,
    TOUR_ACTION_LEAVE,
    TOUR_ACTION_COUNT
} tour_action;

/* What the key or the gamepad button of this name does now; false for nothing. */
bool tour_action_of(const guided_tour *guide, const char *input, tour_action *result);

/* For every action but TOUR_ACTION_SETTINGS, which is the panel's. */
tour_request tour_request_for(const guided_tour *guide, tour_action wanted);

/* Takes the place of the tour's bar off the foot of `room`. */
ui_rect tour_place_bar(const ui_frame *frame, ui_rect *room);

/* `for_pad` labels the buttons with a gamepad's. */
void tour_bar(const ui_frame *frame, ui_rect bounds, bool for_pad, bool panel_open);

enum {
    TOUR_PLOT_POINTS = 160
};

/* Each side's arm, in cm, evenly sampled from the stop's start to the present. Zeroed, it is empty.
 */
typedef struct tour_plot {
    float arms[TOUR_SIDE_COUNT][TOUR_PLOT_POINTS];
    size_t count;
} tour_plot;

/* Covers `room` except for the two pictures, which it labels and returns. */
picture_pair tour_pictures(const ui_frame *frame, tour_plot *plot, ui_rect room);

#endif
