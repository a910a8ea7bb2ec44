/* Cells that share a plane are gathered into rectangular patches. A patch is a fan out to every
 * corner that lies on its rim, its neighbours' included, so the mesh has no cracks. */
#include "world/terrain_mesh.h"

#include "camera/core/vector.h"
#include "text/text.h"

#include <stdlib.h>

#define FLATNESS 0.02f /* cm that a grid point may lie off its patch's plane */

/* Cells from `west` and `south` up to, but not including, `east` and `north`. */
typedef struct patch {
    size_t west, south, east, north;
} patch;

typedef struct mesher {
    terrain *ground;
    bool *taken;  /* for each cell */
    bool *corner; /* for each grid point: some patch has a corner there */
    patch *patches;
    size_t patch_count, mesh_capacity;
} mesher;

static bool *corner_at(const mesher *work, size_t column, size_t row)
{
    return &work->corner[row * (work->ground->columns + 1) + column];
}

/* Whether these cells are free, and lie in the plane of the first cell of `area`. */
static bool can_join(const mesher *work, patch area, patch cells)
{
    const terrain *ground = work->ground;
    if (cells.east > ground->columns || cells.north > ground->rows)
        return false;
    float origin = terrain_vertex(ground, area.west, area.south).z;
    vt_vec2 rise = {terrain_vertex(ground, area.west + 1, area.south).z - origin,
                    terrain_vertex(ground, area.west, area.south + 1).z - origin};
    for (size_t row = cells.south; row <= cells.north; row++) {
        for (size_t column = cells.west; column <= cells.east; column++) {
            vt_vec2 offset = {(float)(column - area.west), (float)(row - area.south)};
            float error = terrain_vertex(ground, column, row).z - origin - v2_dot(rise, offset);
            bool is_cell = row < cells.north && column < cells.east;
            if (fabsf(error) > FLATNESS || (is_cell && work->taken[row * ground->columns + column]))
                return false;
        }
    }
    return true;
}

/* East and north by turns, because a square patch has the shortest rim. */
static patch grow_patch(const mesher *work, size_t column, size_t row)
{
    patch area = {column, row, column + 1, row + 1};
    bool east = can_join(work, area, area);
    bool north = east;
    while (east || north) {
        east =
            east && can_join(work, area, (patch){area.east, area.south, area.east + 1, area.north});
        area.east += east ? 1 : 0;
        north = north &&
                can_join(work, area, (patch){area.west, area.north, area.east, area.north + 1});
        area.north += north ? 1 : 0;
    }
    return area;
}

static void take_patch(mesher *work, patch area)
{
    for (size_t row = area.south; row < area.north; row++)
        for (size_t column = area.west; column < area.east; column++)
            work->taken[row * work->ground->columns + column] = true;
    *corner_at(work, area.west, area.south) = true;
    *corner_at(work, area.east, area.south) = true;
    *corner_at(work, area.west, area.north) = true;
    *corner_at(work, area.east, area.north) = true;
    work->patches[work->patch_count++] = area;
}

static bool add_triangle(mesher *work, vt_vec3 a, vt_vec3 b, vt_vec3 c)
{
    terrain *ground = work->ground;
    terrain_triangle *mesh =
        vt_grow(ground->mesh, &work->mesh_capacity, ground->triangle_count + 1, sizeof *mesh);
    if (!mesh)
        return false;
    ground->mesh = mesh;
    mesh[ground->triangle_count++] = (terrain_triangle){{a, b, c}};
    return true;
}

/* Writes the corners on the rim, anticlockwise from the south-west, and returns how many. */
static size_t trace_rim(const mesher *work, patch area, vt_vec3 *rim)
{
    size_t count = 0;
    size_t column = area.west;
    size_t row = area.south;
    do {
        if (*corner_at(work, column, row))
            rim[count++] = terrain_vertex(work->ground, column, row);
        if (row == area.south && column < area.east)
            column++;
        else if (column == area.east && row < area.north)
            row++;
        else if (column > area.west)
            column--;
        else
            row--;
    } while (column != area.west || row != area.south);
    return count;
}

static bool add_patch(mesher *work, patch area, vt_vec3 *rim)
{
    const terrain *ground = work->ground;
    size_t count = trace_rim(work, area, rim);
    if (count == 4) {
        size_t first = ground->split_rising[area.south * ground->columns + area.west] ? 0 : 1;
        return add_triangle(work, rim[first], rim[first + 1], rim[first + 2]) &&
               add_triangle(work, rim[first], rim[first + 2], rim[(first + 3) % 4]);
    }
    vt_vec3 middle = v3_lerp(terrain_vertex(ground, area.west, area.south),
                             terrain_vertex(ground, area.east, area.north), 0.5f);
    for (size_t i = 0; i < count; i++)
        if (!add_triangle(work, middle, rim[i], rim[(i + 1) % count]))
            return false;
    return true;
}

bool terrain_make_mesh(terrain *ground)
{
    size_t cells = ground->columns * ground->rows;
    mesher work = {.ground = ground,
                   .taken = calloc(cells, sizeof(bool)),
                   .corner = calloc((ground->columns + 1) * (ground->rows + 1), sizeof(bool)),
                   .patches = malloc(cells * sizeof(patch))};
    vt_vec3 *rim = malloc(2 * (ground->columns + ground->rows) * sizeof *rim);
    bool good = work.taken && work.corner && work.patches && rim;
    for (size_t i = 0; good && i < cells; i++)
        if (!work.taken[i])
            take_patch(&work, grow_patch(&work, i % ground->columns, i / ground->columns));
    for (size_t i = 0; good && i < work.patch_count; i++)
        good = add_patch(&work, work.patches[i], rim);
    free(rim);
    free(work.patches);
    free(work.corner);
    free(work.taken);
    return good;
}
