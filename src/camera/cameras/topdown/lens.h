/* A top-down picture's geometry, measured from the pivot so that it is as exact far from the origin
 * as near it: what ground a pixel shows, and what zoom holds a group. */
#ifndef VANTAGE_TOPDOWN_LENS_H
#define VANTAGE_TOPDOWN_LENS_H

#include "camera/cameras/topdown/confiner.h"

#include <vantage/topdown_settings.h>
#include <vantage/view.h>

typedef struct vt_lens {
    vt_view view; /* its position is the eye's offset from the pivot */
    vt_basis basis;
    vt_viewport frame; /* the picture within the window */
    vt_vec2 half;      /* half the picture: cm when orthographic, else per cm of depth */
    float arm;         /* cm */
} vt_lens;

/* The state's pivot is not read. `arm_share` is what collision leaves of the arm: 1 for all. */
vt_lens vt_lens_of(const vt_topdown_settings *settings, const vt_view_state *state, float arm_share,
                   vt_viewport viewport);

/* cm by which the eye must rise for its arm to be `least_arm` long; 0 if it is that already. */
float vt_lens_lift_for(const vt_lens *lens, float least_arm);

/* The lens with its eye `lift` cm higher, and tilted down to the pivot as far as `min_pitch`. */
vt_lens vt_lens_lifted(vt_lens lens, float lift, float min_pitch);

/* Writes where a pixel's ray meets the level plane `height` above the pivot, and returns 1. If the
 * ray grazes or misses it, the point goes on from there at the screen's scale, and the result falls
 * to 0 at the horizon. */
float vt_lens_ground(const vt_lens *lens, vt_vec2 pixel, float height, vt_vec2 *point);

/* The picture's corners on the pivot's plane, clockwise from the top left. */
vt_footprint vt_lens_footprint(const vt_lens *lens);

/* The arm, or in orthographic the width, that holds the bounds, within the zoom limits. */
float vt_fitted_zoom(const vt_topdown_settings *settings, vt_view_state state, vt_viewport viewport,
                     vt_bounds from_pivot);

/* The zoom that a state's projection uses: its arm or its width. */
float *vt_zoom_in_use(vt_view_state *state);
float vt_limit_zoom(const vt_topdown_settings *settings, vt_projection projection, float zoom);

#endif
