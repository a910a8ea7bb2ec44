#include "render/landscape.h"

#include "camera/core/vector.h"

#include <stdlib.h>

static const float freeboard = 120.0f;   /* cm from the sea up to the lowest walkable ground */
static const float beach_height = 70.0f; /* cm above the sea */

/* The heights between which colours run, cm. */
typedef struct relief {
    float sea, low, high;
} relief;

/* One triangle's view of an edge. Sorting brings the two views of each edge together. */
typedef struct half_edge {
    vt_vec3 from, to;
    vt_vec3 normal;
} half_edge;

float landscape_random(uint32_t seed)
{
    for (int round = 0; round < 3; round++)
        seed = (seed ^ seed >> 15U) * 0x2C1B3C6DU + 0x9E3779B9U;
    return (float)(seed >> 8U) / 16777216.0f;
}

paint landscape_water(float depth)
{
    float deep = ease_in_out(ramp(depth, -60.0f, 260.0f));
    return paint_unlit(v3_lerp(color_of(COLOR_SHALLOWS), color_of(COLOR_SEA), deep));
}

float landscape_sea_level(const map *level)
{
    const terrain *ground = &level->ground;
    float lowest = ground->bounds.max.z;
    for (size_t i = 0; i < ground->triangle_count; i++) {
        for (size_t corner = 0; corner < 3; corner++) {
            vt_vec3 point = ground->mesh[i].corners[corner];
            if (point.z < lowest && map_contains(level, v3_planar(point)))
                lowest = point.z;
        }
    }
    for (int i = 0; i < level->edge.count; i++)
        lowest = fminf(lowest, terrain_height(ground, level->edge.items[i]));
    return lowest - freeboard;
}

static vt_vec3 normal_of(const terrain_triangle *triangle)
{
    const vt_vec3 *corners = triangle->corners;
    return v3_normalize(v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0])));
}

static vt_vec3 ground_color(relief heights, float z, vt_vec3 normal)
{
    vt_vec3 grass = v3_lerp(color_of(COLOR_LOW_GRASS), color_of(COLOR_HIGH_GRASS),
                            ramp(z, heights.low, fmaxf(heights.high, heights.low + 600.0f)));
    float beach = 1.0f - ramp(z - heights.sea, beach_height, freeboard);
    float bare = 1.0f - ramp(normal.z, 0.76f, 0.88f); /* from 28 to 40 degrees */
    return v3_lerp(v3_lerp(grass, color_of(COLOR_SAND), beach), color_of(COLOR_ROCK), bare);
}

static void add_ground(mesh *shapes, const terrain_triangle *triangle, relief heights)
{
    vt_vec3 normal = normal_of(triangle);
    lighting light = lighting_for(normal);
    mesh_vertex corners[3];
    for (size_t i = 0; i < 3; i++) {
        vt_vec3 point = triangle->corners[i];
        corners[i] = (mesh_vertex){point, paint_lit(ground_color(heights, point.z, normal), light)};
    }
    mesh_add_polygon(shapes, corners, 3);
}

/* The water over the part of a triangle that is under the sea, with the shore as an edge. */
static void add_shallows(mesh *shapes, const terrain_triangle *triangle, float sea)
{
    mesh_vertex corners[4];
    vt_vec3 shore[2];
    size_t count = 0;
    size_t crossings = 0;
    for (size_t i = 0; i < 3; i++) {
        vt_vec3 here = triangle->corners[i];
        vt_vec3 next = triangle->corners[(i + 1) % 3];
        if (here.z < sea)
            corners[count++] = (mesh_vertex){{here.x, here.y, sea}, landscape_water(sea - here.z)};
        if ((here.z < sea) != (next.z < sea)) {
            shore[crossings] = v3_lerp(here, next, (sea - here.z) / (next.z - here.z));
            corners[count++] = (mesh_vertex){shore[crossings++], landscape_water(0.0f)};
        }
    }
    mesh_add_polygon(shapes, corners, count);
    if (crossings == 2)
        mesh_add_edge(shapes, shore[0], shore[1]);
}

static int compare_places(vt_vec3 a, vt_vec3 b)
{
    if (a.x != b.x)
        return a.x < b.x ? -1 : 1;
    return (a.y > b.y) - (a.y < b.y);
}

static int compare_edges(const void *first, const void *second)
{
    const half_edge *a = first;
    const half_edge *b = second;
    int order = compare_places(a->from, b->from);
    return order ? order : compare_places(a->to, b->to);
}

static void list_half_edges(const terrain *ground, half_edge *edges)
{
    for (size_t i = 0; i < 3 * ground->triangle_count; i++) {
        const terrain_triangle *triangle = &ground->mesh[i / 3];
        vt_vec3 a = triangle->corners[i % 3];
        vt_vec3 b = triangle->corners[(i + 1) % 3];
        bool ordered = compare_places(a, b) < 0;
        edges[i] = (half_edge){ordered ? a : b, ordered ? b : a, normal_of(triangle)};
    }
}

/* Only where the ground folds can it show a step in colour or stand against something else. */
static void add_creases(mesh *shapes, const terrain *ground, float sea)
{
    size_t count = 3 * ground->triangle_count;
    half_edge *edges = malloc(count * sizeof *edges);
    if (!edges)
        return;
    list_half_edges(ground, edges);
    qsort(edges, count, sizeof *edges, compare_edges);
    for (size_t i = 1; i < count; i++) {
        const half_edge *edge = &edges[i];
        if (compare_edges(edge - 1, edge) == 0 && fmaxf(edge->from.z, edge->to.z) > sea &&
            v3_dot(edge[-1].normal, edge->normal) < 0.985f)
            mesh_add_edge(shapes, edge->from, edge->to);
    }
    free(edges);
}

void landscape_add_land(mesh *shapes, const map *level)
{
    const terrain *ground = &level->ground;
    float sea = landscape_sea_level(level);
    relief heights = {sea, sea + freeboard, ground->bounds.max.z};
    for (size_t i = 0; i < ground->triangle_count; i++) {
        const vt_vec3 *corners = ground->mesh[i].corners;
        add_shallows(shapes, &ground->mesh[i], sea);
        if (fmaxf(corners[0].z, fmaxf(corners[1].z, corners[2].z)) >= sea)
            add_ground(shapes, &ground->mesh[i], heights);
    }
    add_creases(shapes, ground, sea);
}
