/* The inside of a world, shared by the files of this folder alone. Everything is plain data that
 * can be copied, apart from the caches that are rebuilt from it: the physics, the solids' tree and
 * the units' graph. */
#ifndef VANTAGE_WORLD_STATE_H
#define VANTAGE_WORLD_STATE_H

#include "world/name_index.h"
#include "world/walk_graph.h"

#define STEP_TICKS (WORLD_TICKS_PER_SECOND / WORLD_STEPS_PER_SECOND)
#define STEP_TIME (1.0f / (float)WORLD_STEPS_PER_SECOND)
#define MAX_FREE_SPEED 20000.0f /* cm/s, along the ground and up or down */

enum {
    BODY_KIND_COUNT = BODY_TARGET + 1,
    MAX_WALL_CONTACTS = 4,
    MAX_PATH_RETRIES = 8,
    MAX_DRAWS = 1 << 24 /* a float holds any count below this exactly */
};

typedef enum unit_task {
    UNIT_WAITING,
    UNIT_ROAMING,
    UNIT_ORDERED
} unit_task;

typedef struct unit_state {
    unit_task task;
    vt_vec2 goal; /* under orders, the next corner of its path */
    vt_vec2 home; /* under orders, where it was sent */
    float roam;   /* cm from home */
    float timer;  /* s left to wait, or spent blocked on a walk */
    int draws;    /* numbers taken from its random stream */
    int retries;  /* times that it has looked for its path again since it was sent */
} unit_state;

typedef struct hero_state {
    hero_controls controls;
    float jump_request; /* s for which a requested jump may still happen */
} hero_state;

typedef struct wall_contact {
    vt_vec2 normal; /* out of a mesh's wall */
    vt_vec2 arm;    /* from the body's middle to the part of it that touches */
} wall_contact;

/* What a body touched in the latest step. */
typedef struct contact_state {
    float floor, ceiling; /* the nearest solid heights below and above it, or infinite */
    bool blocked;         /* it pressed on a body, a solid, the edge or too steep a slope */
    vt_vec2 driven;       /* its velocity before collisions changed it */

    vt_id platform;       /* the highest moving solid among its floors; or VT_NO_ID */
    float platform_floor; /* the height of that one */

    float mesh_floor;   /* as `floor`, among meshes alone */
    vt_vec2 mesh_slope; /* of that floor: rise for each cm along X and Y */
    bool on_steep_face; /* that floor is too steep to jump from */
    wall_contact walls[MAX_WALL_CONTACTS];
    size_t wall_count;
} contact_state;

/* The simulated side of a body. While it is held, `now` is the pose in which the hold began. */
typedef struct mover {
    body_kind kind;
    body_hold hold;
    body_pose before, now; /* at the two ends of the latest step */
    float spin;            /* degrees a second, clockwise */
    int64_t held_ticks;
    bool jumped; /* teleported since the latest frame */
    contact_state contacts;
    union {
        unit_state unit;
        car_controls car;
        hero_state hero;
    };
    uint64_t stream; /* from its name, so that it does not depend on what else was spawned */
    vt_vec3 start;
    float start_heading;
} mover;

/* The simulated side of a moving solid. */
typedef struct platform {
    vt_id id;
    solid_form start; /* where its trajectory begins */
    trajectory path;
    int64_t ticks; /* on that trajectory, at the end of the latest step */
} platform;

/* What the settings make of one kind of body. */
typedef struct body_traits {
    vt_vec3 size;
    float step_height;   /* cm */
    float max_steepness; /* rise for each cm */
    float gravity;       /* cm/s^2 */
    float speed_limit;   /* cm/s along the ground */
} body_traits;

/* On the heap, so that a sweep through a constant world can bring it up to date. */
typedef struct solid_cache {
    const world *owner;
    bvh tree;          /* over the world's own solids; it always has room for them */
    uint64_t revision; /* of the solids that it was built from */

    walk_graph *unit_graph; /* NULL until a unit needs it */
    walk_search *unit_search;
    uint64_t graph_key; /* a hash of all that the graph was built from */
} solid_cache;

/* The part that a copy assigns whole. */
typedef struct world_core {
    const map *level;
    uint64_t seed;
    world_settings settings;
    body_traits traits[BODY_KIND_COUNT];
    int64_t lead; /* ticks by which the physics is ahead of the drawn poses; under one step */
    vt_id next_id;
    uint64_t solids_revision; /* a hash of every change, so two histories never share one */
} world_core;

struct world {
    world_core core;
    body *bodies;
    mover *movers; /* in the same order */
    size_t body_count, body_capacity, mover_capacity;
    solid *solids; /* unused until they differ from the map's */
    size_t solid_count, solid_capacity;
    platform *platforms; /* in id order */
    size_t platform_count, platform_capacity;
    name_index names;
    world_event events[WORLD_MAX_EVENTS];
    size_t event_count;

    struct physics *physics; /* NULL until the next step needs it */
    solid_cache *cache;
};

/* The drawn side of a mover. */
static inline body *body_of(const world *self, const mover *agent)
{
    return &self->bodies[agent - self->movers];
}

/* NULL if there is no such body. */
mover *find_mover(const world *self, vt_id id);

/* The same, and NULL too for another kind of body. */
mover *find_mover_of_kind(const world *self, vt_id id, body_kind kind);

/* Works out the pose in which a body is drawn. */
void mover_redraw(world *self, const mover *agent);

/* Makes the start of a free body's latest step follow from its end, then redraws it. */
void mover_resume(world *self, mover *agent);

/* Where a point of a trajectory leaves a thing that started here. */
vt_vec3 position_on_trajectory(vt_vec3 start, const trajectory_point *point);
float heading_on_trajectory(float start, const trajectory_point *point);

/* The shape that stands for a drawn body in sweeps. */
solid_form body_form(const body *drawn);

void raise_event(world *self, world_event_kind kind, const mover *agent, float strength);

/* Each makes room for this many in all; false when out of memory. */
bool reserve_bodies(world *self, size_t count);
bool reserve_solids(world *self, size_t count);
bool reserve_platforms(world *self, size_t count);

/* Sets off the solids that the map moves; false when out of memory. */
bool start_map_platforms(world *self);

/* Adds a body under the next id. Its name must be free. VT_NO_ID when out of memory. */
vt_id add_body(world *self, const map_body *start);

/* Call this before the first step. Debian's Chipmunk prints a banner on standard output, which is
 * for results alone, when a process makes its first space. This makes one with that stream shut. */
void physics_init(void);

/* Moves every free body on by one step. */
void physics_step(world *self);

/* Call this after any change to the bodies or solids but their controls. */
void physics_invalidate(world *self);

/* The tree over world_solids. */
const bvh *solid_tree(const world *self);

/* These leave aside the ground, bodies and moving solids. `capacity` is above 0. */
size_t sweep_fixed_solids(const world *self, const vt_sweep *sweep, vt_hit *hits, size_t capacity);
bool hits_any_solid(const world *self, const vt_sweep *sweep);

/* A height that no such solid exceeds at this point; infinitely low where there is none. */
float highest_solid_over(const world *self, vt_vec2 point);

#endif
