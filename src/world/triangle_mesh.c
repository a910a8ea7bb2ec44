#include "world/triangle_mesh.h"

#include "math/vector.h"
#include "world/convex.h"

#include <stdlib.h>

vt_vec3 triangle_normal(const vt_vec3 corners[3])
{
    return v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0]));
}

/* The limit is a share of the sides' product, so that rounding alone never passes it. */
bool triangle_has_area(const vt_vec3 corners[3])
{
    float sides = v3_distance(corners[0], corners[1]) * v3_distance(corners[0], corners[2]);
    return v3_length(triangle_normal(corners)) > 1e-6f * sides + 1e-12f;
}

vt_bounds triangle_bounds(const mesh_triangle *triangles, size_t count)
{
    vt_bounds bounds = {triangles->corners[0], triangles->corners[0]};
    for (size_t i = 0; i < count; i++)
        for (const vt_vec3 *at = triangles[i].corners; at < triangles[i].corners + 3; at++)
            bounds = bounds_union(bounds, (vt_bounds){*at, *at});
    return bounds;
}

triangle_mesh *triangle_mesh_create(mesh_triangle *triangles, size_t count)
{
    triangle_mesh *mesh = malloc(sizeof *mesh);
    if (!mesh) {
        free(triangles);
        return NULL;
    }
    *mesh = (triangle_mesh){triangles, count};
    if (!bvh_reserve(&mesh->tree, count)) {
        triangle_mesh_destroy(mesh);
        return NULL;
    }
    for (size_t i = 0; i < count; i++)
        mesh->tree.items[i].bounds = triangle_bounds(&triangles[i], 1);
    bvh_build(&mesh->tree, count);
    mesh->bounds = mesh->tree.nodes[0].bounds;
    return mesh;
}

void triangle_mesh_destroy(triangle_mesh *mesh)
{
    if (!mesh)
        return;
    bvh_free(&mesh->tree);
    free(mesh->triangles);
    free(mesh);
}

/* ---- A solid that has been moved ---- */

static vt_vec3 starting_base(const triangle_mesh *mesh)
{
    return v2_at_height(v3_planar(bounds_center(mesh->bounds)), mesh->bounds.min.z);
}

solid_form triangle_mesh_form(const triangle_mesh *mesh)
{
    return (solid_form){.shape = SHAPE_MESH,
                        .base = starting_base(mesh),
                        .size = v3_sub(mesh->bounds.max, mesh->bounds.min)};
}

static vt_vec3 turned_clockwise(vt_vec3 v, float degrees)
{
    vt_vec2 ahead = heading_direction(degrees);
    return v2_at_height(v2_add_scaled(v2_scale(ahead, v.y), v2_right(ahead), v.x), v.z);
}

/* Exact when it has not moved, so that neighbouring solids still meet corner to corner. */
static vt_vec3 carried(vt_vec3 point, vt_vec3 from, vt_vec3 to, float degrees)
{
    if (degrees == 0.0f)
        return v3_add(point, v3_sub(to, from));
    return v3_add(to, turned_clockwise(v3_sub(point, from), degrees));
}

vt_vec3 mesh_point_in_world(const solid *owner, vt_vec3 corner)
{
    return carried(corner, starting_base(owner->mesh), owner->form.base, owner->form.heading);
}

static vt_vec3 world_point_in_mesh(const solid *owner, vt_vec3 point)
{
    return carried(point, owner->form.base, starting_base(owner->mesh), -owner->form.heading);
}

/* ---- Queries ---- */

bool sweep_solid(const solid *owner, const vt_sweep *sweep, vt_hit *hit)
{
    const triangle_mesh *mesh = owner->mesh;
    if (!mesh)
        return sweep_form(&owner->form, sweep, hit);
    float radius = sweep->radius;
    vt_sweep local = {world_point_in_mesh(owner, sweep->from),
                      world_point_in_mesh(owner, sweep->to), radius};
    bvh_walk walk = bvh_along(&mesh->tree, local.from, local.to, (vt_vec3){radius, radius, radius});
    bool found = false;
    for (size_t i = 0; bvh_next(&walk, found ? hit->fraction : 1.0f, &i);) {
        vt_hit candidate;
        if (!sweep_either_side(mesh->triangles[i].corners, &local, &candidate) ||
            (found && !hit_comes_before(&candidate, hit)))
            continue;
        *hit = candidate;
        found = true;
        if (hit->started_inside)
            break;
    }
    if (found)
        hit->normal = turned_clockwise(hit->normal, owner->form.heading);
    return found;
}

triangle_search triangles_near(const solid *solids, const bvh *tree, vt_vec3 origin, float radius,
                               float low, float high)
{
    vt_vec3 middle = {origin.x, origin.y, origin.z + 0.5f * (low + high)};
    vt_vec3 half_size = {radius, radius, 0.5f * (high - low)};
    return (triangle_search){.solids = solids,
                             .among_solids = bvh_along(tree, middle, middle, half_size),
                             .origin = origin,
                             .middle = middle,
                             .half_size = half_size};
}

void triangle_search_enter(triangle_search *search, const solid *owner)
{
    bool stops_bodies = owner->mesh && (owner->channels & CHANNEL_BIT(VT_CHANNEL_PAWN));
    search->owner = stops_bodies ? owner : NULL;
    if (!stops_bodies)
        return;
    vt_vec3 middle = world_point_in_mesh(owner, search->middle);
    search->in_mesh = bvh_along(&owner->mesh->tree, middle, middle, search->half_size);
}

bool next_triangle(triangle_search *search, vt_vec3 corners[3])
{
    size_t index = 0;
    while (!search->owner || !bvh_next(&search->in_mesh, 1.0f, &index)) {
        if (!bvh_next(&search->among_solids, 1.0f, &index))
            return false;
        if (!search->solids[index].moving)
            triangle_search_enter(search, &search->solids[index]);
    }
    const vt_vec3 *stored = search->owner->mesh->triangles[index].corners;
    for (size_t i = 0; i < 3; i++)
        corners[i] = v3_sub(mesh_point_in_world(search->owner, stored[i]), search->origin);
    return true;
}

vt_vec3 triangle_nearest_to_axis(const vt_vec3 corners[3])
{
    /* Each corner weighs as the area between the axis and the opposite side. Doubles hold these
     * products exactly, so of two neighbours at least one meets the axis. */
    double total = 0.0;
    double height = 0.0;
    int positive = 0;
    int negative = 0;
    vt_vec3 nearest = corners[0];
    for (size_t i = 0; i < 3; i++) {
        vt_vec3 from = corners[(i + 1) % 3];
        vt_vec3 to = corners[(i + 2) % 3];
        double weight = (double)from.x * (double)to.y - (double)from.y * (double)to.x;
        positive += weight > 0.0;
        negative += weight < 0.0;
        total += weight;
        height += weight * (double)corners[i].z;

        vt_vec2 side = v3_planar(v3_sub(to, from));
        vt_vec3 point =
            v3_lerp(from, to, ramp(-v2_dot(v3_planar(from), side), 0.0f, v2_dot(side, side)));
        if (v2_dot(v3_planar(point), v3_planar(point)) <
            v2_dot(v3_planar(nearest), v3_planar(nearest)))
            nearest = point;
    }
    bool meets_axis = (positive > 0) != (negative > 0);
    return meets_axis ? (vt_vec3){0.0f, 0.0f, (float)(height / total)} : nearest;
}
