#include "camera/cameras/topdown/confiner.h"

#include "camera/cameras/topdown/half_planes.h"
#include "camera/cameras/topdown/polygon.h"
#include "camera/cameras/topdown/ranges.h"
#include "math/vector.h"

#include <string.h>

vt_status vt_confiner_configure(vt_confiner *confiner, const vt_boundary_settings *settings,
                                const vt_region *region, vt_vec2 origin, vt_error *error)
{
    vt_status status = vt_table_validate(&vt_boundary_table, settings, error);
    if (status != VT_OK)
        return status;
    vt_boundary boundary;
    status = vt_boundary_from_settings(&boundary, settings, region, error);
    vt_boundary_move(&boundary, origin);
    const vt_polygon *old = &confiner->boundary.corners;
    if (boundary.corners.count != old->count ||
        memcmp(boundary.corners.items, old->items, (size_t)old->count * sizeof(vt_vec2)) != 0) {
        vt_route_map_build(&confiner->routes, &boundary.corners);
        confiner->route.count = 0;
    }
    confiner->boundary = boundary;
    confiner->soft_width = settings->soft_width;
    confiner->soft_min_scale = settings->soft_min_scale;
    confiner->holds = settings->holds;
    return status;
}

vt_vec2 vt_confiner_clamp(const vt_confiner *confiner, vt_vec2 point)
{
    vt_vec3 inside = vt_boundary_clamp(&confiner->boundary, v2_at_height(point, 0.0f));
    return (vt_vec2){glm_clamp(inside.x, -VT_WORLD_EXTENT, VT_WORLD_EXTENT),
                     glm_clamp(inside.y, -VT_WORLD_EXTENT, VT_WORLD_EXTENT)};
}

/* Pressed against a circle, the angle between the spoke and the move shrinks so that the tangent of
 * its half decays as exp(-distance / radius). That is exact, so step size does not matter. */
static vt_vec2 slide_in_circle(const vt_boundary *circle, vt_vec2 from, vt_vec2 to)
{
    if (vt_boundary_contains(circle, v2_at_height(to, 0.0f)))
        return to;
    if (circle->radius <= vt_edge_tolerance(circle->center))
        return circle->center;
    vt_vec2 ahead = v2_normalize(v2_sub(to, from));
    vt_vec2 left = {-ahead.y, ahead.x};
    vt_vec2 end = v2_sub(to, circle->center);
    double radius = (double)circle->radius;
    double aside = (double)v2_dot(end, left);
    double end_along = (double)v2_dot(end, ahead);
    /* For a move that glances off the edge, rounding can put the contact far behind its start. */
    double contact = fmax(sqrt(fmax(radius * radius - aside * aside, 0.0)),
                          end_along - (double)v2_distance(from, to));
    double pressed = fmax(end_along - contact, 0.0);
    double angle = 2.0 * atan(tan(atan2(aside, contact) / 2.0) * exp(-pressed / radius));
    vt_vec2 spoke = v2_add_scaled(v2_scale(ahead, (float)cos(angle)), left, (float)sin(angle));
    return v2_add_scaled(circle->center, spoke, circle->radius);
}

vt_vec2 vt_confiner_slide(const vt_confiner *confiner, vt_vec2 from, vt_vec2 to)
{
    const vt_boundary *boundary = &confiner->boundary;
    if (boundary->shape == VT_BOUNDARY_CIRCLE)
        to = slide_in_circle(boundary, from, to);
    else if (boundary->shape != VT_BOUNDARY_NONE)
        to = vt_polygon_slide(&boundary->corners, from, to);
    return vt_confiner_clamp(confiner, to);
}

/* Limits on a move's approach to the edges near it. As limits rather than factors, two edges that
 * face nearly the same way do not slow it twice. */
typedef struct brakes {
    vt_vec2 move;
    float width, min_scale;
    vt_half_planes limits;
} brakes;

static void add_brake(brakes *set, vt_vec2 point, vt_vec2 outward, float distance)
{
    float contact = 4.0f * vt_edge_tolerance(point);
    float freedom = ramp(distance, contact, fmaxf(set->width, contact));
    if (freedom >= 1.0f)
        return;
    float approach = fmaxf(v2_dot(set->move, outward), 0.0f);
    vt_half_planes_add(&set->limits, outward, approach * glm_lerp(set->min_scale, 1.0f, freedom));
}

/* An edge brakes along its normal, from anywhere in front of it. Only round the tip of a notch does
 * the tip itself take over, between its two edges, so that the limits never switch on abruptly. */
static void add_edge_brake(brakes *set, const vt_polygon *polygon, int index, vt_vec2 point)
{
    vt_edge edge = vt_polygon_edge(polygon, index);
    double slack = 2.0 * (double)vt_edge_tolerance(point);
    double along = vt_edge_along(edge, point);
    double beyond = vt_edge_beyond(edge, point);
    bool before_start = along < -slack;
    bool past_end = along > edge.length + slack;
    if (!before_start && !past_end) {
        if (beyond <= slack)
            add_brake(set, point, vt_edge_outward(edge), (float)-beyond);
        return;
    }
    int corner = past_end ? index + 1 : index;
    vt_vec2 to_corner = v2_sub(vt_edge_point(edge, past_end ? edge.length : 0.0), point);
    float distance = v2_length(to_corner);
    if (distance >= set->width)
        return;
    if (!vt_polygon_is_reflex(polygon, corner)) {
        if (beyond <= slack)
            add_brake(set, point, vt_edge_outward(edge), distance);
    } else if (past_end && vt_edge_along(vt_polygon_edge(polygon, corner), point) < -slack) {
        add_brake(set, point, v2_normalize(to_corner), distance);
    }
}

/* The tip of a notch meets a picture between two of its corners. */
static void add_tip_brakes(brakes *set, const vt_route_map *routes, vt_side side, vt_vec2 pivot)
{
    for (int i = 0; i < routes->tip_count; i++) {
        vt_vec2 to_tip = v2_sub(v2_sub(routes->tips[i], pivot), side.start);
        float along = v2_dot(to_tip, side.direction);
        float distance = v2_dot(to_tip, side.outward);
        if (along > 0.0f && along < side.length && distance > -4.0f * vt_edge_tolerance(pivot))
            add_brake(set, routes->tips[i], side.outward, distance);
    }
}

static vt_vec2 brake(const vt_confiner *confiner, const vt_footprint *footprint, vt_vec2 pivot,
                     brakes *set)
{
    const vt_boundary *boundary = &confiner->boundary;
    for (int i = 0; i < footprint->count; i++) {
        vt_vec2 point = vt_confiner_clamp(confiner, v2_add(pivot, footprint->corners[i]));
        vt_vec2 spoke = v2_sub(point, boundary->center);
        if (boundary->shape == VT_BOUNDARY_CIRCLE)
            add_brake(set, point, v2_normalize(spoke), boundary->radius - v2_length(spoke));
        for (int edge = 0; edge < boundary->corners.count; edge++)
            add_edge_brake(set, &boundary->corners, edge, point);
        if (footprint->count > 1)
            add_tip_brakes(set, &confiner->routes, vt_footprint_side(footprint, i), pivot);
    }
    return vt_half_planes_closest(&set->limits, set->move);
}

vt_vec2 vt_confiner_soften(const vt_confiner *confiner, const vt_footprint *footprint,
                           vt_vec2 pivot, vt_vec2 move)
{
    if (confiner->soft_width <= 0.0f)
        return move;
    brakes set = {move, confiner->soft_width, confiner->soft_min_scale};
    return brake(confiner, footprint, pivot, &set);
}

vt_vec2 vt_confiner_deflect(const vt_confiner *confiner, const vt_footprint *footprint,
                            vt_vec2 pivot, vt_vec2 velocity)
{
    brakes set = {.move = velocity};
    return brake(confiner, footprint, pivot, &set);
}
