/* A rail's curve: a centripetal Catmull-Rom spline, which makes no loop or cusp however unevenly
 * its points are spaced, measured so that it can be travelled by distance.
 *
 * A "place" on it counts segments: 2.5 lies between the third point and the fourth. */
#ifndef VANTAGE_RAIL_SPLINE_H
#define VANTAGE_RAIL_SPLINE_H

#include <vantage/rail.h>

enum {
    VT_SPLINE_MARKS = 16 /* measured places in each segment */
};

/* start + linear u + square u^2 + cube u^3, for u from 0 to 1. */
typedef struct vt_cubic {
    vt_vec3 start, linear, square, cube;
} vt_cubic;

typedef struct vt_rail_curve {
    int count; /* a single point makes one segment that stays there */
    vt_cubic segments[VT_MAX_RAIL_POINTS];
} vt_rail_curve;

typedef struct vt_spline {
    vt_rail_curve curve;
    bool closed;
    float length;                                          /* cm */
    float marks[VT_MAX_RAIL_POINTS * VT_SPLINE_MARKS + 1]; /* cm from the start to each */
} vt_spline;

/* A curve through `points` that keeps step with the one through `pacing`: the same points for a
 * curve by itself, or as many others, each apart from its neighbours. */
void vt_rail_curve_lay(vt_rail_curve *curve, const vt_rail_points *points,
                       const vt_rail_points *pacing, bool closed);

vt_vec3 vt_rail_curve_point(const vt_rail_curve *curve, float place);

/* Along the curve, in cm per segment. */
vt_vec3 vt_rail_curve_tangent(const vt_rail_curve *curve, float place);

void vt_spline_lay(vt_spline *spline, const vt_rail_points *points, bool closed);

/* A distance brought onto the spline: round it if it is closed, else to its nearer end. */
float vt_spline_confine(const vt_spline *spline, float distance);

/* The cm from one distance to another, the short way round. */
float vt_spline_gap(const vt_spline *spline, float from, float to);

/* Each other's inverses. The distance is confined first. */
float vt_spline_place(const vt_spline *spline, float distance);
float vt_spline_distance(const vt_spline *spline, float place);

/* The distance along the spline of its point nearest to this one. */
float vt_spline_nearest(const vt_spline *spline, vt_vec3 point);

#endif
