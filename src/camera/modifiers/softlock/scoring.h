/* Soft lock-on's gates and scores, at any instant of a frame. The arguments are already checked. */
#ifndef VANTAGE_SOFTLOCK_SCORING_H
#define VANTAGE_SOFTLOCK_SCORING_H

#include <vantage/softlock.h>

/* What stays the same through a frame. */
typedef struct vt_lock_query {
    const vt_softlock_settings *settings;
    const vt_softlock_state *state; /* at the frame's start */
    const vt_softlock_input *input;
    const vt_scene *scene;
    float dt;
    float grace_until; /* s into the frame before which the current target need not be in sight */
    vt_id held;        /* the target that the player holds through this frame; or VT_NO_ID */
    bool is_own;       /* the pipeline keeps the settings and the state, so they need no check */
} vt_lock_query;

/* The unbiased camera at one instant. */
typedef struct vt_lock_pose {
    float rewind; /* s before the frame's end */
    vt_vec3 eye, origin;
    vt_vec2 rotation;
    vt_vec3 forward;
    vt_vec2 facing; /* the way that the subject faces; zero unless distance is measured from them */
} vt_lock_pose;

typedef struct vt_choice {
    const vt_softlock_candidate *candidate; /* NULL when none passes */
    float score;
    size_t skipped; /* invalid candidates */
} vt_choice;

/* What holds at the end of a frame whose `dt` is above 0. */
typedef struct vt_lock_outcome {
    vt_lock_pose end;
    vt_choice choice;
    vt_id held;
    float unseen; /* s for which the target of the frame's start has been out of sight */
} vt_lock_outcome;

/* These two are in softlock.c, and set the query's `grace_until` and `held`. The second is
 * vt_softlock_evaluate, and checks the query itself. It takes the query's outcome if that is known;
 * else NULL. */
void vt_lock_query_outcome(vt_lock_query *query, vt_lock_outcome *outcome);
vt_status vt_lock_query_evaluate(vt_lock_query *query, const vt_lock_outcome *known,
                                 vt_softlock_result *result);

static inline bool vt_lock_query_from_subject(const vt_lock_query *query)
{
    return query->input->has_subject && query->settings->measure_from == VT_MEASURE_FROM_SUBJECT;
}

/* `t` seconds from the frame's start. */
void vt_lock_query_pose(const vt_lock_query *query, float t, vt_lock_pose *pose);

vt_softlock_verdict vt_lock_query_judge(const vt_lock_query *query, const vt_lock_pose *pose,
                                        const vt_softlock_candidate *candidate);

/* The held target if it passes every gate; else the best one. */
void vt_lock_query_pick(const vt_lock_query *query, const vt_lock_pose *pose, vt_choice *choice);

/* The target that the player holds once the input's request has acted; or VT_NO_ID. */
vt_id vt_lock_query_requested(const vt_lock_query *query);

/* The instant since which a candidate has been out of sight, from the frame's start and no earlier
 * than that; the frame's end if it is in sight then. */
float vt_lock_query_hidden_since(const vt_lock_query *query,
                                 const vt_softlock_candidate *candidate);

/* The valid candidate with this id, or NULL. */
const vt_softlock_candidate *vt_lock_query_find(const vt_lock_query *query, vt_id id);

/* The yaw and pitch from the unbiased view to a candidate. */
vt_vec2 vt_lock_pose_offset(const vt_lock_pose *pose, const vt_softlock_candidate *candidate);

#endif
