/* Where along a rail the eye is at any time: legs at an even speed, eased at both ends, with a
 * pause before each. It is a closed form, so neither the frame rate nor a skip can change it. */
#ifndef VANTAGE_RAIL_TIMETABLE_H
#define VANTAGE_RAIL_TIMETABLE_H

#include "camera/cameras/rail/spline.h"

/* From one stop to the next, or from an open rail's start, or to its end. */
typedef struct vt_rail_leg {
    int stop;           /* the one that it leaves from; -1 for the rail's start */
    float from, length; /* cm */
    double begins;      /* s into the journey at which its pause starts */
    double wait, run;   /* s of pause, then of travel */
} vt_rail_leg;

typedef struct vt_timetable {
    size_t count;
    vt_rail_leg legs[VT_MAX_RAIL_STOPS + 1];
    double speed;     /* cm/s */
    double ease_time; /* s */
    double total;     /* s */
} vt_timetable;

typedef struct vt_progress {
    float distance; /* cm; past the length of a closed rail once it has crossed the seam */
    int stop;       /* the last one reached; or -1 */
    bool waiting;
} vt_progress;

/* The stops are in order along the rail. A closed rail's lap begins at its first stop. */
void vt_timetable_plan(vt_timetable *plan, const vt_rail_settings *settings,
                       const vt_spline *spline, const vt_rail_stop *stops, size_t stop_count);

/* `time` is from 0 to the total. */
vt_progress vt_timetable_at(const vt_timetable *plan, double time);

/* The time at which the pause at one of the stops starts. */
double vt_timetable_arrival(const vt_timetable *plan, int stop);

bool vt_timetable_is_over(const vt_timetable *plan, double time);

#endif
