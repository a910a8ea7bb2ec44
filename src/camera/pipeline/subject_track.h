/* Turns the subject that a game reports into one that moves smoothly and has a velocity. Plain
 * data; zeroed, it has no subject. */
#ifndef VANTAGE_PIPELINE_SUBJECT_TRACK_H
#define VANTAGE_PIPELINE_SUBJECT_TRACK_H

#include "camera/cameras/shifts/motion.h"

#include <vantage/frame.h>

typedef struct vt_subject_track {
    bool present;
    vt_subject start, end;              /* of the latest frame */
    vt_subject earlier_step, last_step; /* what a stepped subject is interpolated between */
    float age;                          /* s since the last step */
    float velocity_error; /* cm/s of motion that the given velocity does not explain, smoothed */
    vt_footing start_footing, end_footing;
    vt_subject earlier_platform, last_platform; /* at those two steps */

    /* For rules. */
    vt_vec3 own_start, own_end;   /* the velocity less the platform's, cm/s */
    float start_speed, end_speed; /* of those, on the level */
    bool measures_motion;         /* one has read a driver of the motion */
    vt_motion start_motion, end_motion;
} vt_subject_track;

/* Moves on by the frame's `dt`, which may be 0. `subject` is valid, or NULL if there is none. */
void vt_subject_track_update(vt_subject_track *track, const vt_subject *subject,
                             const vt_footing *footing, const vt_frame *frame);

/* `speed`, or a driver after `gameplay`, a share of the way through the latest frame. */
float vt_subject_track_read(vt_subject_track *track, vt_driver driver, float share);

bool vt_subject_track_disagrees(const vt_subject_track *track);
void vt_subject_track_shift(vt_subject_track *track, vt_vec3 offset);

#endif
