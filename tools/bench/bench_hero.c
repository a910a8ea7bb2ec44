/* Measures one update at 60 Hz: the usual way to follow a character, the rigs of shipped presets,
 * and the whole pipeline. The cases take turns, and each figure is the best of its runs.
 *
 * `bench_hero N` runs case N once and prints its frames and name, for bench_instructions. */
#include <vantage/vantage.h>

#include "clock.h"
#include "hero_walk.h"
#include "math/vector.h"

#include <cglm/cam.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FRAMES = WALK_FRAMES,
    LAPS = 10, /* of the subject's oval in that many frames */
    RUNS = 300
};

/* Read afresh each frame, so that the compiler cannot work the eases out beforehand. */
static volatile float frame_time = 1.0f / 60.0f;

static vt_rig_input path[FRAMES];

typedef struct bench_case bench_case;
struct bench_case {
    const char *name;
    /* Films one frame, and returns a number that depends on the whole view. bench_instructions
     * counts whatever is done within a function whose name starts with `film_`. */
    float (*film)(bench_case *self, int frame);
    const char *file, *rig_name; /* a built-in preset and a rig of it; NULL for the defaults */
    const char *shift;           /* the `amount` of a shift to add */

    vec3 eased; /* the baseline's pivot */
    vt_rig *rig;
    hero_walk *walk;
    double best; /* ns a frame */
};

static float film_baseline(bench_case *self, int frame)
{
    vt_vec3 feet = path[frame].subject.position;
    vec3 target = {feet.x, feet.y, feet.z + 150};
    vec3 eye;
    mat4 view;
    glm_vec3_lerp(self->eased, target, 1 - expf(-12 * frame_time), self->eased);
    glm_vec3_add(self->eased, (vec3){0, -400, 0}, eye);
    glm_lookat(eye, target, GLM_ZUP, view);
    return view[3][0] + view[3][1] + view[3][2];
}

static float film_rig(bench_case *self, int frame)
{
    vt_rig_update(self->rig, &path[frame], NULL, frame_time);
    return vt_rig_view(self->rig).position.x;
}

static float film_pipeline(bench_case *self, int frame)
{
    return hero_walk_play(self->walk, frame).position.x;
}

/* Round an oval, between a run and a sprint. The stick turns the view all the while, and nods it
 * far enough for the shifts that watch the pitch. */
static vt_rig_input input_at(int frame)
{
    float turn_rate = 2 * GLM_PIf * LAPS * 60 / FRAMES;
    float angle = turn_rate * (float)frame / 60;
    vt_rig_input input = vt_rig_input_defaults();
    input.subject.position = (vt_vec3){400 * sinf(angle), 250 * cosf(angle), 0};
    input.subject.velocity =
        v3_scale((vt_vec3){400 * cosf(angle), -250 * sinf(angle), 0}, turn_rate);
    input.subject.heading = heading_of(v3_planar(input.subject.velocity));
    input.stick = (vt_vec2){0.3f, 0.2f * cosf(0.5f * angle)};
    return input;
}

static void prepare(bench_case *self)
{
    self->best = HUGE_VAL;
    if (self->film == film_pipeline)
        self->walk = hero_walk_create();
    if (self->film != film_rig)
        return;
    vt_error error = {.message = "out of memory"};
    vt_settings *settings = self->file ? shipped_settings(self->file) : vt_settings_create();
    vt_rig_setup setup;
    self->rig = vt_rig_create();
    require(settings && self->rig &&
                (!self->shift || vt_settings_set(settings, self->shift, "0 9", &error) == VT_OK) &&
                vt_rig_setup_gather(&setup, settings, self->rig_name, &error) == VT_OK &&
                vt_rig_switch(self->rig, &setup, &error) == VT_OK,
            &error);
    vt_settings_destroy(settings);
}

static void run(bench_case *self)
{
    if (self->walk)
        hero_walk_rewind(self->walk);
    volatile float kept = 0;
    double start = processor_seconds();
    for (int frame = 0; frame < FRAMES; frame++)
        kept = self->film(self, frame);
    (void)kept;
    self->best = fmin(self->best, 1e9 * (processor_seconds() - start) / FRAMES);
}

static void release(bench_case *self)
{
    vt_rig_destroy(self->rig);
    if (self->walk)
        hero_walk_destroy(self->walk);
}

int main(int argc, char **argv)
{
    bench_case cases[] = {{"baseline: an exponential ease and look-at", film_baseline},
                          {"the default rig", film_rig, NULL, "default"},
                          {"the default rig with one shift", film_rig, NULL, "default",
                           "rig.default.shift.look_up.amount"},
                          {"over_the_shoulder", film_rig, "over_the_shoulder.ini", "explore"},
                          {"action_adventure", film_rig, "action_adventure.ini", "adventure"},
                          {"the demo's hero", film_rig, "demo.ini", "explore"},
                          {"the demo's whole pipeline, without sweeps", film_pipeline}};
    size_t count = sizeof cases / sizeof *cases;
    for (int frame = 0; frame < FRAMES; frame++)
        path[frame] = input_at(frame);

    if (argc > 1) {
        size_t chosen = strtoul(argv[1], NULL, 10);
        if (chosen < count) {
            prepare(&cases[chosen]);
            run(&cases[chosen]);
            printf("%d %s\n", FRAMES, cases[chosen].name);
            release(&cases[chosen]);
        }
        return EXIT_SUCCESS;
    }

    for (size_t i = 0; i < count; i++)
        prepare(&cases[i]);
    for (int round = 0; round < RUNS; round++)
        for (size_t i = 0; i < count; i++)
            run(&cases[i]);
    for (size_t i = 0; i < count; i++) {
        printf("%-44s %5.0f ns %5.1f times the baseline\n", cases[i].name, cases[i].best,
               cases[i].best / cases[0].best);
        if (cases[i].walk)
            printf("%-44s %5.1f\n", "its sweeps a frame", hero_walk_sweeps_a_frame(cases[i].walk));
        release(&cases[i]);
    }
    return EXIT_SUCCESS;
}
