/* One interface to each of the library's objects that gives a view, for tests of what they share.
 */
#ifndef VANTAGE_TESTS_ANY_CAMERA_H
#define VANTAGE_TESTS_ANY_CAMERA_H

#include "camera/library/common.h"

/* Those up to RIG take look input, and those up to RAIL take a subject. The rest are given the view
 * from 400 cm south of the subject and 150 cm up. */
typedef enum camera_kind {
    TOPDOWN, /* tracks the subject */
    CHASE,
    RIG,
    RAIL,     /* [rail.it] */
    LOCK,     /* has a candidate at (300, 1500, 100) */
    SHAKE,    /* was knocked at (500, 0, 0) */
    DIRECTOR, /* blends to that view from a fixed one at (0, 0, 900) */
    KIND_COUNT
} camera_kind;

typedef struct any_camera {
    camera_kind kind;
    vt_subject subject;  /* in the level's coordinates, like the two walls */
    vt_vec2 look, stick; /* degrees at the frame's start, and held */
    float zoom_rate;     /* top-down only: held, with the pointer off centre */
    wall ground, behind; /* at Z -50, and at Y -300 */
    vt_vec3 origin;      /* where the level lies in the world */

    vt_settings *settings;
    vt_trackers *trackers;
    vt_topdown *topdown;
    vt_chase *chase;
    vt_rig *rig;
    vt_rail *rail;
    vt_softlock_result lock;
    vt_shake *shake;
    vt_view unshaken;
    vt_director *director;
} any_camera;

any_camera any_camera_create(camera_kind kind, const char *preset_text);
void any_camera_destroy(any_camera *camera);

/* Gives the object its settings again. */
void any_camera_configure(any_camera *camera);

vt_status any_camera_update(any_camera *camera, float dt);
vt_status any_camera_shift_origin(any_camera *camera, vt_vec3 offset);
vt_view any_camera_view(const any_camera *camera);

#endif
