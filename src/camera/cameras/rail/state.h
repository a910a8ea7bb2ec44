/* A rail camera's state. Plain data: assignment copies it. */
#ifndef VANTAGE_RAIL_STATE_H
#define VANTAGE_RAIL_STATE_H

#include "camera/cameras/rail/timetable.h"
#include "camera/core/origin.h"

struct vt_rail {
    vt_rail_settings settings;
    size_t stop_count;
    vt_rail_stop stops[VT_MAX_RAIL_STOPS]; /* in order along the rail */
    vt_spline spline;
    vt_rail_curve look_curve; /* through the look points */
    vt_rail_curve lens_curve; /* x is the field of view, and y the roll */
    vt_timetable plan;
    vt_origin origin;

    bool started;
    bool subject_lost;  /* an update has refused the subject, so the next counts as a teleport */
    vt_subject subject; /* at the last frame's end */
    double time;        /* s into the journey or lap */
    vt_progress progress;
    float goal;  /* by nearest, the cm along the rail that the eye is easing toward */
    float place; /* on the spline */
    vt_vec3 look_at;
    vt_view view;
};

/* Degrees: the lenses that a rail may have. */
#define VT_RAIL_MIN_FOV 1.0f
#define VT_RAIL_MAX_FOV 170.0f

/* Whether it has a place to face, rather than facing along the rail. */
bool vt_rail_has_target(const vt_rail *rail);

/* Whether it will ever be finished. */
bool vt_rail_has_end(const vt_rail *rail);

/* Makes zeroed memory what vt_rail_create returns. */
void vt_rail_init(vt_rail *rail);

#endif
