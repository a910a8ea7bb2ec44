/* The bodies and solids of a running level. It never sees a camera: everything that moves it is a
 * call here, in world space. Each frame:
 *
 *     world_drive(sim, car, controls);     controls and edits
 *     world_advance(sim, ticks);           physics at 120 Hz, then the drawn poses
 *     world_bodies(sim, &count);           what to draw and follow
 *
 * Call world_checkpoint once a second: a copy taken just after it runs on exactly as the original.
 * A pointer into the world lasts until the next call that changes it. A call given an id that is
 * missing, or of the wrong kind, or a number that is not finite, changes nothing. */
#ifndef VANTAGE_WORLD_WORLD_H
#define VANTAGE_WORLD_WORLD_H

#include "world/map.h"
#include "world/world_settings.h"

#define WORLD_TICKS_PER_SECOND INT64_C(705600000)
#define WORLD_MAX_COORDINATE 1e7f /* cm; edits refuse more */
#define TARGET_AIM_HEIGHT 150.0f  /* cm above its feet */

enum {
    WORLD_STEPS_PER_SECOND = 120,
    WORLD_MAX_EVENTS = 256, /* in one frame; more are dropped */
    BODY_STATE_SIZE = 24
};

typedef struct world world;

typedef enum body_hold {
    HOLD_NONE, /* physics and its controls move it */
    HOLD_PLACED,
    HOLD_GLIDING
} body_hold;

/* A body as it is drawn at the end of the latest frame. */
typedef struct body_pose {
    vt_vec3 position; /* its feet, cm */
    float heading;    /* degrees */
    vt_vec3 velocity; /* cm/s, of the drawn position */
    bool teleported;  /* it jumped at that frame's start, or has since */
    bool airborne;
    float stride;      /* 0 to 1 over two steps, a foot landing at 0 and 0.5; or one wheel turn */
    float steer;       /* a car's front wheels, degrees to the right */
    float pitch, roll; /* a car's tilt, degrees: nose up, right side down */
    float slide;       /* how hard a car's tyres are skidding, 0 to 1 */
    float crouch, aim; /* a hero's, eased from 0 to 1 */
    vt_vec3 carry;     /* the part of `velocity` that is its platform's */
} body_pose;

/* A moving solid as it is drawn. */
typedef struct platform_pose {
    vt_vec3 position; /* the middle of its base, cm */
    float heading;    /* degrees */
    vt_vec3 velocity; /* cm/s */
    float turn;       /* degrees a second, clockwise */
} platform_pose;

typedef struct body {
    vt_id id;
    char name[VT_NAME_SIZE];
    body_kind kind;
    vt_vec3 size; /* across, along its heading and up, cm; a hero's standing size */
    body_hold hold;
    body_pose pose;
    float weight;   /* above 0 it is tracked */
    float priority; /* for lock-on */
    bool eligible;  /* for lock-on */
    vt_id platform; /* the moving solid that it stands on or jumps over; or VT_NO_ID */
} body;

typedef enum world_event_kind {
    WORLD_FOOTSTEP, /* strength: the walker's speed */
    WORLD_IMPACT,   /* a car hit something; strength: the speed that it lost */
    WORLD_LANDING   /* strength: the speed of the fall */
} world_event_kind;

typedef struct world_event {
    world_event_kind kind;
    vt_id body;
    vt_vec3 position;
    float strength; /* cm/s */
    int64_t ticks;  /* from the frame's start to that of its physics step */
} world_event;

/* ---- Creating and stepping ---- */

/* The map must outlive the world and its copies. NULL when out of memory. */
world *world_create(const map *level, uint64_t seed);

/* Accepts NULL. */
void world_destroy(world *self);

/* Makes `to` the same as `from`, map included. False, with `to` unchanged, when out of memory. */
bool world_copy(world *to, const world *from);

/* Takes settings that are within their tables' ranges. It is cheap when nothing has changed. */
void world_configure(world *self, const world_settings *settings);

/* Runs one frame. With 0 ticks nothing changes. */
void world_advance(world *self, int64_t ticks);

/* Rounds every body to what its state's numbers hold and rebuilds the physics from those alone. */
void world_checkpoint(world *self);

/* ---- Reading ---- */

const map *world_map(const world *self);

/* Both lists are in id order. Ids are shared by bodies and solids, and never used twice. */
const body *world_bodies(const world *self, size_t *count);
const solid *world_solids(const world *self, size_t *count);

/* Changes with each edit of the solids, though not as they move; 0 while they are the map's own. */
uint64_t world_solids_revision(const world *self);

/* What happened during the latest world_advance. */
const world_event *world_events(const world *self, size_t *count);

/* The body or solid of this name, in any letter case; VT_NO_ID if there is none. */
vt_id world_find(const world *self, const char *name);

/* The same, failing with a cause that offers the nearest name. */
vt_id world_require(const world *self, const char *name, vt_error *error);

/* Each is NULL if there is no such thing. */
const body *world_body(const world *self, vt_id id);
const solid *world_solid(const world *self, vt_id id);
const body *world_first_body(const world *self, body_kind kind);
const char *world_name(const world *self, vt_id id);

/* False unless that solid moves. */
bool world_platform(const world *self, vt_id id, platform_pose *pose);

/* The box round a body as drawn, along the world's axes. */
vt_bounds body_bounds(const body *drawn);

/* The world as cameras sweep it: the ground on every channel, solids on their own channels, and
 * drawn bodies on `pawn`. It is valid for as long as the world. */
vt_scene world_scene(const world *self);

/* ---- Edits. Each failure gives the bare cause. ---- */

/* On the ground or a mesh's floor, heading 0, at rest. Returns its id, or VT_NO_ID. */
vt_id world_spawn(world *self, body_kind kind, const char *name, vt_vec2 at, vt_error *error);

/* Adds roaming units, named crowd1, crowd2 and so on, round the origin. */
bool world_crowd(world *self, size_t count, vt_error *error);

/* A box whose base is centred on `base`; `channels` holds CHANNEL_BITs. Its id, or VT_NO_ID. */
vt_id world_box(world *self, const char *name, vt_vec3 base, vt_vec3 size, unsigned channels,
                vt_error *error);

/* Teleports a body and holds it there, out of physics and control; or moves a solid, which
 * then stands still. */
bool world_place(world *self, vt_id id, vt_vec3 position, float heading, vt_error *error);

/* Moves a solid that is no mesh, without an edit of the solids, for a world that is never advanced.
 * It counts as a moving solid from then on. */
void world_slide(world *self, vt_id id, vt_vec3 position, float heading);

/* Holds a body or a solid at exactly this velocity; `turn`, in degrees a second, turns that and
 * its heading. A solid takes the bodies on it along. */
bool world_glide(world *self, vt_id id, vt_vec3 velocity, float turn, vt_error *error);

/* Hands a held body back to physics, with the velocity that it had. */
bool world_release(world *self, vt_id id, vt_error *error);

/* Takes a body or a solid. */
bool world_remove(world *self, vt_id id, vt_error *error);

bool world_track(world *self, vt_id id, float weight, vt_error *error);
bool world_prioritise(world *self, vt_id id, float priority, vt_error *error);

/* ---- Controls. Those of a car or hero hold until they are changed. ---- */

typedef struct car_controls {
    float throttle; /* -1 brakes, then reverses; 1 is full */
    float steer;    /* -1 left to 1 right */
    bool handbrake;
} car_controls;

typedef struct hero_controls {
    vt_vec2 move; /* east and north; at most 1 long */
    bool sprint, crouch;
    bool jump; /* one jump each time that it comes on */
    bool aim;
    float facing; /* the heading to hold while aiming, degrees */
} hero_controls;

void world_drive(world *self, vt_id car, car_controls controls);
void world_steer(world *self, vt_id hero, hero_controls controls);

/* Sends a unit to a point: by a path round solids, or with unit.find_paths off in a straight line.
 * Where no path leads, it goes as near as it can. */
void world_order(world *self, vt_id unit, vt_vec2 goal);

/* Writes a goal for each unit, spread round `point`. A point beyond the arena is first pulled back
 * towards the units, to the last ground. */
void world_spread_order(const world *self, const vt_id *units, size_t count, vt_vec2 point,
                        vt_vec2 *goals);

/* Teleports a body, at rest and free, to where the map starts it; a spawned one to its spawn. */
void world_respawn(world *self, vt_id id);

/* The controls that take a body round the map's route for its kind, or in a circle if there is
 * none. `leg` is the caller's place on the route: start it at -1 and keep it between calls. */
car_controls world_car_autopilot(const world *self, vt_id car, int *leg);
hero_controls world_hero_autopilot(const world *self, vt_id hero, int *leg);

/* ---- State, for recordings ---- */

/* All that changes in a body but its weight and priority, as numbers that print short. */
typedef struct body_state {
    size_t count; /* those beyond it are 0 */
    float values[BODY_STATE_SIZE];
} body_state;

/* Exact just after a checkpoint. A moving solid's state is the time on its trajectory. Anything
 * else gives no numbers. */
body_state world_body_state(const world *self, vt_id id);

/* Applies a state, and writes how far that moved the body, in cm, to `drift` (which may be NULL).
 * Fails, with the bare cause, on numbers that no body could have. */
bool world_adopt(world *self, vt_id id, const body_state *state, float *drift, vt_error *error);

/* One edit on the way from a fresh world to the present one. */
typedef enum world_edit_kind {
    EDIT_REMOVE,
    EDIT_SPAWN,   /* body_kind, position */
    EDIT_BOX,     /* position, size, channels */
    EDIT_PLACE,   /* position, value: the heading. Only of solids */
    EDIT_GLIDE,   /* position: the velocity, value: the turn. Only of solids */
    EDIT_TRACK,   /* value */
    EDIT_PRIORITY /* value */
} world_edit_kind;

typedef struct world_edit {
    world_edit_kind kind;
    const char *name;
    body_kind body_kind;
    vt_vec3 position, size;
    unsigned channels;
    float value;
} world_edit;

typedef void world_edit_fn(void *context, const world_edit *change);

/* Reports the edits that, on a fresh world of the same map and seed, and followed by adopting
 * the state of every body and moving solid, give this world. */
void world_describe(const world *self, world_edit_fn *report, void *context);

#endif
