/* The sections of a map file as they are written. Their tables give each key's range and effect. */
#ifndef VANTAGE_WORLD_MAP_SECTIONS_H
#define VANTAGE_WORLD_MAP_SECTIONS_H

#include "world/map.h"

typedef struct map_section {
    char title[VT_NAME_SIZE];
    bool showcase_rules, timed_shake;
    vt_vec2 size;
    float cell, height;
    char heightmap[MAP_TEXT_SIZE];
    vt_vec2 heightmap_range;
    map_points edge;
} map_section;

typedef enum slope_form {
    SLOPE_STRAIGHT,
    SLOPE_SMOOTH,
    SLOPE_FACETED
} slope_form;

typedef struct plateau_section {
    map_points points;
    float height, slope_width;
    slope_form slope;
} plateau_section;

typedef struct solid_section {
    solid_shape shape;
    solid_material material;
    map_points at;
    float z;
    bool on_ground;
    vt_vec3 size;
    float heading, variation;
    char channels[VT_NAME_SIZE];
} solid_section;

typedef struct wall_section {
    map_points points;
    bool closed;
    float height, thickness;
    solid_material material;
    char channels[VT_NAME_SIZE];
} wall_section;

typedef struct body_section {
    body_kind kind;
    map_points at;
    float z, heading, roam;
    map_points home;
    float weight, priority;
    bool eligible;
} body_section;

typedef struct sign_section {
    char label[VT_NAME_SIZE];
    char explanation[MAP_TEXT_SIZE];
    vt_vec2 at;
    float z;
    sign_mode mode;
    map_points go_to;
    float yaw, pitch, zoom;
    char set[2 * VT_NAME_SIZE];
} sign_section;

typedef struct road_section {
    map_points points;
    bool closed;
    float width;
} road_section;

typedef struct route_section {
    map_points points;
    float pace;
} route_section;

extern const vt_table map_table, plateau_table, solid_table, wall_table, body_table, sign_table,
    road_table, route_table;

/* Reads a list of channels' names, or `none`, as CHANNEL_BITs. Fails with the bare cause. */
bool parse_channels(const char *text, unsigned *channels, vt_error *error);

#endif
