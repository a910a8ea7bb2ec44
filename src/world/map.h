/* A level, read from text in preset syntax and never changed afterwards (docs/maps.md):
 *
 *     map *level = map_load("island.ini", &error);
 *     vt_settings_apply(settings, level->document, &error);
 *     world *sim = world_create(level, seed);
 *
 * The sections that map_owns_section does not claim are the map's settings. */
#ifndef VANTAGE_WORLD_MAP_H
#define VANTAGE_WORLD_MAP_H

#include "world/bvh.h"
#include "world/solid.h"
#include "world/terrain.h"

#include <vantage/settings.h>

#define MAP_MAX_COORDINATE 1e6f /* cm from the origin, along X and Y */

enum {
    MAP_MAX_POINTS = 128,      /* in one list of points */
    MAP_MAX_CELLS = 512,       /* along either side of the terrain */
    MAP_MAX_IMAGE_SIDE = 4097, /* pixels */
    MAP_MAX_IMAGE_BYTES = 40 << 20,
    MAP_MAX_PLATEAUS = 64,
    MAP_MAX_PLATEAU_POINTS = 1024, /* in all */
    MAP_MAX_SIGNS = 256,
    MAP_MAX_ROADS = 64,
    MAP_TEXT_SIZE = 384,
    MAX_SOLIDS = 50000, /* in a map or a world */
    MAX_BODIES = 20000
};

typedef struct map_points {
    int count;
    vt_vec2 items[MAP_MAX_POINTS];
} map_points;

typedef enum body_kind {
    BODY_UNIT,
    BODY_CAR,
    BODY_HERO,
    BODY_TARGET
} body_kind;

/* "unit", "car", "hero", "target", then NULL. */
extern const char *const body_kind_names[];

/* A body as the map starts it. */
typedef struct map_body {
    char name[VT_NAME_SIZE];
    body_kind kind;
    vt_vec3 position; /* its feet */
    float heading;
    float roam; /* a unit wanders this far from `home`, cm; 0 stands idle */
    vt_vec2 home;
    float weight;   /* above 0 it is tracked */
    float priority; /* a target's */
    bool eligible;  /* a target's */
    int line;       /* of its section in the map; 0 if it has none */
} map_body;

typedef enum sign_mode {
    SIGN_TOPDOWN,
    SIGN_CHASE,
    SIGN_HERO
} sign_mode;

/* A label on an exhibit. A click changes to `mode`. Top-down then travels to the view; the other
 * two put their body at `go_to`, facing `yaw`. */
typedef struct map_sign {
    char name[VT_NAME_SIZE];
    char label[VT_NAME_SIZE];
    char explanation[MAP_TEXT_SIZE];
    vt_vec3 position; /* where the label hangs */
    sign_mode mode;
    vt_vec3 go_to;          /* on the ground: the view's pivot, or the body's feet */
    float yaw, pitch, zoom; /* degrees, degrees, cm */
    /* A setting that the click also changes, such as topdown.collision; or an empty key. */
    char set_key[VT_NAME_SIZE], set_value[VT_NAME_SIZE];
} map_sign;

/* A strip painted on the ground. */
typedef struct map_road {
    float width;     /* cm */
    bool closed;     /* the last point joins the first */
    vt_vec3 *points; /* its smoothed centre line, on the ground */
    size_t point_count;
} map_road;

/* A closed loop for the autopilot. */
typedef struct map_route {
    float pace;      /* the share of top speed on a straight */
    vt_vec3 *points; /* smoothed, on the ground; NULL if the map has no such route */
    size_t point_count;
} map_route;

typedef struct map_bytes {
    void *bytes; /* NULL when there are none */
    size_t size;
} map_bytes;

typedef struct map {
    char title[VT_NAME_SIZE];
    bool showcase_rules; /* such as automatic rig changes; `flat` has none */
    bool timed_shake;    /* a crash's shake starts at the same time at any frame rate */
    uint64_t hash;       /* of the text and the heightmap: equal maps have equal hashes */
    vt_preset *document;
    char *text;                         /* the source, as terminated UTF-8 */
    char heightmap_name[MAP_TEXT_SIZE]; /* as the map spells it; empty if it has none */
    map_bytes heightmap;                /* that PNG file, whole */

    terrain ground;
    bvh ground_index, solid_index; /* over ground.mesh and the solids, for sweeps */
    map_points edge;               /* the closed outline that keeps bodies in */
    solid *solids;                 /* their ids count from 1 */
    size_t solid_count;
    map_body *bodies; /* their ids follow the solids' */
    size_t body_count;
    map_sign signs[MAP_MAX_SIGNS];
    size_t sign_count;
    map_road roads[MAP_MAX_ROADS];
    size_t road_count;
    map_route car_route, hero_route;
} map;

/* Fetches the file that a map names, as bytes from malloc, which the map then owns. Returns false
 * with the bare cause. */
typedef bool map_file_reader(void *context, const char *name, map_bytes *file, vt_error *error);

/* For a reader that has the file in memory already. False, with the cause, when out of memory. */
bool map_bytes_copy(map_bytes *file, const void *bytes, size_t size, vt_error *error);

/* Reads a map from memory; `name` is for errors. With a NULL reader a heightmap is an error. NULL,
 * with "NAME:LINE: cause", if the map is not good. */
map *map_parse(const void *bytes, size_t size, const char *name, map_file_reader *reader,
               void *context, vt_error *error);

/* The same from a file, with its heightmap beside it. */
map *map_load(const char *path, vt_error *error);

/* Accepts NULL. */
void map_destroy(map *level);

/* Whether a section of this name describes the level, rather than a setting. */
bool map_owns_section(const char *section);

/* Whether a point is inside the edge. */
bool map_contains(const map *level, vt_vec2 point);

/* A solid that stops bodies and holds this one at knee height; NULL if it stands clear. */
const solid *map_solid_around(const map *level, const map_body *start);

#endif
