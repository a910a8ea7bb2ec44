/* Where a body can stand among a map's meshes, and a good place for one to start. */
#include "world/map_reader.h"

#include "math/vector.h"

#include <stdlib.h>

enum {
    MAX_SURFACES = 64, /* over one point; the highest are dropped */
    GRID_SIDE = 40,    /* points along each side of the meshes at which a start is tried */
    DIRECTIONS = 8
};

#define HEADROOM 185.0f   /* cm */
#define STEP_UP 35.0f     /* cm */
#define LEVEL_ENOUGH 0.7f /* the cosine of a floor's slope */
#define WAIST 100.0f      /* cm */
#define BODY_RADIUS 45.0f /* cm */
#define LOOK_STEP 150.0f  /* cm between the points at which the floor round a start is tested */
#define LOOK_STEPS 3
#define BODY_SPACING 500.0f /* cm that a start keeps from earlier bodies, if it can */

typedef struct surface {
    float height;
    float facing; /* the Z of its unit normal */
} surface;

/* The meshes' surfaces over a point, lowest first. */
typedef struct column {
    surface items[MAX_SURFACES + 1];
    size_t count;
} column;

static column column_at(const map *level, vt_vec2 point)
{
    column found = {.count = 0};
    triangle_search search =
        triangles_near(level->solids, &level->solid_index, v2_at_height(point, 0.0f), 0.0f,
                       -MAP_MAX_COORDINATE, MAP_MAX_COORDINATE);
    for (vt_vec3 corners[3]; next_triangle(&search, corners);) {
        vt_vec3 near = triangle_nearest_to_axis(corners);
        if (near.x != 0.0f || near.y != 0.0f)
            continue;
        size_t at = found.count;
        for (; at > 0 && found.items[at - 1].height > near.z; at--)
            found.items[at] = found.items[at - 1];
        found.items[at] = (surface){near.z, v3_normalize(triangle_normal(corners)).z};
        found.count += found.count < MAX_SURFACES;
    }
    return found;
}

/* NULL under the open sky. Surfaces within a centimetre count as one. */
static const surface *surface_above(const column *over, float height)
{
    for (size_t i = 0; i < over->count; i++)
        if (over->items[i].height > height + 1.0f)
            return &over->items[i];
    return NULL;
}

/* Whether there is room to stand at this height. The inside of a closed shape does not count: that
 * has an underside at this height, and a top above it. */
static bool has_room(const column *over, float height)
{
    const surface *next = surface_above(over, height);
    for (size_t i = 0; next && next->facing > 0.0f && i < over->count; i++)
        if (over->items[i].facing < 0.0f && fabsf(over->items[i].height - height) <= 1.0f)
            return false;
    return !next || next->height - height >= HEADROOM;
}

static bool is_floor(const column *over, size_t index, float ground)
{
    surface face = over->items[index];
    return fabsf(face.facing) >= LEVEL_ENOUGH && face.height >= ground - 1.0f &&
           has_room(over, face.height);
}

float map_floor_at(const map *level, vt_vec2 point, float height)
{
    float ground = terrain_height(&level->ground, point);
    if (level->mesh_count == 0)
        return ground;
    column over = column_at(level, point);
    height = fmaxf(height, ground) + STEP_UP;
    float floor = level->ground_is_lowered || !has_room(&over, ground) ? INFINITY : ground;
    for (size_t i = 0; i < over.count; i++)
        if (is_floor(&over, i, ground) && (over.items[i].height <= height || isinf(floor)))
            floor = fmaxf(over.items[i].height, ground);
    return isinf(floor) ? ground : floor;
}

/* ---- Choosing a start ---- */

static bool is_clear(const map *level, vt_vec3 from, vt_vec3 to, float radius)
{
    vt_sweep sweep = {from, to, radius};
    bvh_walk walk = bvh_along(&level->solid_index, from, to, (vt_vec3){radius, radius, radius});
    vt_hit hit;
    for (size_t i = 0; bvh_next(&walk, 1.0f, &i);)
        if ((level->solids[i].channels & CHANNEL_BIT(VT_CHANNEL_PAWN)) &&
            sweep_solid(&level->solids[i], &sweep, &hit))
            return false;
    return true;
}

/* How many of LOOK_STEPS a walk makes before it meets a wall or a drop. */
static int open_steps(const map *level, vt_vec3 waist, float heading)
{
    for (int step = 0; step < LOOK_STEPS; step++) {
        vt_vec2 point = v2_add_scaled(v3_planar(waist), heading_direction(heading), LOOK_STEP);
        vt_vec3 next = v2_at_height(point, map_floor_at(level, point, waist.z - WAIST) + WAIST);
        if (fabsf(next.z - waist.z) > STEP_UP || !is_clear(level, waist, next, 0.0f))
            return step;
        waist = next;
    }
    return LOOK_STEPS;
}

/* Open floor counts for most. The heading has room ahead, and behind for the camera. */
static float rate_start(const map *level, vt_vec3 feet, float *heading)
{
    vt_vec3 waist = {feet.x, feet.y, feet.z + WAIST};
    if (!is_clear(level, waist, waist, BODY_RADIUS))
        return -INFINITY;
    int steps[DIRECTIONS];
    float score = 0.0f;
    for (int i = 0; i < DIRECTIONS; i++) {
        steps[i] = open_steps(level, waist, 360.0f * (float)i / DIRECTIONS);
        score += (float)steps[i] / LOOK_STEPS;
    }
    int best = -1;
    for (int i = 0; i < DIRECTIONS; i++) {
        int room = steps[i] + 2 * steps[(i + DIRECTIONS / 2) % DIRECTIONS];
        *heading = room > best ? wrap_degrees(360.0f * (float)i / DIRECTIONS) : *heading;
        best = room > best ? room : best;
    }
    for (size_t i = 0; i < level->body_count; i++)
        score *= ramp(v3_distance(feet, level->bodies[i].position), 0.0f, BODY_SPACING);
    return score;
}

static int compare_heights(const void *one, const void *other)
{
    float first = *(const float *)one;
    float second = *(const float *)other;
    return (first > second) - (first < second);
}

void map_choose_start(const map *level, vt_vec3 *position, float *heading)
{
    vt_bounds bounds = level->mesh_bounds;
    vt_vec2 size = v3_planar(v3_sub(bounds.max, bounds.min));
    vt_vec3 places[GRID_SIDE * GRID_SIDE];
    float heights[GRID_SIDE * GRID_SIDE];
    size_t count = 0;
    for (int i = 0; i < GRID_SIDE * GRID_SIDE; i++) {
        div_t cell = div(i, GRID_SIDE);
        vt_vec2 share = {((float)cell.rem + 0.5f) / GRID_SIDE,
                         ((float)cell.quot + 0.5f) / GRID_SIDE};
        vt_vec2 point = v2_add(v3_planar(bounds.min), v2_multiply(size, share));
        column over = column_at(level, point);
        float ground = terrain_height(&level->ground, point);
        size_t lowest = 0;
        while (lowest < over.count && !is_floor(&over, lowest, ground))
            lowest++;
        if (lowest == over.count || !map_contains(level, point))
            continue;
        heights[count] = over.items[lowest].height;
        places[count] = v2_at_height(point, heights[count]);
        count++;
    }
    qsort(heights, count, sizeof *heights, compare_heights);

    /* With no floor, it stands on the ground to the south of the meshes. */
    vt_vec2 middle = v3_planar(bounds_center(bounds));
    vt_vec2 outside = {middle.x, bounds.min.y - BODY_SPACING};
    *position = v2_at_height(outside, terrain_height(&level->ground, outside));
    *heading = 0.0f;
    float best = 0.25f * DIRECTIONS;
    for (size_t i = 0; i < count; i++) {
        /* Among open places, one near the middle and among the lower floors. */
        float penalty = v2_distance(v3_planar(places[i]), middle) / v2_length(size) +
                        fminf(fabsf(places[i].z - heights[count / 5]) / HEADROOM, 2.0f);
        float facing = 0.0f;
        float score = DIRECTIONS - penalty > best ? rate_start(level, places[i], &facing) : 0.0f;
        if (score - penalty > best) {
            best = score - penalty;
            *position = places[i];
            *heading = facing;
        }
    }
}
