/* Another game, which uses only the library, for the tests of the recordings that it writes. */
#ifndef VANTAGE_TESTS_OTHER_GAME_H
#define VANTAGE_TESTS_OTHER_GAME_H

#include "runner_support.h"

#include <vantage/vantage.h>

enum {
    HERO = 1,
    FIRST_TARGET = 10,
    TARGETS = 3,
    WALL = 40,
    FLOOR,
    LIFT
};

/* A game in metres with Y up. It has a floor, and a wall that faces north from 2 m south. */
typedef struct other_game {
    vt_pipeline *camera;
    vt_frame frame;
    vt_vec3 origin;
    double time;
    uint64_t seed;
    scratch_path preset;
    vt_trackers *trackers;
    vt_softlock_candidate targets[TARGETS];
    float tensions[TARGETS];
    vt_camera_subject car;
    vt_touch finger;
} other_game;

/* It has what other_game_play asks for: rigs, lock-on, avoid, a rail and a sequence. */
extern const char varied_preset[];

/* The pivot is 200 cm from the wall, so a level arm is that less the probe's radius of 20. */
extern const char wall_preset[];

/* Loads the preset's text from the scratch file "feel.ini". `own` may be NULL. */
void other_game_start(other_game *self, const char *preset, const vt_component_type *own);
void other_game_end(other_game *self);

/* Repeats the present frame. */
void other_game_stand(other_game *self, int frames);

/* Uses every call and every field of the frame, at random. */
void other_game_play(other_game *self, double seconds);

/* Each returns the path of a scratch file with this name. */
scratch_path other_game_record(other_game *self, const char *name, bool with_level);
scratch_path other_game_save_recent(other_game *self, const char *name);

void assert_replays_exactly(const char *path);

/* Skips the test in a build that reads no meshes. */
void need_meshes(void);

/* The arm at a recording's end, with one KEY=VALUE or NULL. Its warnings must hold `notice`, or
 * with NULL be empty. */
double last_arm(const char *path, const char *set, const char *notice);

#endif
