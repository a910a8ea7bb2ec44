/* The inside of a vt_topdown, shared by the files that move it. update.c cuts a frame into steps;
 * in each, travel.c or else steer.c and pan.c move the view, all through pivot.c. */
#ifndef VANTAGE_TOPDOWN_CAMERA_H
#define VANTAGE_TOPDOWN_CAMERA_H

#include "camera/cameras/topdown/group.h"
#include "camera/cameras/topdown/intent.h"
#include "camera/cameras/topdown/lens.h"
#include "camera/cameras/topdown/occluders.h"
#include "camera/core/arm.h"
#include "camera/core/origin.h"
#include "camera/core/path.h"

typedef struct vt_travel {
    bool running;
    vt_view_state from, to;
    double elapsed, duration; /* s */
} vt_travel;

/* The place on the screen that a zoom holds still. */
typedef struct vt_zoom_anchor {
    bool set;
    vt_vec2 pixel;
    bool on_solid; /* else it is on the pivot's level plane */
    float height;  /* of that solid's point, cm */
} vt_zoom_anchor;

/* Plain data throughout, so that assignment copies it. */
struct vt_topdown {
    vt_topdown_settings settings;
    vt_origin origin;
    vt_confiner confiner;
    vt_viewport viewport;
    bool active;
    bool started; /* it has had an update, a snap or a settle */

    vt_view_state state; /* as it stands now */
    vt_vec2 carry;       /* cm of motion too small for the pivot's floats, owed to the next step */
    float yaw_carry;     /* the same for the yaw, degrees */
    bool squeezed;       /* a held view is overhanging, on a way that is too narrow for it */
    float zoom_goal;     /* for the projection in use, cm */
    float fit_growth;    /* the share by which fitting changed it in the last step, a second */
    vt_zoom_anchor anchor;
    vt_vec2 velocity;   /* cm/s */
    float planar_speed; /* cm/s */
    float ground;       /* the Z that the pivot's height is measured from, cm */
    float ground_goal;  /* the same before smoothing */
    vt_vec3 trail;      /* from the pivot to where position lag has the arm start, cm */
    bool cut;           /* the view has jumped, so terrain, lag and collision start afresh */
    bool applied;       /* the caller has placed the view since the last update */

    vt_gestures gestures;
    bool dragging;
    vt_group group;
    vt_travel travel;
    vt_arm arm;
    float lift; /* cm by which the eye has climbed, to keep `collision_min_arm` */
    vt_probe_line probe;
    vt_occluders occluders;
    vt_event_queue events;
};

/* Makes zeroed memory what vt_topdown_create returns. */
void vt_topdown_init(vt_topdown *camera);

/* What stays the same through one update. */
typedef struct vt_topdown_frame {
    const vt_topdown_input *input;
    const vt_scene *scene;
    vt_intent intent;
    vt_path path;          /* of the group's centre */
    vt_bounds start_reach; /* the group's bounds about its centre, at the frame's start */
    bool keeps_view;       /* following and fitting wait */
} vt_topdown_frame;

/* A part of a frame in which nothing switches. */
typedef struct vt_time_step {
    float start, duration; /* s; the start is from the frame's */
    bool at_once;          /* all smoothing arrives in this step */
} vt_time_step;

/* Smoothing through one step. Closing `share` of the gap to where the goal stands at `moment` of
 * the step is exact for a goal that moves steadily. Both are from 0 to 1. */
typedef struct vt_ease {
    float share, moment;
} vt_ease;

/* The view at a step's start. */
typedef struct vt_step_start {
    vt_vec3 pivot; /* with the ground */
    float yaw, pitch;
} vt_step_start;

/* pivot.c */
vt_ease vt_ease_over(vt_time_step step, float rate);
vt_vec3 vt_pivot(const vt_topdown *camera);
/* A view like `state`, with what collision has made of the arm. */
vt_lens vt_collided_lens(const vt_topdown *camera, const vt_view_state *state);
vt_lens vt_current_lens(const vt_topdown *camera);
/* What the boundary has to hold of a view like `state`. */
vt_footprint vt_held_footprint(const vt_topdown *camera, const vt_view_state *state);
/* Where the boundary lets the pivot of such a view stand. */
vt_vec2 vt_allowed_pivot(const vt_topdown *camera, const vt_view_state *state, vt_vec2 wanted);
/* Puts the pivot on a point within the boundary. */
void vt_place_pivot(vt_topdown *camera, vt_vec2 point);
/* Moves it by an offset, sliding along the boundary. */
void vt_push_pivot(vt_topdown *camera, vt_vec2 offset);
/* Moves it so that a view which the boundary holds is inside. A squeezed one must not jump there,
 * and moves by at most `squeezed_reach` cm. */
void vt_hold_view(vt_topdown *camera, float squeezed_reach);
/* Moves it over a share of the shortest way to a point within the boundary. */
void vt_approach(vt_topdown *camera, vt_vec2 goal, float share, float duration);
/* The value for `ground` at a point: the terrain's, or without terrain following the level's Z 0.
 * Where there is no terrain it keeps its value. */
float vt_ground_at(const vt_topdown *camera, const vt_scene *scene, const vt_trackers *trackers,
                   vt_vec2 point);

/* pan.c: manual movement. `before` is the view at the step's start, which has since turned.
 * `slip` is what the pivot also moves by, to keep some ground under the pointer. */
void vt_pan(vt_topdown *camera, const vt_topdown_frame *frame, const vt_view_state *before,
            vt_vec2 slip, vt_time_step step);
bool vt_pan_may_meet_edge(const vt_topdown *camera, const vt_intent *intent, float duration);
vt_vec2 vt_hooked_pivot(const vt_topdown_frame *frame, vt_vec2 wanted);

/* steer.c: input, following and fitting. */
void vt_take_impulses(vt_topdown *camera, const vt_topdown_frame *frame);
void vt_steer(vt_topdown *camera, const vt_topdown_frame *frame, vt_time_step step);
void vt_fit(vt_topdown *camera, const vt_topdown_frame *frame, const vt_step_start *before,
            vt_time_step step);
/* Whether a followed group that is in a notch comes nearer to its other side within the step, so
 * that the pivot's goal leaps across. Writes when, as s from the frame's start. */
bool vt_goal_leaps(const vt_topdown *camera, const vt_topdown_frame *frame, vt_time_step step,
                   float *instant);
bool vt_is_following(const vt_topdown *camera);
bool vt_is_fitting(const vt_topdown *camera);

/* collision.c */
void vt_collide(vt_topdown *camera, const vt_scene *scene, float dt);
/* Lets the arm out at once. */
void vt_free_arm(vt_topdown *camera);

/* travel.c: whole view states. */
vt_view_state vt_within_limits(const vt_topdown_settings *settings, vt_view_state state);
/* Ends a zoom that is still easing, where it stands. */
void vt_stop_zoom(vt_topdown *camera);
void vt_travel_on(vt_topdown *camera, vt_time_step step);

#endif
