/* What one frame's input asks of the camera, with the pointer and the fingers read as gestures. */
#ifndef VANTAGE_TOPDOWN_INTENT_H
#define VANTAGE_TOPDOWN_INTENT_H

#include <vantage/topdown.h>

typedef enum vt_finger_role {
    VT_FINGER_IGNORED,
    VT_FINGER_DRAGS,
    VT_FINGER_ROTATES
} vt_finger_role;

typedef struct vt_finger {
    vt_touch touch;
    vt_finger_role role; /* settled when it lands */
} vt_finger;

/* What gestures remember between frames. Zeroed, nothing is held. */
typedef struct vt_gestures {
    bool button_down, dragging;
    vt_vec2 pointer;
    float edge_dwell; /* s that the pointer has spent in the edge band */
    size_t finger_count;
    vt_finger fingers[VT_MAX_TOUCHES];
} vt_gestures;

/* Zeroed, it asks for nothing. */
typedef struct vt_intent {
    /* Impulses. */
    vt_vec2 look;  /* yaw and pitch, degrees */
    float magnify; /* the logarithm of the factor by which to zoom in */
    bool dragging;
    vt_vec2 drag_from, drag_to; /* pixels */
    bool cycle_tracking;

    /* Held through the frame. */
    vt_vec2 move;       /* right and forward, not yet capped */
    vt_vec2 edge_move;  /* joins it from `edge_start` on */
    float edge_start;   /* s into the frame */
    float vertical;     /* -1 to 1 */
    vt_vec2 turn_rate;  /* yaw and pitch, degrees a second */
    float magnify_rate; /* a second */

    bool has_zoom_pixel;
    vt_vec2 zoom_pixel; /* the pointer or the pinch's centre */
} vt_intent;

bool vt_viewport_is_usable(vt_viewport viewport);
bool vt_input_is_valid(const vt_topdown_input *input);

vt_intent vt_read_intent(vt_gestures *gestures, const vt_topdown_settings *settings,
                         const vt_topdown_input *input, float dt);

/* Whether the player moves, turns or zooms the view, other than by edge scrolling. */
bool vt_intent_steers(const vt_intent *intent);

#endif
