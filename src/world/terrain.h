/* The ground: heights on a grid centred on the origin, each cell split into two triangles. `mesh`
 * is that same surface with even areas merged. It is what gets drawn and what sweeps hit. */
#ifndef VANTAGE_WORLD_TERRAIN_H
#define VANTAGE_WORLD_TERRAIN_H

#include <vantage/types.h>

typedef struct terrain_triangle {
    vt_vec3 corners[3]; /* counter-clockwise from above; neighbours always meet corner to corner */
} terrain_triangle;

typedef struct terrain {
    vt_bounds bounds;
    size_t columns, rows; /* cells along X and Y */
    vt_vec2 cell;         /* cm */
    float *heights;       /* (columns + 1) by (rows + 1), from the south-west corner, row by row */
    bool *split_rising;   /* a cell's diagonal runs south-west to north-east, not the other way */
    terrain_triangle *mesh;
    size_t triangle_count;
    float steepest; /* the greatest rise for each cm, anywhere */
} terrain;

typedef struct terrain_sample {
    float height;  /* cm */
    vt_vec2 slope; /* rise for each cm along X and along Y */
} terrain_sample;

/* Beyond the grid, each gives what is at its nearest edge. */
terrain_sample terrain_at(const terrain *ground, vt_vec2 point);
float terrain_height(const terrain *ground, vt_vec2 point);

/* The grid's point in this column and row. */
vt_vec3 terrain_vertex(const terrain *ground, size_t column, size_t row);

/* The true height of the land at a point, which the grid approximates. */
typedef float terrain_source(const void *context, vt_vec2 point);

/* Samples the source. False when out of memory; free it either way. */
bool terrain_build(terrain *ground, vt_vec2 size, size_t columns, size_t rows,
                   terrain_source *source, const void *context);
void terrain_free(terrain *ground);

/* The last step of terrain_build: fills `mesh` and `triangle_count`. False when out of memory. */
bool terrain_make_mesh(terrain *ground);

#endif
