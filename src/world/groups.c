/* Finding room for many units at once: a crowd to spawn, or a selection to send somewhere. */
#include "world/state.h"

#include "math/vector.h"
#include "text/text.h"
#include "world/outline.h"

#include <stdio.h>

enum {
    SPARE_SPOTS = 4096,  /* beyond eight for each unit, before giving up on finding clear ones */
    MAX_UNTANGLED = 256, /* the largest group whose paths are kept from crossing */
    UNTANGLE_PASSES = 3
};

#define GOLDEN_ANGLE 137.50776405003785
#define ORDER_SPACING 1.6f /* unit widths between neighbours */
#define CROWD_SPACING 4.5f
#define CROWD_ROAM 1000.0f /* cm */

/* Spots in a sunflower's spiral, which is evenly dense at any count. */
typedef struct spiral {
    vt_vec2 middle;
    float spacing; /* cm */
    size_t next, limit;
} spiral;

static bool has_room(const world *self, vt_vec2 point)
{
    const map *level = self->core.level;
    const body_traits *traits = &self->core.traits[BODY_UNIT];
    float radius = 0.5f * traits->size.x;
    if (!map_contains(level, point) || outline_distance(&level->edge, point) < radius)
        return false;
    float ground = map_floor_at(level, point, 0.0f);
    vt_sweep upright = {v2_at_height(point, ground + traits->step_height + radius),
                        v2_at_height(point, ground + traits->size.z - radius), radius,
                        VT_CHANNEL_PAWN};
    return !hits_any_solid(self, &upright);
}

static bool next_clear_spot(const world *self, spiral *spots, vt_vec2 *spot)
{
    while (spots->next < spots->limit) {
        size_t index = spots->next++;
        float heading = (float)fmod((double)index * GOLDEN_ANGLE, 360.0);
        /* The second spot is a whole spacing from the first, which is the middle itself. */
        float distance = index == 0 ? 0.0f : spots->spacing * sqrtf(0.65f + 0.35f * (float)index);
        *spot = v2_add_scaled(spots->middle, heading_direction(heading), distance);
        if (has_room(self, *spot))
            return true;
    }
    return false;
}

/* ---- Crowds ---- */

/* The widest spacing at which they all fit, but never so close that they overlap. */
static bool plan_crowd(const world *self, size_t count, spiral *plan)
{
    float width = self->core.traits[BODY_UNIT].size.x;
    float spacing = CROWD_SPACING;
    while (spacing >= 1.0f) {
        *plan = (spiral){.spacing = spacing * width, .limit = 8 * count + SPARE_SPOTS};
        spiral trial = *plan;
        size_t found = 0;
        for (vt_vec2 spot; found < count && next_clear_spot(self, &trial, &spot);)
            found++;
        if (found == count)
            return true;
        spacing *= 0.89f;
    }
    return false;
}

/* Moves `number` on to the next name that is free. */
static void name_crowd_member(const world *self, size_t *number, char name[VT_NAME_SIZE])
{
    do
        snprintf(name, VT_NAME_SIZE, "crowd%zu", ++*number);
    while (world_find(self, name) != VT_NO_ID);
}

bool world_crowd(world *self, size_t count, vt_error *error)
{
    if (count > MAX_BODIES - self->body_count)
        return vt_fail(error, "a world has at most %d bodies", MAX_BODIES);
    map_body start = {.kind = BODY_UNIT, .roam = CROWD_ROAM};
    size_t number = 0;
    name_crowd_member(self, &number, start.name);
    /* A later crowd stands round the earlier ones, not on them. */
    size_t earlier = number - 1;
    spiral spots;
    if (!plan_crowd(self, earlier + count, &spots))
        return vt_fail(error, "there is no room on this map for %zu more units", count);
    for (size_t i = 0; i < earlier + count && next_clear_spot(self, &spots, &start.home); i++) {
        if (i < earlier)
            continue;
        start.position = v2_at_height(start.home, map_floor_at(self->core.level, start.home, 0.0f));
        if (add_body(self, &start) == VT_NO_ID)
            return vt_fail(error, "out of memory");
        name_crowd_member(self, &number, start.name);
    }
    return true;
}

/* ---- Orders ---- */

static vt_vec2 place_of(const world *self, vt_id unit, vt_vec2 otherwise)
{
    const body *drawn = world_body(self, unit);
    return drawn ? v3_planar(drawn->pose.position) : otherwise;
}

static vt_vec2 pull_back(const world *self, vt_vec2 from, vt_vec2 point)
{
    const map_points *edge = &self->core.level->edge;
    if (outline_contains(edge, point))
        return point;
    float share = outline_last_crossing(edge, from, point);
    if (share < 0.0f)
        return outline_nearest(edge, point);
    vt_vec2 crossing = v2_lerp(from, point, share);
    return v2_add(crossing, v2_limit(v2_sub(from, crossing), self->core.traits[BODY_UNIT].size.x));
}

/* Swaps goals while that shortens the squared paths, so that the group keeps its arrangement. */
static void untangle(const vt_vec2 *places, vt_vec2 *goals, size_t count)
{
    for (int pass = 0; pass < UNTANGLE_PASSES; pass++) {
        for (size_t i = 0; i < count; i++) {
            for (size_t j = i + 1; j < count; j++) {
                if (v2_dot(v2_sub(places[i], places[j]), v2_sub(goals[i], goals[j])) >= 0.0f)
                    continue;
                vt_vec2 held = goals[i];
                goals[i] = goals[j];
                goals[j] = held;
            }
        }
    }
}

void world_spread_order(const world *self, const vt_id *units, size_t count, vt_vec2 point,
                        vt_vec2 *goals)
{
    vt_vec2 middle = {0};
    for (size_t i = 0; i < count; i++)
        middle = v2_lerp(middle, place_of(self, units[i], middle), 1.0f / (float)(i + 1));
    point = v2_is_finite(point) ? v2_limit(point, WORLD_MAX_COORDINATE) : middle;
    spiral spots = {pull_back(self, middle, point),
                    ORDER_SPACING * self->core.traits[BODY_UNIT].size.x, 0,
                    8 * count + SPARE_SPOTS};
    for (size_t i = 0; i < count; i++)
        if (!next_clear_spot(self, &spots, &goals[i]))
            goals[i] = spots.middle;
    if (count > MAX_UNTANGLED)
        return;
    vt_vec2 places[MAX_UNTANGLED];
    for (size_t i = 0; i < count; i++)
        places[i] = place_of(self, units[i], middle);
    untangle(places, goals, count);
}
