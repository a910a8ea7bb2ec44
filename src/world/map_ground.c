/* The sections [map] and [plateau.NAME], which make the terrain and its edge. */
#include "world/map_reader.h"

#include "math/vector.h"
#include "text/number.h"
#include "world/heightmap.h"
#include "world/outline.h"

#include <stdlib.h>

#define AUTO_CELLS 100.0f

typedef struct plateau {
    plateau_section shape;
    vt_vec2 min, max; /* the foot of its slope lies within these */
} plateau;

typedef struct land {
    map_part source;
    map_section settings;
    heightmap picture;
    plateau plateaus[MAP_MAX_PLATEAUS];
    size_t plateau_count;
} land;

/* 1 on the top, falling to 0 at the foot of the slope. */
static float plateau_share(const plateau *rise, vt_vec2 point)
{
    if (point.x < rise->min.x || point.x > rise->max.x || point.y < rise->min.y ||
        point.y > rise->max.y)
        return 0.0f;
    const map_points *top = &rise->shape.points;
    if (outline_contains(top, point))
        return 1.0f;
    float distance = rise->shape.slope == SLOPE_FACETED ? outline_grid_distance(top, point)
                                                        : outline_distance(top, point);
    float share = 1.0f - ramp(distance, 0.0f, rise->shape.slope_width);
    return rise->shape.slope == SLOPE_SMOOTH ? ease_in_out(share) : share;
}

static float land_height(const void *context, vt_vec2 point)
{
    const land *plan = context;
    const map_section *settings = &plan->settings;
    float height = settings->height;
    if (plan->picture.pixels) {
        vt_vec2 place = {0.5f + point.x / settings->size.x, 0.5f + point.y / settings->size.y};
        height = glm_lerp(settings->heightmap_range.x, settings->heightmap_range.y,
                          heightmap_sample(&plan->picture, place));
    }
    for (size_t i = 0; i < plan->plateau_count; i++) {
        const plateau *rise = &plan->plateaus[i];
        height = glm_lerp(height, rise->shape.height, plateau_share(rise, point));
    }
    return height;
}

static void measure_plateau(plateau *rise)
{
    float reach = rise->shape.slope_width;
    rise->min = (vt_vec2){INFINITY, INFINITY};
    rise->max = (vt_vec2){-INFINITY, -INFINITY};
    for (int i = 0; i < rise->shape.points.count; i++) {
        vt_vec2 point = rise->shape.points.items[i];
        rise->min =
            (vt_vec2){fminf(rise->min.x, point.x - reach), fminf(rise->min.y, point.y - reach)};
        rise->max =
            (vt_vec2){fmaxf(rise->max.x, point.x + reach), fmaxf(rise->max.y, point.y + reach)};
    }
}

static bool read_plateaus(const map_reader *reader, land *plan)
{
    int points = 0;
    for (map_part part = {0}; map_next_section(reader, &plateau_table, &part);) {
        if (plan->plateau_count == MAP_MAX_PLATEAUS)
            return map_refuse_key(reader, &part, NULL, "a map has at most %d plateaus",
                                  MAP_MAX_PLATEAUS);
        plateau *rise = &plan->plateaus[plan->plateau_count++];
        if (!map_read_section(reader, &part, &rise->shape))
            return false;
        if (rise->shape.points.count == 0)
            return map_refuse_key(reader, &part, "points", "it takes at least one point");
        points += rise->shape.points.count;
        if (points > MAP_MAX_PLATEAU_POINTS)
            return map_refuse_key(reader, &part, "points", "plateaus have at most %d points in all",
                                  MAP_MAX_PLATEAU_POINTS);
        measure_plateau(rise);
    }
    return true;
}

static bool read_picture(const map_reader *reader, land *plan)
{
    const char *name = plan->settings.heightmap;
    if (!name[0])
        return true;
    if (!reader->fetch)
        return map_refuse_key(reader, &plan->source, "heightmap",
                              "there is no folder to find '%s' in", name);
    vt_text_copy(reader->level->heightmap_name, sizeof reader->level->heightmap_name, name);
    if (reader->fetch(reader->fetch_context, name, &reader->level->heightmap, reader->error) &&
        heightmap_decode(&plan->picture, reader->level->heightmap, reader->error))
        return true;
    map_locate_key(reader, &plan->source, "heightmap");
    return false;
}

static bool read_edge(const map_reader *reader, const land *plan)
{
    const map_points *edge = &plan->settings.edge;
    vt_vec2 half = v2_scale(plan->settings.size, 0.5f);
    for (int i = 0; i < edge->count; i++)
        if (fabsf(edge->items[i].x) > half.x || fabsf(edge->items[i].y) > half.y)
            return map_refuse_key(reader, &plan->source, "edge",
                                  "point %d is off the ground; make map.size larger", i + 1);
    int first = 0;
    int second = 0;
    if (outline_crosses_itself(edge, &first, &second))
        return map_refuse_key(reader, &plan->source, "edge",
                              "the sides that start at points %d and %d cross", first + 1,
                              second + 1);
    if (edge->count > 0 && fabsf(outline_area(edge)) < 1.0f)
        return map_refuse_key(reader, &plan->source, "edge",
                              "it takes three or more points that enclose some ground");
    map_points rim = {4, {{-half.x, -half.y}, {half.x, -half.y}, half, {-half.x, half.y}}};
    reader->level->edge = edge->count > 0 ? *edge : rim;
    return true;
}

static bool build_terrain(const map_reader *reader, const land *plan)
{
    vt_vec2 size = plan->settings.size;
    float longer = fmaxf(size.x, size.y);
    float cell = plan->settings.cell == VT_AUTO ? longer / AUTO_CELLS : plan->settings.cell;
    if (roundf(longer / cell) > (float)MAP_MAX_CELLS)
        return map_refuse_key(reader, &plan->source, "cell",
                              "a side has at most %d cells; at this size it takes %s or more",
                              MAP_MAX_CELLS,
                              vt_format_float(ceilf(longer / (float)MAP_MAX_CELLS)).text);
    size_t columns = (size_t)fmaxf(1.0f, roundf(size.x / cell));
    size_t rows = (size_t)fmaxf(1.0f, roundf(size.y / cell));
    return terrain_build(&reader->level->ground, size, columns, rows, land_height, plan) ||
           map_out_of_memory(reader);
}

static bool read_map_section(const map_reader *reader, land *plan)
{
    if (!map_next_section(reader, &map_table, &plan->source)) {
        vt_error_set(reader->error, "this is not a map: it has no [map] section");
        return vt_fail_at(reader->error, vt_preset_name(reader->level->document), 1);
    }
    if (!map_read_section(reader, &plan->source, &plan->settings))
        return false;
    vt_text_copy(reader->level->title, sizeof reader->level->title, plan->settings.title);
    reader->level->showcase_rules = plan->settings.showcase_rules;
    reader->level->timed_shake = plan->settings.timed_shake;
    return true;
}

bool map_read_ground(map_reader *reader)
{
    land *plan = calloc(1, sizeof *plan);
    if (!plan)
        return map_out_of_memory(reader);
    bool good = read_map_section(reader, plan) && read_edge(reader, plan) &&
                read_plateaus(reader, plan) && read_picture(reader, plan) &&
                build_terrain(reader, plan);
    heightmap_free(&plan->picture);
    free(plan);
    return good;
}
