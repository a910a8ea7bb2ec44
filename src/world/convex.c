/* Along a line, the distance to a convex shape is a convex function, so Newton's method closes on
 * the first contact from outside and never steps past it. Each shape only has to give its distance.
 * The maths is in doubles because one triangle of the ground may be 20 km long. */
#include "world/convex.h"

#include "math/vector.h"

enum {
    MAX_NEWTON_STEPS = 40
};

#define CONVERGED 1e-6 /* cm */

typedef struct point {
    double x, y, z;
} point;

/* From a shape's surface to a point; negative inside. */
typedef struct gap {
    double distance;
    point normal;
} gap;

typedef gap gap_fn(const void *shape, point at);

static point point_of(vt_vec3 v)
{
    return (point){(double)v.x, (double)v.y, (double)v.z};
}

static vt_vec3 vec3_of(point p)
{
    return (vt_vec3){(float)p.x, (float)p.y, (float)p.z};
}

static point scaled(point p, double factor)
{
    return (point){p.x * factor, p.y * factor, p.z * factor};
}

static point plus(point a, point b)
{
    return (point){a.x + b.x, a.y + b.y, a.z + b.z};
}

static point minus(point a, point b)
{
    return (point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static double dot(point a, point b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static point cross(point a, point b)
{
    return (point){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static point unit(point p)
{
    return scaled(p, 1.0 / sqrt(dot(p, p)));
}

static bool first_contact(gap_fn *gap_to, const void *shape, point from, point to, float radius,
                          vt_hit *hit)
{
    point travel = minus(to, from);
    double share = 0.0;
    for (int step = 0; step < MAX_NEWTON_STEPS; step++) {
        gap here = gap_to(shape, plus(from, scaled(travel, share)));
        double clearance = here.distance - (double)radius;
        double approach = -dot(here.normal, travel);
        bool inside = step == 0 && clearance < -TOUCH_DISTANCE;
        if (inside || (clearance <= CONVERGED && approach > CONVERGED)) {
            *hit = (vt_hit){VT_NO_ID, (float)fmin(share, 1.0), vec3_of(here.normal), inside};
            return true;
        }
        if (approach <= CONVERGED || clearance > approach * (1.0 - share) + CONVERGED)
            return false;
        share += clearance / approach;
    }
    return false;
}

/* ---- Flat convex polygons ---- */

typedef struct polygon {
    int count;
    point corners[4]; /* anticlockwise about `up` */
    point up;         /* unit length */
} polygon;

/* Within the polygon's plane, in which `at` lies. */
static gap polygon_gap(const polygon *shape, point at)
{
    gap nearest_line = {-HUGE_VAL};
    point nearest_way = {0};
    double least_squared = HUGE_VAL;
    for (int i = 0; i < shape->count; i++) {
        point start = shape->corners[i];
        point side = minus(shape->corners[i + 1 < shape->count ? i + 1 : 0], start);
        point outward = unit(cross(side, shape->up));
        double beyond = dot(minus(at, start), outward);
        if (beyond > nearest_line.distance)
            nearest_line = (gap){beyond, outward};
        if (beyond <= 0.0)
            continue;
        point offset = minus(at, start);
        double share = dot(offset, side) / dot(side, side);
        share = share < 0.0 ? 0.0 : share;
        point way = minus(offset, scaled(side, share > 1.0 ? 1.0 : share)); /* from the side */
        if (dot(way, way) < least_squared) {
            least_squared = dot(way, way);
            nearest_way = way;
        }
    }
    if (nearest_line.distance <= CONVERGED)
        return nearest_line;
    return (gap){sqrt(least_squared), unit(nearest_way)};
}

/* The polygon, whose plane passes through the origin, thickened by `half_depth` either way. */
typedef struct prism {
    polygon section;
    double half_depth;
} prism;

static gap prism_gap(const void *shape, point at)
{
    const prism *solid_prism = shape;
    point up = solid_prism->section.up;
    double height = dot(at, up);
    gap side = polygon_gap(&solid_prism->section, minus(at, scaled(up, height)));
    gap end = {fabs(height) - solid_prism->half_depth,
               scaled(up, height < -CONVERGED ? -1.0 : 1.0)};
    if (side.distance <= CONVERGED || end.distance <= CONVERGED)
        return side.distance > end.distance ? side : end;
    point way = plus(scaled(side.normal, side.distance), scaled(end.normal, end.distance));
    return (gap){sqrt(dot(way, way)), unit(way)};
}

/* The polygon, which stands in the XZ plane and is the same on both sides, spun about Z. */
static gap spun_gap(const void *shape, point at)
{
    double radius = sqrt(at.x * at.x + at.y * at.y);
    point outward = radius > 0.0 ? (point){at.x / radius, at.y / radius, 0.0} : (point){1.0};
    gap flat = polygon_gap(shape, (point){radius, 0.0, at.z});
    outward = scaled(outward, flat.normal.x);
    return (gap){flat.distance, {outward.x, outward.y, flat.normal.z}};
}

/* ---- Pieces, in their own frame: X across and Y ahead, from the middle of the base ---- */

static prism prism_of(const solid_form *piece)
{
    point size = point_of(piece->size);
    double x = 0.5 * size.x;
    double y = 0.5 * size.y;
    if (piece->shape == SHAPE_WEDGE)
        return (prism){{3, {{0, -y, 0}, {0, y, 0}, {0, y, size.z}}, {1, 0, 0}}, x};
    if (piece->shape == SHAPE_BRACKET)
        return (prism){{3, {{0, y, 0}, {0, y, size.z}, {0, -y, size.z}}, {1, 0, 0}}, x};
    if (piece->shape == SHAPE_ROOF || piece->shape == SHAPE_CONE)
        return (prism){{3, {{-x, 0, 0}, {x, 0, 0}, {0, 0, size.z}}, {0, -1, 0}}, y};
    return (prism){{4, {{-x, 0, 0}, {x, 0, 0}, {x, 0, size.z}, {-x, 0, size.z}}, {0, -1, 0}}, y};
}

/* Turns a vector anticlockwise, from the heading with this direction to north. */
static point turned(point p, double east, double north)
{
    return (point){p.x * north - p.y * east, p.x * east + p.y * north, p.z};
}

static bool sweep_piece(const solid_form *piece, const vt_sweep *sweep, vt_hit *hit)
{
    double angle = (double)piece->heading * (GLM_PI / 180.0);
    double east = sin(angle);
    double north = cos(angle);
    point from = turned(minus(point_of(sweep->from), point_of(piece->base)), east, north);
    point to = turned(minus(point_of(sweep->to), point_of(piece->base)), east, north);
    prism shape = prism_of(piece);
    bool found = solid_is_round(piece)
                     ? first_contact(spun_gap, &shape.section, from, to, sweep->radius, hit)
                     : first_contact(prism_gap, &shape, from, to, sweep->radius, hit);
    if (found)
        hit->normal = vec3_of(turned(point_of(hit->normal), -east, north));
    return found;
}

bool hit_comes_before(const vt_hit *hit, const vt_hit *other)
{
    if (hit->fraction != other->fraction)
        return hit->fraction < other->fraction;
    if (hit->started_inside != other->started_inside)
        return hit->started_inside;
    return hit->id < other->id;
}

bool sweep_form(const solid_form *form, const vt_sweep *sweep, vt_hit *hit)
{
    solid_form pieces[MAX_SOLID_PIECES];
    size_t count = solid_pieces(form, pieces);
    bool found = false;
    for (size_t i = 0; i < count; i++) {
        vt_hit candidate;
        if (sweep_piece(&pieces[i], sweep, &candidate) &&
            (!found || hit_comes_before(&candidate, hit))) {
            *hit = candidate;
            found = true;
        }
    }
    return found;
}

/* ---- Triangles, about their first corner ---- */

/* Heights are above the triangle's plane. The rim has some slack, so that no ray slips between two
 * neighbours. */
static bool ray_crosses(const polygon *triangle, point from, point to, vt_hit *hit)
{
    double from_height = dot(from, triangle->up);
    double to_height = dot(to, triangle->up);
    if (from_height < -TOUCH_DISTANCE || from_height - to_height < CONVERGED)
        return false;
    double share = from_height > 0.0 ? fmin(from_height / (from_height - to_height), 1.0) : 0.0;
    point crossing = plus(from, scaled(minus(to, from), share));
    *hit = (vt_hit){VT_NO_ID, (float)share, vec3_of(triangle->up), false};
    return polygon_gap(triangle, crossing).distance <= TOUCH_DISTANCE;
}

static bool sweep_sheet(const vt_vec3 corners[3], bool two_sided, const vt_sweep *sweep,
                        vt_hit *hit)
{
    point origin = point_of(corners[0]);
    point second = minus(point_of(corners[1]), origin);
    point third = minus(point_of(corners[2]), origin);
    point up = unit(cross(second, third));
    point from = minus(point_of(sweep->from), origin);
    point to = minus(point_of(sweep->to), origin);
    prism sheet = {{3, {{0}, second, third}, up}, 0.0};
    if (two_sided && dot(from, up) < -TOUCH_DISTANCE) {
        up = scaled(up, -1.0);
        sheet.section = (polygon){3, {{0}, third, second}, up};
    }
    double reach = (double)sweep->radius + CONVERGED;
    if (dot(from, up) > reach && dot(to, up) > reach)
        return false;
    if (sweep->radius <= 0.0f)
        return ray_crosses(&sheet.section, from, to, hit);
    return first_contact(prism_gap, &sheet, from, to, sweep->radius, hit);
}

bool sweep_triangle(const terrain_triangle *triangle, const vt_sweep *sweep, vt_hit *hit)
{
    return sweep_sheet(triangle->corners, false, sweep, hit);
}

bool sweep_either_side(const vt_vec3 corners[3], const vt_sweep *sweep, vt_hit *hit)
{
    return sweep_sheet(corners, true, sweep, hit);
}
