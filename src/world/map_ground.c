/* The sections [map] and [plateau.NAME], which make the terrain and its edge. */
#include "world/map_reader.h"

#include "math/vector.h"
#include "text/number.h"
#include "world/outline.h"

#include <stdlib.h>

#define AUTO_CELLS 100.0f
#define MESH_MARGIN 1500.0f /* cm of ground beyond the meshes */

typedef struct map_section {
    char title[VT_NAME_SIZE];
    bool showcase_rules, timed_shake;
    vt_vec2 size;
    float cell, height;
    char heightmap[MAP_TEXT_SIZE];
    vt_vec2 heightmap_range;
    map_points edge;
} map_section;

static const vt_setting map_rows[] = {
    {VT_TEXT(map_section, title), "", .help = "The map's name, as players see it."},
    {VT_FLAG(map_section, showcase_rules), "on",
     .help = "Changes the hero's rig by itself for aiming and combat."},
    {VT_FLAG(map_section, timed_shake), "off",
     .help = "Starts the shake of a crash or landing on a 60 Hz clock, not with its frame."},
    {VT_VEC2(map_section, size), "10000 10000", VT_RANGE(100, 2 * MAP_MAX_COORDINATE), .unit = "cm",
     .help = "The ground's width and depth, centred on the origin."},
    {VT_NUMBER(map_section, cell), "auto", LENGTH, .optional = true,
     .help = "The spacing of the height grid; auto puts 100 cells along the longer side."},
    {VT_NUMBER(map_section, height), "0", HEIGHT,
     .help = "The ground's height, without a heightmap."},
    {VT_TEXT(map_section, heightmap), "",
     .help = "A PNG file beside the map that is stretched over the ground, north at the top."},
    {VT_VEC2(map_section, heightmap_range), "0 1000", HEIGHT,
     .help = "The heights of black and of white."},
    {VT_POINTS2(map_section, edge), "", PLACE,
     .help = "The outline that keeps bodies in; without it, the ground's rim."},
};
const vt_table map_table = {"map", "Map", VT_ROWS(map_section, map_rows)};

typedef enum slope_form {
    SLOPE_STRAIGHT,
    SLOPE_SMOOTH,
    SLOPE_FACETED
} slope_form;

static const char *const slope_names[] = {"straight", "smooth", "faceted", NULL};

typedef struct plateau_section {
    map_points points;
    float height, slope_width;
    slope_form slope;
} plateau_section;

static const vt_setting plateau_rows[] = {
    {VT_POINTS2(plateau_section, points), "", PLACE,
     .help = "The outline of its level top. One point makes a peak, and two a ridge."},
    {VT_NUMBER(plateau_section, height), "200", HEIGHT,
     .help = "The top's height; below the land round it, it makes a hollow."},
    {VT_NUMBER(plateau_section, slope_width), "400", LENGTH,
     .help = "How far out from the top the slope reaches the earlier land."},
    {VT_CHOICE(plateau_section, slope), "straight", .choices = slope_names,
     .help = "Smooth rounds off the brow and the foot; faceted keeps to the grid's own planes."},
};
const vt_table plateau_table = {"plateau.*", "Plateau", VT_ROWS(plateau_section, plateau_rows)};

typedef struct plateau {
    plateau_section shape;
    vt_bounds bounds; /* the foot of its slope lies within these */
} plateau;

typedef struct terrain_plan {
    map_part source;
    map_section settings;
    heightmap picture;
    plateau plateaus[MAP_MAX_PLATEAUS];
    size_t plateau_count;
} terrain_plan;

/* 1 on the top, falling to 0 at the foot of the slope. */
static float plateau_share(const plateau *rise, vt_vec2 point)
{
    if (point.x < rise->bounds.min.x || point.x > rise->bounds.max.x ||
        point.y < rise->bounds.min.y || point.y > rise->bounds.max.y)
        return 0.0f;
    const map_points *top = &rise->shape.points;
    if (outline_contains(top, point))
        return 1.0f;
    float distance = rise->shape.slope == SLOPE_FACETED ? outline_grid_distance(top, point)
                                                        : outline_distance(top, point);
    float share = 1.0f - ramp(distance, 0.0f, rise->shape.slope_width);
    return rise->shape.slope == SLOPE_SMOOTH ? ease_in_out(share) : share;
}

static float planned_height(const void *context, vt_vec2 point)
{
    const terrain_plan *plan = context;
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

static bool read_plateaus(const map_reader *reader, terrain_plan *plan)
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
        rise->bounds = (vt_bounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
        for (int i = 0; i < rise->shape.points.count; i++) {
            vt_vec3 point = v2_at_height(rise->shape.points.items[i], 0.0f);
            vt_vec3 reach = {rise->shape.slope_width, rise->shape.slope_width, 0.0f};
            rise->bounds =
                bounds_union(rise->bounds, (vt_bounds){v3_sub(point, reach), v3_add(point, reach)});
        }
    }
    return true;
}

static bool read_picture(const map_reader *reader, terrain_plan *plan)
{
    const char *name = plan->settings.heightmap;
    if (!name[0])
        return true;
    if (!reader->source->fetch)
        return map_refuse_key(reader, &plan->source, "heightmap",
                              "there is no folder to find '%s' in", name);
    vt_text_copy(reader->level->heightmap_name, sizeof reader->level->heightmap_name, name);
    if (reader->source->fetch(reader->source->context, name, &reader->level->heightmap,
                              reader->error) &&
        heightmap_decode(&plan->picture, reader->level->heightmap, reader->error))
        return true;
    map_locate_key(reader, &plan->source, "heightmap");
    return false;
}

static bool read_edge(const map_reader *reader, const terrain_plan *plan)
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

static bool build_terrain(const map_reader *reader, const terrain_plan *plan)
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
    return terrain_build(&reader->level->ground, size, columns, rows, planned_height, plan) ||
           map_out_of_memory(reader);
}

/* Where the map does not say otherwise, the ground reaches past its meshes and lies under them. */
static void fit_to_meshes(const map_reader *reader, terrain_plan *plan)
{
    map *level = reader->level;
    vt_bounds bounds = level->mesh_bounds;
    map_section *settings = &plan->settings;
    if (level->mesh_count == 0 || settings->heightmap[0])
        return;
    if (!map_has_key(reader, &plan->source, "size")) {
        vt_vec2 half = {fmaxf(-bounds.min.x, bounds.max.x), fmaxf(-bounds.min.y, bounds.max.y)};
        settings->size.x = fmaxf(settings->size.x, 2.0f * ceilf(half.x + MESH_MARGIN));
        settings->size.y = fmaxf(settings->size.y, 2.0f * ceilf(half.y + MESH_MARGIN));
    }
    level->ground_is_lowered = bounds.min.z < 0.0f && !map_has_key(reader, &plan->source, "height");
    if (level->ground_is_lowered)
        settings->height = bounds.min.z;
}

bool map_read_ground(map_reader *reader)
{
    map_part source = {0};
    if (!map_next_section(reader, &map_table, &source)) {
        vt_error_set(reader->error, "this is not a map: it has no [map] section");
        return vt_fail_at(reader->error, reader->source->name, 1);
    }
    terrain_plan *plan = calloc(1, sizeof *plan);
    if (!plan)
        return map_out_of_memory(reader);
    plan->source = source;
    bool good = map_read_section(reader, &source, &plan->settings);
    fit_to_meshes(reader, plan);
    good = good && read_edge(reader, plan) && read_plateaus(reader, plan) &&
           read_picture(reader, plan) && build_terrain(reader, plan);
    vt_text_copy(reader->level->title, sizeof reader->level->title, plan->settings.title);
    reader->level->showcase_rules = plan->settings.showcase_rules;
    reader->level->timed_shake = plan->settings.timed_shake;
    heightmap_free(&plan->picture);
    free(plan);
    return good;
}
