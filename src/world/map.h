/* A level, read from text in preset syntax and never changed afterwards (docs/maps.md):
 *
 *     map *level = map_load("island.ini", &error);
 *     vt_settings_apply(settings, level->document, &error);
 *     world *sim = world_create(level, seed);
 *
 * The sections that map_owns_section does not claim are the map's settings. */
#ifndef VANTAGE_WORLD_MAP_H
#define VANTAGE_WORLD_MAP_H

#include "text/text.h"
#include "world/bvh.h"
#include "world/terrain.h"
#include "world/trajectory.h"
#include "world/triangle_mesh.h"

#include <vantage/settings.h>

#define MAP_MAX_COORDINATE 1e6f /* cm from the origin, along X and Y */

enum {
    MAP_MAX_POINTS = 128,      /* in one list of points */
    MAP_MAX_CELLS = 512,       /* along either side of the terrain */
    MAP_MAX_IMAGE_SIDE = 4097, /* pixels */
    MAP_MAX_IMAGE_BYTES = 40 << 20,
    MAP_MAX_MESH_BYTES = 256 << 20, /* in one file */
    MAP_MAX_MESH_FILES = 256,
    MAP_MAX_COPIED_MESH_BYTES = 64 << 10, /* in all of those files */
    MAP_MAX_TRIANGLES = 4000000,          /* in all meshes */
    MAP_MAX_PLATEAUS = 64,
    MAP_MAX_PLATEAU_POINTS = 1024, /* in all */
    MAP_MAX_SIGNS = 256,
    MAP_MAX_ROADS = 64,
    MAP_TEXT_SIZE = 384,
    MAX_SOLIDS = 50000, /* in a map or a world */
    MAX_MOVING_SOLIDS = 256,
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

/* A solid that moves from the start, such as a lift. */
typedef struct map_platform {
    vt_id solid;
    trajectory path;
} map_platform;

typedef enum sign_mode {
    SIGN_TOPDOWN,
    SIGN_CHASE,
    SIGN_HERO
} sign_mode;

/* Ground round a sign where a pushed shift turns the hero's view toward a sight. */
typedef struct map_vista {
    float radius; /* cm; 0 for a sign that has none */
    vt_vec2 sight;
    vt_vec2 shift; /* percent of the screen; X is spent away from the sight's side */
} map_vista;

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
    char camera[VT_NAME_SIZE]; /* the top-down camera that a click activates; or empty */
    int tracking;              /* a vt_tracking, on arrival */
    map_vista vista;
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

/* A file that meshes were read from: one that the map names, or one that such a file names. */
typedef struct mesh_file {
    char name[MAP_TEXT_SIZE]; /* relative to the map */
    uint64_t hash;            /* hash_bytes of the whole file, from HASH_START */
    map_bytes copy;           /* kept only if all of the map's mesh files together are small */
} mesh_file;

typedef struct map {
    char title[VT_NAME_SIZE];
    bool showcase_rules; /* such as automatic rig changes; `flat` has none */
    bool timed_shake;    /* a crash's shake starts at the same time at any frame rate */
    uint64_t hash;       /* of the text and every file: equal maps have equal hashes */
    vt_preset *document;
    char *text;                         /* the source, as terminated UTF-8 */
    char heightmap_name[MAP_TEXT_SIZE]; /* as the map spells it; empty if it has none */
    map_bytes heightmap;                /* that PNG file, whole */
    mesh_file mesh_files[MAP_MAX_MESH_FILES];
    size_t mesh_file_count;
    vt_buffer warnings; /* a line each */

    terrain ground;
    bvh ground_index, solid_index; /* over ground.mesh and the solids, for sweeps */
    map_points edge;               /* the closed outline that keeps bodies in */
    solid *solids;                 /* their ids count from 1 */
    size_t solid_count;
    size_t mesh_count, triangle_count; /* the first solids are meshes, with this many in all */
    vt_bounds mesh_bounds;             /* round them, if there are any */
    bool ground_is_lowered;            /* to lie under the meshes, since the map gives no height */
    map_body *bodies;                  /* their ids follow the solids' */
    size_t body_count;
    map_platform platforms[MAX_MOVING_SOLIDS];
    size_t platform_count;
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

/* A solid for map_read to make from triangles in memory, which it copies. It needs no assimp. */
typedef struct given_mesh {
    const char *name;
    const mesh_triangle *triangles; /* in the world's axes; those with no area are dropped */
    size_t count;
    unsigned channels; /* CHANNEL_BITs */
} given_mesh;

typedef struct map_source {
    const void *bytes;
    size_t size;
    const char *name;       /* for errors */
    map_file_reader *fetch; /* if NULL, a heightmap or a mesh file is an error */
    void *context;
    const given_mesh *meshes; /* their ids count from 1 */
    size_t mesh_count;
    bool skips_mesh_sections; /* as release 1.0 did */
    bool is_generated;        /* nobody wrote the text, so messages do not point into it */
} map_source;

/* Reads a map from memory. NULL, with "NAME:LINE: cause", if the map is not good. */
map *map_read(const map_source *source, vt_error *error);

/* The same for a source with nothing more than these. */
map *map_parse(const void *bytes, size_t size, const char *name, map_file_reader *reader,
               void *context, vt_error *error);

/* The same from a file, with the files that it names beside it. A mesh file gives a map of that
 * mesh and a hero. */
map *map_load(const char *path, vt_error *error);

/* A map_file_reader for files on disk. `context` points to the map's path. */
bool map_read_beside(void *context, const char *name, map_bytes *file, vt_error *error);

/* Whether a path ends as a glTF, GLB, OBJ or FBX file's does. */
bool map_is_mesh_file(const char *path);

/* Accepts NULL. */
void map_destroy(map *level);

/* Drops its bodies, signs and settings, for a level that another game plays in. False, with the
 * cause, when out of memory. */
bool map_keep_only_scenery(map *level, vt_error *error);

/* Whether a section of this name describes the level, rather than a setting. */
bool map_owns_section(const char *section);

/* Tells a map from a preset, by such sections; a preset may use [mesh.NAME] for its own ends. False
 * for NULL. */
bool map_is_map_document(const vt_preset *document);

/* The height at which a body stands at a point: on the highest floor of a mesh that has headroom
 * and is at most a step above `height`, or else on the ground. Where the ground has no headroom or
 * only lies under the meshes, the next floor up serves instead. */
float map_floor_at(const map *level, vt_vec2 point, float height);

/* The table for such a section's kind, whatever its name; else NULL. */
const vt_table *map_table_for(const char *title);

/* Whether a point is inside the edge. */
bool map_contains(const map *level, vt_vec2 point);

/* A solid that stops bodies and holds this one at knee height; NULL if it stands clear. */
const solid *map_solid_around(const map *level, const map_body *start);

#endif
