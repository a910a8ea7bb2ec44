/* What the files that build a map share: the map so far, and its sections one at a time.
 *
 *     for (map_part part = {0}; map_next_section(reader, &sign_table, &part);)
 *         if (!map_read_section(reader, &part, &values) || ...) */
#ifndef VANTAGE_WORLD_MAP_READER_H
#define VANTAGE_WORLD_MAP_READER_H

#include "text/text.h"
#include "world/map.h"
#include "world/name_index.h"

/* Each kind of section has its struct and table in the file that reads it. */
extern const vt_table map_table, plateau_table, mesh_table, solid_table, wall_table, body_table,
    sign_table, road_table, route_table;

/* Ranges that those tables share. */
#define PLACE VT_RANGE(-MAP_MAX_COORDINATE, MAP_MAX_COORDINATE), .unit = "cm"
#define HEIGHT VT_RANGE(-1e5f, 1e5f), .unit = "cm"
#define LENGTH VT_RANGE(1, 2 * MAP_MAX_COORDINATE), .unit = "cm"
#define ANGLE VT_RANGE(-360, 360), .unit = "degrees"

typedef struct map_reader {
    map *level;
    const map_source *source;
    vt_error *error;
    name_index names; /* of the solids and bodies so far */
    size_t solid_capacity, body_capacity;
    size_t mesh_bytes; /* in the mesh files so far */
} map_reader;

/* A header and the lines below it. */
typedef struct map_part {
    const vt_table *table;
    const char *title; /* in full, such as "solid.tower" */
    const char *name;  /* after the dot */
    size_t first, end; /* entries of the document */
} map_part;

/* Fails on a section of the map's that has a bad name or comes twice. */
bool map_check_sections(const map_reader *reader);

/* Moves on to the next section of a table; start with `part` zeroed. */
bool map_next_section(const map_reader *reader, const vt_table *table, map_part *part);

/* Calls `read` on each section of a table, until one fails. */
bool map_read_each(map_reader *reader, const vt_table *table,
                   bool (*read)(map_reader *, const map_part *));

/* Fills the table's struct with its defaults and then the section's values. */
bool map_read_section(const map_reader *reader, const map_part *part, void *values);

bool map_has_key(const map_reader *reader, const map_part *part, const char *key);

/* Adds a warning about a key, which may be NULL, to the map's list. */
void map_warn(const map_reader *reader, const map_part *part, const char *key, vt_error *warning);

/* Puts the file, line and key before the cause. With no such key the line is the header's. */
void map_locate_key(const map_reader *reader, const map_part *part, const char *key);

/* For `return map_refuse_key(...)`, with a printf-style cause. */
#define map_refuse_key(reader, part, key, ...)                                                     \
    (vt_error_set((reader)->error, __VA_ARGS__), map_locate_key(reader, part, key), false)

/* Fails unless the section's `points` make a line. */
bool map_check_line(const map_reader *reader, const map_part *part, const map_points *line,
                    bool closed);

/* Always false. */
bool map_out_of_memory(const map_reader *reader);

/* Reads a list of channel names, or `none`, as CHANNEL_BITs. Each fails with the bare cause. */
bool map_parse_channels(const char *text, unsigned *channels, vt_error *error);
bool map_accepts_channels(const char *text, vt_error *error);

/* Whether a solid or a body has this name. */
bool map_has_name(const map_reader *reader, const char *name);

/* Adds a solid under a free name, unless no triangle has any area. Takes the triangles, which are
 * from malloc, even on failure. Fails with the bare cause. */
bool map_append_mesh(map_reader *reader, const char *name, mesh_triangle *triangles, size_t count,
                     unsigned channels);

/* An open place on the meshes' floors, away from the bodies so far. */
void map_choose_start(const map *level, vt_vec3 *position, float *heading);

/* A PNG picture read as heights. */
typedef struct heightmap {
    uint16_t *pixels; /* grey, top row first; NULL when there is no picture */
    int width, height;
} heightmap;

/* Fails with the bare cause. */
bool heightmap_decode(heightmap *picture, map_bytes file, vt_error *error);
void heightmap_free(heightmap *picture);

/* 0 for black to 1 for white, blended between pixels. `place` runs from 0 0, the middle of the
 * bottom left pixel, to 1 1, the middle of the top right one. */
float heightmap_sample(const heightmap *picture, vt_vec2 place);

/* The steps, in order: meshes; [map] with the plateaus; solids, walls and bodies; signs, roads and
 * routes. */
bool map_read_meshes(map_reader *reader);
bool map_read_ground(map_reader *reader);
bool map_read_objects(map_reader *reader);
bool map_read_markers(map_reader *reader);

#endif
