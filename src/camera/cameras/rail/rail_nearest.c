#include "camera/cameras/rail/rail_nearest.h"

#include "camera/core/instant.h"
#include "camera/core/path.h"
#include "math/vector.h"

/* A goal that moves this many times faster than its subject has leapt to another stretch. */
static const float leap_ratio = 4.0f;
static const float least_leap = 1.0f; /* cm */

typedef struct pursuit {
    const vt_spline *spline;
    const vt_rail_settings *settings;
    vt_path path;
    vt_vec3 start; /* the subject's feet as the frame begins */
    float time;    /* s of the frame done so far */
    float goal;    /* cm along the rail, at that time */
    float lag;     /* cm by which the eye is short of it */
} pursuit;

typedef struct leap {
    const pursuit *chase;
    float landing;
} leap;

float vt_rail_goal(const vt_spline *spline, const vt_rail_settings *settings, vt_vec3 feet)
{
    return vt_spline_confine(spline, vt_spline_nearest(spline, feet) + settings->lead);
}

static float goal_at(const pursuit *chase, float t)
{
    vt_vec3 feet = v3_add(chase->start, vt_path_offset(&chase->path, t));
    return vt_rail_goal(chase->spline, chase->settings, feet);
}

static void jump_goal(pursuit *chase, float goal)
{
    chase->lag = vt_spline_gap(chase->spline, chase->goal - chase->lag, goal);
    chase->goal = goal;
}

/* Exact for a goal that moves evenly to its new place. */
static void ease_until(pursuit *chase, float time, float goal)
{
    float exponent = chase->settings->follow_speed * (time - chase->time);
    float moved = vt_spline_gap(chase->spline, chase->goal, goal);
    float trailing = exponent > 1e-12f ? -expm1f(-exponent) / exponent : 1.0f;
    chase->lag = chase->lag * expf(-exponent) + moved * trailing;
    chase->goal = goal;
    chase->time = time;
}

static bool has_leapt(const void *context, float t)
{
    const leap *search = context;
    const vt_spline *spline = search->chase->spline;
    float goal = goal_at(search->chase, t);
    return fabsf(vt_spline_gap(spline, goal, search->landing)) <
           fabsf(vt_spline_gap(spline, goal, search->chase->goal));
}

static void step_until(pursuit *chase, float time)
{
    float goal = goal_at(chase, time);
    float walked = v3_length(vt_path_velocity(&chase->path, time)) * (time - chase->time);
    if (fabsf(vt_spline_gap(chase->spline, chase->goal, goal)) > leap_ratio * walked + least_leap) {
        float instant = vt_switch_instant(has_leapt, &(leap){chase, goal}, chase->time, time);
        ease_until(chase, instant, chase->goal);
        jump_goal(chase, goal_at(chase, instant));
    }
    ease_until(chase, time, goal);
}

float vt_rail_follow(const vt_spline *spline, const vt_rail_settings *settings, float distance,
                     const vt_subject *before, const vt_subject *after, float dt)
{
    if (settings->follow_speed == 0.0f)
        return vt_rail_goal(spline, settings, after->position);
    pursuit chase = {spline, settings, vt_path_between(before, after, dt), .goal = distance};
    chase.start = v3_add(before->position, chase.path.jump);
    jump_goal(&chase, goal_at(&chase, 0.0f));
    int steps = vt_substep_count(dt);
    for (int i = 1; i <= steps; i++)
        step_until(&chase, dt / (float)steps * (float)i);
    return vt_spline_confine(spline, chase.goal - chase.lag);
}
