/* Soft lock-on leans any camera's view toward the best of some candidates. It is a pure function:
 * the caller keeps the state, and gives it the camera's own, unbiased view every frame.
 *
 *     vt_view each_frame(const vt_softlock_settings *settings, vt_softlock_state *state,
 *                        const vt_softlock_input *input, const vt_scene *scene, float dt)
 *     {
 *         vt_softlock_result result;
 *         vt_softlock_evaluate(settings, state, input, scene, dt, &result);
 *         *state = result.state;
 *         return result.view;
 *     }
 *
 * In each pair of angles here, X is yaw and Y is pitch, in degrees. */
#ifndef VANTAGE_SOFTLOCK_H
#define VANTAGE_SOFTLOCK_H

#include <vantage/director.h>
#include <vantage/scene.h>

VT_BEGIN_DECLS

#define VT_SOFTLOCK_MODE_ID "camera.soft_lock_on"

typedef enum vt_softlock_measure {
    VT_MEASURE_FROM_EYE,
    VT_MEASURE_FROM_SUBJECT /* and a target behind the subject's back loses to any in front */
} vt_softlock_measure;

/* The section [softlock]. */
typedef struct vt_softlock_settings {
    bool enabled;
    float strength;           /* the share of the way to the target that the view turns, 0 to 1 */
    float max_yaw, max_pitch; /* degrees of bias, each limited by itself */
    float blend_speed;        /* alpha and cross-fade covered in a second; 0 is at once */
    float mode_blend_time;    /* s: the exported mode's blend in and out */

    float max_distance; /* cm */
    float max_angle;    /* degrees from the unbiased view's direction */
    bool require_sight;
    vt_channel sight_channel; /* which solids block sight */
    float distance_weight;    /* score for being at no distance */
    float angle_weight;       /* score for being dead ahead */
    float stickiness;         /* score added to the current target's */
    float keep_distance;      /* cm beyond `max_distance` that the current target may go */
    float keep_angle;         /* degrees beyond `max_angle` that it may go */
    float keep_time;          /* s for which it may be out of sight */
    vt_softlock_measure measure_from;
    bool on_request; /* there is a target only while the player holds one */
} vt_softlock_settings;

/* What the player asks of the lock at a frame's start. Zeroed, it asks nothing. A held target stays
 * whatever its angle and score, until it is released or fails another gate. */
typedef struct vt_softlock_request {
    bool release; /* acts before the rest */
    bool hold;
    vt_id target; /* the one to hold; VT_NO_ID is the present one, or else the best */
    int steps;    /* holds the target this many to the right of that one; negative is left */
} vt_softlock_request;

typedef struct vt_softlock_candidate {
    vt_id id;         /* its own, and not VT_NO_ID; a solid with this id does not hide it */
    vt_vec3 position; /* the point to aim at, at the frame's end, cm */
    vt_vec3 velocity; /* cm/s; places a change of target within the frame */
    float priority;   /* added to its score */
    bool eligible;
    bool in_sight;   /* false hides it without a sweep */
    bool teleported; /* it jumped at the frame's start, so a lock on it cross-fades */
} vt_softlock_candidate;

typedef struct vt_softlock_input {
    vt_view view; /* unbiased, at the frame's end */
    bool jumped;  /* the view jumped at the frame's start: a look, a snap or a teleport */
    bool enabled; /* false lets go, as the setting does */
    const vt_softlock_candidate *candidates;
    size_t candidate_count;
    bool has_origin;     /* measure distance from `origin`, not from the eye */
    vt_vec3 origin;      /* cm, such as a top-down camera's pivot */
    const vt_id *ignore; /* solids that never block sight, such as the player's own body */
    size_t ignore_count;
    const char *base_type; /* the base mode's type, for the exported mode; or NULL */
    /* Set these if the view has already answered a change of target, and so cannot show when it
     * came: see vt_rig_foresee. */
    bool has_change_at;
    float change_at; /* s into the frame */
    /* Set these too, or an answer that takes the view back across a gate undoes the change. */
    bool has_change_to;
    vt_id change_to;  /* the target that this frame ends with, whatever the gates; or VT_NO_ID */
    bool has_subject; /* without one, `measure_from` has no effect */
    vt_vec3 subject;  /* cm, at the frame's end */
    float heading;    /* degrees that the subject faces */
    vt_softlock_request request; /* give it in one frame only */
} vt_softlock_input;

/* All that one frame hands to the next. Plain data: copy it by assignment. */
typedef struct vt_softlock_state {
    vt_id target;        /* VT_NO_ID for none */
    float alpha;         /* 0 to 1 */
    vt_vec2 offset;      /* the angles being leant toward, before strength, alpha and limits */
    vt_vec2 held_offset; /* what they were when the target last changed */
    float held_share;    /* how much of that is left in `offset`, 0 to 1 */
    bool has_view;       /* those below are the last frame's */
    bool has_origin;
    vt_vec3 eye, origin;
    vt_vec2 rotation;
    float target_yaw; /* degrees from that rotation to the target */
    float unseen;     /* s for which the target has been out of sight */
    float heading;    /* the subject's */
    bool held;        /* the player holds the target */
} vt_softlock_state;

/* Bits of a result's `issues`. The first three block the evaluation. */
typedef enum vt_softlock_issue {
    VT_SOFTLOCK_BAD_SETTINGS = 1, /* vt_table_validate names the key */
    VT_SOFTLOCK_BAD_STATE = 2,
    VT_SOFTLOCK_BAD_INPUT = 4,
    VT_SOFTLOCK_BAD_CANDIDATE = 8 /* skipped; vt_softlock_judge tells which */
} vt_softlock_issue;

typedef struct vt_softlock_result {
    vt_softlock_state state; /* for the next frame */
    vt_view view;            /* the input's, turned by the bias */
    vt_id target;            /* VT_NO_ID for none */
    vt_vec3 target_position; /* cm; zero without a target */
    float score;             /* the target's; 0 without one */
    vt_vec2 wanted;          /* the rotation that faces the target; the unbiased one without */
    vt_vec2 bias;
    float alpha;          /* 0 to 1 */
    vt_id lost, acquired; /* the change of target in this frame; VT_NO_ID for none */
    unsigned issues;      /* vt_softlock_issue bits */
    size_t skipped;       /* invalid candidates */
    const char *reason;   /* the gravest issue in words; empty if none. It lasts for ever */
    vt_mode mode;         /* VT_SOFTLOCK_MODE_ID at priority 100, active while there is a bias */
    float changed_at;     /* s into the frame at which the target changed; 0 if it did not */
} vt_softlock_result;

/* Why a candidate cannot be the target: the first gate that it fails. */
typedef enum vt_softlock_gate {
    VT_SOFTLOCK_PASSED,
    VT_SOFTLOCK_INVALID,
    VT_SOFTLOCK_INELIGIBLE,
    VT_SOFTLOCK_TOO_FAR,
    VT_SOFTLOCK_OFF_ANGLE,
    VT_SOFTLOCK_OUT_OF_SIGHT
} vt_softlock_gate;

typedef struct vt_softlock_verdict {
    vt_softlock_gate gate;
    float score; /* with stickiness; 0 unless it passed */
} vt_softlock_verdict;

VT_API extern const vt_table vt_softlock_table;
VT_API vt_softlock_settings vt_softlock_settings_defaults(void);

/* Enabled, with the default view and no candidates. */
VT_API vt_softlock_input vt_softlock_input_defaults(void);

/* No target and no bias. */
VT_API vt_softlock_state vt_softlock_state_defaults(void);

/* Adds `offset` to every world position, as types.h describes. */
VT_API vt_status vt_softlock_shift_origin(vt_softlock_state *state, vt_vec3 offset);

/* Eligible, in sight and at rest at the origin. It still needs an id. */
VT_API vt_softlock_candidate vt_softlock_candidate_defaults(void);

/* One frame of `dt` seconds; 0 leaves the state as it is. `scene` may be NULL, and `state` may
 * point into `result`. When blocked it gives VT_INVALID_SETTINGS or VT_INVALID_ARGUMENT, and a
 * result with the reason, no bias and the last state, or a fresh one if that was at fault. */
VT_API vt_status vt_softlock_evaluate(const vt_softlock_settings *settings,
                                      const vt_softlock_state *state,
                                      const vt_softlock_input *input, const vt_scene *scene,
                                      float dt, vt_softlock_result *result);

/* The result once all blending is over: for the first view or a snap. It fails in the same way. */
VT_API vt_status vt_softlock_settle(const vt_softlock_settings *settings,
                                    const vt_softlock_state *state, const vt_softlock_input *input,
                                    const vt_scene *scene, vt_softlock_result *result);

/* One candidate's score or the gate that stops it, for a debug overlay. VT_SOFTLOCK_INVALID too for
 * an index past the end, or arguments that would block an evaluation. */
VT_API vt_softlock_verdict vt_softlock_judge(const vt_softlock_settings *settings,
                                             const vt_softlock_state *state,
                                             const vt_softlock_input *input, const vt_scene *scene,
                                             size_t index);

/* A short phrase, such as "too far"; "unknown" for any other number. */
VT_API const char *vt_softlock_gate_name(vt_softlock_gate gate);

/* The result's mode under the caller's id, priority and flag. The id is treated as by
 * vt_mode_defaults. */
VT_API vt_mode vt_softlock_mode(const vt_softlock_result *result, const char *id, int priority,
                                bool active);

VT_END_DECLS
#endif
