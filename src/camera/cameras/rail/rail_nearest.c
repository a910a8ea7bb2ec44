#include "camera/cameras/rail/rail_nearest.h"

#include "camera/core/instant.h"
#include "camera/core/path.h"
#include "math/vector.h"

/* A goal that moves this many times faster than its subject has leapt to another stretch. */
static const float leap_ratio = 4.0f;
static const float least_leap = 1.0f; /* cm */

typedef struct follower {
    const vt_spline *spline;
    const vt_rail_settings *settings;
    vt_path path;
    vt_vec3 start; /* the subject's feet as the frame begins */
    float time;    /* s of the frame done so far */
    float goal;    /* cm along the rail, at that time */
    float lag;     /* cm by which the eye is short of it */
} follower;

typedef struct leap {
    const follower *state;
    float landing;
} leap;

float vt_rail_goal(const vt_spline *spline, const vt_rail_settings *settings, vt_vec3 feet)
{
    return vt_spline_confine(spline, vt_spline_nearest(spline, feet) + settings->lead);
}

static float goal_at(const follower *state, float t)
{
    vt_vec3 feet = v3_add(state->start, vt_path_offset(&state->path, t));
    return vt_rail_goal(state->spline, state->settings, feet);
}

static void jump_goal(follower *state, float goal)
{
    state->lag = vt_spline_gap(state->spline, state->goal - state->lag, goal);
    state->goal = goal;
}

/* Exact for a goal that moves evenly to its new place. */
static void ease_until(follower *state, float time, float goal)
{
    float exponent = state->settings->follow_speed * (time - state->time);
    float moved = vt_spline_gap(state->spline, state->goal, goal);
    float trailing = exponent > 1e-12f ? -expm1f(-exponent) / exponent : 1.0f;
    state->lag = state->lag * expf(-exponent) + moved * trailing;
    state->goal = goal;
    state->time = time;
}

static bool has_leapt(const void *context, float t)
{
    const leap *search = context;
    const vt_spline *spline = search->state->spline;
    float goal = goal_at(search->state, t);
    return fabsf(vt_spline_gap(spline, goal, search->landing)) <
           fabsf(vt_spline_gap(spline, goal, search->state->goal));
}

float vt_rail_follow(const vt_spline *spline, const vt_rail_settings *settings, float distance,
                     const vt_subject *before, const vt_subject *after, float dt)
{
    if (settings->follow_speed == 0.0f)
        return vt_rail_goal(spline, settings, after->position);
    follower state = {spline, settings, vt_path_between(before, after, dt), .goal = distance};
    state.start = v3_add(before->position, state.path.jump);
    jump_goal(&state, goal_at(&state, 0.0f));
    int steps = vt_substep_count(dt);
    for (int i = 1; i <= steps; i++) {
        float time = dt / (float)steps * (float)i;
        float goal = goal_at(&state, time);
        float walked = v3_length(vt_path_velocity(&state.path, time)) * (time - state.time);
        if (fabsf(vt_spline_gap(spline, state.goal, goal)) > leap_ratio * walked + least_leap) {
            float instant = vt_switch_instant(has_leapt, &(leap){&state, goal}, state.time, time);
            ease_until(&state, instant, state.goal);
            jump_goal(&state, goal_at(&state, instant));
        }
        ease_until(&state, time, goal);
    }
    return vt_spline_confine(spline, state.goal - state.lag);
}
