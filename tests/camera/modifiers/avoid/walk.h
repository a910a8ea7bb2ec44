/* A subject among boxes, filmed twice: with avoid on, and by the same cameras in an empty world.
 *
 *     walk *at = walk_start("[rig.default]\ndistance = 300");
 *     add_box(at, (vt_vec3){0, -200, 0}, (vt_vec3){800, 30, 400});
 *     move_for(at, (vt_vec3){0, -150, 0}, 1);
 *     assert_smooth(at);
 *     walk_finish(at);
 *
 * Every frame fails the test if the eye is in a solid, has crossed one without a jump being due, or
 * steers by another yaw than the free camera's. */
#ifndef VANTAGE_TESTS_AVOID_WALK_H
#define VANTAGE_TESTS_AVOID_WALK_H

#include <vantage/feel.h>
#include <vantage/pipeline_parts.h>

#include "math/vector.h"
#include "support/support.h"

enum {
    MAX_BOXES = 96,
    SUBJECT_ID = 1000 /* a box's id is its index plus 1 */
};

/* The state of the user's cameras "a" and "b". They look at `focus` from a fixed place. */
typedef struct orbit {
    vt_vec3 focus; /* from the subject's feet */
    float yaw, pitch, distance;
} orbit;

/* Since the start, or since the test zeroed them. */
typedef struct figures {
    int pops, inside; /* frames, by the feel figures */
    int frames, hidden, lost, crowded, cuts, blend_cuts, rerouted;
    float gain;    /* the most cm/s by which the eye outran the free one, seen from the subject */
    float spin;    /* the most degrees a second at which the view turned from the free one */
    float whip;    /* the most degrees a second at which the view itself turned */
    float plunge;  /* the most cm/s at which the distance shrank */
    float jerk;    /* the largest change of the distance's rate between two frames, cm/s */
    float drift;   /* the most percent by which the subject left the free camera's spot */
    float nearest; /* cm from the eye to the subject */
    float pumping; /* cm by which that distance changed, in all */
    size_t sweeps;
} figures;

typedef struct walk {
    size_t box_count;
    vt_bounds boxes[MAX_BOXES];
    vt_vec3 ground_point, ground_normal;

    vt_pipeline *pipeline, *free_pipeline;
    vt_frame frame; /* change it between steps; its sudden input lasts for one */
    vt_result result, free_result;
    int fps;       /* 60 unless changed */
    bool may_jump; /* the next frame may take the eye through a solid */
    figures seen;
    vt_feel *meter;
    float closing; /* cm/s at which the distance last changed */
} walk;

/* With `preset` over the defaults and `avoid.enabled`. The first step places the cameras. */
walk *walk_start(const char *preset);
void walk_finish(walk *at);

/* `base` is the middle of its underside. */
vt_id add_box(walk *at, vt_vec3 base, vt_vec3 size);

/* For both pipelines. */
void set(walk *at, const char *key, const char *value); /* but `avoid.*` only for the first */
void show(walk *at, const char *camera);
void aim_orbit(walk *at, const char *camera, orbit placed);

void step(walk *at);
void move_for(walk *at, vt_vec3 velocity, float seconds);
void wait_for(walk *at, float seconds);
void forget_figures(walk *at);

vt_vec3 eye(const walk *at);
float distance(const walk *at);
vt_avoid_report report(const walk *at);
bool is_faded(const walk *at, vt_id id);

/* cm from a point to the nearest solid; 0 inside one. */
float clearance(const walk *at, vt_vec3 point);

/* The last frame is the free camera's, to the bit. */
void assert_untouched(const walk *at);

/* No cut, no frame faster than 12 m/s or 180 degrees a second beyond the free camera's, and the
 * subject always in sight. */
#define assert_smooth(at)                                                                          \
    do {                                                                                           \
        assert_int_equal((at)->seen.cuts, 0);                                                      \
        assert_near((at)->seen.gain, 0, 1200);                                                     \
        assert_near((at)->seen.spin, 0, 180);                                                      \
        assert_int_equal((at)->seen.hidden, 0);                                                    \
        assert_int_equal((at)->seen.lost, 0);                                                      \
    } while (0)

#define assert_between(actual, low, high)                                                          \
    assert_near(actual, 0.5 * (double)((low) + (high)), 0.5 * (double)((high) - (low)))

#endif
