/* Manual movement: the three profiles, and the soft zone. */
#include "camera/cameras/topdown/camera.h"
#include "camera/cameras/topdown/ranges.h"
#include "math/vector.h"

/* A velocity that approaches a wanted one, which itself changes steadily as the view turns. */
typedef struct pan_motion {
    vt_vec2 wanted; /* cm/s */
    vt_vec2 drift;  /* of the wanted velocity, cm/s^2 */
    vt_vec2 gap;    /* the velocity less the wanted one */
    vt_vec2 moved;  /* cm so far */
} pan_motion;

/* What the player asks for through a stretch of time. */
typedef struct pan_request {
    vt_vec2 first, last; /* the wanted velocity at its two ends, cm/s */
    float duration;      /* s */
    float scale;         /* of the accelerations */
    bool released;
} pan_request;

static float zoom_scale(const vt_topdown_settings *settings, vt_view_state state)
{
    if (!settings->speed_follows_zoom)
        return 1.0f;
    float start = state.projection == VT_ORTHOGRAPHIC ? settings->ortho_width : settings->zoom;
    return *vt_zoom_in_use(&state) / vt_limit_zoom(settings, state.projection, start);
}

static vt_vec2 wanted_velocity(const vt_topdown_settings *settings, const vt_view_state *state,
                               vt_vec2 move)
{
    vt_vec2 ahead = heading_direction(state->yaw);
    vt_vec2 direction = v2_add_scaled(v2_scale(ahead, move.y), v2_right(ahead), move.x);
    return v2_scale(direction, settings->speed * zoom_scale(settings, *state));
}

/* Lets `time` pass while the gap changes steadily to `gap`. */
static void pass(pan_motion *motion, vt_vec2 gap, float time)
{
    vt_vec2 wanted = v2_add_scaled(motion->wanted, motion->drift, time);
    vt_vec2 both_ends = v2_add(v2_add(motion->wanted, motion->gap), v2_add(wanted, gap));
    motion->moved = v2_add_scaled(motion->moved, both_ends, time / 2.0f);
    motion->wanted = wanted;
    motion->gap = gap;
}

static vt_vec2 gap_rate(const pan_motion *motion, vt_vec2 gap, float acceleration)
{
    return v2_sub(v2_scale(v2_normalize(gap), -acceleration), motion->drift);
}

static void accelerate(pan_motion *motion, float acceleration, float time)
{
    float distance = v2_length(motion->gap);
    float closing = acceleration + v2_dot(v2_normalize(motion->gap), motion->drift);
    if (distance > closing * time) {
        vt_vec2 half_way =
            v2_add_scaled(motion->gap, gap_rate(motion, motion->gap, acceleration), time / 2.0f);
        pass(motion, v2_add_scaled(motion->gap, gap_rate(motion, half_way, acceleration), time),
             time);
        return;
    }
    float to_close = distance > 0.0f ? distance / closing : 0.0f;
    pass(motion, (vt_vec2){0}, to_close);
    /* From there it keeps up, unless the view turns faster than it can. */
    vt_vec2 slip = v2_sub(v2_limit(motion->drift, acceleration), motion->drift);
    pass(motion, v2_scale(slip, time - to_close), time - to_close);
}

/* How much of `time` passes before the velocity stops opposing the wanted one. */
static float time_opposed(const pan_motion *motion, float deceleration, float time)
{
    vt_vec2 velocity = v2_add(motion->wanted, motion->gap);
    float opposition = -v2_dot(velocity, motion->wanted);
    if (opposition <= 0.0f)
        return 0.0f;
    float easing = v2_dot(velocity, motion->drift) -
                   deceleration * v2_dot(v2_normalize(motion->gap), motion->wanted);
    return opposition < easing * time ? opposition / easing : time;
}

static pan_motion pursue(const vt_topdown_settings *settings, vt_vec2 velocity, pan_request request)
{
    pan_motion motion = {.wanted = request.first, .gap = v2_sub(velocity, request.first)};
    if (request.duration > 1e-6f)
        motion.drift = v2_scale(v2_sub(request.last, request.first), 1.0f / request.duration);

    if (settings->movement == VT_MOVEMENT_IMMEDIATE) {
        motion.gap = (vt_vec2){0};
        pass(&motion, motion.gap, request.duration);
    } else if (request.released) {
        bool coasts = settings->movement == VT_MOVEMENT_INERTIAL;
        float braking = coasts ? settings->inertia_deceleration : settings->deceleration;
        accelerate(&motion, braking * request.scale, request.duration);
    } else {
        float opposed =
            time_opposed(&motion, settings->deceleration * request.scale, request.duration);
        accelerate(&motion, settings->deceleration * request.scale, opposed);
        accelerate(&motion, settings->acceleration * request.scale, request.duration - opposed);
    }
    return motion;
}

vt_vec2 vt_hooked_pivot(const vt_topdown_frame *frame, vt_vec2 wanted)
{
    const vt_topdown_hooks *hooks = &frame->input->hooks;
    vt_vec2 answer = hooks->wanted_pivot ? hooks->wanted_pivot(hooks->context, wanted) : wanted;
    return is_in_world(v2_at_height(answer, 0.0f)) ? answer : wanted;
}

/* The velocity loses the same share of its outward part as the hard edge took from `move`, of which
 * `gained` was covered. An edge recedes while a held view shrinks or the pointer draws the pivot
 * back, and a velocity that lost all at each touch would bounce along it. */
static vt_vec2 stopped(const vt_topdown *camera, const vt_footprint *footprint, vt_vec2 velocity,
                       vt_vec2 move, vt_vec2 gained)
{
    vt_vec2 along =
        vt_confiner_deflect(&camera->confiner, footprint, v3_planar(camera->state.pivot), velocity);
    vt_vec2 outward = v2_sub(velocity, along);
    float tried = v2_dot(move, outward);
    return tried > 0.0f ? v2_add_scaled(along, outward, ramp(v2_dot(gained, outward), 0.0f, tried))
                        : along;
}

void vt_pan(vt_topdown *camera, const vt_topdown_frame *frame, const vt_view_state *before,
            vt_vec2 slip, vt_time_step step)
{
    const vt_confiner *confiner = &camera->confiner;
    vt_footprint footprint = vt_held_footprint(camera, &camera->state);
    const vt_topdown_settings *settings = &camera->settings;
    const vt_intent *intent = &frame->intent;
    bool scrolling = step.start + step.duration / 2.0f >= intent->edge_start;
    vt_vec2 input =
        v2_limit(scrolling ? v2_add(intent->move, intent->edge_move) : intent->move, 1.0f);
    /* Fitting comes after the move, so its part in the speed has to be foreseen. */
    vt_view_state after = camera->state;
    *vt_zoom_in_use(&after) *= expf(camera->fit_growth * step.duration);
    pan_request request = {
        .first = wanted_velocity(settings, before, input),
        .last = wanted_velocity(settings, &after, input),
        .duration = step.duration,
        .scale = (zoom_scale(settings, *before) + zoom_scale(settings, after)) / 2.0f,
        .released = v2_is_zero(input),
    };
    pan_motion motion = pursue(settings, camera->velocity, request);

    /* The soft zone is read half-way through the move, which keeps the step's length out of it. */
    vt_vec2 pivot = v3_planar(camera->state.pivot);
    vt_vec2 start = v2_add_scaled(pivot, slip, 0.5f);
    vt_vec2 estimate = vt_confiner_soften(confiner, &footprint, start, motion.moved);
    vt_vec2 move = vt_confiner_soften(confiner, &footprint, v2_add_scaled(start, estimate, 0.5f),
                                      motion.moved);
    /* One push for both: the boundary would stop either alone where the other draws it back. */
    vt_vec2 both = v2_add(slip, move);
    vt_vec2 wanted = v2_add(pivot, both);
    vt_push_pivot(camera, v2_add(both, v2_sub(vt_hooked_pivot(frame, wanted), wanted)));
    vt_hold_view(camera, v2_length(move));

    vt_vec2 gained = v2_sub(v2_sub(v3_planar(camera->state.pivot), pivot), slip);
    camera->velocity = stopped(camera, &footprint, v2_add(request.last, motion.gap), move, gained);
    camera->planar_speed = v2_length(
        vt_confiner_soften(confiner, &footprint, v3_planar(camera->state.pivot), camera->velocity));
}

bool vt_pan_may_meet_edge(const vt_topdown *camera, const vt_intent *intent, float duration)
{
    const vt_topdown_settings *settings = &camera->settings;
    float speed = v2_length(camera->velocity);
    if (!v2_is_zero(intent->move) || !v2_is_zero(intent->edge_move))
        speed = fmaxf(speed, settings->speed * zoom_scale(settings, camera->state));
    return speed > 0.0f && vt_boundary_distance_inside(&camera->confiner.boundary,
                                                       camera->state.pivot) < speed * duration;
}
