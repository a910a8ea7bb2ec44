#include "camera/cameras/rig/follower.h"

/* cm and cm/s: room for rounding when a gap or a speed sits exactly on its threshold. */
static const float allowance = 0.01f;

/* 1/s at which the lead eases out and in. */
static const float lead_rate = 6.0f;

/* 1/s at which a camera that otherwise follows rigidly eases to a landing. */
static const float rigid_landing_rate = 8.0f;

/* One step of a follower under one rig. */
typedef struct follow_step {
    vt_follower *follower;
    const vt_rig_settings *rig;
    const vt_follow_input *input;
    vt_path pull;                      /* the part of the motion that opens the gap */
    vt_vec3 velocity_before, velocity; /* that part of the input's */
} follow_step;

static inline vt_trail trail(const vt_rig_settings *rig, vt_trail before, const vt_path *path,
                             float rate, float gain)
{
    if (rig->follow_ease == VT_EASE_SPRING)
        return vt_trail_spring(before, path, rate, gain);
    return (vt_trail){vt_trail_gap(before.gap, path, rate, gain)};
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

/* A step is seldom split. */
static inline vt_path part_of(const follow_step *step, float from, float to)
{
    return from == 0.0f && to == step->pull.duration ? step->pull
                                                     : vt_path_slice(&step->pull, from, to);
}

static float share_at(const follow_step *step, float t)
{
    return t < step->pull.duration ? t / step->pull.duration : 1.0f;
}

static vt_vec3 velocity_at(const follow_step *step, float t)
{
    return v3_lerp(step->velocity_before, step->velocity, share_at(step, t));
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
    vt_path pull = part_of(step, from, to);
    step->follower->trail =
        trail(step->rig, step->follower->trail, &pull, step->rig->follow_speed, 1.0f);
    ease_lead(step, from, to);
}

static void lag_behind(const follow_step *step, float from, float to)
{
    enter(step, VT_LAG_LAGGING, from);
    float rate =
        lagging_rate(step->rig, v2_length(v3_planar(velocity_at(step, 0.5f * (from + to)))));
    vt_path pull = part_of(step, from, to);
    const vt_rig_settings *rig = step->rig;
    vt_trail after = trail(rig, step->follower->trail, &pull, rate, 1.0f);
    after.gap = vt_limit_gap(step->follower->trail.gap, after.gap, rig->lag_max_distance,
                             glm_max(rig->follow_speed, rig->lag_follow_speed), to - from);
    step->follower->trail = after;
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
static vt_trail returned(const follow_step *step, float from, float to)
{
    float rate = step->rig->lag_catch_up;
    if (rate == 0.0f)
        return (vt_trail){plain_gap(step, to), velocity_at(step, to)};
    vt_path pull = part_of(step, from, to);
    return trail(step->rig, step->follower->trail, &pull, rate,
                 rate * time_constant(step->rig->follow_speed));
}

static float still_behind(const follow_step *step, vt_vec3 gap, float t)
{
    return v3_length(gap) - v3_length(plain_gap(step, t)) - step->rig->lag_tolerance - allowance;
}

static void catch_up(const follow_step *step, float from, float to)
{
    enter(step, VT_LAG_RETURNING, from);
    float behind = still_behind(step, step->follower->trail.gap, from);
    if (behind <= 0.0f) {
        track(step, from, to);
        return;
    }
    float behind_after = still_behind(step, returned(step, from, to).gap, to);
    bool finishes = behind_after <= 0.0f;
    float end = finishes ? glm_lerp(from, to, behind / (behind - behind_after)) : to;
    step->follower->trail = returned(step, from, end);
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
    vt_trail *behind = &step->follower->trail;
    behind->gap = v3_scale(axis, v3_dot(behind->gap, input->forward_before));
    behind->velocity = v3_scale(axis, v3_dot(behind->velocity, input->forward_before));
    vt_path *pull = &step->pull;
    pull->jump = v3_scale(axis, v3_dot(pull->jump, axis));
    pull->start_velocity = v3_scale(axis, v3_dot(pull->start_velocity, mean_axis));
    pull->acceleration = v3_scale(axis, v3_dot(pull->acceleration, mean_axis));
    pull->jerk = v3_scale(axis, v3_dot(pull->jerk, mean_axis));
}

static float vertical_rate(const vt_rig_settings *rig)
{
    return rig->vertical_follow_speed == VT_AUTO ? rig->follow_speed : rig->vertical_follow_speed;
}

/* Moves the Z part of a vector into one of its own. */
static vt_vec3 take_height(vt_vec3 *v)
{
    vt_vec3 height = {0.0f, 0.0f, v->z};
    v->z = 0.0f;
    return height;
}

/* Follows the vertical part of the motion, and leaves the step the rest. */
static void follow_height(follow_step *step)
{
    vt_follower *follower = step->follower;
    const vt_rig_settings *rig = step->rig;
    float dt = step->pull.duration;
    vt_path rise = {dt, take_height(&step->pull.jump), take_height(&step->pull.start_velocity),
                    take_height(&step->pull.acceleration), take_height(&step->pull.jerk)};
    step->velocity_before.z = step->velocity.z = 0.0f;
    v3_move(&follower->climb.gap, rise.jump);

    if (!step->input->airborne || rig->jump_window == 0.0f) {
        follower->landing.gap.z += follower->held;
        follower->held = 0.0f;
    } else if (dt > 0.0f) {
        /* Only what goes beyond the window is followed. A window that has just shrunk stays open.
         */
        float window = glm_max(rig->jump_window, fabsf(follower->held));
        float risen = follower->held + vt_path_offset(&rise, dt).z;
        follower->held = glm_clamp(risen, -window, window);
        rise = (vt_path){dt, .start_velocity.z = (risen - follower->held) / dt};
    }
    float rate = vertical_rate(rig);
    follower->climb = trail(rig, follower->climb, &rise, rate, 1.0f);
    follower->landing = trail(rig, follower->landing, &(vt_path){dt},
                              rate > 0.0f ? rate : rigid_landing_rate, 1.0f);
    follower->climb.gap = vt_tidy_gap(follower->climb.gap);
    follower->landing.gap = vt_tidy_gap(follower->landing.gap);
}

void vt_follower_step(vt_follower *follower, const vt_rig_settings *rig,
                      const vt_follow_input *input)
{
    follow_step step = {follower,       rig, input, input->motion, input->velocity_before,
                        input->velocity};
    if (rig->look_ahead_threshold > 0.0f)
        vt_leash_move(&follower->leash, v3_planar(vt_path_offset(&step.pull, step.pull.duration)),
                      rig->look_ahead_threshold);
    if (vt_follows_height_apart(rig))
        follow_height(&step);
    if (vt_lags_in_depth(rig))
        keep_to_depth(&step, input);
    v3_move(&follower->trail.gap, step.pull.jump);
    if (rig->lag)
        follow_with_lag(&step);
    else
        track(&step, 0.0f, input->motion.duration);
    follower->trail.gap = vt_tidy_gap(follower->trail.gap);
}

void vt_follower_retune(vt_follower *follower, const vt_rig_settings *was,
                        const vt_rig_settings *rig)
{
    if (was->follow_ease != VT_EASE_SPRING) {
        follower->trail.velocity = v3_scale(follower->trail.gap, was->follow_speed);
        follower->climb.velocity = v3_scale(follower->climb.gap, vertical_rate(was));
    }
    if (!vt_follows_height_apart(rig)) {
        follower->trail.gap = vt_follower_gap(follower);
        follower->climb = follower->landing = (vt_trail){0};
        follower->held = 0.0f;
    }
    if (rig->look_ahead_threshold == 0.0f)
        follower->leash = (vt_leash){0};
}

void vt_follower_push(vt_follower *follower, const vt_rig_settings *rig, vt_vec3 by)
{
    if (vt_follows_height_apart(rig))
        v3_move(&follower->climb.gap, take_height(&by));
    v3_move(&follower->trail.gap, by);
}

void vt_follower_carry(vt_follower *follower, const vt_carry *carry)
{
    follower->trail.gap = vt_carry_direction(carry, follower->trail.gap);
    follower->trail.velocity = vt_carry_direction(carry, follower->trail.velocity);
    follower->lead = vt_carry_planar(carry, follower->lead);
    follower->lead_excess = vt_carry_planar(carry, follower->lead_excess);
    follower->leash.offset = vt_carry_planar(carry, follower->leash.offset);
    follower->leash.ahead = vt_carry_planar(carry, follower->leash.ahead);
}

void vt_follower_settle(vt_follower *follower, const vt_rig_settings *rig, vt_vec3 velocity)
{
    bool running = rig->lag && speed_to_spare(rig, v3_planar(velocity)) > 0.0f;
    *follower = (vt_follower){.phase = running ? VT_LAG_LAGGING : VT_LAG_TRACKING,
                              .lead = v3_planar(velocity)};
}
