/* The sections [solid.NAME], [wall.NAME] and [body.NAME]: everything that gets an id. */
#include "world/map_reader.h"

#include "math/vector.h"
#include "text/hash.h"
#include "world/outline.h"

#include <stdio.h>
#include <stdlib.h>

#define CHANNELS "camera visibility pawn", .accepts = map_accepts_channels

const char *const body_kind_names[] = {"unit", "car", "hero", "target", NULL};

static const char *const shape_names[] = {"box",  "cylinder", "cone", "wedge",
                                          "roof", "tree",     "arch", NULL};
static const char *const material_names[] = {"stone", "plaster", "brick",  "wood",   "tile",
                                             "slate", "leaf",    "accent", "paving", "sandstone",
                                             "cloth", "lamp",    NULL};

bool map_parse_channels(const char *text, unsigned *channels, vt_error *error)
{
    *channels = 0;
    vt_span rest = vt_span_of(text);
    for (vt_span word; vt_next_word(&rest, &word);) {
        int channel = vt_span_choice(word, vt_channel_names);
        if (channel >= 0)
            *channels |= CHANNEL_BIT(channel);
        else if (!vt_span_is(word, "none"))
            return vt_fail(error,
                           "'%.*s' is not a channel; it takes none, or any of terrain, camera, "
                           "visibility and pawn",
                           VT_SPAN_ARG(word));
    }
    return true;
}

bool map_accepts_channels(const char *text, vt_error *error)
{
    unsigned channels = 0;
    return map_parse_channels(text, &channels, error);
}

typedef struct solid_section {
    solid_shape shape;
    solid_material material;
    map_points at;
    float z;
    bool on_ground;
    vt_vec3 size;
    float heading, variation, radius;
    int repeat;
    vt_vec3 step;
    float turn;
    vt_vec3 travel;
    float travel_time, wait, phase, spin;
    char channels[VT_NAME_SIZE];
    bool ornament;
} solid_section;

static const vt_setting solid_rows[] = {
    {VT_CHOICE(solid_section, shape), "box", .choices = shape_names, .help = "Its form."},
    {VT_CHOICE(solid_section, material), "stone", .choices = material_names, .help = "Its colour."},
    {VT_POINTS2(solid_section, at), "0 0", PLACE,
     .help = "The middle of its base. Each further point makes a copy."},
    {VT_NUMBER(solid_section, z), "0", HEIGHT, .help = "The height of its base."},
    {VT_FLAG(solid_section, on_ground), "on",
     .help = "Measures z from the lowest ground beneath it, not from 0."},
    {VT_VEC3(solid_section, size), "100 100 100", LENGTH,
     .help = "Across, along its heading and up. A round shape takes the first as its diameter."},
    {VT_NUMBER(solid_section, heading), "0", ANGLE, .help = "The way it faces."},
    {VT_NUMBER(solid_section, variation), "0", VT_RANGE(0, 0.9f),
     .help = "Above 0, each copy is turned at random and scaled by up to this share."},
    {VT_NUMBER(solid_section, radius), "0", VT_RANGE(0, 1e5f), .unit = "cm",
     .help = "How far it stands ahead of its point, so that turned repeats circle that point."},
    {VT_INTEGER(solid_section, repeat), "1", VT_RANGE(1, 1000),
     .help = "How many stand at each point, each a step and a turn on from the last."},
    {VT_VEC3(solid_section, step), "0 0 0", VT_RANGE(-1e4f, 1e4f), .unit = "cm",
     .help = "East, north and up from one repeat to the next."},
    {VT_NUMBER(solid_section, turn), "0", ANGLE, .help = "From one repeat's heading to the next."},
    {VT_VEC3(solid_section, travel), "0 0 0", VT_RANGE(-1e5f, 1e5f), .unit = "cm",
     .help = "East, north and up to the far end of a trip that it makes there and back."},
    {VT_NUMBER(solid_section, travel_time), "4", VT_RANGE(0.1f, 3600), .unit = "s",
     .help = "How long the trip takes each way."},
    {VT_NUMBER(solid_section, wait), "1", VT_RANGE(0, 3600), .unit = "s",
     .help = "How long it waits at each end."},
    {VT_NUMBER(solid_section, phase), "0", VT_RANGE(0, 1),
     .help = "The share of the round trip that has passed at the start."},
    {VT_NUMBER(solid_section, spin), "0", VT_RANGE(-360, 360), .unit = "degrees/s",
     .help = "How fast it turns about its middle, clockwise."},
    {VT_TEXT(solid_section, channels), CHANNELS, .help = "The sweeps that see it."},
    {VT_FLAG(solid_section, ornament), "off",
     .help = "It fades or hides with any solid that it touches."},
};
const vt_table solid_table = {"solid.*", "Solid", VT_ROWS(solid_section, solid_rows)};

typedef struct wall_section {
    map_points points;
    bool closed;
    float z, height, thickness;
    solid_material material;
    char channels[VT_NAME_SIZE];
} wall_section;

static const vt_setting wall_rows[] = {
    {VT_POINTS2(wall_section, points), "", PLACE, .help = "Its ends and corners."},
    {VT_FLAG(wall_section, closed), "off", .help = "Joins the last point to the first."},
    {VT_NUMBER(wall_section, z), "0", HEIGHT, .help = "Lifts it off the ground."},
    {VT_NUMBER(wall_section, height), "200", LENGTH, .help = "Above the ground at its higher end."},
    {VT_NUMBER(wall_section, thickness), "50", LENGTH, .help = "From face to face."},
    {VT_CHOICE(wall_section, material), "stone", .choices = material_names, .help = "Its colour."},
    {VT_TEXT(wall_section, channels), CHANNELS, .help = "The sweeps that see it."},
};
const vt_table wall_table = {"wall.*", "Wall", VT_ROWS(wall_section, wall_rows)};

typedef struct body_section {
    body_kind kind;
    map_points at;
    float z, heading, roam;
    map_points home;
    float weight, priority;
    bool eligible;
} body_section;

static const vt_setting body_rows[] = {
    {VT_CHOICE(body_section, kind), "unit", .choices = body_kind_names, .help = "What it is."},
    {VT_POINTS2(body_section, at), "0 0", PLACE,
     .help = "Where it starts. Each further point makes a copy."},
    {VT_NUMBER(body_section, z), "0", HEIGHT,
     .help = "Its height above the ground, for starting on a solid."},
    {VT_NUMBER(body_section, heading), "0", ANGLE, .help = "The way it faces."},
    {VT_NUMBER(body_section, roam), "0", VT_RANGE(0, 1e5f), .unit = "cm",
     .help = "How far a unit wanders from home; 0 stands idle."},
    {VT_POINTS2(body_section, home), "", PLACE,
     .help = "The point that it wanders round; without it, where it starts."},
    {VT_NUMBER(body_section, weight), "0", VT_RANGE(0, 1e6f),
     .help = "Above 0, the top-down camera tracks it."},
    {VT_NUMBER(body_section, priority), "0", VT_RANGE(-1e6f, 1e6f),
     .help = "Added to a target's lock-on score."},
    {VT_FLAG(body_section, eligible), "on", .help = "Lets lock-on choose this target."},
};
const vt_table body_table = {"body.*", "Body", VT_ROWS(body_section, body_rows)};

static const char *name_of(const void *owner, vt_id id)
{
    const map *level = owner;
    return id <= level->solid_count ? level->solids[id - 1].name
                                    : level->bodies[id - 1 - level->solid_count].name;
}

bool map_has_name(const map_reader *reader, const char *name)
{
    return name_index_find(&reader->names, name, name_of, reader->level) != VT_NO_ID;
}

/* Names the next thing: NAME for a section's first, then NAME_2 and so on. */
static bool claim_name(map_reader *reader, const map_part *part, int copy, char name[VT_NAME_SIZE])
{
    const map *level = reader->level;
    if (copy == 0)
        vt_text_copy(name, VT_NAME_SIZE, part->name);
    else
        snprintf(name, VT_NAME_SIZE, "%s_%d", part->name, copy + 1);
    if (map_has_name(reader, name))
        return map_refuse_key(reader, part, NULL, "another solid or body is named '%s'", name);
    vt_id id = (vt_id)(level->solid_count + level->body_count + 1);
    return name_index_add(&reader->names, name, id) || map_out_of_memory(reader);
}

/* Room for one more, which the caller fills and counts. NULL, with the bare cause, if there is
 * none. */
static solid *next_solid(map_reader *reader)
{
    map *level = reader->level;
    if (level->solid_count == MAX_SOLIDS) {
        vt_error_set(reader->error, "a map has at most %d solids", MAX_SOLIDS);
        return NULL;
    }
    solid *solids =
        vt_grow(level->solids, &reader->solid_capacity, level->solid_count + 1, sizeof *solids);
    if (!solids) {
        vt_error_set(reader->error, "out of memory");
        return NULL;
    }
    level->solids = solids;
    solids[level->solid_count] = (solid){.id = (vt_id)level->solid_count + 1};
    return &solids[level->solid_count];
}

/* Moves the triangles that have area to the front, and counts them. */
static bool sift_triangles(const map_reader *reader, mesh_triangle *triangles, size_t *count)
{
    size_t kept = 0;
    for (size_t i = 0; i < *count; i++) {
        for (size_t corner = 0; corner < 3; corner++)
            if (!v3_is_within(triangles[i].corners[corner], MAP_MAX_COORDINATE))
                return vt_fail(reader->error, "it reaches more than %d cm from the origin",
                               (int)MAP_MAX_COORDINATE);
        if (triangle_has_area(triangles[i].corners))
            triangles[kept++] = triangles[i];
    }
    *count = kept;
    return reader->level->triangle_count + kept <= MAP_MAX_TRIANGLES ||
           vt_fail(reader->error, "a map has at most %d triangles", MAP_MAX_TRIANGLES);
}

bool map_append_mesh(map_reader *reader, const char *name, mesh_triangle *triangles, size_t count,
                     unsigned channels)
{
    map *level = reader->level;
    solid *added = sift_triangles(reader, triangles, &count) ? next_solid(reader) : NULL;
    if (!added || count == 0) {
        free(triangles);
        return added != NULL;
    }
    added->mesh = triangle_mesh_create(triangles, count);
    if (!added->mesh)
        return vt_fail(reader->error, "out of memory");
    vt_text_copy(added->name, sizeof added->name, name);
    added->form = triangle_mesh_form(added->mesh);
    added->channels = channels;
    added->bounds = added->mesh->bounds;
    level->mesh_bounds =
        level->mesh_count > 0 ? bounds_union(level->mesh_bounds, added->bounds) : added->bounds;
    level->solid_count++;
    level->mesh_count++;
    level->triangle_count += count;
    return name_index_add(&reader->names, added->name, added->id) ||
           vt_fail(reader->error, "out of memory");
}

static bool add_solid(map_reader *reader, const map_part *part, int copy, solid_form form,
                      const char *channels)
{
    solid *added = next_solid(reader);
    if (!added) {
        map_locate_key(reader, part, NULL);
        return false;
    }
    added->form = form;
    added->bounds = solid_bounds(&form);
    if (!map_parse_channels(channels, &added->channels, reader->error) ||
        !claim_name(reader, part, copy, added->name))
        return false;
    reader->level->solid_count++;
    return true;
}

/* So that no corner hangs in the air on a slope. */
static float lowest_ground_under(const terrain *ground, const solid_form *form)
{
    solid_form pieces[MAX_SOLID_PIECES];
    vt_vec2 corners[4];
    solid_pieces(form, pieces);
    solid_corners(&pieces[0], corners);
    float lowest = terrain_height(ground, v3_planar(form->base));
    for (size_t i = 0; i < VT_COUNT_OF(corners); i++)
        lowest = fminf(lowest, terrain_height(ground, corners[i]));
    return lowest;
}

static solid_form form_of_copy(const terrain *ground, const map_part *part,
                               const solid_section *values, int copy)
{
    float repeats = (float)(copy % values->repeat);
    vt_vec2 point = values->at.items[copy / values->repeat];
    float heading = wrap_degrees(values->heading + repeats * values->turn);
    point = v2_add_scaled(point, heading_direction(heading), values->radius);
    solid_form form = {values->shape, values->material,
                       v3_add_scaled(v2_at_height(point, values->z), values->step, repeats),
                       values->size, heading};
    if (solid_is_round(&form))
        form.size.y = form.size.x;
    if (values->variation > 0.0f) {
        uint64_t stream = hash_name(part->name);
        float change = 2.0f * random_at(stream, 2 * (uint64_t)copy) - 1.0f;
        form.size = v3_scale(form.size, 1.0f + values->variation * change);
        form.heading = wrap_degrees(360.0f * random_at(stream, 2 * (uint64_t)copy + 1));
    }
    if (values->on_ground)
        form.base.z += lowest_ground_under(ground, &form);
    return form;
}

/* Gives the latest solid its section's trajectory, if that moves. */
static bool add_platform(map_reader *reader, const map_part *part, const solid_section *values)
{
    map *level = reader->level;
    trajectory path = {.turn = values->spin,
                       .travel = values->travel,
                       .travel_time = values->travel_time,
                       .wait = values->wait,
                       .phase = values->phase};
    if (!trajectory_moves(&path))
        return true;
    if (level->platform_count == MAX_MOVING_SOLIDS)
        return map_refuse_key(reader, part, NULL, "a map has at most %d solids that move",
                              MAX_MOVING_SOLIDS);
    level->platforms[level->platform_count++] = (map_platform){(vt_id)level->solid_count, path};
    return true;
}

static bool read_solid(map_reader *reader, const map_part *part)
{
    solid_section values;
    if (!map_read_section(reader, part, &values))
        return false;
    if (values.at.count == 0)
        return map_refuse_key(reader, part, "at", "it takes at least one point");
    for (int i = 0; i < values.at.count * values.repeat; i++) {
        solid_form form = form_of_copy(&reader->level->ground, part, &values, i);
        if (fmaxf(fabsf(form.base.x), fabsf(form.base.y)) > MAP_MAX_COORDINATE)
            return map_refuse_key(reader, part, NULL, "copy %d is more than %d cm from the origin",
                                  i + 1, (int)MAP_MAX_COORDINATE);
        if (!add_solid(reader, part, i, form, values.channels) ||
            !add_platform(reader, part, &values))
            return false;
        reader->level->solids[reader->level->solid_count - 1].ornament = values.ornament;
    }
    return true;
}

/* How far the side that starts at this point, and the one before it, run on to close the corner. */
static float corner_overrun(const wall_section *wall, int point)
{
    const map_points *points = &wall->points;
    if (!wall->closed && (point == 0 || point == points->count - 1))
        return 0.0f;
    float turn = outline_turn(points, point);
    return 0.5f * wall->thickness * tanf(glm_rad(0.5f * fminf(fabsf(turn), 90.0f)));
}

static solid_form form_of_side(const terrain *ground, const wall_section *wall, int side)
{
    vt_vec2 start = wall->points.items[side];
    vt_vec2 end = outline_next(&wall->points, side);
    vt_vec2 along = v2_normalize(v2_sub(end, start));
    float top = wall->height + fmaxf(terrain_height(ground, start), terrain_height(ground, end));
    start = v2_add_scaled(start, along, -corner_overrun(wall, side));
    end = v2_add_scaled(end, along, corner_overrun(wall, (side + 1) % wall->points.count));

    solid_form form = {SHAPE_BOX,
                       wall->material,
                       v2_at_height(v2_lerp(start, end, 0.5f), 0.0f),
                       {wall->thickness, v2_distance(start, end), 0.0f},
                       heading_of(along)};
    form.base.z = lowest_ground_under(ground, &form);
    form.size.z = fmaxf(top - form.base.z, wall->height);
    form.base.z += wall->z;
    return form;
}

static bool read_wall(map_reader *reader, const map_part *part)
{
    wall_section wall;
    if (!map_read_section(reader, part, &wall) ||
        !map_check_line(reader, part, &wall.points, wall.closed))
        return false;
    for (int i = 0; i < wall.points.count - (wall.closed ? 0 : 1); i++)
        if (!add_solid(reader, part, i, form_of_side(&reader->level->ground, &wall, i),
                       wall.channels))
            return false;
    return true;
}

/* Among meshes, a body with no `at` is given a place, and one with no `z` stands on a floor. */
static void place_body(const map_reader *reader, const map_part *part, float z, map_body *start)
{
    const map *level = reader->level;
    vt_vec2 at = v3_planar(start->position);
    float ground = level->ground_is_lowered ? 0.0f : terrain_height(&level->ground, at);
    start->position.z = z != 0.0f ? ground + z : map_floor_at(level, at, ground);
    if (level->mesh_count == 0 || map_has_key(reader, part, "at") || map_has_key(reader, part, "z"))
        return;
    float heading = 0.0f;
    map_choose_start(level, &start->position, &heading);
    start->heading = map_has_key(reader, part, "heading") ? start->heading : heading;
}

static bool add_copy_of_body(map_reader *reader, const map_part *part, const body_section *values,
                             int copy)
{
    map *level = reader->level;
    vt_vec2 at = values->at.items[copy];
    if (!map_contains(level, at) && (level->mesh_count == 0 || map_has_key(reader, part, "at")))
        return map_refuse_key(reader, part, "at", "point %d is outside the map's edge", copy + 1);
    if (level->body_count == MAX_BODIES)
        return map_refuse_key(reader, part, NULL, "a map has at most %d bodies", MAX_BODIES);
    map_body *bodies =
        vt_grow(level->bodies, &reader->body_capacity, level->body_count + 1, sizeof *bodies);
    if (!bodies)
        return map_out_of_memory(reader);
    level->bodies = bodies;
    map_body added = {.kind = values->kind,
                      .position = v2_at_height(at, 0.0f),
                      .heading = wrap_degrees(values->heading),
                      .roam = values->roam,
                      .weight = values->weight,
                      .priority = values->priority,
                      .eligible = values->eligible,
                      .line = vt_preset_at(level->document, part->first).line};
    place_body(reader, part, values->z, &added);
    added.home = values->home.count > 0 ? values->home.items[0] : v3_planar(added.position);
    if (!claim_name(reader, part, copy, added.name))
        return false;
    bodies[level->body_count++] = added;
    return true;
}

static bool read_body(map_reader *reader, const map_part *part)
{
    body_section values;
    if (!map_read_section(reader, part, &values))
        return false;
    if (values.at.count == 0)
        return map_refuse_key(reader, part, "at", "it takes at least one point");
    if (values.z < 0.0f && !reader->level->ground_is_lowered)
        return map_refuse_key(reader, part, "z", "it is below the ground");
    if (values.home.count > 1)
        return map_refuse_key(reader, part, "home", "it takes one point");
    for (int i = 0; i < values.at.count; i++)
        if (!add_copy_of_body(reader, part, &values, i))
            return false;
    return true;
}

bool map_read_objects(map_reader *reader)
{
    map *level = reader->level;
    if (!map_read_each(reader, &solid_table, read_solid) ||
        !map_read_each(reader, &wall_table, read_wall))
        return false;
    if (!bvh_reserve(&level->solid_index, level->solid_count))
        return map_out_of_memory(reader);
    index_solids(&level->solid_index, level->solids, level->solid_count);
    return map_read_each(reader, &body_table, read_body);
}
