/* The composition camera's running state: plain data, whose one pointer is to a constant text. */
#ifndef VANTAGE_RIG_STATE_H
#define VANTAGE_RIG_STATE_H

#include "camera/cameras/rig/blend.h"
#include "camera/cameras/rig/correction.h"
#include "camera/cameras/rig/pushes.h"
#include "camera/cameras/rig/shoulder.h"
#include "camera/cameras/rig/velocity_ramp.h"
#include "camera/core/arm.h"

struct vt_rig {
    bool started;
    bool has_look;       /* the caller has set one, which the first update keeps */
    bool subject_jumped; /* since the last update that took time */
    bool changed;        /* a call other than an update has changed the camera since then */
    bool is_plain;       /* the last update left nothing at work but following */
    const char *problem;

    vt_subject subject;
    vt_velocity_ramp velocity; /* of the last frame that was not plain */
    vt_activity activity;
    vt_id framing_id;
    float travel_angle; /* as last read */
    vt_rig_look look;
    vt_shoulder shoulder;
    vt_correction correction;
    vt_arm arm;

    vt_vec2 screen; /* the viewport's size */
    float fov;
    vt_vec2 lens;  /* for that screen and field of view */
    vt_vec2 slope; /* of the part of the spot that sliding has to reach */
    vt_vec2 turn;  /* degrees */

    float yaw, pitch; /* of the view: the look and that turn */
    vt_vec3 boom;     /* cm from the pivot to the eye, before collision */
    vt_vec3 eye;

    vt_rig_blend blend;
    vt_pushes pushes;
    vt_numbers numbers;
    unsigned asked;  /* the VT_DRIVER_BITs that rules read, which are measured like a shift's */
    unsigned probed; /* the VT_DRIVER_BITs that were watched when `around` was read */
    vt_surroundings around;
    vt_probe_log log;
};

/* Makes zeroed memory what vt_rig_create returns. */
void vt_rig_init(vt_rig *camera);

/* Sets the boom and the view's angles, after the look, the framing or the correction has changed.
 */
void vt_rig_aim(vt_rig *camera);

/* Whether the frame just run has left only following at work, so that the next may be plain. */
bool vt_rig_only_follows(const vt_rig *camera);

/* Runs a frame in one step. Returns false, having changed nothing, if it needs more than that. */
bool vt_rig_run_plain_frame(vt_rig *camera, const vt_rig_input *input, float dt);

static inline const vt_rig_settings *vt_rig_in_use(const vt_rig *camera)
{
    return &camera->blend.layers[0].setup.settings;
}

static inline vt_vec3 vt_rig_subject_point(const vt_rig *camera)
{
    float height = vt_rig_blend_framing(&camera->blend)->pivot_height;
    return v3_add(camera->subject.position, (vt_vec3){0.0f, 0.0f, height});
}

static inline vt_situation vt_rig_situation(const vt_rig *camera)
{
    return (vt_situation){&camera->activity,   &camera->around,
                          &camera->look,       vt_rig_blend_framing(&camera->blend),
                          camera->lens,        vt_shoulder_side(&camera->shoulder),
                          camera->travel_angle};
}

#endif
