#include "camera/cameras/rig/follower.h"

/* cm and cm/s: room for rounding when a gap or a speed sits exactly on its threshold. */
static const float allowance = 0.01f;

/* 1/s at which the lead eases out and in. */
static const float lead_rate = 6.0f;

/* 1/s at which a camera that otherwise follows rigidly eases to a landing. */
static const float rigid_landing_rate = 8.0f;

/* 1/s by which the lagging rate may change within a glide. */
static const float most_rate_change = 0.5f;

/* A follower under one rig, for one step. Where the phase changes within the step, the functions
 * below are given each part of it as an input of its own. */
typedef struct following {
    vt_follower *follower;
    const vt_rig_settings *rig;
    bool in_depth; /* the gap lies along the view, and only travel along the view opens it */
    vt_vec3 axis, mean_axis; /* if so, the view's direction at the step's end and half-way */
} following;

static vt_trail trail(const vt_rig_settings *rig, vt_trail before, const vt_path *path, float rate,
                      float gain)
{
    if (rig->follow_ease == VT_EASE_SPRING)
        return vt_trail_spring(before, path, rate, gain);
    return (vt_trail){vt_trail_gap(before.gap, path, rate, gain)};
}

static inline vt_vec3 part_that_pulls(const following *f, vt_vec3 motion)
{
    return f->in_depth ? v3_scale(f->axis, v3_dot(motion, f->mean_axis)) : motion;
}

static void pull_spring(const following *f, const vt_path *motion, float rate, float gain)
{
    vt_path pull = {motion->duration, .start_velocity = part_that_pulls(f, motion->start_velocity),
                    part_that_pulls(f, motion->acceleration), part_that_pulls(f, motion->jerk)};
    f->follower->trail = vt_trail_spring(f->follower->trail, &pull, rate, gain);
}

/* Moves the trail along the motion. */
static inline void pull(const following *f, const vt_path *motion, float rate, float gain)
{
    if (f->rig->follow_ease == VT_EASE_SPRING) {
        pull_spring(f, motion, rate, gain);
        return;
    }
    vt_response r = vt_response_of(rate, motion->duration);
    vt_vec3 *gap = &f->follower->trail.gap;
    *gap = v3_add_scaled(v3_scale(*gap, r.gap), part_that_pulls(f, vt_gap_opened(motion, r)), gain);
}

/* s that a rate takes; "at once" takes none. */
static float time_constant(float rate)
{
    return rate > 0.0f ? 1.0f / glm_max(rate, 1e-6f) : 0.0f;
}

/* A rate of 0 means "at once" and cannot be interpolated, so then the time constants are. */
static inline float lagging_rate(const vt_rig_settings *rig, float speed)
{
    float share = ramp(speed, rig->lag_start_speed, rig->lag_full_speed);
    if (rig->follow_speed > 0.0f && rig->lag_follow_speed > 0.0f)
        return glm_lerp(rig->follow_speed, rig->lag_follow_speed, share);
    return time_constant(
        glm_lerp(time_constant(rig->follow_speed), time_constant(rig->lag_follow_speed), share));
}

/* Cuts the input at a share of its duration. */
static void split(const vt_follow_input *input, float share, vt_follow_input *first,
                  vt_follow_input *rest)
{
    float t = share * input->motion.duration;
    *first = *rest = *input;
    first->motion.duration = t;
    rest->motion = vt_path_slice(&input->motion, t, input->motion.duration);
    first->velocity = rest->velocity_before =
        v3_lerp(input->velocity_before, input->velocity, share);
    first->forward = rest->forward_before = v3_lerp(input->forward_before, input->forward, share);
}

static inline vt_vec2 lead_goal(const vt_follower *follower, vt_vec3 velocity)
{
    return follower->phase == VT_LAG_RETURNING ? (vt_vec2){0} : v3_planar(velocity);
}

static inline void ease_lead(vt_follower *follower, const vt_follow_input *input)
{
    vt_vec2 excess = follower->lead_excess;
    follower->lead_excess = v2_dot(excess, excess) > allowance
                                ? v2_scale(excess, gap_left(lead_rate, input->motion.duration))
                                : (vt_vec2){0};
    follower->lead = v2_add(lead_goal(follower, input->velocity), follower->lead_excess);
}

/* An input with no duration has its new velocity at once. */
static inline vt_vec3 first_velocity(const vt_follow_input *input)
{
    return input->motion.duration > 0.0f ? input->velocity_before : input->velocity;
}

static inline void enter(vt_follower *follower, vt_lag_phase phase, const vt_follow_input *input)
{
    if (phase == follower->phase)
        return;
    bool lead_changes = phase == VT_LAG_RETURNING || follower->phase == VT_LAG_RETURNING;
    follower->phase = phase;
    if (lead_changes)
        follower->lead_excess = v2_sub(follower->lead, lead_goal(follower, first_velocity(input)));
}

static inline void track(const following *f, const vt_follow_input *input)
{
    enter(f->follower, VT_LAG_TRACKING, input);
    ease_lead(f->follower, input);
    pull(f, &input->motion, f->rig->follow_speed, 1.0f);
}

static inline void lag_behind(const following *f, const vt_follow_input *input)
{
    vt_follower *follower = f->follower;
    const vt_rig_settings *rig = f->rig;
    enter(follower, VT_LAG_LAGGING, input);
    ease_lead(follower, input);
    vt_vec2 mean_velocity = v3_planar(v3_lerp(first_velocity(input), input->velocity, 0.5f));
    vt_vec3 before = follower->trail.gap;
    pull(f, &input->motion, lagging_rate(rig, v2_length(mean_velocity)), 1.0f);
    follower->trail.gap =
        vt_limit_gap(before, follower->trail.gap, rig->lag_max_distance,
                     glm_max(rig->follow_speed, rig->lag_follow_speed), input->motion.duration);
}

/* The gap that plain following settles at, for this velocity and view. */
static inline vt_vec3 plain_gap(const following *f, vt_vec3 velocity, vt_vec3 forward)
{
    vt_vec3 gap = v3_scale(velocity, time_constant(f->rig->follow_speed));
    return f->in_depth ? v3_scale(f->axis, v3_dot(gap, forward)) : gap;
}

static inline float still_behind(const following *f, vt_vec3 velocity, vt_vec3 forward)
{
    return v3_length(f->follower->trail.gap) - v3_length(plain_gap(f, velocity, forward)) -
           f->rig->lag_tolerance - allowance;
}

/* The gap closes on the plain one, so a subject who walks on is caught up with too. */
static inline void close_in(const following *f, const vt_follow_input *input)
{
    float rate = f->rig->lag_catch_up;
    if (rate == 0.0f)
        f->follower->trail =
            (vt_trail){plain_gap(f, input->velocity, input->forward), input->velocity};
    else
        pull(f, &input->motion, rate, rate * time_constant(f->rig->follow_speed));
}

static void catch_up(const following *f, const vt_follow_input *input)
{
    vt_follower *follower = f->follower;
    enter(follower, VT_LAG_RETURNING, input);
    float behind = input->motion.duration > 0.0f
                       ? still_behind(f, input->velocity_before, input->forward_before)
                       : still_behind(f, input->velocity, input->forward);
    if (behind <= 0.0f) {
        track(f, input);
        return;
    }
    vt_trail before = follower->trail;
    close_in(f, input);
    float behind_after = still_behind(f, input->velocity, input->forward);
    if (behind_after > 0.0f) {
        ease_lead(follower, input);
        return;
    }

    /* It has caught up within the step, so it returns only until then. */
    vt_follow_input returning;
    vt_follow_input tracking;
    split(input, behind / (behind - behind_after), &returning, &tracking);
    follower->trail = before;
    close_in(f, &returning);
    ease_lead(follower, &returning);
    track(f, &tracking);
}

static inline void run_phase(const following *f, bool running, const vt_follow_input *input)
{
    if (running)
        lag_behind(f, input);
    else if (f->follower->phase == VT_LAG_TRACKING)
        track(f, input);
    else
        catch_up(f, input);
}

static float speed_to_spare(const vt_rig_settings *rig, vt_vec2 velocity)
{
    return v2_length(velocity) - rig->lag_start_speed - allowance;
}

/* The phase changes at the instant that the speed crosses its threshold. */
static inline void follow_with_lag(const following *f, const vt_follow_input *input)
{
    float before = speed_to_spare(f->rig, v3_planar(input->velocity_before));
    float after = speed_to_spare(f->rig, v3_planar(input->velocity));
    vt_follow_input first;
    vt_follow_input rest;
    if ((before > 0.0f) != (after > 0.0f)) {
        split(input, input->motion.duration > 0.0f ? before / (before - after) : 1.0f, &first,
              &rest);
        run_phase(f, before > 0.0f, &first);
        input = &rest;
    }
    run_phase(f, after > 0.0f, input);
}

/* The gap turns with the view. */
static inline void keep_to_depth(following *f, const vt_follow_input *input)
{
    f->axis = input->forward;
    f->mean_axis = v3_lerp(input->forward_before, f->axis, 0.5f);
    vt_trail *behind = &f->follower->trail;
    behind->gap = v3_scale(f->axis, v3_dot(behind->gap, input->forward_before));
    if (f->rig->follow_ease == VT_EASE_SPRING)
        behind->velocity = v3_scale(f->axis, v3_dot(behind->velocity, input->forward_before));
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

/* Follows the vertical part of the motion, and takes it out of the input. */
static void follow_height(vt_follower *follower, const vt_rig_settings *rig, vt_follow_input *input)
{
    vt_path *motion = &input->motion;
    input->velocity_before.z = input->velocity.z = 0.0f;
    float dt = motion->duration;
    vt_path rise = {dt, take_height(&motion->jump), take_height(&motion->start_velocity),
                    take_height(&motion->acceleration), take_height(&motion->jerk)};
    if (dt == 0.0f)
        v3_move(&follower->climb.gap, rise.jump);

    if (!input->airborne || rig->jump_window == 0.0f) {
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
    if (rig->look_ahead_threshold > 0.0f)
        vt_leash_move(&follower->leash,
                      v3_planar(vt_path_offset(&input->motion, input->motion.duration)),
                      rig->look_ahead_threshold);
    vt_follow_input level;
    if (vt_follows_height_apart(rig)) {
        level = *input;
        follow_height(follower, rig, &level);
        input = &level;
    }
    following f;
    f.follower = follower;
    f.rig = rig;
    f.in_depth = vt_lags_in_depth(rig);
    if (f.in_depth)
        keep_to_depth(&f, input);
    if (input->motion.duration == 0.0f) {
        vt_vec3 jump = input->motion.jump;
        v3_move(&follower->trail.gap, f.in_depth ? v3_scale(f.axis, v3_dot(jump, f.axis)) : jump);
    }
    if (rig->lag)
        follow_with_lag(&f, input);
    else
        track(&f, input);
    follower->trail.gap = vt_tidy_gap(follower->trail.gap);
}

/* Whether the speed keeps to one side of a threshold all through a glide. */
static inline bool stays_clear(const vt_glide *glide, float speed_change, float threshold)
{
    const float margin = 0.5f; /* cm/s by which a swerve takes the speed off a straight line */
    return fabsf(glide->speed - threshold) > 0.5f * speed_change + margin;
}

/* The rate of the follower's phase, unless the phase changes or the rate is far from steady. */
static inline bool glide_rate(float *rate, const vt_follower *follower, const vt_rig_settings *rig,
                              const vt_glide *glide)
{
    bool runs = glide->speed > rig->lag_start_speed;
    float speed_change = fabsf(v2_dot(glide->change, glide->mean)) / glm_max(glide->speed, 1.0f);
    if (runs != (follower->phase == VT_LAG_LAGGING) ||
        !stays_clear(glide, speed_change, rig->lag_start_speed))
        return false;
    if (!runs) {
        *rate = follower->phase == VT_LAG_RETURNING ? rig->lag_catch_up : rig->follow_speed;
        return follower->phase == VT_LAG_TRACKING || *rate > 0.0f;
    }
    float span = rig->lag_full_speed - rig->lag_start_speed;
    float slowing = rig->lag_follow_speed - rig->follow_speed;
    if (rig->follow_speed == 0.0f || rig->lag_follow_speed == 0.0f ||
        !stays_clear(glide, speed_change, rig->lag_full_speed))
        return false;
    if (glide->speed > rig->lag_full_speed) {
        *rate = rig->lag_follow_speed;
        return true;
    }
    *rate = rig->follow_speed + slowing * (glide->speed - rig->lag_start_speed) / span;
    return fabsf(slowing) * speed_change <= most_rate_change * span;
}

static inline bool is_short_of_limit(const vt_rig_settings *rig, vt_vec3 gap)
{
    return v3_dot(gap, gap) < 0.99f * rig->lag_max_distance * rig->lag_max_distance;
}

/* As still_behind for the end of a glide, with room for the difference that steps would make. */
static inline bool is_still_returning(const vt_rig_settings *rig, const vt_glide *glide,
                                      vt_vec3 gap, vt_vec3 forward)
{
    vt_vec3 velocity = v3_add_scaled(glide->velocity, glide->gained, 2.0f);
    float speed = vt_lags_in_depth(rig) ? fabsf(v3_dot(velocity, forward)) : v3_length(velocity);
    float plain = speed * time_constant(rig->follow_speed) / glide->dt;
    return v3_length(gap) - plain > rig->lag_tolerance + 10.0f * allowance;
}

bool vt_follower_glide(vt_vec3 *gap, const vt_follower *follower, const vt_rig_settings *rig,
                       const vt_glide *glide, const vt_vec3 *forward_before, const vt_vec3 *forward)
{
    float rate = rig->follow_speed;
    if (rig->lag ? !glide_rate(&rate, follower, rig, glide) : follower->phase != VT_LAG_TRACKING)
        return false;
    vt_response r = vt_response_of(rate * glide->dt, 1.0f);
    vt_vec3 opened =
        v3_add_scaled(v3_scale(glide->velocity, r.velocity), glide->gained, 2.0f * r.acceleration);
    if (follower->phase == VT_LAG_RETURNING)
        opened = v3_scale(opened, rate * time_constant(rig->follow_speed));

    vt_vec3 before = *gap;
    vt_vec3 after;
    if (vt_lags_in_depth(rig)) {
        /* Early pulls have faded more, so the view that counts is a little past half-way. */
        float late = r.velocity > 0.0f ? r.acceleration / r.velocity : 0.0f;
        float pulled = glm_lerp(v3_dot(opened, *forward_before), v3_dot(opened, *forward), late);
        after = v3_scale(*forward, v3_dot(before, *forward_before) * r.gap + pulled);
    } else {
        after = v3_add_scaled(opened, before, r.gap);
    }
    *gap = vt_tidy_gap(after);

    if (follower->phase == VT_LAG_LAGGING)
        return is_short_of_limit(rig, before) && is_short_of_limit(rig, after);
    return follower->phase == VT_LAG_TRACKING || is_still_returning(rig, glide, after, *forward);
}

vt_vec2 vt_follower_glide_lead(vt_follower *follower, const vt_glide *glide, vt_vec3 velocity)
{
    vt_vec2 half_way = lead_goal(follower, v2_at_height(glide->mean, 0.0f));
    vt_vec2 excess = follower->lead_excess;
    follower->lead_excess = (vt_vec2){0};
    if (v2_dot(excess, excess) > allowance) {
        float left = vt_response_of(0.5f * lead_rate * glide->dt, 1.0f).gap;
        half_way = v2_add_scaled(half_way, excess, left);
        follower->lead_excess = v2_scale(excess, left * left);
    }
    follower->lead = v2_add(lead_goal(follower, velocity), follower->lead_excess);
    return half_way;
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
