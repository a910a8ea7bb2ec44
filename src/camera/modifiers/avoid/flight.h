/* The eye during a blend. It keeps to the director's path, bent so as to start where the eye was
 * and end where the next camera's boom has it. If a solid is on that path it takes a route instead.
 */
#ifndef VANTAGE_AVOID_FLIGHT_H
#define VANTAGE_AVOID_FLIGHT_H

#include "camera/director/blend_stack.h"
#include "camera/modifiers/avoid/detour.h"

/* Plain data. */
typedef struct vt_flight {
    vt_vec3 eye;
    vt_vec3 start_offset; /* cm from the director's eye as the blend began */
    float last_share;     /* of the blend, in the last frame */
    float until_check;    /* s before the path ahead is swept again */
    float overtime;       /* s since the blend ended */

    int routes;        /* found so far */
    vt_detour route;   /* the latest; it has no points while the director's path is clear */
    float route_share; /* of the blend, when it was found */
    float travelled;   /* cm along it */
    float due;         /* cm along it that the blend has reached */
    vt_vec3 origin;    /* where the director's path started then; the route's start moves with it */
} vt_flight;

/* The blend in one frame. */
typedef struct vt_flight_frame {
    const vt_blend_stack *stack;
    vt_viewport viewport;
    vt_vec3 blended;    /* the director's eye, after the other modifiers */
    vt_vec3 end;        /* the boom's eye */
    vt_vec3 end_offset; /* cm to there from the eye that the next camera asks for */
    vt_vec3 subject;    /* the next camera's */
    float berth;        /* cm to keep from them */
    float speed;        /* cm/s at which an eye that has fallen behind catches up, at least */
    float dt;
    bool jumped; /* the director's eye did, so this one may */
} vt_flight_frame;

typedef enum vt_flight_status {
    VT_FLYING,
    VT_ARRIVED,
    VT_NO_WAY
} vt_flight_status;

/* `offset` is how far the eye is from the director's. */
void vt_flight_start(vt_flight *flight, vt_vec3 eye, vt_vec3 offset);

vt_flight_status vt_flight_update(vt_flight *flight, const vt_space *space,
                                  const vt_flight_frame *frame);

void vt_flight_shift_origin(vt_flight *flight, vt_vec3 offset);

#endif
