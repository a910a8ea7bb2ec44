/* A tree of clear moves grows from each end until the two see each other. The first moves are the
 * ones that a person would try, over and then round; later ones are scattered, to find a door. */
#include "camera/modifiers/avoid/detour.h"

#include "text/text.h"

enum {
    MAX_NODES = 160,  /* in one tree */
    PLAIN_MOVES = 15, /* up, right and left, at five lengths */
    MAX_MOVES = 260,  /* of one tree */
    ROUNDINGS = 4
};

/* All in cm. */
static const float first_move = 150.0f;
static const float scattered_move = 900.0f;
static const float shortest_move = 40.0f;
static const float comfort = 40.0f; /* kept from solids where there is room */

typedef struct search {
    const vt_space *space;
    const vt_detour_query *query;
} search;

typedef struct tree {
    size_t count;
    vt_vec3 points[MAX_NODES];
    size_t parents[MAX_NODES]; /* the root is its own */
} tree;

static bool is_open(const search *s, vt_vec3 from, vt_vec3 to, float margin)
{
    return vt_detour_allows(s->query, from, to) && vt_space_is_clear(s->space, from, to, margin);
}

/* An even scatter over 0 to 1: the multiples of an irrational number. */
static float scatter(size_t index, double irrational)
{
    return (float)fmod((double)index * irrational, 1.0);
}

/* Adds a node short of whatever the tree's next move meets; false if it meets something at once. */
static bool grow(tree *grown, const search *s, size_t move, vt_vec2 side)
{
    size_t parent = 0;
    vt_vec3 by;
    if (move < PLAIN_MOVES) {
        const vt_vec3 ways[] = {{0, 0, 1}, {side.x, side.y, 0}, {-side.x, -side.y, 0}};
        size_t round = move / 3;
        by = v3_scale(ways[move % 3], first_move * powf(2.0f, (float)round));
    } else {
        /* Mostly level, as doors are; and mostly from new nodes, which are the farthest out. */
        float rise = 2.0f * scatter(move, GLM_SQRT2) - 0.8f;
        vt_vec2 level = heading_direction(360.0f * scatter(move, 0.6180339887));
        by = v3_scale(v3_normalize(v2_at_height(level, 2.0f * powf(rise, 5.0f))), scattered_move);
        parent = (size_t)(sqrtf(scatter(move, GLM_E)) * (float)(grown->count - 1) + 0.5f);
    }

    vt_vec3 from = grown->points[parent];
    vt_hit hits[VT_MAX_HITS];
    if (vt_space_sweep(s->space, from, v3_add(from, by), s->space->radius, hits) > 0)
        by = v3_scale(by, 0.7f * hits[0].fraction);
    vt_vec3 to = v3_add(from, by);
    if (grown->count == MAX_NODES || v3_length(by) < shortest_move ||
        !vt_detour_allows(s->query, from, to))
        return false;
    grown->points[grown->count] = to;
    grown->parents[grown->count++] = parent;
    return true;
}

/* A node of `other` that `point` sees, or its count. The root, the newest and the nearest are
 * tried. */
static size_t find_link(const tree *other, const search *s, vt_vec3 point)
{
    size_t nearest = 0;
    for (size_t i = 1; i < other->count; i++)
        if (v3_distance(other->points[i], point) < v3_distance(other->points[nearest], point))
            nearest = i;
    const size_t tried[] = {0, other->count - 1, nearest};
    for (size_t i = 0; i < 3; i++)
        if ((i == 0 || tried[i] != 0) && is_open(s, point, other->points[tried[i]], 0.0f))
            return tried[i];
    return other->count;
}

static size_t depth_of(const tree *grown, size_t node)
{
    size_t depth = 1;
    for (; node != 0; node = grown->parents[node])
        depth++;
    return depth;
}

/* The path from the first tree's root, through a node of each, to the second's. */
static bool join(vt_detour *route, const tree trees[2], const size_t nodes[2])
{
    size_t depths[] = {depth_of(&trees[0], nodes[0]), depth_of(&trees[1], nodes[1])};
    if (depths[0] + depths[1] > VT_MAX_ROUTE_POINTS)
        return false;
    route->count = depths[0] + depths[1];
    for (size_t i = depths[0], node = nodes[0]; i > 0; node = trees[0].parents[node])
        route->points[--i] = trees[0].points[node];
    for (size_t i = depths[0], node = nodes[1]; i < route->count; node = trees[1].parents[node])
        route->points[i++] = trees[1].points[node];
    return true;
}

static void drop_detours(vt_detour *route, const search *s)
{
    size_t kept = 1;
    for (size_t at = 0; at + 1 < route->count; kept++) {
        size_t next = route->count - 1;
        while (next > at + 1 && !is_open(s, route->points[at], route->points[next], 0.0f))
            next--;
        route->points[kept] = route->points[next];
        at = next;
    }
    route->count = kept;
}

/* Cuts each corner as deeply as there is room for, which also shortens the route. */
static void round_corners(vt_detour *route, const search *s)
{
    static const struct {
        float share, margin;
    } cuts[] = {{0.3f, comfort}, {0.15f, comfort}, {0.2f, 0.0f}, {0.07f, 0.0f}};
    vt_detour sharp = *route;
    route->count = 1;
    for (size_t i = 1; i + 1 < sharp.count; i++) {
        vt_vec3 corner = sharp.points[i];
        vt_vec3 *next = &route->points[route->count++];
        next[0] = corner;
        for (size_t c = 0; c < VT_COUNT_OF(cuts); c++) {
            vt_vec3 before = v3_lerp(corner, sharp.points[i - 1], cuts[c].share);
            vt_vec3 after = v3_lerp(corner, sharp.points[i + 1], cuts[c].share);
            if (is_open(s, before, after, cuts[c].margin)) {
                next[0] = before;
                next[1] = after;
                route->count++;
                break;
            }
        }
    }
    route->points[route->count++] = sharp.points[sharp.count - 1];
}

static bool search_trees(vt_detour *route, const search *s, vt_vec3 from, vt_vec3 to)
{
    tree trees[] = {{1, {from}}, {1, {to}}};
    if (is_open(s, from, to, 0.0f))
        return join(route, trees, (size_t[]){0, 0});

    vt_vec2 side = v2_right(heading_direction(heading_of(v3_planar(v3_sub(to, from)))));
    for (size_t turn = 0; turn < 2 * (size_t)MAX_MOVES; turn++) {
        size_t own = turn % 2;
        size_t other = 1 - own;
        if (!grow(&trees[own], s, turn / 2, side))
            continue;
        size_t nodes[2];
        nodes[own] = trees[own].count - 1;
        nodes[other] = find_link(&trees[other], s, trees[own].points[nodes[own]]);
        if (nodes[other] < trees[other].count && join(route, trees, nodes))
            return true;
    }
    return false;
}

bool vt_detour_allows(const vt_detour_query *query, vt_vec3 from, vt_vec3 to)
{
    vt_vec2 level = v3_planar(v3_sub(to, from));
    float abreast =
        ramp(v2_dot(v3_planar(v3_sub(query->subject, from)), level), 0.0f, v2_dot(level, level));
    vt_vec3 passing = v3_sub(v3_lerp(from, to, abreast), query->subject);
    return v2_length(v3_planar(passing)) >= query->cone * passing.z &&
           v3_distance_to_segment(query->subject, from, to) >= query->berth;
}

vt_detour_query vt_detour_between(vt_vec3 from, vt_vec3 to, vt_vec3 subject, float berth,
                                  float steepest)
{
    float nearer_end = fminf(v3_distance(from, subject), v3_distance(to, subject));
    float steeper_end = fmaxf(pitch_of(v3_sub(from, subject)), pitch_of(v3_sub(to, subject)));
    float cone = tanf(glm_rad(fmaxf(90.0f - fmaxf(steepest, steeper_end + 5.0f), 0.0f)));
    return (vt_detour_query){from, to, subject, fminf(berth, 0.9f * nearer_end), cone};
}

bool vt_detour_find(vt_detour *route, const vt_space *space, const vt_detour_query *query)
{
    search s = {space, query};
    route->count = 0;
    if (!search_trees(route, &s, query->from, query->to))
        return false;
    drop_detours(route, &s);
    for (int i = 0; i < ROUNDINGS && 2 * route->count <= VT_MAX_ROUTE_POINTS; i++)
        round_corners(route, &s);
    return true;
}

float vt_detour_length(const vt_detour *route)
{
    float length = 0.0f;
    for (size_t i = 1; i < route->count; i++)
        length += v3_distance(route->points[i - 1], route->points[i]);
    return length;
}

vt_vec3 vt_detour_point(const vt_detour *route, float distance)
{
    for (size_t i = 1; i < route->count; i++) {
        float leg = v3_distance(route->points[i - 1], route->points[i]);
        if (distance < leg)
            return v3_lerp(route->points[i - 1], route->points[i], distance / leg);
        distance -= leg;
    }
    return route->points[route->count - 1];
}

void vt_detour_shift_origin(vt_detour *route, vt_vec3 offset)
{
    for (size_t i = 0; i < route->count; i++)
        v3_move(&route->points[i], offset);
}
