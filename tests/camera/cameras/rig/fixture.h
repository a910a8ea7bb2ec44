/* A rig following a subject that the test moves, in a world of boxes on a plane. */
#ifndef VANTAGE_TESTS_RIG_FIXTURE_H
#define VANTAGE_TESTS_RIG_FIXTURE_H

#include "support/support.h"

#include "math/vector.h"

#include <vantage/rig.h>

#define assert_vec2_near(actual, expected_x, expected_y, tolerance)                                \
    do {                                                                                           \
        vt_vec2 actual_ = (actual);                                                                \
        assert_near(actual_.x, expected_x, tolerance);                                             \
        assert_near(actual_.y, expected_y, tolerance);                                             \
    } while (0)

/* cm that one percent of the screen spans at the default rig's subject: 400 cm, 55 degrees. */
#define CM_DOWN (400.0f * 0.52056705f / 50.0f)
#define CM_ACROSS (CM_DOWN * 16.0f / 9.0f)

enum {
    MAX_BOXES = 8
};

typedef struct fixture {
    vt_settings *settings;
    vt_rig *camera;
    vt_rig_input input;
    float frame_time; /* s; 1/60 to begin with */
    bool has_ground;
    vt_vec2 gradient; /* of the ground, which passes through the origin */
    size_t box_count;
    vt_bounds boxes[MAX_BOXES];
    size_t sweeps; /* made so far */
} fixture;

/* The default rig, settled behind a subject at the origin. The text follows "[rig.default]". */
fixture fixture_open(const char *rig_text);
void fixture_close(fixture *s);

vt_scene fixture_scene(fixture *s);
void add_box(fixture *s, vt_vec3 min, vt_vec3 max);

/* Sets a full key and hands the change to the camera. */
void set(fixture *s, const char *key, const char *value);
void switch_rig(fixture *s, const char *name);
void push(fixture *s, const char *source, vt_shift_push shift);
void settle(fixture *s);

/* Sets the look angles and settles. */
void face(fixture *s, float yaw, float pitch);
void glide(fixture *s, float x, float y, float z);
void teleport(fixture *s, float x, float y, float z);

/* One update with the input as it stands. Impulses and the teleport flag are then cleared. */
void update(fixture *s, float dt);

/* Moves the subject at its velocity, updating each frame. */
void run(fixture *s, float seconds);

vt_rig_report report(const fixture *s);

/* Where the final view shows a point, and the subject, in percent. */
vt_vec2 screen_of(const fixture *s, vt_vec3 point);
vt_vec2 on_screen(const fixture *s);

/* cm from the eye's plane to the subject. */
float depth(const fixture *s);

/* Draws from a seeded stream. Each part of the vector is within `size` either way. */
bool chance(uint64_t *seed, float share);
size_t random_below(uint64_t *seed, size_t count);
vt_vec3 random_vector(uint64_t *seed, float size);

#endif
