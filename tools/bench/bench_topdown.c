/* Measures one update of the top-down camera at 60 Hz, from an empty scene to its worst cases. Each
 * figure is the best of many short runs, in processor time. */
#include <vantage/topdown.h>

#include "clock.h"
#include "math/vector.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    RUNS = 200,
    CROWD = 10000,
    TRAVEL_FRAMES = 60
};

static void time_updates(const char *what, vt_topdown *camera, const vt_topdown_input *input,
                         int updates)
{
    double best = HUGE_VAL;
    for (int run = 0; run < RUNS; run++) {
        double start = processor_seconds();
        for (int i = 0; i < updates; i++)
            vt_topdown_update(camera, input, NULL, 1.0f / 60.0f);
        best = fmin(best, (processor_seconds() - start) / updates);
    }
    printf("%-44s %7.1f microseconds\n", what, 1e6 * best);
}

static void place_crowd(vt_trackers *trackers)
{
    vt_tracker tracker = vt_tracker_defaults();
    for (tracker.id = 1; tracker.id <= CROWD; tracker.id++) {
        vt_vec3 corner = {(float)(tracker.id % 100) * 40.0f, (float)(tracker.id % 97) * 40.0f,
                          0.0f};
        tracker.bounds = (vt_bounds){corner, v3_add(corner, (vt_vec3){80.0f, 80.0f, 180.0f})};
        vt_trackers_set(trackers, &tracker);
    }
}

static void time_placing(vt_trackers *trackers)
{
    double best = HUGE_VAL;
    for (int run = 0; run < RUNS; run++) {
        double start = processor_seconds();
        place_crowd(trackers);
        best = fmin(best, processor_seconds() - start);
    }
    printf("%-44s %7.1f microseconds\n", "setting 10,000 trackers", 1e6 * best);
}

/* The most notches that a boundary can have, and a travel from one spike to another. */
static void time_travel_in_a_star(vt_topdown *camera)
{
    vt_boundary_settings star = vt_boundary_settings_defaults();
    star.shape = VT_BOUNDARY_POLYGON;
    star.points.count = VT_MAX_POLYGON_POINTS;
    for (int i = 0; i < star.points.count; i++) {
        vt_vec2 spoke = heading_direction(360.0f * (float)i / (float)star.points.count);
        star.points.items[i] = v2_scale(spoke, i % 2 ? 4000.0f : 2000.0f);
    }
    vt_topdown_configure_boundary(camera, &star, NULL, NULL);

    vt_topdown_input input = vt_topdown_input_defaults();
    double first = HUGE_VAL;
    double whole = HUGE_VAL;
    for (int run = 0; run < RUNS; run++) {
        vt_topdown_focus_point(camera, star.points.items[1], 0.0f);
        vt_topdown_focus_point(camera, star.points.items[61], TRAVEL_FRAMES / 60.0f);
        double start = processor_seconds();
        vt_topdown_update(camera, &input, NULL, 1.0f / 60.0f);
        first = fmin(first, processor_seconds() - start);
        for (int i = 1; i < TRAVEL_FRAMES; i++)
            vt_topdown_update(camera, &input, NULL, 1.0f / 60.0f);
        whole = fmin(whole, processor_seconds() - start);
    }
    printf("%-44s %7.1f microseconds\n", "travel through a polygon with 128 notches",
           1e6 * whole / TRAVEL_FRAMES);
    printf("%-44s %7.1f microseconds\n", "its first update, which finds the way", 1e6 * first);
}

int main(void)
{
    vt_topdown *camera = vt_topdown_create();
    vt_trackers *trackers = vt_trackers_create();
    bool ready = camera && trackers;
    if (ready) {
        vt_topdown_input input = vt_topdown_input_defaults();
        input.right = input.yaw_rate = 1.0f;
        time_updates("panning and turning", camera, &input, 5000);

        input = vt_topdown_input_defaults();
        input.trackers = trackers;
        time_placing(trackers);
        vt_topdown_set_tracking(camera, VT_TRACKING_AUTO_FRAME);
        time_updates("auto frame over 10,000 trackers", camera, &input, 100);

        time_travel_in_a_star(camera);
    }
    vt_trackers_destroy(trackers);
    vt_topdown_destroy(camera);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
