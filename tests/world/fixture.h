/* A map and a world for a test, and the few steps that every test of them takes. */
#ifndef VANTAGE_TESTS_WORLD_FIXTURE_H
#define VANTAGE_TESTS_WORLD_FIXTURE_H

#include "support/support.h"

#include "math/vector.h"
#include "text/text.h"
#include "world/world.h"

/* Level ground, 1 km across; append sections to it. */
#define FIELD "[map]\nsize = 100000 100000\ncell = 100000\n"
#define STEP (WORLD_TICKS_PER_SECOND / WORLD_STEPS_PER_SECOND)

typedef struct fixture {
    map *level;
    world *sim;
} fixture;

/* Each fails the test if the map is not good. */
map *parse_map(const char *text);
fixture open_world(const char *map_text);
fixture open_demo(void);
void close_world(fixture *setup);

/* Each fails the test if the call is refused. */
vt_id spawn(world *sim, body_kind kind, const char *name, float x, float y);
vt_id add_box(world *sim, const char *name, vt_vec3 base, vt_vec3 size);
vt_id id_of(const world *sim, const char *name);
body_pose pose_of(const world *sim, vt_id id);

/* What happened during a run. */
typedef struct event_totals {
    int counts[WORLD_LANDING + 1];
    float strongest[WORLD_LANDING + 1];
} event_totals;

/* Advances step by step, with a checkpoint after each whole second. */
event_totals run(world *sim, float seconds);

float speed_of(const world *sim, vt_id id);

/* The nearest hit; its id is VT_NO_ID if there is none. */
vt_hit first_hit(const world *sim, vt_sweep sweep);

#endif
