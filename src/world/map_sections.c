#include "world/map_sections.h"

#include "text/text.h"

#define PLACE VT_RANGE(-MAP_MAX_COORDINATE, MAP_MAX_COORDINATE), .unit = "cm"
#define HEIGHT VT_RANGE(-1e5f, 1e5f), .unit = "cm"
#define LENGTH VT_RANGE(1, 2 * MAP_MAX_COORDINATE), .unit = "cm"
#define ANGLE VT_RANGE(-360, 360), .unit = "degrees"
#define CHANNELS "camera visibility pawn", .accepts = accepts_channels

const char *const body_kind_names[] = {"unit", "car", "hero", "target", NULL};

static const char *const shape_names[] = {"box", "cylinder", "cone", "wedge", "roof", "tree", NULL};
static const char *const material_names[] = {"stone", "plaster", "brick",  "wood", "tile",
                                             "slate", "leaf",    "accent", NULL};
static const char *const slope_names[] = {"straight", "smooth", "faceted", NULL};
static const char *const mode_names[] = {"topdown", "chase", "hero", NULL};

bool parse_channels(const char *text, unsigned *channels, vt_error *error)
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

static bool accepts_channels(const char *text, vt_error *error)
{
    unsigned channels = 0;
    return parse_channels(text, &channels, error);
}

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
    {VT_TEXT(solid_section, channels), CHANNELS, .help = "The sweeps that see it."},
};

static const vt_setting wall_rows[] = {
    {VT_POINTS2(wall_section, points), "", PLACE, .help = "Its ends and corners."},
    {VT_FLAG(wall_section, closed), "off", .help = "Joins the last point to the first."},
    {VT_NUMBER(wall_section, height), "200", LENGTH, .help = "Above the ground at its higher end."},
    {VT_NUMBER(wall_section, thickness), "50", LENGTH, .help = "From face to face."},
    {VT_CHOICE(wall_section, material), "stone", .choices = material_names, .help = "Its colour."},
    {VT_TEXT(wall_section, channels), CHANNELS, .help = "The sweeps that see it."},
};

static const vt_setting body_rows[] = {
    {VT_CHOICE(body_section, kind), "unit", .choices = body_kind_names, .help = "What it is."},
    {VT_POINTS2(body_section, at), "0 0", PLACE,
     .help = "Where it starts. Each further point makes a copy."},
    {VT_NUMBER(body_section, z), "0", VT_RANGE(0, 1e5f), .unit = "cm",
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
};

static const vt_setting road_rows[] = {
    {VT_POINTS2(road_section, points), "", PLACE, .help = "Its course; corners are rounded off."},
    {VT_FLAG(road_section, closed), "off", .help = "Joins the last point to the first."},
    {VT_NUMBER(road_section, width), "600", VT_RANGE(10, 1e4f), .unit = "cm",
     .help = "From side to side."},
};

static const vt_setting route_rows[] = {
    {VT_POINTS2(route_section, points), "", PLACE,
     .help = "The autopilot's loop; corners are rounded off."},
    {VT_NUMBER(route_section, pace), "0.7", VT_RANGE(0.05f, 1),
     .help = "The share of top speed that the autopilot reaches on a straight."},
};

const vt_table map_table = {"map", "Map", VT_ROWS(map_section, map_rows)};
const vt_table plateau_table = {"plateau.*", "Plateau", VT_ROWS(plateau_section, plateau_rows)};
const vt_table solid_table = {"solid.*", "Solid", VT_ROWS(solid_section, solid_rows)};
const vt_table wall_table = {"wall.*", "Wall", VT_ROWS(wall_section, wall_rows)};
const vt_table body_table = {"body.*", "Body", VT_ROWS(body_section, body_rows)};
const vt_table sign_table = {"sign.*", "Sign", VT_ROWS(sign_section, sign_rows)};
const vt_table road_table = {"road.*", "Road", VT_ROWS(road_section, road_rows)};
const vt_table route_table = {"route.*", "Route", VT_ROWS(route_section, route_rows)};

const vt_table *const map_tables[] = {&map_table,  &plateau_table, &solid_table,
                                      &wall_table, &body_table,    &sign_table,
                                      &road_table, &route_table,   NULL};
