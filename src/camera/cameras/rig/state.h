/* The composition camera's running state: plain data, whose one pointer is to a constant text. */
#ifndef VANTAGE_RIG_STATE_H
#define VANTAGE_RIG_STATE_H

#include "camera/cameras/rig/blend.h"
#include "camera/cameras/rig/correction.h"
#include "camera/cameras/rig/pushes.h"
#include "camera/cameras/rig/shoulder.h"
#include "camera/cameras/topdown/occluders.h"
#include "camera/core/arm.h"
#include "camera/core/origin.h"
#include "camera/core/recentre.h"
#include "camera/core/velocity_ramp.h"

struct vt_rig {
    bool started;
    bool has_look;       /* the caller has set one, which the first update keeps */
    bool subject_jumped; /* since the last update that took time */
    bool changed;        /* a call other than an update has changed the camera since then */
    bool is_plain;       /* the last update left nothing at work that needs steps */
    bool is_gentle;      /* it left more than that, but nothing that a gentle frame leaves out */
    bool is_angled;      /* shifts turn the view, so `angled` is its basis */
    bool has_extras;     /* a region, a hard zone, occlusion or a special lens is at work */
    const char *problem;

    vt_subject subject; /* with its own velocity, less the platform's */
    vt_footing footing;
    vt_velocity_ramp velocity; /* of the last frame that was not plain */
    vt_activity activity;
    vt_id framing_id;
    float travel_angle; /* as last read */
    vt_motion motion;
    float heading; /* the subject's, as of the last step */
    vt_rig_look look;
    vt_basis angled;
    vt_vec2 stick_speed; /* degrees a second that the stick has gathered */
    float own_turn_rate; /* degrees a second of recentring in the last step */
    bool is_recentring;
    vt_shoulder shoulder;
    vt_correction correction;
    vt_arm arm;

    vt_vec2 screen; /* the viewport's size */
    float fov;      /* that a plain `lens` was worked out for; else 0 */
    vt_vec2 lens;
    vt_vec2 slope; /* of the part of the spot that sliding has to reach */
    vt_vec2 turn;  /* degrees */

    vt_vec3 boom; /* cm from the pivot to the eye, before collision */
    vt_view view;
    float setback; /* cm that the eye backs away on its way to orthographic */

    unsigned asked;  /* the VT_DRIVER_BITs that rules read, which are measured like a shift's */
    unsigned probed; /* the VT_DRIVER_BITs that were watched when `around` was read */
    vt_surroundings around;
    float calm; /* the share of driven lens changes that comfort takes away */
    vt_origin origin;

    /* The rest is large and mostly unused. vt_rig_copy_running lists each. */
    vt_rig_blend blend;
    vt_probe_log log; /* not listed, since every update starts it afresh */
    vt_pushes pushes;
    vt_numbers numbers;
    vt_recentring recentring;
    vt_occluders occluders;
    vt_event_queue events;
};

/* Makes zeroed memory what vt_rig_create returns. */
void vt_rig_init(vt_rig *camera);

/* Copies all that an update may change, which is about a twentieth of the whole. */
void vt_rig_copy_running(vt_rig *to, const vt_rig *from);

/* What the steps of one frame share. */
typedef struct vt_rig_frame {
    const vt_path *path;
    vt_velocity_ramp velocity;
    vt_vec2 look;                     /* degrees at its start */
    vt_vec2 look_velocity, stick;     /* degrees a second asked for through it */
    vt_vec3 framing_from, framing_to; /* cm from the feet to the framing subject, at its ends */
} vt_rig_frame;

/* update.c */

/* The sweeps for the `probed` drivers, for a look that has yet to turn by so many degrees. */
vt_surroundings vt_rig_sweep_surroundings(vt_rig *camera, const vt_scene *scene,
                                          vt_vec2 turn_to_come);

/* steering.c */

/* Turns the look by so many degrees at once, as the player asked. */
void vt_rig_turn(vt_rig *camera, vt_vec2 degrees);

/* One step of the look of a rig that `steers`, between two times of the frame. */
void vt_rig_steer(vt_rig *camera, const vt_rig_frame *frame, float from, float to);

/* Takes a frame's look input on the look clock, apart from the update. */
void vt_rig_look_apart(vt_rig *camera, const vt_frame *frame, bool has_framing_subject);

/* The yaw and pitch of a snap to a subject with this heading. */
vt_vec2 vt_rig_snap_look(const vt_rig *camera, float heading);

/* Sends a look that the player cannot turn straight to its goal. */
void vt_rig_settle_look(vt_rig *camera);

/* placement.c */

/* Sets the boom and the view's angles, after the look, the framing or the correction changed. */
void vt_rig_aim(vt_rig *camera);

/* Stops lag from growing once it has carried the subject to the edge of the hard zone. */
void vt_rig_limit_lag(vt_rig *camera);

void vt_rig_fit_lens(vt_rig *camera);

/* What a step has to do besides, when a blend or a shift changes the lens or the angles, or there
 * is a hard zone. */
void vt_rig_reframe(vt_rig *camera);

/* Works out the lens and each rig's region, at the end of a frame that was not plain. */
void vt_rig_finish_framing(vt_rig *camera);

/* Puts the eye at the end of the boom, or as near as the scene allows, and finds the occluders. */
void vt_rig_place(vt_rig *camera, const vt_scene *scene, float dt);

/* instants.c */

/* Moves the camera as the input's platform moves in the frame, and makes the input's motion
 * relative to that. To do so twice changes nothing more. */
void vt_rig_ride(vt_rig *camera, vt_rig_input *input, float dt);

/* If the subject lands in this frame, splits off the part before that, and returns its length. The
 * input is left as the rest. Otherwise it returns 0. */
float vt_rig_split_at_landing(const vt_rig *camera, vt_rig_input *input, float dt,
                              vt_rig_input *flight);

/* report.c */

/* The readings as the report gives them. Those outside `wanted` may be 0. */
void vt_rig_read_drivers(const vt_rig *camera, unsigned wanted, float values[VT_DRIVER_COUNT]);

/* plain.c */

/* Runs a frame of a camera that `is_plain` in one step. Returns false, having changed nothing, if
 * it needs more than that. */
bool vt_rig_run_plain_frame(vt_rig *camera, const vt_rig_input *input, float dt);

/* gentle.c */

/* Runs a frame of a camera that `is_gentle` in one pass. Returns false, having changed nothing, if
 * it is not smooth enough for that. */
bool vt_rig_run_gentle_frame(vt_rig *camera, const vt_rig_input *input, const vt_scene *scene,
                             float dt);

static inline bool vt_rig_is_in_transition(const vt_rig *camera)
{
    return camera->blend.count > 1 || camera->pushes.count > 0 ||
           !vt_shoulder_has_arrived(&camera->shoulder);
}

/* Whether the frame just run has left nothing at work that a gentle frame leaves out. */
static inline bool vt_rig_may_glide(const vt_rig *camera)
{
    return camera->blend.layers[0].glides && !vt_rig_is_in_transition(camera) &&
           !camera->has_extras && !camera->footing.airborne && !vt_has_platform(&camera->footing);
}

/* Whether the frame just run has left nothing at work that needs steps, so that the next may be
 * plain. Plain frames leave the lead and the surroundings as they are, so those have to be at rest.
 */
static inline bool vt_rig_only_follows(const vt_rig *camera)
{
    const vt_layer *layer = camera->blend.layers;
    return layer->is_basic && !vt_rig_is_in_transition(camera) && !camera->has_extras &&
           !vt_has_platform(&camera->footing) && v2_length(layer->follower.lead_excess) == 0.0f &&
           camera->probed == layer->shifts.watched && vt_correction_is_idle(&camera->correction);
}

static inline const vt_rig_settings *vt_rig_in_use(const vt_rig *camera)
{
    return &camera->blend.layers[0].setup.settings;
}

/* Of the view before turn shifts. */
static inline const vt_basis *vt_rig_basis(const vt_rig *camera)
{
    return camera->is_angled ? &camera->angled : &camera->look.basis;
}

/* cm along the view's right and up. */
static inline vt_vec2 vt_rig_slide(const vt_rig *camera)
{
    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    vt_vec2 for_spot = vt_framing_slide(framing, camera->slope);
    return vt_framing_within_reach(framing, v2_add(for_spot, camera->correction.slide));
}

static inline bool vt_rig_takes_look(const vt_rig_settings *rig, bool has_framing_subject)
{
    return rig->look && !(rig->recentre == VT_RECENTRE_LOCK && has_framing_subject);
}

static inline bool vt_turns_with_platform(const vt_rig_settings *rig)
{
    return rig->turn_with_platform && rig->recentre != VT_RECENTRE_FIXED;
}

/* A picture that is at all orthographic shows what is behind its eye, so no solid pulls that in. */
static inline bool vt_rig_collides(const vt_rig *camera)
{
    return vt_rig_in_use(camera)->collision &&
           vt_rig_blend_framing(&camera->blend)->ortho_width == 0.0f;
}

static inline bool vt_can_sweep(const vt_scene *scene)
{
    return scene && scene->sweep;
}

static inline vt_vec3 vt_rig_subject_point(const vt_rig *camera)
{
    float height = vt_rig_blend_framing(&camera->blend)->pivot_height;
    return v3_add(camera->subject.position, (vt_vec3){0.0f, 0.0f, height});
}

static inline vt_vec3 vt_rig_pivot(const vt_rig *camera)
{
    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    return v3_add(v3_sub(vt_rig_subject_point(camera), framing->gap), framing->confined);
}

/* cm from the pivot back to the eye's plane, before collision. */
static inline float vt_rig_distance(const vt_rig *camera)
{
    return vt_rig_blend_framing(&camera->blend)->distance + camera->setback;
}

static inline vt_prober vt_rig_prober(vt_rig *camera, const vt_scene *scene, const vt_basis *basis)
{
    return vt_prober_of(scene, &camera->log, &camera->subject, vt_rig_in_use(camera)->probe_channel,
                        vt_rig_blend_framing(&camera->blend), basis);
}

static inline vt_situation vt_rig_situation(const vt_rig *camera)
{
    return (vt_situation){&camera->activity,    &camera->around,
                          &camera->look,        vt_rig_blend_framing(&camera->blend),
                          camera->lens,         vt_shoulder_side(&camera->shoulder),
                          camera->travel_angle, &camera->motion,
                          camera->heading};
}

#endif
