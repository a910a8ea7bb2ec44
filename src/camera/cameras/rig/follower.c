#include "camera/cameras/rig/follower.h"

#include "camera/cameras/rig/response.h"

/* cm and cm/s: room for rounding when a gap or a speed sits exactly on its threshold. */
static const float allowance = 0.01f;

/* 1/s at which the lead eases out and in. */
static const float lead_rate = 6.0f;

/* One step of a follower under one rig. */
typedef struct follow_step {
    vt_follower *follower;
    const vt_rig_settings *rig;
    const vt_follow_input *input;
    vt_path pull; /* the part of the motion that opens the gap */
} follow_step;

/* The exact gap at the path's end, with the path scaled by `gain`. */
static inline vt_vec3 trail(vt_vec3 gap, const vt_path *path, float rate, float gain)
{
    vt_response r = vt_response_of(rate, path->duration);
    vt_vec3 opened = v3_scale(path->start_velocity, r.velocity);
    opened = v3_add_scaled(opened, path->acceleration, r.acceleration);
    opened = v3_add_scaled(opened, path->jerk, r.jerk);
    return v3_add_scaled(v3_scale(gap, r.gap), opened, gain);
}

/* s that a rate takes; "at once" takes none. */
static float time_constant(float rate)
{
    return rate > 0.0f ? 1.0f / glm_max(rate, 1e-6f) : 0.0f;
}

/* A rate of 0 means "at once" and cannot be interpolated, so then the time constants are. */
static float lagging_rate(const vt_rig_settings *rig, float speed)
{
    float share = ramp(speed, rig->lag_start_speed, rig->lag_full_speed);
    if (rig->follow_speed > 0.0f && rig->lag_follow_speed > 0.0f)
        return glm_lerp(rig->follow_speed, rig->lag_follow_speed, share);
    return time_constant(
        glm_lerp(time_constant(rig->follow_speed), time_constant(rig->lag_follow_speed), share));
}

static float share_at(const follow_step *step, float t)
{
    return t < step->pull.duration ? t / step->pull.duration : 1.0f;
}

static vt_vec3 velocity_at(const follow_step *step, float t)
{
    return v3_lerp(step->input->velocity_before, step->input->velocity, share_at(step, t));
}

static vt_vec2 lead_goal(const follow_step *step, float t)
{
    return step->follower->phase == VT_LAG_RETURNING ? (vt_vec2){0}
                                                     : v3_planar(velocity_at(step, t));
}

static void ease_lead(const follow_step *step, float from, float to)
{
    vt_follower *follower = step->follower;
    vt_vec2 excess = follower->lead_excess;
    follower->lead_excess = v2_dot(excess, excess) > allowance
                                ? v2_scale(excess, gap_left(lead_rate, to - from))
                                : (vt_vec2){0};
    follower->lead = v2_add(lead_goal(step, to), follower->lead_excess);
}

static void enter(const follow_step *step, vt_lag_phase phase, float t)
{
    vt_follower *follower = step->follower;
    bool lead_changes = (phase == VT_LAG_RETURNING) != (follower->phase == VT_LAG_RETURNING);
    follower->phase = phase;
    if (lead_changes)
        follower->lead_excess = v2_sub(follower->lead, lead_goal(step, t));
}

static void track(const follow_step *step, float from, float to)
{
    enter(step, VT_LAG_TRACKING, from);
    vt_path pull = vt_path_slice(&step->pull, from, to);
    step->follower->gap = trail(step->follower->gap, &pull, step->rig->follow_speed, 1.0f);
    ease_lead(step, from, to);
}

/* The limit acts all through the step, so it pulls along the gap's mean direction. A gap that was
 * already beyond it eases in. */
static vt_vec3 limit_lag(const vt_rig_settings *rig, vt_vec3 before, vt_vec3 gap, float dt)
{
    float length = v3_length(gap);
    float limit = rig->lag_max_distance;
    if (length <= limit)
        return gap;
    float was_beyond = v3_length(before) - limit;
    if (was_beyond > allowance)
        limit += was_beyond * gap_left(glm_max(rig->follow_speed, rig->lag_follow_speed), dt);
    if (length <= limit)
        return gap;
    vt_vec3 pulled = v3_add_scaled(gap, v3_normalize(v3_add(before, gap)), limit - length);
    return v3_limit(pulled, limit);
}

static void lag_behind(const follow_step *step, float from, float to)
{
    enter(step, VT_LAG_LAGGING, from);
    float rate =
        lagging_rate(step->rig, v2_length(v3_planar(velocity_at(step, 0.5f * (from + to)))));
    vt_path pull = vt_path_slice(&step->pull, from, to);
    vt_vec3 gap = step->follower->gap;
    step->follower->gap = limit_lag(step->rig, gap, trail(gap, &pull, rate, 1.0f), to - from);
    ease_lead(step, from, to);
}

/* The gap that plain following settles at for the velocity at this time. */
static vt_vec3 plain_gap(const follow_step *step, float t)
{
    vt_vec3 gap = v3_scale(velocity_at(step, t), time_constant(step->rig->follow_speed));
    if (!vt_lags_in_depth(step->rig))
        return gap;
    vt_vec3 axis = v3_lerp(step->input->forward_before, step->input->forward, share_at(step, t));
    return v3_scale(step->input->forward, v3_dot(gap, axis));
}

/* The gap closes on the plain one, so a subject who walks on is caught up with too. */
static vt_vec3 returned_gap(const follow_step *step, float from, float to)
{
    float rate = step->rig->lag_catch_up;
    if (rate == 0.0f)
        return plain_gap(step, to);
    vt_path pull = vt_path_slice(&step->pull, from, to);
    return trail(step->follower->gap, &pull, rate, rate * time_constant(step->rig->follow_speed));
}

static float still_behind(const follow_step *step, vt_vec3 gap, float t)
{
    return v3_length(gap) - v3_length(plain_gap(step, t)) - step->rig->lag_tolerance - allowance;
}

static void catch_up(const follow_step *step, float from, float to)
{
    enter(step, VT_LAG_RETURNING, from);
    float behind = still_behind(step, step->follower->gap, from);
    if (behind <= 0.0f) {
        track(step, from, to);
        return;
    }
    float behind_after = still_behind(step, returned_gap(step, from, to), to);
    bool finishes = behind_after <= 0.0f;
    float end = finishes ? glm_lerp(from, to, behind / (behind - behind_after)) : to;
    step->follower->gap = returned_gap(step, from, end);
    ease_lead(step, from, end);
    if (finishes)
        track(step, end, glm_max(end, to));
}

static void run_phase(const follow_step *step, bool running, float from, float to)
{
    if (running)
        lag_behind(step, from, to);
    else if (step->follower->phase == VT_LAG_TRACKING)
        track(step, from, to);
    else
        catch_up(step, from, to);
}

static float speed_to_spare(const vt_rig_settings *rig, vt_vec2 velocity)
{
    return v2_length(velocity) - rig->lag_start_speed - allowance;
}

/* The phase changes at the instant that the speed crosses its threshold. */
static void follow_with_lag(const follow_step *step)
{
    float end = step->pull.duration;
    float before = speed_to_spare(step->rig, v3_planar(step->input->velocity_before));
    float after = speed_to_spare(step->rig, v3_planar(velocity_at(step, end)));
    if ((before > 0.0f) == (after > 0.0f)) {
        run_phase(step, after > 0.0f, 0.0f, end);
        return;
    }
    float crossing = end * (before / (before - after));
    run_phase(step, before > 0.0f, 0.0f, crossing);
    run_phase(step, after > 0.0f, crossing, end);
}

/* The gap turns with the view, and only travel along the view opens it. */
static void keep_to_depth(follow_step *step, const vt_follow_input *input)
{
    vt_vec3 axis = input->forward;
    vt_vec3 mean_axis = v3_lerp(input->forward_before, axis, 0.5f);
    step->follower->gap = v3_scale(axis, v3_dot(step->follower->gap, input->forward_before));
    vt_path *pull = &step->pull;
    pull->jump = v3_scale(axis, v3_dot(pull->jump, axis));
    pull->start_velocity = v3_scale(axis, v3_dot(pull->start_velocity, mean_axis));
    pull->acceleration = v3_scale(axis, v3_dot(pull->acceleration, mean_axis));
    pull->jerk = v3_scale(axis, v3_dot(pull->jerk, mean_axis));
}

void vt_follower_step(vt_follower *follower, const vt_rig_settings *rig,
                      const vt_follow_input *input)
{
    follow_step step = {follower, rig, input, input->motion};
    if (vt_lags_in_depth(rig))
        keep_to_depth(&step, input);
    follower->gap = v3_add(follower->gap, step.pull.jump);
    if (rig->lag)
        follow_with_lag(&step);
    else
        track(&step, 0.0f, input->motion.duration);
    follower->gap = vt_tidy_gap(follower->gap);
    float too_near = vt_too_near(follower->gap, rig->distance, input->forward);
    if (too_near > 0.0f)
        follower->gap = v3_add_scaled(follower->gap, input->forward, too_near);
}

void vt_follower_settle(vt_follower *follower, const vt_rig_settings *rig, vt_vec3 velocity)
{
    bool running = rig->lag && speed_to_spare(rig, v3_planar(velocity)) > 0.0f;
    *follower = (vt_follower){.phase = running ? VT_LAG_LAGGING : VT_LAG_TRACKING,
                              .lead = v3_planar(velocity)};
}
