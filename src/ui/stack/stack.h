/* The camera stack: what each layer of one player's camera is doing right now. */
#ifndef VANTAGE_UI_STACK_STACK_H
#define VANTAGE_UI_STACK_STACK_H

#include "ui/hud/view.h"

enum {
    MAX_SHOWN_CANDIDATES = 16,
    MOTION_SAMPLES_PER_SECOND = 30,
    MOTION_SAMPLES = 4 * MOTION_SAMPLES_PER_SECOND
};

/* The last few seconds of a view's motion, evenly sampled whatever the frame rate. Zeroed, it is
 * empty. Each series runs from the oldest to the latest, and is NaN where nothing was seen. */
typedef struct motion_log {
    float speed[MOTION_SAMPLES];        /* cm/s */
    float acceleration[MOTION_SAMPLES]; /* cm/s^2 */
    float turn_rate[MOTION_SAMPLES];    /* degrees a second */
    int frames_seen;                    /* up to 2, after which there is an acceleration */
    double time, step;                  /* seconds: of the last frame, and its duration */
    vt_view view;
    vt_vec3 velocity;
} motion_log;

/* Time that runs back or leaps, as in a seek, empties the log. A cut is not counted as motion. */
void motion_log_add(motion_log *log, double time, const vt_view *view, bool cut);

/* Zeroed, it is closed. */
typedef struct stack {
    bool open;
    motion_log motion;
    gui_scroll scroll;
} stack;

/* The figures and plots, at the top left. */
void stack_card(stack *self, const hud_view *view);

/* The framing, probes, zones and bounds, over the scene. */
void stack_overlay(const hud_view *view);

/* Of those, only what the camera is framing: a rig's spot and zones, or the tracked bounds. */
void stack_guides(const hud_view *view);

#define FRAMING_TOLERANCE 0.5f /* cm of shortfall that are not worth showing */

#define COLOR_SPOT COLOR_ACCENT
#define COLOR_DEAD_ZONE COLOR_GOOD
#define COLOR_SOFT_ZONE COLOR_COOL

/* A rig's framing, in percent of the picture. The rig preview draws one too. */
typedef struct framing {
    vt_vec2 target, spot, subject;
    vt_vec2 dead_zone, soft_zone; /* either side of the spot */
    const vt_vec2 *shifts;        /* drawn end to end from the target */
    size_t shift_count;
    vt_vec2 shortfall; /* cm */
    vt_vec2 hard_zone; /* either side of the middle; 0 on an axis that has none */
} framing;

void paint_framing(gui *g, ui_rect screen, const framing *layout);

/* Such as "fov +8, roll -2.5"; empty if nothing is added. */
gui_text view_shift_words(vt_view_shift shift);

/* The predicted arms and the solids near them, from above. The report must hold a prediction. */
void paint_avoid_plan(const hud_view *view, ui_rect bounds, const vt_avoid_report *report);

#endif
