#include "camera/modifiers/avoid/flight.h"

#include "camera/modifiers/avoid/swing.h"

enum {
    PATH_LEGS = 12, /* straight sweeps that stand for the rest of the director's path */
    MAX_ROUTES = 12 /* in one blend, whose ends may keep moving */
};

static const float check_interval = 0.1f; /* s */
static const float max_overtime = 3.0f;   /* s */
static const float astray = 25.0f;        /* cm: an eye this far from a path has left it */
static const float touching = -0.1f;      /* cm of margin: an eye may rest on a solid */
static const float steepest = 65.0f;      /* degrees over a subject that the view is turned to */

/* A flight may be much faster than the boom, but gathers that speed gradually, and has lost it by
 * the blend's end. */
static const float acceleration = 50000.0f;     /* cm/s^2 */
static const float fastest_turn = 720.0f;       /* degrees a second */
static const float turn_acceleration = 6000.0f; /* degrees/s^2 */
static const float turn_delay =
    0.04f; /* s, in which a turn from before the blend goes on as it was */

vt_vec3 vt_boom_framed(const vt_boom *boom, const vt_view *view)
{
    vt_basis axes = vt_view_basis(view);
    vt_vec3 ahead = v3_normalize(v3_scale(boom->ideal.arm, -1.0f));
    return (vt_vec3){v3_dot(ahead, axes.right), v3_dot(ahead, axes.forward),
                     v3_dot(ahead, axes.up)};
}

vt_flight vt_flight_from(vt_placement start, const vt_flight_frame *frame)
{
    /* The farther off the next subject is, the longer the view takes to find them. It does not look
     * for one whom the eye is about to pass, unless it is already on them. */
    vt_view view = frame->blended;
    view.yaw += start.swing.x;
    view.pitch += start.swing.y;
    vt_vec3 first = v3_normalize(v3_sub(frame->boom->root, start.eye));
    vt_vec3 last = v3_normalize(v3_sub(frame->boom->root, frame->boom->eye));
    float ahead = v3_dot(vt_view_basis(&view).forward, first);
    bool passes = v2_dot(v3_planar(first), v3_planar(last)) < 0.0f;
    float homing_share = ahead > (passes ? 0.9f : 0.0f) ? glm_lerp(0.6f, 0.05f, ahead) : 0.0f;
    return (vt_flight){.start = start,
                       .now = start,
                       .homing_share = homing_share,
                       .root = frame->boom->root,
                       .blended = v3_sub(start.eye, start.offset)};
}

/* ---- Limits on speed ---- */

/* s from the frame's end to the blend's. */
static float time_left(const vt_flight_frame *frame)
{
    const vt_blend_layer *top = &frame->stack->layers[frame->stack->count - 1];
    return frame->stack->count > 1 ? (float)(top->duration - top->elapsed) : 0.0f;
}

float vt_flight_turn_rate(const vt_flight_frame *frame)
{
    float usual = frame->settings->max_turn_rate;
    float elapsed = (float)frame->stack->layers[frame->stack->count - 1].elapsed;
    float from_ends = fminf(elapsed - turn_delay, time_left(frame));
    return fmaxf(fminf(usual + turn_acceleration * from_ends, fastest_turn), usual);
}

/* The places open to the eye in one frame: within `length` cm of where the root carries it. */
typedef struct leash {
    vt_vec3 carried;
    float own; /* cm of that length which the director's eye moves */
    float length;
} leash;

static leash leash_of(const vt_flight *flight, const vt_flight_frame *frame)
{
    vt_vec3 carry = v3_sub(frame->boom->root, flight->root);
    float own = v3_distance(frame->blended.position, v3_add(flight->blended, carry));
    float usual = vt_boom_max_speed(frame->boom, frame->settings);
    float gain =
        fminf(flight->gain + acceleration * frame->dt, usual + acceleration * time_left(frame));
    return (leash){v3_add(flight->now.eye, carry), own, own + fmaxf(gain, usual) * frame->dt};
}

static vt_vec3 within(const leash *open, vt_vec3 goal)
{
    vt_vec3 gap = v3_sub(goal, open->carried);
    return v3_length(gap) > open->length ? v3_add(open->carried, v3_limit(gap, open->length))
                                         : goal;
}

/* ---- The director's path ---- */

static vt_vec3 bend_at(const vt_flight *flight, const vt_flight_frame *frame, float share)
{
    return v3_lerp(flight->start.offset, vt_boom_offset(frame->boom), share);
}

/* From the eye to the end, keeping clear of the subject unless either is already nearer. */
static vt_detour_query rest_of_way(const vt_flight *flight, const vt_flight_frame *frame)
{
    const vt_boom *boom = frame->boom;
    float berth = boom->ideal.distant ? 0.0f : 1.6f * vt_least_room(frame->settings, &boom->ideal);
    return vt_detour_between(flight->now.eye, boom->eye, boom->root, berth,
                             flight->homing_share > 0.0f ? steepest : 90.0f);
}

static bool is_path_clear(const vt_flight *flight, const vt_space *space,
                          const vt_flight_frame *frame, float share)
{
    /* The director's own path may pass the subject closely, but bending it must not cause that. */
    vt_detour_query way = rest_of_way(flight, frame);
    if (v3_length(flight->start.offset) + v3_length(vt_boom_offset(frame->boom)) < 1.0f)
        way.berth = way.cone = 0.0f;

    if (share >= 1.0f)
        return vt_detour_allows(&way, way.from, way.to) &&
               vt_space_is_clear(space, way.from, way.to, touching);

    vt_vec3 from = way.from;
    for (int leg = 1; leg <= PATH_LEGS; leg++) {
        float then = glm_lerp(share, 1.0f, (float)leg / PATH_LEGS);
        vt_vec3 to = v3_add(vt_blend_stack_eye_at(frame->stack, frame->viewport, then),
                            bend_at(flight, frame, then));
        if (!vt_detour_allows(&way, from, to) || !vt_space_is_clear(space, from, to, touching))
            return false;
        from = to;
    }
    return true;
}

/* False, with the eye left where it is, if the path is blocked here or farther on. */
static bool follow_path(vt_flight *flight, const vt_space *space, const vt_flight_frame *frame,
                        float share)
{
    flight->until_check -= frame->dt;
    if (flight->until_check < 0.0f) {
        flight->until_check = check_interval;
        if (!is_path_clear(flight, space, frame, share))
            return false;
    }
    vt_vec3 goal = share < 1.0f ? v3_add(frame->blended.position, bend_at(flight, frame, share))
                                : frame->boom->eye;
    leash open = leash_of(flight, frame);
    goal = within(&open, goal);
    vt_vec3 eye = flight->now.eye;
    if (!vt_space_slide(space, &eye, goal) || v3_distance(eye, goal) > astray)
        return false;
    flight->now.eye = eye;
    return true;
}

/* ---- A route round ---- */

static bool find_route(vt_flight *flight, const vt_space *space, const vt_flight_frame *frame)
{
    flight->found_at = flight->share;
    flight->origin = vt_blend_stack_eye_at(frame->stack, frame->viewport, 0.0f);
    flight->travelled = 0.0f;
    vt_detour_query way = rest_of_way(flight, frame);
    return flight->routes++ < MAX_ROUTES && vt_detour_find(&flight->route, space, &way);
}

/* As much of a step along the route as the view can turn through, to stay on the next subject. */
static float step_in_view(const vt_flight *flight, const vt_flight_frame *frame, float step)
{
    vt_vec3 root = frame->boom->root;
    vt_vec3 here = v3_sub(vt_detour_point(&flight->route, flight->travelled), root);
    vt_vec3 there = v3_sub(vt_detour_point(&flight->route, flight->travelled + step), root);
    float turn = fabsf(wrap_degrees(heading_of(v3_planar(there)) - heading_of(v3_planar(here))));
    float most = 0.8f * vt_flight_turn_rate(frame) * frame->dt; /* the rest is for the pitch */
    return turn > most ? step * most / turn : step;
}

/* Goes as far toward the blend's share of the route as one straight move can, so that no two frames
 * have a corner between them. False if the route has become blocked. */
static bool follow_route(vt_flight *flight, const vt_space *space, const vt_flight_frame *frame,
                         float share)
{
    /* A route found late is not rushed: the eye arrives after the blend's end. */
    const vt_detour *route = &flight->route;
    float length = fmaxf(vt_detour_length(route), 1e-3f);
    float per_share = length / fmaxf(1.0f - flight->found_at, 0.5f);
    float due = share < 1.0f ? per_share * (share - flight->found_at) : length;
    float catching_up = fmaxf(frame->settings->max_speed, 2.0f * length) * frame->dt;
    float step =
        fminf(due - flight->travelled, fmaxf(per_share * (share - flight->share), catching_up));
    if (flight->homing_share > 0.0f)
        step = step_in_view(flight, frame, step);
    leash open = leash_of(flight, frame);
    step = fminf(step, open.length + v3_distance(open.carried, flight->now.eye));

    /* Its end moves on with the next camera, and the first route's start with the last one. */
    vt_vec3 end = frame->boom->eye;
    vt_vec3 end_moved = v3_sub(end, route->points[route->count - 1]);
    vt_vec3 origin = vt_blend_stack_eye_at(frame->stack, frame->viewport, 0.0f);
    vt_vec3 start_moved = flight->routes == 1 ? v3_sub(origin, flight->origin) : (vt_vec3){0};

    for (int halvings = 0; halvings < 5; halvings++) {
        float along = flight->travelled + step;
        vt_vec3 moved = v3_lerp(start_moved, end_moved, along / length);
        vt_vec3 to = along < 0.9999f * length ? v3_add(vt_detour_point(route, along), moved) : end;
        vt_vec3 reached = within(&open, to);
        if (vt_space_is_clear(space, flight->now.eye, reached, touching)) {
            along -= fminf(v3_distance(reached, to), step);
            flight->now.eye = reached;
            flight->travelled = along;
            return true;
        }
        step *= 0.5f;
    }
    return false;
}

/* ---- The whole flight ---- */

/* A camera whose collision is off may stand against a solid, or in one, and the blend has to start
 * or end there all the same. */
static void excuse(vt_space *space, vt_vec3 point)
{
    if (vt_space_is_clear(space, point, point, touching))
        return;
    space->radius = 0.0f;
    vt_hit hits[VT_MAX_HITS];
    size_t count = vt_space_sweep(space, point, point, 0.0f, hits);
    for (size_t i = 0; i < count && space->ignore_count < VT_MAX_HITS; i++)
        space->ignore[space->ignore_count++] = hits[i].id;
}

/* The swing passes from the last camera's to the next one's. A flight that has left the director's
 * path also turns to the next subject, to show them where the two cameras frame theirs. */
static void aim(vt_flight *flight, const vt_flight_frame *frame, float share)
{
    const vt_blend_stack *stack = frame->stack;
    vt_vec3 framed = vt_boom_framed(frame->boom, &stack->layers[stack->count - 1].picture.view);
    vt_placement *now = &flight->now;
    now->offset = v3_sub(now->eye, frame->blended.position);
    now->framed = v3_normalize(v3_lerp(flight->start.framed, framed, share));
    now->swing = v2_lerp(flight->start.swing, vt_boom_swing(frame->boom), share);

    /* A late eye faces the subject, even if it was going to pass them. */
    if (share >= 1.0f && flight->homing_share == 0.0f)
        flight->homing_share = flight->homing = 1.0f;
    if (flight->homing_share == 0.0f || (flight->homing == 0.0f && v3_length(now->offset) < 1.0f))
        return;

    vt_basis axes = vt_view_basis(&frame->blended);
    vt_vec3 arm = v3_add_scaled(v3_scale(axes.right, -now->framed.x), axes.up, -now->framed.z);
    arm = v3_add_scaled(arm, axes.forward, -now->framed.y);
    vt_vec2 homed = vt_swing_toward(arm, frame->blended.yaw, v3_sub(now->eye, frame->boom->root));
    homed.x = now->swing.x + wrap_degrees(homed.x - now->swing.x);

    flight->homing += (share - flight->share) / flight->homing_share;
    now->swing = v2_lerp(now->swing, homed, ease_in_out(flight->homing));
}

vt_flight_status vt_flight_update(vt_flight *flight, const vt_space *space,
                                  const vt_flight_frame *frame)
{
    float share = vt_blend_stack_share(frame->stack);
    if (frame->jumped) {
        flight->start.eye = v3_add(frame->blended.position, bend_at(flight, frame, share));
        *flight = vt_flight_from(flight->start, frame);
        flight->blended = frame->blended.position;
        flight->share = share;
        if (!vt_space_is_clear(space, flight->now.eye, flight->now.eye, touching))
            return VT_NO_WAY;
    }

    vt_space open = *space;
    excuse(&open, flight->now.eye);
    excuse(&open, frame->boom->eye);
    leash moves = leash_of(flight, frame);

    /* A late eye goes straight to the end as soon as it can. */
    if (share >= 1.0f && flight->route.count > 0 && is_path_clear(flight, &open, frame, share))
        flight->route.count = 0;
    bool on_course = flight->route.count > 0 ? follow_route(flight, &open, frame, share)
                                             : follow_path(flight, &open, frame, share);
    if (!on_course) {
        if (!find_route(flight, &open, frame))
            return VT_NO_WAY;
        follow_route(flight, &open, frame, share);
    }
    aim(flight, frame, share);
    flight->share = share;
    flight->root = frame->boom->root;
    flight->blended = frame->blended.position;
    if (frame->dt > 0.0f)
        flight->gain = (v3_distance(flight->now.eye, moves.carried) - moves.own) / frame->dt;

    if (share < 1.0f)
        return VT_FLYING;
    if (v3_equal(flight->now.eye, frame->boom->eye))
        return VT_ARRIVED;
    flight->overtime += frame->dt;
    return flight->overtime < max_overtime ? VT_FLYING : VT_NO_WAY;
}

void vt_flight_shift_origin(vt_flight *flight, vt_vec3 offset)
{
    v3_move(&flight->now.eye, offset);
    v3_move(&flight->root, offset);
    v3_move(&flight->blended, offset);
    v3_move(&flight->origin, offset);
    vt_detour_shift_origin(&flight->route, offset);
}
