#include "camera/cameras/topdown/footprint.h"

#include "camera/cameras/topdown/polygon.h"
#include "camera/cameras/topdown/ranges.h"
#include "math/vector.h"

/* cm of overlap that still count as a touch, besides rounding. */
static const float touch_depth = 0.05f;

/* A shape's projection onto an axis. */
typedef struct interval {
    vt_vec2 axis;
    float low, high;
} interval;

static vt_vec2 left_of(vt_vec2 direction)
{
    return (vt_vec2){-direction.y, direction.x};
}

vt_side vt_footprint_side(const vt_footprint *footprint, int index)
{
    vt_vec2 start = footprint->corners[index];
    vt_vec2 run = v2_sub(footprint->corners[(index + 1) % footprint->count], start);
    return (vt_side){start, v2_normalize(run), left_of(v2_normalize(run)), v2_length(run)};
}

static interval swept_interval(const vt_footprint *footprint, vt_vec2 move, vt_vec2 axis)
{
    interval span = {axis, INFINITY, -INFINITY};
    for (int i = 0; i < footprint->count; i++) {
        span.low = fminf(span.low, v2_dot(footprint->corners[i], axis));
        span.high = fmaxf(span.high, v2_dot(footprint->corners[i], axis));
    }
    span.low += fminf(v2_dot(move, axis), 0.0f);
    span.high += fmaxf(v2_dot(move, axis), 0.0f);
    return span;
}

vt_vec2 vt_footprint_escape(const vt_footprint *footprint, vt_vec2 pivot, const vt_polygon *polygon,
                            int edge_index)
{
    vt_edge edge = vt_polygon_edge(polygon, edge_index);
    float tolerance = vt_edge_tolerance(pivot);
    float beyond = (float)vt_edge_beyond(edge, pivot);
    vt_vec2 outward = vt_edge_outward(edge);
    float least = beyond + swept_interval(footprint, (vt_vec2){0}, outward).high;
    if (beyond > 2.0f * tolerance || least <= tolerance)
        return (vt_vec2){0};

    vt_vec2 first = v2_sub(vt_edge_point(edge, 0.0), pivot);
    vt_vec2 last = v2_sub(vt_edge_point(edge, edge.length), pivot);
    for (int i = 0; i < footprint->count; i++) {
        vt_side side = vt_footprint_side(footprint, i);
        if (v2_is_zero(side.outward))
            continue;
        bool last_is_deeper = v2_dot(last, side.outward) < v2_dot(first, side.outward);
        float clearance = v2_dot(last_is_deeper ? last : first, side.outward);
        float depth = v2_dot(side.start, side.outward) - clearance;
        if (depth <= tolerance)
            return (vt_vec2){0};
        /* A side can back off the tip of a notch, unless the pivot has already passed that. */
        if (depth < least && clearance > 0.0f &&
            vt_polygon_is_reflex(polygon, edge_index + last_is_deeper)) {
            least = depth;
            outward = side.outward;
        }
    }
    return v2_scale(outward, -least);
}

static bool separates(interval span, vt_vec2 first, vt_vec2 last, float slack)
{
    float one = v2_dot(first, span.axis);
    float other = v2_dot(last, span.axis);
    return !v2_is_zero(span.axis) &&
           (fminf(one, other) >= span.high - slack || fmaxf(one, other) <= span.low + slack);
}

/* The separating axis test, on the footprint swept along the move and each edge. */
bool vt_footprint_passes(const vt_footprint *footprint, const vt_polygon *polygon, vt_vec2 from,
                         vt_vec2 to)
{
    vt_vec2 move = v2_sub(to, from);
    float slack = touch_depth + 4.0f * fmaxf(vt_edge_tolerance(from), vt_edge_tolerance(to));
    interval spans[VT_FOOTPRINT_CORNERS + 1];
    for (int i = 0; i < footprint->count; i++)
        spans[i] = swept_interval(footprint, move, vt_footprint_side(footprint, i).outward);
    spans[footprint->count] = swept_interval(footprint, move, left_of(v2_normalize(move)));

    for (int i = 0; i < polygon->count; i++) {
        vt_vec2 first = v2_sub(polygon->items[i], from);
        vt_vec2 last = v2_sub(polygon->items[(i + 1) % polygon->count], from);
        bool apart = false;
        for (int j = 0; j <= footprint->count && !apart; j++)
            apart = separates(spans[j], first, last, slack);
        if (apart)
            continue;
        vt_vec2 across = left_of(v2_normalize(v2_sub(last, first)));
        if (!separates(swept_interval(footprint, move, across), first, last, slack))
            return false;
    }
    return true;
}
