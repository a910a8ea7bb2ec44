#include "camera/cameras/rail/rail_nearest.h"

#include "camera/core/instant.h"
#include "camera/core/path.h"
#include "math/vector.h"

/* The goal may move this many times faster than its subject, and the rail's `speed` more. The
 * nearest point exceeds that only near the middle of a bend, or in a leap to another stretch. */
static const float pace_ratio = 4.0f;

typedef struct follower {
    const vt_spline *spline;
    const vt_rail_settings *settings;
    vt_path path;
    vt_vec3 start; /* the subject's feet as the frame begins */
    float time;    /* s of the frame done so far */
    float nearest; /* cm along the rail to where the eye belongs, at that time */
    float goal;    /* cm along the rail: the same, unless that has run ahead */
    float lag;     /* cm by which the eye is short of the goal */
} follower;

typedef struct leap {
    const follower *state;
    float landing;
} leap;

float vt_rail_goal(const vt_spline *spline, const vt_rail_settings *settings, vt_vec3 feet)
{
    return vt_spline_confine(spline, vt_spline_nearest(spline, feet) + settings->lead);
}

static float nearest_at(const follower *state, float t)
{
    vt_vec3 feet = v3_add(state->start, vt_path_offset(&state->path, t));
    return vt_rail_goal(state->spline, state->settings, feet);
}

/* The cm that the goal may move between the state's time and a later one. */
static float reach_until(const follower *state, float time)
{
    float speed = v3_length(vt_path_velocity(&state->path, 0.5f * (state->time + time)));
    return (pace_ratio * speed + state->settings->speed) * (time - state->time);
}

/* Exact for a goal that moves evenly to its new place. */
static void ease_until(follower *state, float time, float nearest)
{
    float gap = vt_spline_gap(state->spline, state->goal, nearest);
    float moved = move_toward(0.0f, gap, reach_until(state, time));
    float exponent = state->settings->follow_speed * (time - state->time);
    float trailing = exponent > 1e-12f ? -expm1f(-exponent) / exponent : 1.0f;
    state->lag = state->lag * expf(-exponent) + moved * trailing;
    state->goal = moved == gap ? nearest : vt_spline_confine(state->spline, state->goal + moved);
    state->nearest = nearest;
    state->time = time;
}

static bool has_leapt(const void *context, float t)
{
    const leap *search = context;
    const vt_spline *spline = search->state->spline;
    float nearest = nearest_at(search->state, t);
    return fabsf(vt_spline_gap(spline, nearest, search->landing)) <
           fabsf(vt_spline_gap(spline, nearest, search->state->nearest));
}

float vt_rail_follow(const vt_spline *spline, const vt_rail_settings *settings, float distance,
                     float *goal, const vt_subject *before, const vt_subject *after, float dt)
{
    follower state = {spline, settings, vt_path_between(before, after, dt)};
    state.start = v3_add(before->position, state.path.jump);
    state.nearest = nearest_at(&state, 0.0f);
    state.goal = after->teleported ? state.nearest : *goal;
    state.lag = vt_spline_gap(spline, distance, state.goal);
    int steps = vt_substep_count(dt);
    for (int i = 1; i <= steps; i++) {
        float time = dt / (float)steps * (float)i;
        float nearest = nearest_at(&state, time);
        if (fabsf(vt_spline_gap(spline, state.nearest, nearest)) > reach_until(&state, time)) {
            float instant =
                vt_switch_instant(has_leapt, &(leap){&state, nearest}, state.time, time);
            ease_until(&state, instant, state.nearest);
        }
        ease_until(&state, time, nearest);
    }
    *goal = state.goal;
    return settings->follow_speed > 0.0f ? vt_spline_confine(spline, state.goal - state.lag)
                                         : state.goal;
}
