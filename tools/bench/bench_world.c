/* Measures the world alone: the demo map, crowds of two sizes, and sweeps among many solids.
 * Every figure is in processor time. */
#include "assets.h"
#include "clock.h"
#include "text/hash.h"
#include "world/world.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FRAMES_PER_SECOND = 60,
    PLAY_SECONDS = 10,
    FRAMES = PLAY_SECONDS * FRAMES_PER_SECOND,
    RUNS = 5,
    SWEEPS = 100000
};

static void require(bool good, const vt_error *error)
{
    if (good)
        return;
    fprintf(stderr, "bench_world: %s\n", error ? error->message : "out of memory");
    exit(EXIT_FAILURE);
}

static map *built_in_map(const char *name)
{
    vt_error error;
    const asset *file = asset_find(name);
    map *level = map_parse(file->bytes, file->size, name, NULL, NULL, &error);
    require(level != NULL, &error);
    return level;
}

static world *crowded_world(const map *level, size_t crowd)
{
    vt_error error;
    world *scene = world_create(level, 1);
    require(scene != NULL, NULL);
    require(world_crowd(scene, crowd, &error), &error);
    return scene;
}

/* Every run of a scene does the same work in the same frame, so each frame counts at its best. The
 * best whole run would favour a small scene, whose short runs more often escape disturbance. */
typedef struct trial {
    const map *level;
    size_t crowd;
    int runs;
    double best[FRAMES];
} trial;

static void run_trial(trial *timed)
{
    world *scene = crowded_world(timed->level, timed->crowd);
    for (int frame = 0; frame < FRAMES; frame++) {
        double start = processor_seconds();
        world_advance(scene, WORLD_TICKS_PER_SECOND / FRAMES_PER_SECOND);
        if ((frame + 1) % FRAMES_PER_SECOND == 0)
            world_checkpoint(scene);
        double cost = processor_seconds() - start;
        timed->best[frame] = timed->runs == 0 ? cost : fmin(timed->best[frame], cost);
    }
    timed->runs++;
    world_destroy(scene);
}

static double times_real_time(const trial *timed)
{
    double total = 0.0;
    for (int frame = 0; frame < FRAMES; frame++)
        total += timed->best[frame];
    return PLAY_SECONDS / total;
}

static void report_play(const map *demo, const map *flat)
{
    trial alone = {demo};
    trial small = {flat, 500};
    trial large = {flat, 5000};
    for (int run = 0; run < RUNS; run++) {
        run_trial(&alone);
        run_trial(&small);
        run_trial(&large);
    }
    printf(
        "demo map, world alone   %8.0f times real time (%zu triangles, %zu solids, %zu bodies)\n",
        times_real_time(&alone), demo->ground.triangle_count, demo->solid_count, demo->body_count);
    printf("500 roaming units       %8.1f times real time\n", times_real_time(&small));
    printf("5,000 roaming units     %8.1f times real time, %.1f times the cost of 500\n",
           times_real_time(&large), times_real_time(&small) / times_real_time(&large));
}

static vt_vec3 random_point(uint64_t index, float side, float height)
{
    return (vt_vec3){side * random_at(1, index), side * random_at(2, index), height};
}

/* A camera's probe, 10 m long, in a town that is equally dense at every size. */
static double cost_of_a_sweep(const map *flat, size_t solids)
{
    vt_error error;
    world *scene = crowded_world(flat, 0);
    float side = 800.0f * sqrtf((float)solids);
    for (size_t i = 0; i < solids; i++) {
        char name[VT_NAME_SIZE];
        snprintf(name, sizeof name, "box%zu", i);
        vt_vec3 size = {300.0f, 300.0f, 500.0f};
        require(world_box(scene, name, random_point(i, side, 0.0f), size, DEFAULT_CHANNELS, &error),
                &error);
    }
    vt_scene view = world_scene(scene);
    double start = processor_seconds();
    for (size_t i = 0; i < SWEEPS; i++) {
        vt_vec3 from = random_point(solids + i, side, 150.0f);
        vt_sweep sweep = {
            from, {from.x + 600.0f, from.y + 700.0f, 550.0f}, 12.0f, VT_CHANNEL_CAMERA};
        vt_hit hits[16];
        view.sweep(view.context, &sweep, hits, 16);
    }
    double cost = (processor_seconds() - start) / SWEEPS;
    world_destroy(scene);
    return cost;
}

int main(void)
{
    map *demo = built_in_map("demo.ini");
    map *flat = built_in_map("flat.ini");
    report_play(demo, flat);
    for (size_t solids = 100; solids <= 10000; solids *= 10)
        printf("sweep among %5zu boxes %8.2f microseconds\n", solids,
               1e6 * cost_of_a_sweep(flat, solids));
    map_destroy(flat);
    map_destroy(demo);
    return 0;
}
