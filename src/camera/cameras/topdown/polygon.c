#include "camera/cameras/topdown/polygon.h"

#include "math/vector.h"
#include "text/diagnostic.h"

#include <float.h>

float vt_edge_tolerance(vt_vec2 point)
{
    return 1e-3f + 2.0f * FLT_EPSILON * (fabsf(point.x) + fabsf(point.y));
}

static vt_vec2 corner_at(const vt_polygon *polygon, int index)
{
    if (index >= 0 && index < polygon->count)
        return polygon->items[index];
    int wrapped = index % polygon->count;
    return polygon->items[wrapped < 0 ? wrapped + polygon->count : wrapped];
}

vt_edge vt_polygon_edge(const vt_polygon *polygon, int index)
{
    vt_vec2 from = corner_at(polygon, index);
    vt_vec2 to = corner_at(polygon, index + 1);
    double dx = (double)to.x - (double)from.x;
    double dy = (double)to.y - (double)from.y;
    double length = fmax(sqrt(dx * dx + dy * dy), DBL_MIN);
    return (vt_edge){(double)from.x, (double)from.y, dx / length, dy / length, length};
}

double vt_edge_along(vt_edge edge, vt_vec2 point)
{
    return ((double)point.x - edge.x) * edge.dx + ((double)point.y - edge.y) * edge.dy;
}

double vt_edge_beyond(vt_edge edge, vt_vec2 point)
{
    return ((double)point.x - edge.x) * edge.dy - ((double)point.y - edge.y) * edge.dx;
}

vt_vec2 vt_edge_point(vt_edge edge, double along)
{
    return (vt_vec2){(float)(edge.x + edge.dx * along), (float)(edge.y + edge.dy * along)};
}

vt_vec2 vt_edge_outward(vt_edge edge)
{
    return (vt_vec2){(float)edge.dy, (float)-edge.dx};
}

bool vt_polygon_is_reflex(const vt_polygon *polygon, int corner)
{
    return vt_edge_beyond(vt_polygon_edge(polygon, corner - 1), corner_at(polygon, corner + 1)) > 0;
}

static bool is_same_point(vt_vec2 a, vt_vec2 b)
{
    return v2_distance(a, b) <= vt_edge_tolerance(a);
}

static bool line_parts(vt_edge line, vt_vec2 a, vt_vec2 b)
{
    double first = vt_edge_beyond(line, a);
    double second = vt_edge_beyond(line, b);
    double tolerance = (double)vt_edge_tolerance(a);
    return fmin(first, second) < -tolerance && fmax(first, second) > tolerance;
}

static bool edges_cross(const vt_polygon *polygon)
{
    for (int i = 0; i < polygon->count; i++) {
        vt_edge edge = vt_polygon_edge(polygon, i);
        for (int j = i + 2; j < polygon->count; j++)
            if (line_parts(edge, corner_at(polygon, j), corner_at(polygon, j + 1)) &&
                line_parts(vt_polygon_edge(polygon, j), corner_at(polygon, i),
                           corner_at(polygon, i + 1)))
                return true;
    }
    return false;
}

/* Area over perimeter, cm: about 0 for points in line, and negative when wound clockwise. */
static double signed_thickness(const vt_polygon *polygon)
{
    double area = 0.0;
    double perimeter = 0.0;
    for (int i = 0; i < polygon->count; i++) {
        vt_edge edge = vt_polygon_edge(polygon, i);
        area -= edge.length * vt_edge_beyond(edge, polygon->items[0]) / 2.0;
        perimeter += edge.length;
    }
    return area / perimeter;
}

bool vt_polygon_prepare(vt_polygon *polygon, vt_error *error)
{
    int kept = 0;
    for (int i = 0; i < polygon->count; i++)
        if (kept == 0 || !is_same_point(polygon->items[kept - 1], polygon->items[i]))
            polygon->items[kept++] = polygon->items[i];
    while (kept > 1 && is_same_point(polygon->items[kept - 1], polygon->items[0]))
        kept--;
    polygon->count = kept;

    if (polygon->count < 3)
        return vt_fail(error, "it has fewer than three different points");
    if (edges_cross(polygon))
        return vt_fail(error, "its edges cross");
    double thickness = signed_thickness(polygon);
    if (fabs(thickness) <= (double)vt_edge_tolerance(polygon->items[0]))
        return vt_fail(error, "its points are all in line");

    /* A clockwise polygon is reversed. */
    for (int low = 1, high = polygon->count - 1; thickness < 0.0 && low < high; low++, high--) {
        vt_vec2 corner = polygon->items[low];
        polygon->items[low] = polygon->items[high];
        polygon->items[high] = corner;
    }
    return true;
}

/* How far a value lies outside the span of two others. */
static float distance_outside(float value, float a, float b)
{
    return value - glm_clamp(value, glm_min(a, b), glm_max(a, b));
}

float vt_polygon_depth(const vt_polygon *polygon, vt_vec2 point, vt_vec2 *closest)
{
    /* The closest point is no further than the closest corner. That spares most edges the full
     * test. */
    float reach_squared = INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        vt_vec2 offset = v2_sub(polygon->items[i], point);
        reach_squared = glm_min(reach_squared, v2_dot(offset, offset));
    }

    double least_squared = DBL_MAX;
    bool inside = false;
    for (int i = 0; i < polygon->count; i++) {
        vt_vec2 from = polygon->items[i];
        vt_vec2 to = polygon->items[i + 1 < polygon->count ? i + 1 : 0];
        bool level = (from.y > point.y) != (to.y > point.y);
        vt_vec2 to_box = {distance_outside(point.x, from.x, to.x),
                          distance_outside(point.y, from.y, to.y)};
        if (!level && v2_dot(to_box, to_box) > 1.01f * reach_squared)
            continue;
        vt_edge edge = vt_polygon_edge(polygon, i);
        double along = vt_edge_along(edge, point);
        double beyond = vt_edge_beyond(edge, point);
        double foot = fmin(fmax(along, 0.0), edge.length);
        double squared = (along - foot) * (along - foot) + beyond * beyond;
        if (squared < least_squared) {
            least_squared = squared;
            *closest = vt_edge_point(edge, foot);
        }
        /* A ray to the east crosses an odd number of edges from inside. */
        if (level && beyond * edge.dy < 0.0)
            inside = !inside;
    }
    return (float)(inside ? sqrt(least_squared) : -sqrt(least_squared));
}

typedef struct crossing {
    int edge;
    double share; /* of the move */
    double along; /* the edge, cm */
} crossing;

/* Through the tip of a notch, a move leaves only if it is beyond both of the tip's edges. */
static bool clears_tip(const vt_polygon *polygon, int tip, int other_edge, vt_vec2 to)
{
    return vt_polygon_is_reflex(polygon, tip) &&
           vt_edge_beyond(vt_polygon_edge(polygon, other_edge), to) <=
               (double)vt_edge_tolerance(to);
}

static bool leaves_by(const vt_polygon *polygon, int index, vt_vec2 from, vt_vec2 to,
                      crossing *found)
{
    vt_edge edge = vt_polygon_edge(polygon, index);
    double slack = 2.0 * (double)vt_edge_tolerance(from);
    double start = vt_edge_beyond(edge, from);
    double end = vt_edge_beyond(edge, to);
    if (start > slack || end <= start || end <= (double)vt_edge_tolerance(to))
        return false;

    double share = fmax(0.0, -start / (end - start));
    double along = (1.0 - share) * vt_edge_along(edge, from) + share * vt_edge_along(edge, to);
    if (along < -slack || along > edge.length + slack ||
        (along < slack && clears_tip(polygon, index, index - 1, to)) ||
        (along > edge.length - slack && clears_tip(polygon, index + 1, index + 1, to)))
        return false;
    *found = (crossing){index, share, fmin(fmax(along, 0.0), edge.length)};
    return true;
}

static bool first_exit(const vt_polygon *polygon, vt_vec2 from, vt_vec2 to, crossing *first)
{
    *first = (crossing){.edge = -1, .share = DBL_MAX};
    vt_vec2 move = v2_sub(to, from);
    float margin = v2_length(move) * 1000.0f * vt_edge_tolerance(from);
    for (int i = 0; i < polygon->count; i++) {
        /* A quick test spares most edges the full one: both their ends are well to one side. */
        float start = v2_cross(move, v2_sub(polygon->items[i], from));
        float end = v2_cross(move, v2_sub(corner_at(polygon, i + 1), from));
        if ((start > margin && end > margin) || (start < -margin && end < -margin))
            continue;
        crossing found;
        if (leaves_by(polygon, i, from, to, &found) && found.share < first->share)
            *first = found;
    }
    return first->edge >= 0;
}

bool vt_polygon_sees(const vt_polygon *polygon, vt_vec2 from, vt_vec2 to)
{
    crossing unused;
    return !first_exit(polygon, from, to, &unused);
}

static double run_along(vt_edge edge, vt_vec2 move)
{
    return (double)move.x * edge.dx + (double)move.y * edge.dy;
}

/* Spends `*move` along the edges from `at` on, until it is used up, a corner traps it, or it comes
 * free round the tip of a notch. Returns the point reached. */
static vt_vec2 follow_edges(const vt_polygon *polygon, crossing at, vt_vec2 *move)
{
    vt_edge edge = vt_polygon_edge(polygon, at.edge);
    int way = run_along(edge, *move) > 0.0 ? 1 : -1;
    for (int passed = 0; passed < polygon->count; passed++) {
        double run = run_along(edge, *move) * way;
        double room = way > 0 ? edge.length - at.along : at.along;
        if (run <= room) {
            at.along += fmax(run, 0.0) * way;
            break;
        }
        *move = v2_scale(*move, (float)(1.0 - room / run));
        int corner = way > 0 ? at.edge + 1 : at.edge;
        at.edge += way;
        edge = vt_polygon_edge(polygon, at.edge);
        at.along = way > 0 ? 0.0 : edge.length;
        if (vt_polygon_is_reflex(polygon, corner) && v2_dot(*move, vt_edge_outward(edge)) <= 0.0f)
            return corner_at(polygon, corner);
    }
    *move = (vt_vec2){0};
    return vt_edge_point(edge, at.along);
}

vt_vec2 vt_polygon_slide(const vt_polygon *polygon, vt_vec2 from, vt_vec2 to)
{
    for (int bounces = 0; bounces < polygon->count; bounces++) {
        crossing at;
        if (!first_exit(polygon, from, to, &at))
            return to;
        vt_vec2 rest = v2_scale(v2_sub(to, from), (float)(1.0 - at.share));
        from = follow_edges(polygon, at, &rest);
        to = v2_add(from, rest);
    }
    return from;
}
