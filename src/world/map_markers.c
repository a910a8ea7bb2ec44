/* The sections that nothing collides with: [sign.NAME], [road.NAME] and [route.KIND]. */
#include "world/map_reader.h"

#include "math/vector.h"
#include "world/outline.h"

static const char *const mode_names[] = {"topdown", "chase", "hero", NULL};
static const char *const tracking_names[] = {"manual", "follow", "auto_frame", NULL};

typedef struct sign_section {
    char label[VT_NAME_SIZE];
    char explanation[MAP_TEXT_SIZE];
    vt_vec2 at;
    float z;
    sign_mode mode;
    map_points go_to;
    float yaw, pitch, zoom;
    char set[2 * VT_NAME_SIZE];
    char camera[VT_NAME_SIZE];
    int tracking;
    map_points vista;
    float vista_radius;
    vt_vec2 vista_shift;
} sign_section;

static const vt_setting sign_rows[] = {
    {VT_TEXT(sign_section, label), "", .help = "Its words; without them, its name."},
    {VT_TEXT(sign_section, explanation), "", .help = "Shown after a click."},
    {VT_VEC2(sign_section, at), "0 0", PLACE, .help = "Where it hangs."},
    {VT_NUMBER(sign_section, z), "300", HEIGHT, .help = "Its height above the ground."},
    {VT_CHOICE(sign_section, mode), "topdown", .choices = mode_names,
     .help = "The mode that a click changes to."},
    {VT_POINTS2(sign_section, go_to), "", PLACE,
     .help = "Where a click takes the pivot, car or hero; without it, to the sign."},
    {VT_NUMBER(sign_section, yaw), "0", ANGLE, .help = "The heading on arrival."},
    {VT_NUMBER(sign_section, pitch), "-55", VT_RANGE(-90, 90), .unit = "degrees",
     .help = "The top-down pitch on arrival."},
    {VT_NUMBER(sign_section, zoom), "2000", LENGTH, .help = "The top-down zoom on arrival."},
    {VT_TEXT(sign_section, set), "", .help = "A setting's key and value, which a click also sets."},
    {VT_TEXT(sign_section, camera), "", .help = "The top-down camera that a click activates."},
    {VT_CHOICE(sign_section, tracking), "manual", .choices = tracking_names,
     .help = "The top-down tracking on arrival."},
    {VT_POINTS2(sign_section, vista), "", PLACE,
     .help = "A sight that draws the hero's view while he is near the sign."},
    {VT_NUMBER(sign_section, vista_radius), "300", LENGTH, .help = "How near he must be."},
    {VT_VEC2(sign_section, vista_shift), "22 10", VT_RANGE(-200, 200), .unit = "%",
     .help = "How far he moves on screen: away from the sight, and down."},
};
const vt_table sign_table = {"sign.*", "Sign", VT_ROWS(sign_section, sign_rows)};

typedef struct road_section {
    map_points points;
    bool closed;
    float width;
} road_section;

static const vt_setting road_rows[] = {
    {VT_POINTS2(road_section, points), "", PLACE, .help = "Its course; corners are rounded off."},
    {VT_FLAG(road_section, closed), "off", .help = "Joins the last point to the first."},
    {VT_NUMBER(road_section, width), "600", VT_RANGE(10, 1e4f), .unit = "cm",
     .help = "From side to side."},
};
const vt_table road_table = {"road.*", "Road", VT_ROWS(road_section, road_rows)};

typedef struct route_section {
    map_points points;
    float pace;
} route_section;

static const vt_setting route_rows[] = {
    {VT_POINTS2(route_section, points), "", PLACE,
     .help = "The autopilot's loop; corners are rounded off."},
    {VT_NUMBER(route_section, pace), "0.7", VT_RANGE(0.05f, 1),
     .help = "The share of top speed that the autopilot reaches on a straight."},
};
const vt_table route_table = {"route.*", "Route", VT_ROWS(route_section, route_rows)};

static vt_vec3 above_ground(const map *level, vt_vec2 point, float height)
{
    return v2_at_height(point, terrain_height(&level->ground, point) + height);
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
    if (values.vista.count > 1)
        return map_refuse_key(reader, part, "vista", "it takes one point");
    vt_vec2 go_to = values.go_to.count > 0 ? values.go_to.items[0] : values.at;
    map_sign sign = {.position = above_ground(level, values.at, values.z),
                     .mode = values.mode,
                     .go_to = above_ground(level, go_to, 0.0f),
                     .yaw = wrap_degrees(values.yaw),
                     .pitch = values.pitch,
                     .zoom = values.zoom,
                     .tracking = values.tracking};
    if (values.vista.count > 0)
        sign.vista = (map_vista){values.vista_radius, values.vista.items[0], values.vista_shift};
    vt_text_copy(sign.camera, sizeof sign.camera, values.camera);
    vt_text_copy(sign.name, sizeof sign.name, part->name);
    vt_text_copy(sign.label, sizeof sign.label, values.label[0] ? values.label : part->name);
    vt_text_copy(sign.explanation, sizeof sign.explanation, values.explanation);
    if (sign.mode != SIGN_TOPDOWN && !map_contains(level, go_to))
        return map_refuse_key(reader, part, "go_to", "the point is outside the map's edge");
    vt_span value = vt_span_of(values.set);
    vt_span key;
    if (vt_next_word(&value, &key) &&
        (!vt_span_copy(sign.set_key, sizeof sign.set_key, key) ||
         !vt_span_copy(sign.set_value, sizeof sign.set_value, vt_span_trim(value)) ||
         !sign.set_value[0]))
        return map_refuse_key(reader, part, "set",
                              "it takes a key and a value of up to %d bytes each, such as "
                              "topdown.collision on",
                              VT_NAME_SIZE - 1);
    level->signs[level->sign_count++] = sign;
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
    map_road *road = &level->roads[level->road_count++];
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

bool map_read_markers(map_reader *reader)
{
    return map_read_each(reader, &sign_table, read_sign) &&
           map_read_each(reader, &road_table, read_road) &&
           map_read_each(reader, &route_table, read_route);
}
