#include "world/outline.h"

#include "math/vector.h"

#include <stdlib.h>

enum {
    MAX_BEND_SAMPLES = 64
};

#define SAMPLE_SPACING 150.0f /* cm */

vt_vec2 outline_next(const map_points *outline, int side)
{
    return outline->items[side + 1 < outline->count ? side + 1 : 0];
}

float outline_turn(const map_points *outline, int point)
{
    vt_vec2 corner = outline->items[point];
    vt_vec2 before = outline->items[point > 0 ? point - 1 : outline->count - 1];
    return wrap_degrees(heading_of(v2_sub(outline_next(outline, point), corner)) -
                        heading_of(v2_sub(corner, before)));
}

float outline_area(const map_points *outline)
{
    float twice = 0.0f;
    for (int i = 1; i + 1 < outline->count; i++)
        twice += v2_cross(v2_sub(outline->items[i], outline->items[0]),
                          v2_sub(outline->items[i + 1], outline->items[0]));
    return 0.5f * twice;
}

/* Whether the other side's ends lie on either side of this one's line. */
static bool separates_ends(const map_points *outline, int side, int other)
{
    vt_vec2 start = outline->items[side];
    vt_vec2 along = v2_sub(outline_next(outline, side), start);
    float one_end = v2_cross(along, v2_sub(outline->items[other], start));
    float other_end = v2_cross(along, v2_sub(outline_next(outline, other), start));
    return one_end * other_end < 0.0f;
}

bool outline_crosses_itself(const map_points *outline, int *first, int *second)
{
    for (*first = 0; *first < outline->count; ++*first)
        for (*second = *first + 2; *second < outline->count; ++*second)
            if (separates_ends(outline, *first, *second) &&
                separates_ends(outline, *second, *first))
                return true;
    return false;
}

bool outline_contains(const map_points *outline, vt_vec2 point)
{
    bool inside = false;
    for (int i = 0; i < outline->count; i++) {
        vt_vec2 a = outline->items[i];
        vt_vec2 b = outline_next(outline, i);
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    return inside;
}

vt_vec2 outline_nearest(const map_points *outline, vt_vec2 point)
{
    vt_vec2 nearest = point;
    float least = INFINITY;
    for (int i = 0; i < outline->count; i++) {
        vt_vec2 start = outline->items[i];
        vt_vec2 side = v2_sub(outline_next(outline, i), start);
        float share = ramp(v2_dot(v2_sub(point, start), side), 0.0f, v2_dot(side, side));
        vt_vec2 candidate = v2_add_scaled(start, side, share);
        vt_vec2 gap = v2_sub(candidate, point);
        if (v2_dot(gap, gap) < least) {
            least = v2_dot(gap, gap);
            nearest = candidate;
        }
    }
    return nearest;
}

float outline_distance(const map_points *outline, vt_vec2 point)
{
    return v2_distance(outline_nearest(outline, point), point);
}

/* The least is where a side comes level with the point along X or Y, or else at one of its ends. */
float outline_grid_distance(const map_points *outline, vt_vec2 point)
{
    float least = INFINITY;
    for (int i = 0; i < outline->count; i++) {
        vt_vec2 start = v2_sub(outline->items[i], point);
        vt_vec2 side = v2_sub(outline_next(outline, i), outline->items[i]);
        float shares[] = {side.x != 0.0f ? -start.x / side.x : 0.0f,
                          side.y != 0.0f ? -start.y / side.y : 0.0f};
        for (size_t axis = 0; axis < 2; axis++) {
            vt_vec2 way = v2_add_scaled(start, side, glm_clamp_zo(shares[axis]));
            least = glm_min(least, fabsf(way.x) + fabsf(way.y));
        }
    }
    return least;
}

float outline_last_crossing(const map_points *outline, vt_vec2 from, vt_vec2 to)
{
    vt_vec2 line = v2_sub(to, from);
    float last = -1.0f;
    for (int i = 0; i < outline->count; i++) {
        /* Neighbouring sides judge their shared corner alike, so no line slips between them. */
        vt_vec2 start = v2_sub(outline->items[i], from);
        vt_vec2 end = v2_sub(outline_next(outline, i), from);
        float start_side = v2_cross(line, start);
        float end_side = v2_cross(line, end);
        if ((start_side > 0.0f) == (end_side > 0.0f))
            continue;
        vt_vec2 crossing = v2_lerp(start, end, start_side / (start_side - end_side));
        float share = v2_dot(crossing, line) / v2_dot(line, line);
        if (share <= 1.0f && share > last)
            last = share;
    }
    return last;
}

/* A parabola that leaves `start` towards `corner` and arrives from it at `end`, which it omits. */
static size_t sample_bend(vt_vec2 start, vt_vec2 corner, vt_vec2 end, vt_vec3 *samples)
{
    float length = v2_distance(start, corner) + v2_distance(corner, end);
    size_t count = (size_t)glm_clamp(ceilf(length / SAMPLE_SPACING), 1.0f, MAX_BEND_SAMPLES);
    for (size_t i = 0; i < count; i++) {
        float t = (float)i / (float)count;
        vt_vec2 point = v2_lerp(v2_lerp(start, corner, t), v2_lerp(corner, end, t), t);
        samples[i] = v2_at_height(point, 0.0f);
    }
    return count;
}

vt_vec3 *smooth_line(const map_points *line, bool closed, const terrain *ground, size_t *count)
{
    vt_vec3 *samples = malloc(((size_t)line->count * MAX_BEND_SAMPLES + 1) * sizeof *samples);
    if (!samples)
        return NULL;
    int last = line->count - 1;
    *count = 0;
    for (int i = 0; i <= last; i++) {
        vt_vec2 point = line->items[i];
        vt_vec2 start = v2_lerp(line->items[i > 0 ? i - 1 : last], point, 0.5f);
        vt_vec2 end = v2_lerp(point, outline_next(line, i), 0.5f);
        if (!closed && (i == 0 || i == last)) {
            start = i == 0 ? point : start;
            end = i == last ? point : end;
            point = v2_lerp(start, end, 0.5f);
        }
        *count += sample_bend(start, point, end, &samples[*count]);
    }
    if (!closed)
        samples[(*count)++] = v2_at_height(line->items[last], 0.0f);
    for (size_t i = 0; i < *count; i++)
        samples[i].z = terrain_height(ground, v3_planar(samples[i]));
    return samples;
}
