#include "render/landscape.h"

#include "math/vector.h"

#include <stdlib.h>

static const float shore_rise = 120.0f;  /* cm from the sea up to the lowest walkable ground */
static const float beach_height = 85.0f; /* cm above the sea */
static const float foam_depth = 22.0f;   /* cm */

typedef enum ground_cover {
    COVER_SAND,
    COVER_GRASS,
    COVER_ROCK
} ground_cover;

/* The part of a triangle between two heights. */
typedef struct slice {
    mesh_vertex corners[5];
    size_t count;
} slice;

/* The heights between which colours run, cm. */
typedef struct relief {
    float sea, low, high;
} relief;

/* One triangle's view of an edge. Sorting brings the two views of each edge together. */
typedef struct half_edge {
    vt_vec3 from, to;
    vt_vec3 normal;
} half_edge;

vertex_color landscape_water(float depth)
{
    float deep = ramp(depth, 0.0f, LANDSCAPE_OPEN_SEA_DEPTH);
    return unlit_color(v3_lerp(color_of(COLOR_SHALLOWS), color_of(COLOR_SEA), deep));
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
    return lowest - shore_rise;
}

/* Where an edge meets a height. Either order of its ends gives one point, so no crack shows. */
static vt_vec3 crossing(vt_vec3 a, vt_vec3 b, float level)
{
    vt_vec3 low = a.z < b.z ? a : b;
    vt_vec3 high = a.z < b.z ? b : a;
    return v3_lerp(low, high, (level - low.z) / (high.z - low.z));
}

static slice slice_of(const terrain_triangle *triangle, float low, float high)
{
    slice part = {0};
    for (size_t i = 0; i < 3; i++) {
        vt_vec3 here = triangle->corners[i];
        vt_vec3 next = triangle->corners[(i + 1) % 3];
        if (here.z >= low && here.z < high)
            part.corners[part.count++].position = here;
        const float levels[] = {here.z < next.z ? low : high, here.z < next.z ? high : low};
        for (size_t j = 0; j < 2; j++)
            if ((here.z < levels[j]) != (next.z < levels[j]))
                part.corners[part.count++].position = crossing(here, next, levels[j]);
    }
    return part;
}

/* The line along which a triangle meets a height, if it does, drawn at height `z`. */
static void add_contour(mesh *shapes, const terrain_triangle *triangle, float level, float z)
{
    vt_vec3 ends[2];
    size_t count = 0;
    for (size_t i = 0; i < 3; i++) {
        vt_vec3 here = triangle->corners[i];
        vt_vec3 next = triangle->corners[(i + 1) % 3];
        if ((here.z < level) != (next.z < level))
            ends[count++] = v2_at_height(v3_planar(crossing(here, next, level)), z);
    }
    if (count == 2)
        mesh_add_edge(shapes, ends[0], ends[1]);
}

/* Water over the ground between two depths; `foam` whitens it. */
static void add_water(mesh *shapes, const terrain_triangle *triangle, float sea, vt_vec2 depths,
                      bool foam)
{
    slice part = slice_of(triangle, sea - depths.y, sea - depths.x);
    for (mesh_vertex *corner = part.corners; corner < part.corners + part.count; corner++) {
        corner->color =
            foam ? unlit_color(color_of(COLOR_WHITE)) : landscape_water(sea - corner->position.z);
        corner->position.z = sea;
    }
    mesh_add_polygon(shapes, part.corners, part.count);
}

static vt_vec3 ground_color(ground_cover cover, relief heights, float z)
{
    float height = ramp(z, heights.low, fmaxf(heights.high, heights.low + 600.0f));
    if (cover == COVER_SAND)
        return color_of(COLOR_SAND);
    if (cover == COVER_ROCK)
        return v3_lerp(color_of(COLOR_LOW_ROCK), color_of(COLOR_HIGH_ROCK), height);
    return v3_lerp(color_of(COLOR_LOW_GRASS), color_of(COLOR_HIGH_GRASS), height);
}

static void add_cover(mesh *shapes, slice part, ground_cover cover, relief heights, lighting light)
{
    for (mesh_vertex *corner = part.corners; corner < part.corners + part.count; corner++)
        corner->color = lit_color(ground_color(cover, heights, corner->position.z), light);
    mesh_add_polygon(shapes, part.corners, part.count);
}

/* Covers meet at a sharp line: mixing their colours would make mud. */
static void add_part(mesh *shapes, const terrain_triangle *part, bool is_rock, relief heights,
                     lighting light)
{
    float beach = heights.sea + beach_height;
    add_cover(shapes, slice_of(part, beach, INFINITY), is_rock ? COVER_ROCK : COVER_GRASS, heights,
              light);
    add_cover(shapes, slice_of(part, heights.sea, beach), COVER_SAND, heights, light);
    if (!is_rock)
        add_contour(shapes, part, beach, beach);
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

/* Only where grass meets rock, or at a sharp fold, does the ground show a step worth smoothing. */
static bool is_crease(vt_vec3 normal, vt_vec3 other)
{
    return is_rock_face(normal) != is_rock_face(other) || v3_dot(normal, other) < 0.95f;
}

static void add_creases(mesh *shapes, const terrain *ground, float sea)
{
    size_t count = 3 * ground->triangle_count;
    half_edge *edges = count > 0 ? malloc(count * sizeof *edges) : NULL;
    if (!edges)
        return;

    for (size_t i = 0; i < count; i++) {
        const terrain_triangle *triangle = &ground->mesh[i / 3];
        vt_vec3 a = triangle->corners[i % 3];
        vt_vec3 b = triangle->corners[(i + 1) % 3];
        bool ordered = compare_places(a, b) < 0;
        edges[i] = (half_edge){ordered ? a : b, ordered ? b : a, face_normal(triangle->corners)};
    }

    qsort(edges, count, sizeof *edges, compare_edges);
    for (size_t i = 1; i < count; i++) {
        const half_edge *edge = &edges[i];
        if (compare_edges(edge - 1, edge) == 0 && fmaxf(edge->from.z, edge->to.z) > sea &&
            is_crease(edge[-1].normal, edge->normal))
            mesh_add_edge(shapes, edge->from, edge->to);
    }
    free(edges);
}

void landscape_add_shallows(mesh *shapes, const map *level)
{
    float sea = landscape_sea_level(level);
    for (size_t i = 0; i < level->ground.triangle_count; i++) {
        const terrain_triangle *bed = &level->ground.mesh[i];
        add_water(shapes, bed, sea, (vt_vec2){0.0f, foam_depth}, true);
        add_water(shapes, bed, sea, (vt_vec2){foam_depth, LANDSCAPE_OPEN_SEA_DEPTH}, false);
        add_water(shapes, bed, sea, (vt_vec2){LANDSCAPE_OPEN_SEA_DEPTH, INFINITY}, false);
        add_contour(shapes, bed, sea - foam_depth, sea);
    }
}

void landscape_add_land(mesh *shapes, const map *level)
{
    const terrain *ground = &level->ground;
    float sea = landscape_sea_level(level);
    relief heights = {sea, sea + shore_rise, ground->bounds.max.z};
    float *survey = rock_survey(ground);
    for (size_t i = 0; i < ground->triangle_count; i++) {
        rock_cut cut = rock_cut_of(ground, survey, &ground->mesh[i]);

        lighting light = lighting_for(face_normal(ground->mesh[i].corners));
        lighting on_rock = lighting_dimmed(light, 0.045f * landscape_random((uint32_t)i));
        for (size_t part = 0; part < cut.count; part++)
            add_part(shapes, &cut.parts[part], cut.is_rock[part], heights,
                     cut.is_rock[part] ? on_rock : light);
        if (cut.count > 1 && fmaxf(cut.border[0].z, cut.border[1].z) > heights.sea + beach_height)
            mesh_add_edge(shapes, cut.border[0], cut.border[1]);
    }
    free(survey);
    add_creases(shapes, ground, sea);
}
