/* The mesh starts as two triangles a cell. A grid point in the middle of a plane, or of a straight
 * crease, is then slid onto a neighbour, which leaves the same surface with fewer triangles and no
 * cracks. */
#include "world/terrain.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_FAN = 24, /* triangles round a point; one with more stays */
    NO_CORNER = -1
};

static const double flatness = 0.01; /* cm by which one slide may move the surface */

/* Height over longest side. Slivers are slow to draw and to sweep. */
static const double thinnest = 0.15;

/* Corners 3n to 3n + 2 are triangle n's, anticlockwise. */
typedef struct corner {
    int point; /* its place in `heights` */
    int next;  /* another corner at that point */
} corner;

typedef struct mesh_point {
    uint16_t column, row;
    int first_corner;
    int changed_in_pass; /* the last pass that changed a triangle here */
} mesh_point;

typedef struct mesher {
    terrain *ground;
    corner *corners;
    mesh_point *points;
    int corner_count, point_count;
} mesher;

/* In cells, with the height in cm. */
typedef struct place {
    double x, y, z;
} place;

/* The triangles round a point, each by its other two points. */
typedef struct fan {
    int hub;
    int from[MAX_FAN], to[MAX_FAN];
    size_t count;
} fan;

static int point_after(const mesher *work, int index, int steps)
{
    return work->corners[index - index % 3 + (index + steps) % 3].point;
}

/* A triangle is gone once two of its corners have met. */
static bool is_gone(const mesher *work, int index)
{
    const corner *own = &work->corners[index - index % 3];
    return own[0].point == own[1].point || own[1].point == own[2].point ||
           own[2].point == own[0].point;
}

static void attach(mesher *work, int index, int point)
{
    work->corners[index] = (corner){point, work->points[point].first_corner};
    work->points[point].first_corner = index;
}

static void add_cell(mesher *work, size_t column, size_t row)
{
    const terrain *ground = work->ground;
    int south_west = (int)(row * (ground->columns + 1) + column);
    int north_west = south_west + (int)ground->columns + 1;
    const int rim[] = {south_west, south_west + 1, north_west + 1, north_west};
    static const size_t halves[] = {0, 1, 2, 0, 2, 3};
    size_t first = ground->split_rising[row * ground->columns + column] ? 0 : 1;
    for (size_t i = 0; i < 6; i++)
        attach(work, work->corner_count++, rim[(first + halves[i]) % 4]);
}

/* False if it has too many triangles. */
static bool gather_fan(const mesher *work, int hub, fan *round)
{
    round->hub = hub;
    round->count = 0;
    for (int i = work->points[hub].first_corner; i != NO_CORNER; i = work->corners[i].next) {
        if (is_gone(work, i))
            continue;
        if (round->count == MAX_FAN)
            return false;
        round->from[round->count] = point_after(work, i, 1);
        round->to[round->count++] = point_after(work, i, 2);
    }
    return true;
}

static place place_from(const mesher *work, int origin, int point)
{
    const float *heights = work->ground->heights;
    return (place){work->points[point].column - work->points[origin].column,
                   work->points[point].row - work->points[origin].row,
                   (double)heights[point] - (double)heights[origin]};
}

/* Twice the area, seen from above, of the triangle that they make with the origin. It is exact. */
static double span(place a, place b)
{
    return a.x * b.y - a.y * b.x;
}

static double fatness(place a, place b)
{
    place c = {a.x - b.x, a.y - b.y};
    double longest = fmax(a.x * a.x + a.y * a.y, b.x * b.x + b.y * b.y); /* squared */
    return span(a, b) / fmax(longest, c.x * c.x + c.y * c.y);
}

/* The fatness of the thinnest triangle that would be left with the hub slid onto `goal`. It is 0 if
 * the surface would change, or its border. */
static double slide_quality(const mesher *work, const fan *round, int goal)
{
    place hub = place_from(work, goal, round->hub);
    double worst = round->count > 1 ? 1.0 : 0.0;
    double area_lost = 0.0;
    for (size_t i = 0; i < round->count; i++) {
        place a = place_from(work, goal, round->from[i]);
        place b = place_from(work, goal, round->to[i]);
        double area_before = span(hub, a) + span(a, b) + span(b, hub);
        area_lost += area_before - span(a, b);
        if (round->from[i] == goal || round->to[i] == goal)
            continue;
        double volume = hub.z * span(a, b) + a.z * span(b, hub) + b.z * span(hub, a);
        if (fabs(volume) > flatness * fmax(area_before, span(a, b)))
            return 0.0;
        worst = fmin(worst, fatness(a, b));
    }
    return area_lost == 0.0 ? worst : 0.0;
}

static void slide(mesher *work, const fan *round, int goal, int pass)
{
    int index = work->points[round->hub].first_corner;
    work->points[round->hub].first_corner = NO_CORNER;
    while (index != NO_CORNER) {
        int next = work->corners[index].next;
        if (!is_gone(work, index))
            attach(work, index, goal);
        index = next;
    }
    for (size_t i = 0; i < round->count; i++)
        work->points[round->from[i]].changed_in_pass = work->points[round->to[i]].changed_in_pass =
            pass;
}

/* A point next to a slide waits for the following pass, so that triangles grow evenly. */
static bool run_pass(mesher *work, int pass)
{
    bool changed = false;
    for (int point = 0; point < work->point_count; point++) {
        fan round;
        if (work->points[point].changed_in_pass != pass - 1 || !gather_fan(work, point, &round))
            continue;
        int goal = point; /* the neighbour that leaves the fattest triangles, if any will do */
        double best = thinnest;
        for (size_t i = 0; i < round.count; i++) {
            double worst = slide_quality(work, &round, round.from[i]);
            if (worst > best) {
                best = worst;
                goal = round.from[i];
            }
        }
        if (goal != point)
            slide(work, &round, goal, pass);
        changed |= goal != point;
    }
    return changed;
}

static bool write_mesh(const mesher *work)
{
    terrain *ground = work->ground;
    size_t count = 0;
    for (int i = 0; i < work->corner_count; i += 3)
        count += is_gone(work, i) ? 0 : 1;
    ground->mesh = count > 0 ? malloc(count * sizeof *ground->mesh) : NULL;
    for (int i = 0; ground->mesh && i < work->corner_count; i += 3) {
        if (is_gone(work, i))
            continue;
        terrain_triangle *triangle = &ground->mesh[ground->triangle_count++];
        for (int side = 0; side < 3; side++) {
            const mesh_point *at = &work->points[work->corners[i + side].point];
            triangle->corners[side] = terrain_vertex(ground, at->column, at->row);
        }
    }
    return ground->mesh != NULL;
}

bool terrain_make_mesh(terrain *ground)
{
    size_t point_count = (ground->columns + 1) * (ground->rows + 1);
    mesher work = {.ground = ground,
                   .corners = calloc(6 * ground->columns * ground->rows, sizeof(corner)),
                   .points = calloc(point_count, sizeof(mesh_point)),
                   .point_count = (int)point_count};
    bool good = work.corners && work.points;
    if (good) {
        size_t across = ground->columns + 1;
        for (size_t point = 0; point < point_count; point++)
            work.points[point] =
                (mesh_point){(uint16_t)(point % across), (uint16_t)(point / across), NO_CORNER};
        for (size_t row = 0; row < ground->rows; row++)
            for (size_t column = 0; column < ground->columns; column++)
                add_cell(&work, column, row);
        for (int pass = 1; run_pass(&work, pass); pass++)
            continue;
        good = write_mesh(&work);
    }
    free(work.points);
    free(work.corners);
    return good;
}
