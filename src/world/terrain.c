#include "world/terrain.h"

#include "math/vector.h"

#include <stdlib.h>

/* A cell's four heights. */
typedef struct cell_heights {
    float south_west, south_east, north_west, north_east;
} cell_heights;

static cell_heights heights_of(const terrain *ground, size_t column, size_t row)
{
    const float *south = &ground->heights[row * (ground->columns + 1) + column];
    const float *north = south + ground->columns + 1;
    return (cell_heights){south[0], south[1], north[0], north[1]};
}

/* `within` runs from 0 to 1 across the cell. */
static terrain_sample sample_cell(const terrain *ground, size_t column, size_t row, vt_vec2 within)
{
    cell_heights cell = heights_of(ground, column, row);
    bool rising = ground->split_rising[row * ground->columns + column];
    bool south = rising ? within.x >= within.y : within.x + within.y <= 1.0f;
    bool west = south != rising;
    vt_vec2 rise = {south ? cell.south_east - cell.south_west : cell.north_east - cell.north_west,
                    west ? cell.north_west - cell.south_west : cell.north_east - cell.south_east};
    /* The north-east triangle is the only one without the south-west corner. */
    float origin = south || west ? cell.south_west : cell.north_east - rise.x - rise.y;
    return (terrain_sample){origin + v2_dot(rise, within),
                            {rise.x / ground->cell.x, rise.y / ground->cell.y}};
}

/* Splits a distance in cells into a cell and the share across it. */
static size_t locate(float cells, size_t count, float *within)
{
    float clamped = cells > 0.0f ? glm_min(cells, (float)count) : 0.0f;
    int index = (int)glm_min(clamped, (float)count - 1.0f);
    *within = clamped - (float)index;
    return (size_t)index;
}

terrain_sample terrain_at(const terrain *ground, vt_vec2 point)
{
    vt_vec2 offset = v2_sub(point, v3_planar(ground->bounds.min));
    vt_vec2 within;
    size_t column = locate(offset.x / ground->cell.x, ground->columns, &within.x);
    size_t row = locate(offset.y / ground->cell.y, ground->rows, &within.y);
    return sample_cell(ground, column, row, within);
}

float terrain_height(const terrain *ground, vt_vec2 point)
{
    return terrain_at(ground, point).height;
}

static vt_vec2 grid_point(const terrain *ground, size_t column, size_t row)
{
    return (vt_vec2){ground->bounds.min.x + (float)column * ground->cell.x,
                     ground->bounds.min.y + (float)row * ground->cell.y};
}

vt_vec3 terrain_vertex(const terrain *ground, size_t column, size_t row)
{
    return v2_at_height(grid_point(ground, column, row),
                        ground->heights[row * (ground->columns + 1) + column]);
}

/* The diagonal that passes nearer the true land keeps a slanting ridge straight, not stepped. */
static bool splits_rising(const terrain *ground, size_t column, size_t row, terrain_source *source,
                          const void *context)
{
    cell_heights cell = heights_of(ground, column, row);
    float rising = 0.5f * (cell.south_west + cell.north_east);
    float falling = 0.5f * (cell.north_west + cell.south_east);
    if (rising == falling)
        return true;
    float truth =
        source(context, v2_add_scaled(grid_point(ground, column, row), ground->cell, 0.5f));
    return fabsf(rising - truth) <= fabsf(falling - truth);
}

bool terrain_build(terrain *ground, vt_vec2 size, size_t columns, size_t rows,
                   terrain_source *source, const void *context)
{
    *ground = (terrain){
        .bounds = {v2_at_height(v2_scale(size, -0.5f), INFINITY),
                   v2_at_height(v2_scale(size, 0.5f), -INFINITY)},
        .columns = columns,
        .rows = rows,
        .cell = {size.x / (float)columns, size.y / (float)rows},
        .heights = calloc((columns + 1) * (rows + 1), sizeof(float)),
        .split_rising = calloc(columns * rows, sizeof(bool)),
    };
    if (!ground->heights || !ground->split_rising)
        return false;

    float *height = ground->heights;
    for (size_t row = 0; row <= rows; row++) {
        for (size_t column = 0; column <= columns; column++, height++) {
            *height = source(context, grid_point(ground, column, row));
            ground->bounds.min.z = glm_min(ground->bounds.min.z, *height);
            ground->bounds.max.z = glm_max(ground->bounds.max.z, *height);
        }
    }
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; column < columns; column++) {
            ground->split_rising[row * columns + column] =
                splits_rising(ground, column, row, source, context);
            float south = v2_length(sample_cell(ground, column, row, (vt_vec2){0.5f, 0.0f}).slope);
            float north = v2_length(sample_cell(ground, column, row, (vt_vec2){0.5f, 1.0f}).slope);
            ground->steepest = glm_max(ground->steepest, glm_max(south, north));
        }
    }
    return terrain_make_mesh(ground);
}

void terrain_free(terrain *ground)
{
    free(ground->heights);
    free(ground->split_rising);
    free(ground->mesh);
    *ground = (terrain){0};
}
