/* Measures the world alone: the demo map, crowds of two sizes, and sweeps among many solids. Each
 * figure is the best of a few runs, in processor time. */
#include "assets.h"
#include "world/hash.h"
#include "world/world.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    FRAMES_PER_SECOND = 60,
    RUNS = 3,
    SWEEPS = 100000
};

static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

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

/* The processor time that one second of play takes, checkpoint included. */
static double cost_of_a_second(const map *level, size_t crowd, int seconds)
{
    double best = HUGE_VAL;
    for (int run = 0; run < RUNS; run++) {
        world *scene = crowded_world(level, crowd);
        double start = processor_seconds();
        for (int frame = 1; frame <= seconds * FRAMES_PER_SECOND; frame++) {
            world_advance(scene, WORLD_TICKS_PER_SECOND / FRAMES_PER_SECOND);
            if (frame % FRAMES_PER_SECOND == 0)
                world_checkpoint(scene);
        }
        best = fmin(best, (processor_seconds() - start) / seconds);
        world_destroy(scene);
    }
    return best;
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
    printf(
        "demo map, world alone   %8.0f times real time (%zu triangles, %zu solids, %zu bodies)\n",
        1.0 / cost_of_a_second(demo, 0, 300), demo->ground.triangle_count, demo->solid_count,
        demo->body_count);
    double small = cost_of_a_second(flat, 500, 10);
    double large = cost_of_a_second(flat, 5000, 10);
    printf("500 roaming units       %8.1f times real time\n", 1.0 / small);
    printf("5,000 roaming units     %8.1f times real time, %.1f times the cost of 500\n",
           1.0 / large, large / small);
    for (size_t solids = 100; solids <= 10000; solids *= 10)
        printf("sweep among %5zu boxes %8.2f microseconds\n", solids,
               1e6 * cost_of_a_sweep(flat, solids));
    map_destroy(flat);
    map_destroy(demo);
    return 0;
}
