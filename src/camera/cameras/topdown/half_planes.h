/* Straight limits on a move, and the closest move that keeps them all. */
#ifndef VANTAGE_TOPDOWN_HALF_PLANES_H
#define VANTAGE_TOPDOWN_HALF_PLANES_H

#include <vantage/boundary.h>

/* With a count of 0 it allows any move. */
typedef struct vt_half_planes {
    int count;
    vt_vec2 outward[VT_MAX_POLYGON_POINTS]; /* of unit length */
    float allowed[VT_MAX_POLYGON_POINTS]; /* the most that a move may go that way; may be below 0 */
} vt_half_planes;

/* A full set stays as it is. */
void vt_half_planes_add(vt_half_planes *set, vt_vec2 outward, float allowed);

/* If they leave no room, the result breaks some of them. */
vt_vec2 vt_half_planes_closest(const vt_half_planes *set, vt_vec2 move);

#endif
