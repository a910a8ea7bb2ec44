/* The eye during a blend. It keeps to the director's path, bent so as to start where the eye was
 * and end where the next camera's boom has it. If a solid is on that path it takes a route instead.
 */
#ifndef VANTAGE_AVOID_FLIGHT_H
#define VANTAGE_AVOID_FLIGHT_H

#include "camera/director/blend_stack.h"
#include "camera/modifiers/avoid/boom.h"

/* What avoidance makes of a view. */
typedef struct vt_placement {
    vt_vec3 eye;
    vt_vec3 offset; /* cm to the eye from the view's own; exactly zero if that is left alone */
    vt_vec2 swing;  /* degrees that keep the framed point on its spot */
    vt_vec3 framed; /* the way to that point, along the view's right, forward and up */
} vt_placement;

/* Plain data. */
typedef struct vt_flight {
    vt_placement start, now;
    float share;        /* of the blend, as of `now` */
    float homing_share; /* of the blend that the view takes to face the next subject; 0 for never */
    float homing;      /* 0 until the eye leaves the director's; 1 once it faces the next subject */
    float until_check; /* s before the path ahead is swept again */
    vt_vec3 root, blended; /* where the boom's root and the director's eye were, as of `now` */
    float gain;     /* cm/s by which the eye then outran the director's, seen from that root */
    float overtime; /* s since the blend ended */

    int routes;      /* found so far */
    vt_detour route; /* the latest; it has no points while the director's path is clear */
    float found_at;  /* the blend's share then */
    vt_vec3 origin;  /* where the director's path started then */
    float travelled; /* cm along the route */
} vt_flight;

/* The blend in one frame. */
typedef struct vt_flight_frame {
    const vt_avoid_settings *settings;
    const vt_blend_stack *stack;
    vt_viewport viewport;
    vt_view blended;     /* the director's view, after the other modifiers */
    const vt_boom *boom; /* the next camera's */
    float dt;
    bool jumped; /* the director's eye did, so this one may */
} vt_flight_frame;

typedef enum vt_flight_status {
    VT_FLYING,
    VT_ARRIVED,
    VT_NO_WAY
} vt_flight_status;

/* Outside a blend. It leaves out `framed`, which only a flight needs. */
static inline vt_placement vt_boom_placement(const vt_boom *boom)
{
    return (vt_placement){boom->eye, vt_boom_offset(boom), vt_boom_swing(boom)};
}

/* That `framed`. `view` is the boom's camera's. */
vt_vec3 vt_boom_framed(const vt_boom *boom, const vt_view *view);

vt_flight vt_flight_from(vt_placement start, const vt_flight_frame *frame);

/* Degrees a second: the most at which a flight turns the view. */
float vt_flight_turn_rate(const vt_flight_frame *frame);

vt_flight_status vt_flight_update(vt_flight *flight, const vt_space *space,
                                  const vt_flight_frame *frame);

void vt_flight_shift_origin(vt_flight *flight, vt_vec3 offset);

#endif
