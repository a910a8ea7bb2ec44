/* A top-down camera in a small world of boxes on a plane, driven as a game would drive it. Each
 * test gets a fresh fixture with the library's defaults. */
#ifndef VANTAGE_TESTS_TOPDOWN_FIXTURE_H
#define VANTAGE_TESTS_TOPDOWN_FIXTURE_H

#include "support/support.h"

#include "math/vector.h"

#include <vantage/topdown.h>

enum {
    MOST_BOXES = 64,
    ALL_BUT_TERRAIN = 0xE,
    ALL_CHANNELS = 0xF
};

/* A square 4000 across, with a notch 400 wide cut from its north side down to Y -1000. */
#define NOTCHED_SQUARE                                                                             \
    "-2000 -2000 2000 -2000 2000 2000 200 2000 200 -1000 -200 -1000 -200 2000 -2000 2000"

typedef struct box {
    vt_id id;
    vt_bounds bounds;
    unsigned channels; /* a bit for each vt_channel */
} box;

typedef struct fixture {
    vt_settings *settings;
    vt_topdown *camera;
    vt_trackers *trackers;
    vt_topdown_input input;
    vt_scene scene;
    float fps;       /* 60; 0 gives uneven frames */
    uint64_t random; /* for those */
    float turn_rate; /* of the trackers' velocities, degrees a second clockwise */

    bool has_ground;
    float ground_height, ground_slope; /* Z is height + slope X */
    size_t box_count;
    box boxes[MOST_BOXES];
} fixture;

/* Declares a test that is given a fixture `s`; list it with WITH_FIXTURE. */
#define FIXTURE_TEST(name)                                                                         \
    static void name##_on(fixture *s);                                                             \
    static void name(void **state)                                                                 \
    {                                                                                              \
        name##_on(*state);                                                                         \
    }                                                                                              \
    static void name##_on(fixture *s)
#define WITH_FIXTURE(name) cmocka_unit_test_setup_teardown(name, fixture_set_up, fixture_tear_down)

#define assert_pivot(s, at_x, at_y, tolerance)                                                     \
    assert_vec3_near(v2_at_height(v3_planar(report(s).pivot), 0), at_x, at_y, 0, tolerance)

fixture *fixture_create(void);
void fixture_destroy(fixture *s);
int fixture_set_up(void **state);
int fixture_tear_down(void **state);

/* Applies "key=value" pairs split by semicolons. A key with no dot is the top-down camera's. */
void set(fixture *s, const char *assignments);

/* Gives the camera the settings as they stand; returns the first failure. */
vt_status configure(fixture *s);

/* A box whose base is centred on the point. */
void add_box(fixture *s, vt_id id, vt_vec3 base, vt_vec3 size, unsigned channels);

/* Tracks a body 80 by 80 by 180, which moves at its velocity from then on. */
void track(fixture *s, vt_id id, vt_vec2 place, float weight, vt_vec2 velocity);

/* One frame, after which the input's impulses are spent. */
void frame(fixture *s, float dt);
void run(fixture *s, float seconds);
void snap(fixture *s);

void point_at(fixture *s, float x, float y);
void place_pivot(fixture *s, float x, float y);

vt_topdown_report report(const fixture *s);
vt_view view(const fixture *s);

/* Where the pixel's ray meets the level plane at a height, and where the view shows a point. */
vt_vec3 ground_under(const fixture *s, vt_vec2 pixel, float height);
vt_vec2 pixel_of(const fixture *s, vt_vec3 point);

/* Takes the next event, which must be of this kind, and returns its id. */
vt_id expect_event(fixture *s, vt_event_kind kind);
void expect_no_event(fixture *s);

#endif
