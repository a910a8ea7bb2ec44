/* One call that brings a frame: taking the frame in, and showing it to each component. */
#ifndef VANTAGE_PIPELINE_PASS_H
#define VANTAGE_PIPELINE_PASS_H

#include "camera/pipeline/state.h"
#include "math/vector.h"

typedef struct vt_pass {
    vt_pipeline *pipeline;
    const vt_softlock_candidate *given_targets; /* in the caller's axes and unit */
    bool shares_frame; /* `frame` has the smoothed subject, so a component can be given it as it is
                        */
    bool at_start;     /* components get each subject as it stood at the frame's start */
    const vt_component *steered; /* the camera that gets the look and pan input; or NULL */
    const vt_component *shown;   /* the camera that modifiers are told about */
    const vt_component *updated; /* a camera that has had this frame's update already; or NULL */
    vt_id target;                /* the locked one, as the cameras should see it */
    bool jumped, cut;
    bool measuring; /* the picture is not shown, so avoid is left out */
    bool target_changed;
    float changed_at;
    vt_vec2 asked_turn; /* these two as in vt_component_input */
    float blended_arm;

    /* Whole, with a `look_dt` that is a number and the targets in the library's axes and unit.
     * Last, so that a new pass is zeroed only up to it. */
    vt_frame frame;
} vt_pass;

/* What one component is given. `input` points into the pass or the struct, so it may not be copied.
 */
typedef struct vt_call {
    vt_frame own_frame;
    vt_subject camera_subject;
    vt_component_input input;
} vt_call;

/* Checks the frame and converts its targets. The pipeline's running state does not change. */
vt_status vt_pass_begin(vt_pass *pass, vt_pipeline *pipeline, const vt_frame *frame);

/* Moves the subjects on by the frame's `dt`. VT_INVALID_SUBJECT if one had to be left out. */
vt_status vt_pass_take_subjects(vt_pass *pass);

/* The index of the pass's locked target among the frame's; their count if it is not there. */
size_t vt_pass_target_index(const vt_pass *pass);

void vt_call_init(vt_call *call, const vt_pass *pass, const vt_component *component);

/* The call's frame, for the caller to change. */
static inline vt_frame *vt_call_own_frame(vt_call *call)
{
    if (call->input.frame != &call->own_frame)
        call->own_frame = *call->input.frame;
    call->input.frame = &call->own_frame;
    return &call->own_frame;
}

static inline void vt_call_stop_time(vt_call *call)
{
    vt_frame *frame = vt_call_own_frame(call);
    frame->dt = frame->look_dt = 0.0f;
}

/* run.c */

/* A `reason` below is one of these or a vt_snap_reason. */
enum {
    VT_RUN_UPDATE = -1,
    VT_RUN_NUDGE = -2
};

static inline bool vt_has_sudden_look(const vt_look_input *look)
{
    return !v2_is_zero(look->degrees) || !v2_is_zero(look->mouse);
}

static inline bool vt_has_look(const vt_look_input *look)
{
    return !v2_is_zero(look->rate) || !v2_is_zero(look->stick) || vt_has_sudden_look(look);
}

bool vt_is_orthographic(const vt_view *view);

/* Copies all but the unused occluders, which are most of the struct. */
static inline void vt_copy_output(vt_component_output *to, const vt_component_output *from)
{
    size_t list = offsetof(vt_component_output, occluders);
    size_t rest = list + sizeof from->occluders;
    memcpy(to, from, list);
    for (size_t i = 0; i < from->occluder_count; i++)
        to->occluders[i] = from->occluders[i];
    memcpy((char *)to + rest, (const char *)from + rest, sizeof *to - rest);
}

/* A user's component that leaves an unusable view keeps its last output. */
void vt_run_component(const vt_pass *pass, const vt_component *component, void *state,
                      const vt_call *call, int reason, vt_component_output *output);

/* Runs a camera, and counts how far the player turned it. */
void vt_run_turning(const vt_pass *pass, vt_component *camera, const vt_call *call, int reason);

/* These three also give the director the camera's view. */
void vt_run_camera(const vt_pass *pass, vt_component *camera, const vt_call *call, int reason);
void vt_snap_camera(const vt_pass *pass, vt_component *camera, vt_snap_reason reason);
void vt_start_requested_cameras(const vt_pass *pass);

/* Updates a copy of the component's state. */
void vt_try_update(const vt_pass *pass, const vt_component *component, vt_component_output *output);

/* The view that a camera has, or would start with if it were requested by this name.
 * False if it could not start. Nothing changes but the pipeline's trial state. */
bool vt_camera_preview(vt_pipeline *pipeline, const vt_component *camera, const char *name,
                       vt_view *view);

/* decision.c */

/* Chooses the rig and the camera for a frame that takes time. If the choice changes within the
 * frame, returns true and writes the pass up to that instant to `before`. The cameras are then told
 * at that instant, by vt_give_decision. */
bool vt_decide_frame(vt_pass *pass, vt_pass *before);

/* Tells a component the chosen rig and the target's driver. */
void vt_give_decision(const vt_pass *pass, vt_component *component);

/* Chooses with no delays, and tells every component. The second settles the zones first. */
void vt_decide_at_once(vt_pass *pass);
void vt_settle_choice(vt_pass *pass);

/* modify.c */

/* `a` plus `share` times `b`, field by field. */
vt_view vt_add_views(vt_view a, const vt_view *b, float share);

/* Runs the modifiers on the director's view, and stores the pipeline's result. */
void vt_modify(vt_pass *pass, int reason);

#endif
