/* What a game gives the pipeline each frame, and what it gets back. Positions, velocities, lengths
 * and headings are in the axes and the unit that the pipeline was created with. Angles are degrees
 * and times seconds.
 *
 * Each struct starts with its size, so that a program keeps working with a later library whose
 * structs have grown. Start each with its init function. */
#ifndef VANTAGE_FRAME_H
#define VANTAGE_FRAME_H

#include <vantage/convert.h>
#include <vantage/softlock.h>
#include <vantage/topdown.h>

VT_BEGIN_DECLS

/* The four turns add up. In each, X turns right and Y looks up. */
typedef struct vt_look_input {
    vt_vec2 degrees; /* turned at the frame's start */
    vt_vec2 rate;    /* degrees a second, held through the frame */
    vt_vec2 mouse;   /* pixels moved since the last frame, scaled by the camera's sensitivity */
    vt_vec2 stick;   /* -1 to 1, scaled by the camera's look rate */
    bool behind;     /* the look-behind button is held */
} vt_look_input;

/* For a camera that the player moves over the map, such as the top-down one. */
typedef struct vt_pan_input {
    float right, forward, up; /* -1 to 1 */
    float zoom;               /* wheel notches since the last frame; positive is in */
    float zoom_rate;          /* -1 to 1, held through the frame */
    vt_pointer pointer;
    const vt_touch *touches; /* the fingers that are down; the first VT_MAX_TOUCHES count */
    size_t touch_count;
} vt_pan_input;

/* Gives one camera something else to follow than the frame's subject. */
typedef struct vt_camera_subject {
    const char *camera; /* its name, such as "chase" */
    bool has_subject;
    vt_subject subject;
    vt_footing footing;
} vt_camera_subject;

typedef struct vt_frame {
    size_t size;
    float dt; /* game time since the last frame; 0 while paused */
    /* Real time since the last frame, for look input; VT_AUTO is `dt`. Set it so that the player
     * can look round while paused, and as fast as ever in slow motion. */
    float look_dt;
    vt_viewport viewport; /* pixels */
    bool cut;             /* the game made the picture jump, so the jump is not motion */

    /* What the player controls, at the frame's end. Cameras follow it and zones watch it. Without
     * it, a camera that needs one holds its view. */
    bool has_subject;
    vt_subject subject;
    bool crouching, aiming;
    const vt_camera_subject *camera_subjects;
    size_t camera_subject_count;

    /* How the game moves its subjects. */
    bool has_velocity; /* false: work the velocity out from the positions */
    /* The length of a fixed physics step, if positions change only at such steps; else 0. Subjects
     * are then interpolated one step behind: draw yours at the result's `subject`. */
    float step_time;
    float step_age; /* time from the latest step to the frame's end; VT_AUTO estimates it */

    vt_look_input look;
    vt_pan_input pan;
    /* A group for the top-down camera to follow, filled by vt_pipeline_set_tracker. NULL follows
     * the subject. */
    const vt_trackers *trackers;

    const vt_softlock_candidate *targets; /* what lock-on may choose */
    size_t target_count;
    /* A driver that depends on which target is locked, such as "tension"; or NULL. It takes the
     * locked target's entry in `target_values`, or 0, from the very instant that the lock changes.
     */
    const char *target_driver;
    const float *target_values;

    vt_vec2 move; /* the player's push, right and forward, -1 to 1: for `director.steer_hold` */
    vt_footing footing; /* of `subject` */
} vt_frame;

/* A solid between the eye and the subject. */
typedef struct vt_occluding_solid {
    vt_id id;
    bool hidden;  /* do not draw it; otherwise fade it */
    bool avoided; /* avoid has left it in the way, and counts on its being seen through */
} vt_occluding_solid;

/* The texts and the occluders last until the pipeline is next changed. */
typedef struct vt_result {
    size_t size;
    vt_pose pose; /* draw with this */
    vt_view view; /* the same with angles: `yaw` is a heading in your axes */
    vt_view aim;  /* the view without shake: aim and pick with this */
    /* The heading that "forward" on the controls means. Lock-on, shake, avoid and turn shifts
     * leave it alone, so that they do not bend the player's path. */
    float steer_yaw;
    bool cut; /* the picture jumped: reset motion blur and temporal anti-aliasing */

    /* The rest describes the camera that has the view, or is gaining it. */
    const char *camera; /* its name */
    const char *type;   /* such as "topdown"; the same as the name unless the type has several */
    const char *phase;  /* what it is doing, such as "following"; may be empty */
    bool moving;        /* it is travelling, or being dragged */
    vt_vec3 pivot;      /* the point that it turns about or looks at */
    bool has_arm;
    float zoom, arm; /* the eye's distance behind the pivot, before and after collision */
    bool has_focus;
    vt_vec3 focus; /* the point of the subject that it frames */
    bool has_screen, has_spot;
    vt_vec2 screen, spot; /* percent: where the focus is in the picture, and where it belongs */

    vt_subject subject; /* the frame's, after smoothing */
    vt_id target;       /* the locked one; VT_NO_ID for none */
    const vt_occluding_solid *occluders;
    size_t occluder_count;
    bool steer_held;     /* `steer_yaw` is an earlier camera's: see `director.steer_hold` */
    float subject_alpha; /* draw the subject this opaque: under 1 when avoid has the eye close */
    float near_depth;    /* for the projection: a near plane this far off cuts no solid open */
} vt_result;

/* No time and no input, a subject at the origin with a velocity, and a 1280 by 720 viewport. Pass
 * `sizeof frame` as the size. */
VT_API void vt_frame_init(vt_frame *frame, size_t size);

/* Pass `sizeof result` as the size. */
VT_API void vt_result_init(vt_result *result, size_t size);

VT_END_DECLS
#endif
