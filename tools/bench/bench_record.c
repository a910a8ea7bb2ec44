/* What recording adds to a frame of the pipeline: into the buffer, and to a file. The hero runs
 * along a corridor with avoid and lock-on at work, and the same frames are timed with no recording.
 */
#include "clock.h"

#include <vantage/record.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    FRAMES = 6000,
    ROUNDS = 15,
    TARGETS = 3
};

typedef enum way {
    PLAIN,
    BUFFER,
    FILES,
    WAY_COUNT
} way;

/* A floor, and walls at X -200 and 200. The context counts the sweeps. */
static size_t sweep(void *context, const vt_sweep *ball, vt_hit *hits, size_t capacity)
{
    static const vt_vec3 normals[] = {{0, 0, 1}, {1, 0, 0}, {-1, 0, 0}};
    static const float offsets[] = {0, 200, 200};
    ++*(long *)context;
    vt_hit nearest = {.fraction = 2};
    for (size_t i = 0; i < 3; i++) {
        vt_vec3 n = normals[i];
        float gap = ball->from.x * n.x + ball->from.z * n.z + offsets[i] - ball->radius;
        float closing = (ball->from.x - ball->to.x) * n.x + (ball->from.z - ball->to.z) * n.z;
        if (gap >= 0 && closing > gap && gap / closing < nearest.fraction)
            nearest = (vt_hit){(vt_id)i + 1, gap / closing, n, false};
    }
    if (capacity > 0)
        hits[0] = nearest;
    return capacity > 0 && nearest.fraction <= 1;
}

static void require(vt_status status, const vt_error *error)
{
    if (status == VT_OK)
        return;
    fprintf(stderr, "%s\n", error->message);
    exit(1);
}

/* Processor seconds a frame. */
static double time_frames(way how, bool busy, const char *path, long *sweeps)
{
    vt_error error = {0};
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.scene = (vt_scene){sweeps, sweep, NULL};
    vt_pipeline *pipeline = vt_pipeline_create(&desc, &error);
    require(vt_pipeline_set(pipeline, "avoid.enabled", busy ? "on" : "off", &error), &error);
    require(vt_pipeline_set(pipeline, "softlock.enabled", busy ? "on" : "off", &error), &error);
    if (how == BUFFER)
        require(vt_pipeline_keep_recent(pipeline, 30, VT_RECENT_BYTES, &error), &error);
    if (how == FILES)
        require(
            vt_pipeline_record(pipeline, &(vt_record_desc){sizeof(vt_record_desc), path}, &error),
            &error);

    vt_softlock_candidate targets[TARGETS];
    vt_frame frame;
    vt_frame_init(&frame, sizeof frame);
    frame.dt = 1.0f / 60;
    frame.targets = targets;
    frame.target_count = busy ? TARGETS : 0;
    *sweeps = 0;
    double start = processor_seconds();
    for (int i = 0; i < FRAMES; i++) {
        float time = (float)i * frame.dt;
        frame.subject.position = (vt_vec3){120 * sinf(time), 310 * time, 0};
        frame.subject.velocity = (vt_vec3){120 * cosf(time), 310, 0};
        frame.look.stick.x = 0.3f * cosf(time);
        for (int j = 0; j < TARGETS; j++)
            targets[j] = (vt_softlock_candidate){(vt_id)(10 + j),
                                                 {(float)(j - 1) * 90, 310 * time + 700, 150},
                                                 {0, 310, 0},
                                                 .eligible = true,
                                                 .in_sight = true};
        vt_pipeline_update(pipeline, &frame, NULL);
    }
    double seconds = processor_seconds() - start;
    if (how == FILES)
        require(vt_pipeline_end_recording(pipeline, &error), &error);
    vt_pipeline_destroy(pipeline);
    return seconds / FRAMES;
}

int main(void)
{
    char folder[] = "/tmp/bench_record.XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return 1;
    for (int busy = 0; busy < 2; busy++) {
        double best[WAY_COUNT] = {1, 1, 1};
        long sweeps = 0;
        for (int round = 0; round < ROUNDS; round++)
            for (way how = PLAIN; how < WAY_COUNT; how++)
                best[how] = fmin(best[how], time_frames(how, busy, "run.vcap", &sweeps));
        FILE *capture = fopen("run.vcap", "ab");
        if (!capture)
            return 1;
        printf("%-18s %4.1f sweeps and %5.2f us a frame; the buffer adds %.2f us, and a file "
               "%.2f us and %ld bytes\n",
               busy ? "avoid and lock-on:" : "the default rig:", (double)sweeps / FRAMES,
               1e6 * best[PLAIN], 1e6 * (best[BUFFER] - best[PLAIN]),
               1e6 * (best[FILES] - best[PLAIN]), ftell(capture) / FRAMES);
        fclose(capture);
    }
    return remove("run.vcap") != 0 || remove("run.csv") != 0 || rmdir(folder) != 0;
}
