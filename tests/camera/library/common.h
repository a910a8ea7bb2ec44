/* What the camera tests share: frame rates, a subject with a known path, a wall, and settings drawn
 * from their tables. */
#ifndef VANTAGE_TESTS_CAMERA_COMMON_H
#define VANTAGE_TESTS_CAMERA_COMMON_H

#include "support/support.h"

#include <vantage/vantage.h>

#include <math.h>

#define RADIANS(degrees) ((degrees) * (M_PI / 180.0))
#define DEGREES(radians) ((radians) * (180.0 / M_PI))

#define assert_ok(call) assert_int_equal(call, VT_OK)
#define assert_angle_near(actual, expected, tolerance)                                             \
    assert_near(remainder((double)(actual) - (double)(expected), 360.0), 0, tolerance)
#define assert_same_view(actual, expected) assert_view_near(actual, expected, 0, 0)

void assert_view_near(vt_view actual, vt_view expected, double cm, double degrees);

double distance_between(vt_vec3 a, vt_vec3 b);

typedef enum pace {
    AT_240_HZ,
    AT_144_HZ,
    AT_60_HZ,
    AT_30_HZ,
    UNEVEN,
    PACE_COUNT
} pace;

/* A run of frames. At every pace, one ends on each half second. */
typedef struct frames {
    pace pace;
    int count;
    double time; /* s at the latest frame's end */
    float dt;
} frames;

/* Starts the next frame, unless the run has reached `until`. */
bool next_frame(frames *run, double until);

/* Mostly ordinary, but sometimes 0, minute or very long. */
float random_frame_time(uint64_t *seed);

/* It leaves the origin northward and turns clockwise at `turn_rate` degrees a second. */
vt_subject subject_on_arc(double speed, double turn_rate, double time);

/* Moves a subject on at a random velocity; now and then it teleports. */
void wander(vt_subject *subject, uint64_t *seed, float dt);

/* A solid that fills the side of a plane that its normal points away from. */
typedef struct wall {
    vt_id id;
    vt_vec3 point, normal;
    vt_channel channel;
} wall;

vt_scene scene_of(wall *solid);

/* Gives each flag, number and choice a random value from its whole range, ends included. */
void randomize_settings(const vt_table *table, void *values, uint64_t *seed);

#endif
