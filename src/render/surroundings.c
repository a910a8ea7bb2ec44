#include "render/landscape.h"

#include "math/vector.h"
#include "text/text.h"

enum {
    ISLAND_COUNT = 15,
    ISLAND_SIDES = 7
};

static const float shelf_width = 900.0f; /* cm over which the shallows deepen into open sea */
static const float sea_drop = 20.0f;     /* cm by which the open sea lies below the shallows */
static const float sea_width = 5e6f;     /* cm; haze hides its end */

static void add_facet(mesh *shapes, const vt_vec3 points[3], uint32_t color)
{
    vertex_color lit = lit_color(color_of(color), lighting_for(face_normal(points)));
    const mesh_vertex corners[] = {{points[0], lit}, {points[1], lit}, {points[2], lit}};
    mesh_add_outlined(shapes, corners, 3);
}

/* Where a point of the border lies once the border has grown by `distance` all round. */
static vt_vec3 moved_out(vt_bounds bounds, vt_vec3 point, float distance, float z)
{
    float reach = fmaxf(bounds.max.x, bounds.max.y);
    return v2_at_height(v2_scale(v3_planar(point), 1.0f + distance / reach), z);
}

/* One stretch of the terrain's border, with the land on its left. */
static void add_coast(mesh *shapes, vt_bounds bounds, vt_vec3 from, vt_vec3 to, float sea)
{
    vt_vec3 from_foot = v2_at_height(v3_planar(from), sea);
    vt_vec3 to_foot = v2_at_height(v3_planar(to), sea);
    if (from.z > sea)
        add_facet(shapes, (const vt_vec3[]){from, from_foot, to_foot}, COLOR_LOW_ROCK);
    if (to.z > sea)
        add_facet(shapes, (const vt_vec3[]){from.z > sea ? from : from_foot, to_foot, to},
                  COLOR_LOW_ROCK);

    vertex_color deep = unlit_color(color_of(COLOR_SEA));
    const mesh_vertex shelf[] = {{to_foot, landscape_water(sea - to.z)},
                                 {from_foot, landscape_water(sea - from.z)},
                                 {moved_out(bounds, from, shelf_width, sea), deep},
                                 {moved_out(bounds, to, shelf_width, sea), deep}};
    if (fmaxf(from.z, to.z) > sea - LANDSCAPE_OPEN_SEA_DEPTH)
        mesh_add_polygon(shapes, shelf, VT_COUNT_OF(shelf));
}

static bool is_on_border(const terrain *ground, vt_vec3 a, vt_vec3 b)
{
    vt_vec2 inner = v2_add_scaled(v3_planar(ground->bounds.max), ground->cell, -0.5f);
    return (a.x == b.x && fabsf(a.x) > inner.x) || (a.y == b.y && fabsf(a.y) > inner.y);
}

/* Two rings of slopes that meet in a peak. */
static void add_island(mesh *shapes, vt_vec3 middle, float radius, uint32_t seed)
{
    vt_vec3 shore[ISLAND_SIDES];
    vt_vec3 ridge[ISLAND_SIDES];
    float height = radius * glm_lerp(0.22f, 0.5f, landscape_random(seed++));
    for (size_t i = 0; i < ISLAND_SIDES; i++) {
        float heading = -360.0f * ((float)i + 0.5f * landscape_random(seed++)) / ISLAND_SIDES;
        float reach = radius * glm_lerp(0.75f, 1.15f, landscape_random(seed++));
        float rise = height * glm_lerp(0.35f, 0.7f, landscape_random(seed++));
        shore[i] = v3_add(middle, v2_at_height(v2_scale(heading_direction(heading), reach), 0.0f));
        ridge[i] =
            v3_add(middle,
                   v2_at_height(v2_scale(heading_direction(heading - 24.0f), 0.45f * reach), rise));
    }
    vt_vec3 peak = v3_add(middle, (vt_vec3){0.0f, 0.0f, height});
    for (size_t i = 0; i < ISLAND_SIDES; i++) {
        size_t next = (i + 1) % ISLAND_SIDES;
        add_facet(shapes, (const vt_vec3[]){shore[i], shore[next], ridge[i]}, COLOR_LEAF);
        add_facet(shapes, (const vt_vec3[]){shore[next], ridge[next], ridge[i]}, COLOR_LEAF);
        add_facet(shapes, (const vt_vec3[]){ridge[i], ridge[next], peak}, COLOR_LOW_GRASS);
    }
}

void landscape_add_surroundings(mesh *shapes, const map *level)
{
    const terrain *ground = &level->ground;
    float sea = landscape_sea_level(level);

    float clearance = v2_length(v3_planar(ground->bounds.max));
    for (uint32_t i = 0; i < ISLAND_COUNT; i++) {
        uint32_t seed = 100 * i;
        float heading = 360.0f * ((float)i + landscape_random(seed)) / ISLAND_COUNT;
        float distance = glm_lerp(16000.0f, 52000.0f, landscape_random(seed + 1));
        float radius = distance * glm_lerp(0.12f, 0.3f, landscape_random(seed + 2));
        vt_vec2 middle = v2_scale(heading_direction(heading), clearance + distance);
        add_island(shapes, v2_at_height(middle, sea - sea_drop), radius, seed + 3);
    }

    for (size_t i = 0; i < 3 * ground->triangle_count; i++) {
        vt_vec3 from = ground->mesh[i / 3].corners[i % 3];
        vt_vec3 to = ground->mesh[i / 3].corners[(i + 1) % 3];
        if (is_on_border(ground, from, to))
            add_coast(shapes, ground->bounds, from, to, sea);
    }

    /* A frame round the terrain. It starts just under the shallows, so that no crack can show. */
    vt_bounds bounds = ground->bounds;
    static const unsigned round_trip[] = {0, 1, 3, 2, 0};
    vertex_color deep = unlit_color(color_of(COLOR_SEA));
    for (size_t i = 1; i < VT_COUNT_OF(round_trip); i++) {
        vt_vec3 from = bounds_corner(bounds, round_trip[i - 1]);
        vt_vec3 to = bounds_corner(bounds, round_trip[i]);
        const mesh_vertex side[] = {{moved_out(bounds, to, -200.0f, sea - sea_drop), deep},
                                    {moved_out(bounds, from, -200.0f, sea - sea_drop), deep},
                                    {moved_out(bounds, from, sea_width, sea - sea_drop), deep},
                                    {moved_out(bounds, to, sea_width, sea - sea_drop), deep}};
        mesh_add_polygon(shapes, side, VT_COUNT_OF(side));
    }
}
