/* Measures loading a million triangles, and how the cost of a sweep grows with their number. Times
 * are processor time. Given a file, it measures only the loading of that. */
#include "mesh_maker.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    MILLION_SIDE = 708, /* cells, of two triangles each */
    SWEEPS = 100000
};

#define CELL 50.0f /* cm */

static double seconds_since(clock_t start)
{
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static int measure_load(const char *path)
{
    vt_error error;
    clock_t start = clock();
    map *level = map_load(path, &error);
    if (!level) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%s: %zu triangles load in %.2f s, with a peak of %ld MB\n", path, level->triangle_count,
           seconds_since(start), usage.ru_maxrss * 1024 / 1000000);
    map_destroy(level);
    return EXIT_SUCCESS;
}

/* In a process of its own, so that the peak of memory is the load's alone. */
static bool measure_apart(const char *program, scratch_path file)
{
    pid_t child = fork();
    if (child == 0) {
        execl(program, program, file.text, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 1;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

/* A camera's probe, 10 m long, that comes down onto hills of the same detail at every size. */
static void measure_sweeps(int side)
{
    mesh_maker hills = {0};
    make_hills(&hills, side, CELL);
    fixture setup = open_mesh(&hills, "[map]");
    float half = 0.5f * CELL * (float)side;
    uint64_t seed = 1;
    clock_t start = clock();
    for (int i = 0; i < SWEEPS; i++) {
        vt_vec3 to = {random_between(&seed, -half, half), random_between(&seed, -half, half), 90};
        vt_vec3 from = v3_add(to, v3_limit((vt_vec3){-to.x, -to.y, 1.5f * half}, 1000));
        assert_int_equal(first_hit(setup.sim, (vt_sweep){from, to, 12, VT_CHANNEL_CAMERA}).id, 1);
    }
    printf("a sweep among %7zu triangles: %.2f microseconds\n", setup.level->triangle_count,
           1e6 * seconds_since(start) / SWEEPS);
    close_world(&setup);
}

int main(int count, char **arguments)
{
    if (count > 1)
        return measure_load(arguments[1]);
    mesh_maker hills = {0};
    make_hills(&hills, MILLION_SIDE, CELL);
    const scratch_path files[] = {save_obj(&hills, "hills.obj"), save_glb(&hills, "hills.glb")};
    free(hills.triangles);
    if (!measure_apart(arguments[0], files[0]) || !measure_apart(arguments[0], files[1]))
        return EXIT_FAILURE;
    const int sides[] = {23, 71, 224, MILLION_SIDE};
    for (size_t i = 0; i < VT_COUNT_OF(sides); i++)
        measure_sweeps(sides[i]);
    return EXIT_SUCCESS;
}
