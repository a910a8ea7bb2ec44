/* The side that a rig looks ahead to. The subject drags a point on a leash, and the side is the way
 * that the leash last pulled. To change it they must go back by twice the leash's length. */
#ifndef VANTAGE_RIG_LEASH_H
#define VANTAGE_RIG_LEASH_H

#include <vantage/types.h>

/* Zeroed, it takes the side of the first move. */
typedef struct vt_leash {
    vt_vec2 offset;   /* cm from the point to the subject */
    vt_vec2 ahead;    /* of unit length */
    float flipped_at; /* the share of the last move at which it went taut; 0 if it did not */
} vt_leash;

/* Takes a straight move, in cm. `threshold` is above 0. */
void vt_leash_move(vt_leash *leash, vt_vec2 move, float threshold);

#endif
