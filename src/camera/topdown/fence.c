#include "camera/topdown/fence.h"

#include "camera/core/vector.h"
#include "camera/topdown/polygon.h"
#include "camera/topdown/ranges.h"

enum {
    MOST_BRAKES = VT_MAX_POLYGON_POINTS,
    HOLD_PASSES = 24
};

static bool same_corners(const vt_polygon *a, const vt_polygon *b)
{
    for (int i = 0; i < a->count && i < b->count; i++)
        if (a->items[i].x != b->items[i].x || a->items[i].y != b->items[i].y)
            return false;
    return a->count == b->count;
}

vt_status vt_fence_configure(vt_fence *fence, const vt_boundary_settings *settings,
                             const vt_region *region, vt_error *error)
{
    vt_status status = vt_table_validate(&vt_boundary_table, settings, error);
    if (status != VT_OK)
        return status;
    vt_boundary boundary;
    status = vt_boundary_from_settings(&boundary, settings, region, error);
    if (!same_corners(&boundary.corners, &fence->boundary.corners))
        vt_route_map_build(&fence->routes, &boundary.corners);
    fence->boundary = boundary;
    fence->soft_width = settings->soft_width;
    fence->soft_min_scale = settings->soft_min_scale;
    fence->holds = settings->holds;
    return status;
}

vt_vec2 vt_fence_clamp(const vt_fence *fence, vt_vec2 point)
{
    vt_vec3 inside = vt_boundary_clamp(&fence->boundary, v2_at_height(point, 0.0f));
    return (vt_vec2){glm_clamp(inside.x, -VT_WORLD_EXTENT, VT_WORLD_EXTENT),
                     glm_clamp(inside.y, -VT_WORLD_EXTENT, VT_WORLD_EXTENT)};
}

/* The ways back from each place where a footprint sticks out, summed for least squares. */
typedef struct overhang {
    vt_vec2 x_row, y_row, pull;
    float squared;
} overhang;

static void add_overhang(overhang *sum, vt_vec2 back)
{
    vt_vec2 normal = v2_normalize(back);
    sum->x_row = v2_add_scaled(sum->x_row, normal, normal.x);
    sum->y_row = v2_add_scaled(sum->y_row, normal, normal.y);
    sum->pull = v2_add(sum->pull, back);
    sum->squared += v2_dot(back, back);
}

static overhang overhang_at(const vt_fence *fence, const vt_footprint *footprint, vt_vec2 pivot)
{
    /* Damping keeps the step at zero along an edge, where nothing resists it. */
    const float damping = 0.01f;
    overhang sum = {.x_row = {damping, 0.0f}, .y_row = {0.0f, damping}};
    if (fence->routes.tip_count > 0) {
        for (int i = 0; i < fence->boundary.corners.count; i++)
            add_overhang(&sum, vt_footprint_escape(footprint, pivot, &fence->boundary.corners, i));
        return sum;
    }
    for (int i = 0; i < footprint->count; i++) {
        vt_vec2 corner = v2_add(pivot, footprint->corners[i]);
        add_overhang(&sum, v2_sub(vt_fence_clamp(fence, corner), corner));
    }
    return sum;
}

/* The shift that best cancels it: one Gauss-Newton step. */
static vt_vec2 correction_of(overhang sum)
{
    vt_vec2 solved = {v2_cross(sum.pull, sum.y_row), v2_cross(sum.x_row, sum.pull)};
    return v2_scale(solved, 1.0f / v2_cross(sum.x_row, sum.y_row));
}

vt_vec2 vt_fence_hold(const vt_fence *fence, const vt_footprint *footprint, vt_vec2 pivot)
{
    pivot = vt_fence_clamp(fence, pivot);
    if (footprint->count == 1)
        return pivot;
    overhang now = overhang_at(fence, footprint, pivot);
    vt_vec2 shift = correction_of(now);
    /* Taking only steps that help is what lets a view too large to fit come to rest. */
    for (int pass = 0; pass < HOLD_PASSES && now.squared > 0.0f; pass++) {
        vt_vec2 tried = vt_fence_slide(fence, pivot, v2_add(pivot, shift));
        overhang left = overhang_at(fence, footprint, tried);
        if (left.squared < now.squared) {
            pivot = tried;
            now = left;
            shift = correction_of(now);
        } else {
            shift = v2_scale(shift, 0.5f);
        }
    }
    return pivot;
}

/* Pressed against a circle, the angle between the spoke and the move shrinks so that the tangent of
 * its half decays as exp(-distance / radius). Being exact, this is the same in steps of any size.
 */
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

vt_vec2 vt_fence_slide(const vt_fence *fence, vt_vec2 from, vt_vec2 to)
{
    const vt_boundary *boundary = &fence->boundary;
    if (boundary->shape == VT_BOUNDARY_CIRCLE)
        to = slide_in_circle(boundary, from, to);
    else if (boundary->shape != VT_BOUNDARY_NONE)
        to = vt_polygon_slide(&boundary->corners, from, to);
    return vt_fence_clamp(fence, to);
}

/* Limits on a move's approach to the edges near it. As limits rather than factors, two edges that
 * face nearly the same way do not slow it twice. */
typedef struct brakes {
    vt_vec2 move;
    float width, min_scale;
    int count;
    vt_vec2 outward[MOST_BRAKES];
    float allowed[MOST_BRAKES];
} brakes;

static void add_brake(brakes *set, vt_vec2 point, vt_vec2 outward, float distance)
{
    float contact = 4.0f * vt_edge_tolerance(point);
    float freedom = ramp(distance, contact, fmaxf(set->width, contact));
    if (freedom >= 1.0f || set->count == MOST_BRAKES)
        return;
    float approach = fmaxf(v2_dot(set->move, outward), 0.0f);
    set->outward[set->count] = outward;
    set->allowed[set->count++] = approach * glm_lerp(set->min_scale, 1.0f, freedom);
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

static void add_brakes(brakes *set, const vt_boundary *boundary, vt_vec2 point)
{
    vt_vec2 spoke = v2_sub(point, boundary->center);
    if (boundary->shape == VT_BOUNDARY_CIRCLE)
        add_brake(set, point, v2_normalize(spoke), boundary->radius - v2_length(spoke));
    for (int i = 0; i < boundary->corners.count; i++)
        add_edge_brake(set, &boundary->corners, i, point);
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

/* The point of one limit's line that is closest to the move and keeps the limits before it. */
static vt_vec2 closest_on_limit(const brakes *set, int index)
{
    vt_vec2 origin = v2_scale(set->outward[index], set->allowed[index]);
    vt_vec2 tangent = {-set->outward[index].y, set->outward[index].x};
    float along = v2_dot(set->move, tangent);
    for (int i = 0; i < index; i++) {
        float slope = v2_dot(tangent, set->outward[i]);
        float room = set->allowed[i] - v2_dot(origin, set->outward[i]);
        if (fabsf(slope) > 1e-4f && along * slope > room)
            along = room / slope;
    }
    return v2_add_scaled(origin, tangent, along);
}

/* The closest move that keeps every limit. Braking for one edge after another would not do: in a
 * corner, each steers into the other. */
static vt_vec2 closest_allowed(const brakes *set)
{
    vt_vec2 best = set->move;
    for (int i = 0; i < set->count; i++)
        if (v2_dot(best, set->outward[i]) > set->allowed[i])
            best = closest_on_limit(set, i);
    return best;
}

static vt_vec2 brake(const vt_fence *fence, const vt_footprint *footprint, vt_vec2 pivot,
                     brakes *set)
{
    for (int i = 0; i < footprint->count; i++) {
        add_brakes(set, &fence->boundary,
                   vt_fence_clamp(fence, v2_add(pivot, footprint->corners[i])));
        if (footprint->count > 1)
            add_tip_brakes(set, &fence->routes, vt_footprint_side(footprint, i), pivot);
    }
    return closest_allowed(set);
}

vt_vec2 vt_fence_soften(const vt_fence *fence, const vt_footprint *footprint, vt_vec2 pivot,
                        vt_vec2 move)
{
    if (fence->soft_width <= 0.0f)
        return move;
    brakes set = {move, fence->soft_width, fence->soft_min_scale};
    return brake(fence, footprint, pivot, &set);
}

vt_vec2 vt_fence_deflect(const vt_fence *fence, const vt_footprint *footprint, vt_vec2 pivot,
                         vt_vec2 velocity)
{
    brakes set = {.move = velocity};
    return brake(fence, footprint, pivot, &set);
}
