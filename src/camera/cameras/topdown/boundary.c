#include <vantage/boundary.h>

#include "camera/cameras/topdown/polygon.h"
#include "camera/cameras/topdown/ranges.h"
#include "camera/core/checks.h"
#include "math/vector.h"
#include "text/diagnostic.h"

#include <float.h>
#include <string.h>

vt_status vt_region_set_points(vt_region *region, const vt_vec2 *points, size_t count)
{
    if (!region || (!points && count > 0))
        return VT_INVALID_ARGUMENT;
    if (count > VT_MAX_POLYGON_POINTS)
        return VT_FULL;
    for (size_t i = 0; i < count; i++)
        if (!v2_is_finite(points[i]))
            return VT_INVALID_ARGUMENT;
    if (count > 0)
        memmove(region->points.items, points, count * sizeof *points);
    region->points.count = (int)count;
    region->shape = VT_REGION_SPLINE;
    return VT_OK;
}

static void make_rectangle(vt_polygon *polygon, vt_vec2 center, vt_vec2 size)
{
    static const vt_vec2 shares[] = {{-0.5f, -0.5f}, {0.5f, -0.5f}, {0.5f, 0.5f}, {-0.5f, 0.5f}};
    polygon->count = 4;
    for (int i = 0; i < 4; i++)
        polygon->items[i] = v2_add(center, (vt_vec2){size.x * shares[i].x, size.y * shares[i].y});
}

static bool place_region(vt_polygon *corners, const vt_region *region, vt_error *error)
{
    if (vt_table_validate(&vt_region_table, region, error) != VT_OK)
        return false;
    if (region->shape == VT_REGION_BOX)
        make_rectangle(corners, (vt_vec2){0}, region->size);
    else
        *corners = region->points;

    vt_vec2 y_axis = heading_direction(region->rotation);
    vt_vec2 x_axis = v2_right(y_axis);
    for (int i = 0; i < corners->count; i++) {
        vt_vec2 *corner = &corners->items[i];
        vt_vec2 turned = v2_add_scaled(v2_scale(x_axis, corner->x * region->scale.x), y_axis,
                                       corner->y * region->scale.y);
        *corner = v2_add(v3_planar(region->position), turned);
        if (!is_in_world(v2_at_height(*corner, 0.0f)))
            return vt_fail(error, "it reaches more than 1000 km from the origin");
    }
    return vt_polygon_prepare(corners, error);
}

static vt_status unusable(vt_boundary *boundary, const char *what, vt_error *error)
{
    *boundary = (vt_boundary){0};
    vt_error_prepend(error, "%s is unusable: ", what);
    return VT_INVALID_SETTINGS;
}

vt_status vt_boundary_from_region(vt_boundary *boundary, const vt_region *region, vt_error *error)
{
    if (!boundary || !region)
        return vt_missing("boundary or its shape", error);
    *boundary = (vt_boundary){.shape = VT_BOUNDARY_REGION};
    return place_region(&boundary->corners, region, error)
               ? VT_OK
               : unusable(boundary, "the region", error);
}

vt_status vt_boundary_from_settings(vt_boundary *boundary, const vt_boundary_settings *settings,
                                    const vt_region *region, vt_error *error)
{
    if (!boundary || !settings)
        return vt_missing("boundary or its shape", error);
    *boundary = (vt_boundary){0};
    vt_status status = vt_table_validate(&vt_boundary_table, settings, error);
    if (status != VT_OK)
        return status;

    boundary->shape = settings->shape;
    switch (settings->shape) {
    case VT_BOUNDARY_CIRCLE:
        boundary->center = settings->center;
        boundary->radius = settings->radius;
        return VT_OK;
    case VT_BOUNDARY_RECTANGLE:
        make_rectangle(&boundary->corners, settings->center, settings->size);
        if (vt_polygon_prepare(&boundary->corners, NULL))
            return VT_OK;
        vt_error_set(error, "the rectangle has no area");
        return unusable(boundary, "boundary.size", error);
    case VT_BOUNDARY_POLYGON:
        boundary->corners = settings->points;
        return vt_polygon_prepare(&boundary->corners, error)
                   ? VT_OK
                   : unusable(boundary, "boundary.points", error);
    case VT_BOUNDARY_REGION:
        if (region && place_region(&boundary->corners, region, error))
            return VT_OK;
        if (!region)
            vt_error_set(error, "there is no region named '%s'", settings->region);
        return unusable(boundary, "boundary.region", error);
    default:
        return VT_OK;
    }
}

void vt_boundary_move(vt_boundary *boundary, vt_vec2 offset)
{
    if (boundary->shape == VT_BOUNDARY_CIRCLE)
        boundary->center = v2_add(boundary->center, offset);
    for (int i = 0; i < boundary->corners.count; i++)
        boundary->corners.items[i] = v2_add(boundary->corners.items[i], offset);
}

static bool constrains(const vt_boundary *boundary)
{
    if (!boundary || boundary->shape == VT_BOUNDARY_NONE)
        return false;
    int corners = boundary->corners.count;
    return boundary->shape == VT_BOUNDARY_CIRCLE ||
           (corners >= 3 && corners <= VT_MAX_POLYGON_POINTS);
}

static vt_vec3 made_finite(vt_vec3 point)
{
    return (vt_vec3){isfinite(point.x) ? point.x : 0.0f, isfinite(point.y) ? point.y : 0.0f,
                     isfinite(point.z) ? point.z : 0.0f};
}

/* cm to the closest point of the edge, which it writes; negative outside. */
static float depth(const vt_boundary *boundary, vt_vec2 point, vt_vec2 *closest)
{
    *closest = point;
    if (!constrains(boundary))
        return FLT_MAX;
    if (boundary->shape != VT_BOUNDARY_CIRCLE)
        return fmaxf(vt_polygon_depth(&boundary->corners, point, closest), -FLT_MAX);
    double x = (double)point.x - (double)boundary->center.x;
    double y = (double)point.y - (double)boundary->center.y;
    double distance = sqrt(x * x + y * y);
    double scale = distance > 0.0 ? (double)boundary->radius / distance : 0.0;
    *closest = (vt_vec2){(float)((double)boundary->center.x + x * scale),
                         (float)((double)boundary->center.y + y * scale)};
    return fmaxf((float)((double)boundary->radius - distance), -FLT_MAX);
}

bool vt_boundary_contains(const vt_boundary *boundary, vt_vec3 point)
{
    vt_vec2 closest;
    float inside = depth(boundary, v3_planar(made_finite(point)), &closest);
    return v3_is_finite(point) && inside >= -vt_edge_tolerance(closest);
}

vt_vec3 vt_boundary_clamp(const vt_boundary *boundary, vt_vec3 point)
{
    point = made_finite(point);
    vt_vec2 closest;
    float inside = depth(boundary, v3_planar(point), &closest);
    return inside >= -vt_edge_tolerance(closest) ? point : v2_at_height(closest, point.z);
}

float vt_boundary_distance_inside(const vt_boundary *boundary, vt_vec3 point)
{
    vt_vec2 closest;
    return depth(boundary, v3_planar(made_finite(point)), &closest);
}

bool vt_region_contains(const vt_region *region, vt_vec3 point)
{
    vt_boundary boundary;
    return vt_boundary_from_region(&boundary, region, NULL) == VT_OK &&
           vt_boundary_contains(&boundary, point);
}

static void outline_polygon(const vt_polygon *polygon, vt_vec2 *points, size_t count)
{
    double perimeter = 0.0;
    for (int i = 0; i < polygon->count; i++)
        perimeter += vt_polygon_edge(polygon, i).length;

    int index = 0;
    double passed = 0.0;
    vt_edge edge = vt_polygon_edge(polygon, 0);
    for (size_t i = 0; i < count; i++) {
        double distance = perimeter * (double)i / (double)count;
        while (distance > passed + edge.length) {
            passed += edge.length;
            edge = vt_polygon_edge(polygon, ++index);
        }
        points[i] = vt_edge_point(edge, distance - passed);
    }
}

vt_status vt_boundary_outline(const vt_boundary *boundary, vt_vec2 *points, size_t count)
{
    if (!boundary || !points || count < VT_MIN_OUTLINE_POINTS || count > VT_MAX_OUTLINE_POINTS)
        return VT_INVALID_ARGUMENT;
    if (!constrains(boundary))
        return VT_NOT_FOUND;
    if (boundary->shape != VT_BOUNDARY_CIRCLE) {
        outline_polygon(&boundary->corners, points, count);
        return VT_OK;
    }
    for (size_t i = 0; i < count; i++) {
        vt_vec2 spoke = heading_direction(90.0f - 360.0f * (float)i / (float)count);
        points[i] = v2_add_scaled(boundary->center, spoke, boundary->radius);
    }
    return VT_OK;
}
