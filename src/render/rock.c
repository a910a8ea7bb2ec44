/* A point's *excess* is above 0 on rock and below on grass. It is exactly 0 at the corners of a
 * merged face, so a cut ends at such a corner and never splits a side that the face shares. */
#include "render/landscape.h"

#include "math/vector.h"

#include <stdlib.h>

static const float steepest_grass = 0.484f; /* rise for each cm: 26 degrees */

bool is_rock_face(vt_vec3 normal)
{
    return v2_length(v3_planar(normal)) > steepest_grass * normal.z;
}

static size_t grid_index(const terrain *ground, vt_vec3 corner)
{
    size_t column = (size_t)lroundf((corner.x - ground->bounds.min.x) / ground->cell.x);
    size_t row = (size_t)lroundf((corner.y - ground->bounds.min.y) / ground->cell.y);
    return row * (ground->columns + 1) + column;
}

/* From the grid's points on either side, or on one side at its rim. */
static float excess_at(const terrain *ground, vt_vec2 at)
{
    vt_vec2 low = {fmaxf(at.x - ground->cell.x, ground->bounds.min.x),
                   fmaxf(at.y - ground->cell.y, ground->bounds.min.y)};
    vt_vec2 high = {fminf(at.x + ground->cell.x, ground->bounds.max.x),
                    fminf(at.y + ground->cell.y, ground->bounds.max.y)};
    float east = terrain_height(ground, (vt_vec2){high.x, at.y}) -
                 terrain_height(ground, (vt_vec2){low.x, at.y});
    float north = terrain_height(ground, (vt_vec2){at.x, high.y}) -
                  terrain_height(ground, (vt_vec2){at.x, low.y});
    return hypotf(east / (high.x - low.x), north / (high.y - low.y)) - steepest_grass;
}

/* The grid's own triangles are half a cell, and any other is at least a whole one. */
static bool is_merged(const terrain *ground, const terrain_triangle *triangle)
{
    vt_vec2 side = v3_planar(v3_sub(triangle->corners[1], triangle->corners[0]));
    vt_vec2 other = v3_planar(v3_sub(triangle->corners[2], triangle->corners[0]));
    return v2_cross(side, other) > 1.5f * ground->cell.x * ground->cell.y;
}

float *rock_survey(const terrain *ground)
{
    float *survey = calloc((ground->columns + 1) * (ground->rows + 1), sizeof *survey);
    if (!survey)
        return NULL;
    float *next = survey;
    for (size_t row = 0; row <= ground->rows; row++)
        for (size_t column = 0; column <= ground->columns; column++)
            *next++ = excess_at(ground, v3_planar(terrain_vertex(ground, column, row)));
    for (size_t i = 0; i < 3 * ground->triangle_count; i++)
        if (is_merged(ground, &ground->mesh[i / 3]))
            survey[grid_index(ground, ground->mesh[i / 3].corners[i % 3])] = 0.0f;
    return survey;
}

/* The same whichever way round the ends come, so that neighbouring triangles leave no crack. */
static vt_vec3 crossing(const terrain_triangle *triangle, const float excess[3], size_t a, size_t b)
{
    size_t grass = excess[a] < excess[b] ? a : b;
    size_t rock = a + b - grass;
    if (excess[rock] == 0.0f)
        return triangle->corners[rock];
    return v3_lerp(triangle->corners[grass], triangle->corners[rock],
                   excess[grass] / (excess[grass] - excess[rock]));
}

/* `lone` is the only corner on its side of the border. */
static rock_cut cut_off(const terrain_triangle *triangle, const float excess[3], size_t lone)
{
    size_t next = (lone + 1) % 3;
    size_t last = (lone + 2) % 3;
    const vt_vec3 *corners = triangle->corners;
    vt_vec3 from = crossing(triangle, excess, lone, next);
    vt_vec3 to = crossing(triangle, excess, lone, last);
    bool rock = excess[lone] > 0.0f;
    return (rock_cut){.parts = {{{corners[lone], from, to}},
                                {{from, corners[next], corners[last]}},
                                {{from, corners[last], to}}},
                      .is_rock = {rock, !rock, !rock},
                      .count = 3,
                      .border = {from, to}};
}

rock_cut rock_cut_of(const terrain *ground, const float *survey, const terrain_triangle *triangle)
{
    float excess[3] = {0};
    size_t most = 0;
    size_t least = 0;
    for (size_t i = 0; survey && i < 3; i++) {
        excess[i] = survey[grid_index(ground, triangle->corners[i])];
        most = excess[i] > excess[most] ? i : most;
        least = excess[i] < excess[least] ? i : least;
    }
    if (excess[most] > 0.0f && excess[least] < 0.0f)
        return cut_off(triangle, excess, excess[3 - most - least] > 0.0f ? least : most);
    float sum = excess[most] + excess[least];
    bool rock = sum == 0.0f ? is_rock_face(face_normal(triangle->corners)) : sum > 0.0f;
    return (rock_cut){.parts = {*triangle}, .is_rock = {rock}, .count = 1};
}
