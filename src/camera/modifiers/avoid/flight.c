#include "camera/modifiers/avoid/flight.h"

enum {
    PATH_LEGS = 12, /* straight sweeps that stand for the rest of the director's path */
    MAX_ROUTES = 12 /* in one blend, whose ends may keep moving */
};

static const float check_interval = 0.1f; /* s */
static const float max_overtime = 1.5f;   /* s */
static const float astray = 30.0f;        /* cm off the director's path */

void vt_flight_start(vt_flight *flight, vt_vec3 eye, vt_vec3 offset)
{
    *flight = (vt_flight){.eye = eye, .start_offset = offset};
}

/* A camera whose collision is off may stand against a solid, or in one, and the blend has to start
 * or end there all the same. */
static void excuse(vt_space *space, vt_vec3 point)
{
    if (vt_space_is_clear(space, point, point, -0.1f))
        return;
    space->radius = 0.0f;
    vt_hit hits[VT_MAX_HITS];
    size_t count = vt_space_sweep(space, point, point, 0.0f, hits);
    for (size_t i = 0; i < count && space->ignore_count < VT_MAX_HITS; i++)
        space->ignore[space->ignore_count++] = hits[i].id;
}

static vt_vec3 bend_at(const vt_flight *flight, const vt_flight_frame *frame, float share)
{
    return v3_lerp(flight->start_offset, frame->end_offset, share);
}

static bool is_path_clear(const vt_flight *flight, const vt_space *space,
                          const vt_flight_frame *frame, float share)
{
    /* The director's own path may pass the subject closely, but bending it must not cause that. */
    float berth =
        fminf(v3_distance(flight->eye, frame->subject), v3_distance(frame->end, frame->subject));
    berth = fminf(frame->berth, 0.9f * berth);
    bool is_bent = v3_length(flight->start_offset) + v3_length(frame->end_offset) > 1.0f;

    vt_vec3 from = flight->eye;
    for (int leg = 1; leg <= PATH_LEGS; leg++) {
        float then = glm_lerp(share, 1.0f, (float)leg / PATH_LEGS);
        vt_vec3 to = v3_add(vt_blend_stack_eye_at(frame->stack, frame->viewport, then),
                            bend_at(flight, frame, then));
        if (!vt_space_is_clear(space, from, to, -0.1f) ||
            (is_bent && v3_distance_to_segment(frame->subject, from, to) < berth))
            return false;
        from = to;
    }
    return true;
}

static bool find_route(vt_flight *flight, const vt_space *space, const vt_flight_frame *frame,
                       float share)
{
    flight->route_share = share;
    flight->travelled = flight->due = 0.0f;
    flight->origin = vt_blend_stack_eye_at(frame->stack, frame->viewport, 0.0f);
    vt_detour_query query = {flight->eye, frame->end, frame->subject, frame->berth};
    return flight->routes++ < MAX_ROUTES && vt_detour_find(&flight->route, space, &query);
}

/* Goes as far toward the blend's share of the route as one straight move can, so that no two frames
 * have a corner between them. False if the route has become blocked. */
static bool follow_route(vt_flight *flight, const vt_space *space, const vt_flight_frame *frame,
                         float share)
{
    const vt_detour *route = &flight->route;
    float length = fmaxf(vt_detour_length(route), 1e-3f);

    /* A route found late in the blend is not rushed: the eye arrives after the blend's end. */
    float due = share < 1.0f ? length * (share - flight->route_share) /
                                   fmaxf(1.0f - flight->route_share, 0.5f)
                             : length;
    float pace = fmaxf(frame->speed, 2.0f * length) * frame->dt;
    float step =
        fminf(due - flight->travelled, fmaxf(pace, share < 1.0f ? due - flight->due : 0.0f));
    flight->due = due;

    /* The first route's start moves on with the camera that is being left. */
    vt_vec3 end_moved = v3_sub(frame->end, route->points[route->count - 1]);
    vt_vec3 start_moved = {0};
    if (flight->routes == 1)
        start_moved =
            v3_sub(vt_blend_stack_eye_at(frame->stack, frame->viewport, 0.0f), flight->origin);

    for (int halvings = 0; halvings < 5; halvings++) {
        float along = fminf(flight->travelled + step, length);
        vt_vec3 to = along == length ? frame->end
                                     : v3_add(vt_detour_point(route, along),
                                              v3_lerp(start_moved, end_moved, along / length));
        if (vt_space_is_clear(space, flight->eye, to, -0.1f)) {
            flight->eye = to;
            flight->travelled = along;
            return true;
        }
        step *= 0.5f;
    }
    return false;
}

vt_flight_status vt_flight_update(vt_flight *flight, const vt_space *space,
                                  const vt_flight_frame *frame)
{
    float share = vt_blend_stack_share(frame->stack);
    if (frame->jumped) {
        vt_flight_start(flight, v3_add(frame->blended, bend_at(flight, frame, share)),
                        flight->start_offset);
        flight->last_share = share;
        if (!vt_space_is_clear(space, flight->eye, flight->eye, 0.0f))
            return VT_NO_WAY;
    }
    vt_space open = *space;
    excuse(&open, flight->eye);
    excuse(&open, frame->end);

    bool on_course = true;
    if (flight->route.count == 0) {
        flight->until_check -= frame->dt;
        if (flight->until_check < 0.0f) {
            flight->until_check = check_interval;
            on_course = is_path_clear(flight, &open, frame, share);
        }
        vt_vec3 goal =
            share < 1.0f ? v3_add(frame->blended, bend_at(flight, frame, share)) : frame->end;
        vt_vec3 eye = flight->eye;
        on_course =
            on_course && vt_space_slide(&open, &eye, goal) && v3_distance(eye, goal) < astray;
        flight->eye = on_course ? eye : flight->eye;
    } else {
        on_course = follow_route(flight, &open, frame, share);
    }

    /* A new route starts from the last frame's place, and so from its share. */
    if (!on_course) {
        if (!find_route(flight, &open, frame, flight->last_share))
            return VT_NO_WAY;
        follow_route(flight, &open, frame, share);
    }
    flight->last_share = share;

    if (share < 1.0f)
        return VT_FLYING;
    flight->overtime += frame->dt;
    if (v3_equal(flight->eye, frame->end))
        return VT_ARRIVED;
    return flight->overtime < max_overtime ? VT_FLYING : VT_NO_WAY;
}

void vt_flight_shift_origin(vt_flight *flight, vt_vec3 offset)
{
    v3_move(&flight->eye, offset);
    v3_move(&flight->origin, offset);
    vt_detour_shift_origin(&flight->route, offset);
}
