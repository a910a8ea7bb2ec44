/* The ground that a picture shows, against a concave polygon. There its corners do not tell enough:
 * a notch can reach in between two of them. */
#ifndef VANTAGE_TOPDOWN_FOOTPRINT_H
#define VANTAGE_TOPDOWN_FOOTPRINT_H

#include <vantage/boundary.h>

enum {
    VT_FOOTPRINT_CORNERS = 4
};

/* What must stay inside, as offsets from the pivot: the pivot itself, or the picture's corners,
 * which are convex and run clockwise. */
typedef struct vt_footprint {
    int count;
    vt_vec2 corners[VT_FOOTPRINT_CORNERS];
} vt_footprint;

typedef struct vt_side {
    vt_vec2 start, direction, outward; /* both directions are zero if it has no length */
    float length;
} vt_side;

/* The side from corner `index` to the next. */
vt_side vt_footprint_side(const vt_footprint *footprint, int index);

/* The least shift that takes the footprint off one edge, to the side that the pivot is on. */
vt_vec2 vt_footprint_escape(const vt_footprint *footprint, vt_vec2 pivot, const vt_polygon *polygon,
                            int edge_index);

/* Whether it goes straight from one pivot to another with no more than a touch of any edge. */
bool vt_footprint_passes(const vt_footprint *footprint, const vt_polygon *polygon, vt_vec2 from,
                         vt_vec2 to);

#endif
