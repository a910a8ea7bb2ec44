/* The sections [solid.NAME], [wall.NAME] and [body.NAME]: everything that gets an id. */
#include "world/map_reader.h"

#include "math/vector.h"
#include "world/hash.h"
#include "world/outline.h"

#include <stdio.h>

static const char *name_of(const void *owner, vt_id id)
{
    const map *level = owner;
    return id <= level->solid_count ? level->solids[id - 1].name
                                    : level->bodies[id - 1 - level->solid_count].name;
}

/* Names the next thing: NAME for a section's first, then NAME_2 and so on. */
static bool claim_name(map_reader *reader, const map_part *part, int copy, char name[VT_NAME_SIZE])
{
    const map *level = reader->level;
    if (copy == 0)
        vt_text_copy(name, VT_NAME_SIZE, part->name);
    else
        snprintf(name, VT_NAME_SIZE, "%s_%d", part->name, copy + 1);
    if (name_index_find(&reader->names, name, name_of, level) != VT_NO_ID)
        return map_refuse_key(reader, part, NULL, "another solid or body is named '%s'", name);
    vt_id id = (vt_id)(level->solid_count + level->body_count + 1);
    return name_index_add(&reader->names, name, id) || map_out_of_memory(reader);
}

static bool add_solid(map_reader *reader, const map_part *part, int copy, solid_form form,
                      const char *channels)
{
    map *level = reader->level;
    if (level->solid_count == MAX_SOLIDS)
        return map_refuse_key(reader, part, NULL, "a map has at most %d solids", MAX_SOLIDS);
    solid *solids =
        vt_grow(level->solids, &reader->solid_capacity, level->solid_count + 1, sizeof *solids);
    if (!solids)
        return map_out_of_memory(reader);
    level->solids = solids;
    solid added = {
        .id = (vt_id)level->solid_count + 1, .form = form, .bounds = solid_bounds(&form)};
    if (!parse_channels(channels, &added.channels, reader->error) ||
        !claim_name(reader, part, copy, added.name))
        return false;
    solids[level->solid_count++] = added;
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
    solid_form form = {values->shape, values->material,
                       v2_at_height(values->at.items[copy], values->z), values->size,
                       wrap_degrees(values->heading)};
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

static bool read_solid(map_reader *reader, const map_part *part)
{
    solid_section values;
    if (!map_read_section(reader, part, &values))
        return false;
    if (values.at.count == 0)
        return map_refuse_key(reader, part, "at", "it takes at least one point");
    for (int i = 0; i < values.at.count; i++)
        if (!add_solid(reader, part, i, form_of_copy(&reader->level->ground, part, &values, i),
                       values.channels))
            return false;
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

static bool add_copy_of_body(map_reader *reader, const map_part *part, const body_section *values,
                             int copy)
{
    map *level = reader->level;
    vt_vec2 at = values->at.items[copy];
    if (!map_contains(level, at))
        return map_refuse_key(reader, part, "at", "point %d is outside the map's edge", copy + 1);
    if (level->body_count == MAX_BODIES)
        return map_refuse_key(reader, part, NULL, "a map has at most %d bodies", MAX_BODIES);
    map_body *bodies =
        vt_grow(level->bodies, &reader->body_capacity, level->body_count + 1, sizeof *bodies);
    if (!bodies)
        return map_out_of_memory(reader);
    level->bodies = bodies;
    map_body added = {.kind = values->kind,
                      .position = v2_at_height(at, terrain_height(&level->ground, at) + values->z),
                      .heading = wrap_degrees(values->heading),
                      .roam = values->roam,
                      .home = values->home.count > 0 ? values->home.items[0] : at,
                      .weight = values->weight,
                      .priority = values->priority,
                      .eligible = values->eligible,
                      .line = vt_preset_at(level->document, part->first).line};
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
    if (values.home.count > 1)
        return map_refuse_key(reader, part, "home", "it takes one point");
    for (int i = 0; i < values.at.count; i++)
        if (!add_copy_of_body(reader, part, &values, i))
            return false;
    return true;
}

bool map_read_things(map_reader *reader)
{
    return map_read_each(reader, &solid_table, read_solid) &&
           map_read_each(reader, &wall_table, read_wall) &&
           map_read_each(reader, &body_table, read_body);
}
