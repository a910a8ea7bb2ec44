/* A boundary as a moving camera meets it: sliding along it, slowing before it, and keeping a whole
 * footprint within it. */
#ifndef VANTAGE_TOPDOWN_CONFINER_H
#define VANTAGE_TOPDOWN_CONFINER_H

#include "camera/cameras/topdown/route.h"

/* Zeroed, it constrains nothing. */
typedef struct vt_confiner {
    vt_boundary boundary;
    vt_route_map routes;
    vt_route route;
    float soft_width, soft_min_scale;
    vt_boundary_holds holds;
} vt_confiner;

/* As vt_topdown_configure_boundary, for a level whose origin now lies at `origin`. */
vt_status vt_confiner_configure(vt_confiner *confiner, const vt_boundary_settings *settings,
                                const vt_region *region, vt_vec2 origin, vt_error *error);

/* The closest point that is within both the boundary and the world's extent. */
vt_vec2 vt_confiner_clamp(const vt_confiner *confiner, vt_vec2 point);

/* A pivot near `pivot` that has the footprint inside, or that shares out its overhang. It is in
 * overhang.c. */
vt_vec2 vt_confiner_hold(const vt_confiner *confiner, const vt_footprint *footprint, vt_vec2 pivot);

/* Where a move from a point inside ends. One that meets no edge ends exactly at `to`. */
vt_vec2 vt_confiner_slide(const vt_confiner *confiner, vt_vec2 from, vt_vec2 to);

/* The move or velocity with its approach to each edge of the soft zone scaled down. */
vt_vec2 vt_confiner_soften(const vt_confiner *confiner, const vt_footprint *footprint,
                           vt_vec2 pivot, vt_vec2 move);

/* The velocity without what would carry it through the edges that it touches. */
vt_vec2 vt_confiner_deflect(const vt_confiner *confiner, const vt_footprint *footprint,
                            vt_vec2 pivot, vt_vec2 velocity);

#endif
