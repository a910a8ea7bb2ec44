/* The sections that show the way and stop nothing: [sign.NAME], [road.NAME] and [route.KIND]. */
#include "world/map_reader.h"

#include "math/vector.h"
#include "world/outline.h"

static vt_vec3 above_ground(const map *level, vt_vec2 point, float height)
{
    return v2_at_height(point, terrain_height(&level->ground, point) + height);
}

static bool split_setting(const char *text, map_sign *sign)
{
    vt_span rest = vt_span_of(text);
    vt_span key;
    if (!vt_next_word(&rest, &key))
        return true;
    vt_span value = vt_span_trim(rest);
    return value.length > 0 && vt_span_copy(sign->set_key, sizeof sign->set_key, key) &&
           vt_span_copy(sign->set_value, sizeof sign->set_value, value);
}

static map_sign make_sign(const map *level, const char *name, const sign_section *values)
{
    vt_vec2 go_to = values->go_to.count > 0 ? values->go_to.items[0] : values->at;
    map_sign sign = {.position = above_ground(level, values->at, values->z),
                     .mode = values->mode,
                     .go_to = above_ground(level, go_to, 0.0f),
                     .yaw = wrap_degrees(values->yaw),
                     .pitch = values->pitch,
                     .zoom = values->zoom};
    vt_text_copy(sign.name, sizeof sign.name, name);
    vt_text_copy(sign.label, sizeof sign.label, values->label[0] ? values->label : name);
    vt_text_copy(sign.explanation, sizeof sign.explanation, values->explanation);
    return sign;
}

static bool read_sign(map_reader *reader, const map_part *part)
{
    map *level = reader->level;
    sign_section values;
    if (level->sign_count == MAP_MAX_SIGNS)
        return map_refuse_key(reader, part, NULL, "a map has at most %d signs", MAP_MAX_SIGNS);
    if (!map_read_section(reader, part, &values))
        return false;
    if (values.go_to.count > 1)
        return map_refuse_key(reader, part, "go_to", "it takes one point");
    map_sign sign = make_sign(level, part->name, &values);
    if (sign.mode != SIGN_TOPDOWN && !map_contains(level, v3_planar(sign.go_to)))
        return map_refuse_key(reader, part, "go_to", "the point is outside the map's edge");
    if (!split_setting(values.set, &sign))
        return map_refuse_key(reader, part, "set",
                              "it takes a key and a value of up to %d bytes each, such as "
                              "topdown.collision on",
                              VT_NAME_SIZE - 1);
    map_sign *signs =
        vt_grow(level->signs, &reader->sign_capacity, level->sign_count + 1, sizeof *signs);
    if (!signs)
        return map_out_of_memory(reader);
    level->signs = signs;
    signs[level->sign_count++] = sign;
    return true;
}

static bool read_road(map_reader *reader, const map_part *part)
{
    map *level = reader->level;
    road_section values;
    if (level->road_count == MAP_MAX_ROADS)
        return map_refuse_key(reader, part, NULL, "a map has at most %d roads", MAP_MAX_ROADS);
    if (!map_read_section(reader, part, &values) ||
        !map_check_line(reader, part, &values.points, values.closed))
        return false;
    map_road *roads =
        vt_grow(level->roads, &reader->road_capacity, level->road_count + 1, sizeof *roads);
    if (!roads)
        return map_out_of_memory(reader);
    level->roads = roads;
    map_road *road = &roads[level->road_count++];
    *road = (map_road){.width = values.width, .closed = values.closed};
    road->points = smooth_line(&values.points, values.closed, &level->ground, &road->point_count);
    return road->points || map_out_of_memory(reader);
}

static bool read_route(map_reader *reader, const map_part *part)
{
    map *level = reader->level;
    bool for_car = vt_text_is(part->name, body_kind_names[BODY_CAR]);
    if (!for_car && !vt_text_is(part->name, body_kind_names[BODY_HERO]))
        return map_refuse_key(reader, part, NULL, "a route is [route.car] or [route.hero]");
    route_section values;
    if (!map_read_section(reader, part, &values) ||
        !map_check_line(reader, part, &values.points, true))
        return false;
    map_route *route = for_car ? &level->car_route : &level->hero_route;
    route->pace = values.pace;
    route->points = smooth_line(&values.points, true, &level->ground, &route->point_count);
    return route->points || map_out_of_memory(reader);
}

bool map_read_guides(map_reader *reader)
{
    return map_read_each(reader, &sign_table, read_sign) &&
           map_read_each(reader, &road_table, read_road) &&
           map_read_each(reader, &route_table, read_route);
}
