/* Times the demo's scene off screen at 1280 by 720: `bench_render [low|medium|high]`. */
#include "assets.h"
#include "clock.h"
#include "game/game.h"
#include "plain_draw.h"
#include "render/context.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    FRAMES = 121
};

typedef struct bench {
    renderer *painter;
    game *sim;
    plain_draw plain;
} bench;

/* Milliseconds. */
typedef struct cost {
    double wall, processor;
} cost;

static void draw_scene(const bench *run)
{
    renderer_begin_offscreen(run->painter, WIDTH, HEIGHT, 1.0f, NULL);
    renderer_draw_game(run->painter, run->sim);
    glFinish();
}

static void draw_plain(const bench *run)
{
    plain_draw_run(&run->plain);
    glFinish();
}

static cost time_frames(const bench *run, void (*draw)(const bench *run))
{
    double wall[FRAMES];
    double processor[FRAMES];
    for (size_t i = 0; i < FRAMES; i++) {
        game_advance(run->sim, GAME_TICKS_PER_SECOND / 60);
        double wall_start = wall_seconds();
        double processor_start = processor_seconds();
        draw(run);
        wall[i] = 1e3 * (wall_seconds() - wall_start);
        processor[i] = 1e3 * (processor_seconds() - processor_start);
    }
    return (cost){percentile(wall, FRAMES, 50), percentile(processor, FRAMES, 50)};
}

static bool apply(game *sim, const char *line, vt_error *error)
{
    command cmd;
    command_storage storage;
    return command_parse(vt_span_of(line), &cmd, &storage, error) && game_apply(sim, &cmd, error);
}

static bool report_scenes(const bench *run, vt_error *error)
{
    static const char *const lines[] = {"mode chase", "mode hero", "mode topdown", "crowd 500"};
    cost plain = time_frames(run, draw_plain);
    printf("%-14s %8s %8s %8s %6s %10s\n", "", "wall ms", "CPU ms", "x plain", "calls",
           "triangles");
    printf("%-14s %8.1f %8.1f\n", "plain draw", plain.wall, plain.processor);
    for (size_t i = 0; i < VT_COUNT_OF(lines); i++) {
        if (!apply(run->sim, lines[i], error))
            return false;
        cost frame = time_frames(run, draw_scene);
        render_stats stats = renderer_stats(run->painter);
        printf("%-14s %8.1f %8.1f %8.1f %6d %10zu\n", lines[i], frame.wall, frame.processor,
               frame.processor / plain.processor, stats.draw_calls, stats.triangles);
    }
    return true;
}

static game *start_game(const map *level, vt_error *error)
{
    vt_settings *settings = game_settings_beneath(level);
    game *sim = NULL;
    if (settings && vt_settings_apply(settings, level->document, error) == VT_OK)
        sim = game_create(&(game_setup){level, 1, WIDTH, HEIGHT, 1, {settings}}, error);
    vt_settings_destroy(settings);
    if (sim && game_settle(sim, error))
        return sim;
    game_destroy(sim);
    return NULL;
}

static bool measure(render_quality quality, double started, vt_error *error)
{
    const asset *file = asset_find("demo.ini");
    map *level = map_parse(file->bytes, file->size, file->name, NULL, NULL, error);
    bench run = {.sim = level ? start_game(level, error) : NULL};
    run.painter = run.sim ? renderer_create(quality, error) : NULL;
    if (run.painter) {
        draw_scene(&run);
        printf("%s, quality %s: first frame after %.0f ms\n", glGetString(GL_RENDERER),
               render_quality_name(renderer_quality(run.painter)),
               1e3 * (wall_seconds() - started));
    }
    bool done = run.painter && plain_draw_open(&run.plain, WIDTH, HEIGHT, error) &&
                report_scenes(&run, error);
    plain_draw_close(&run.plain);
    renderer_destroy(run.painter);
    game_destroy(run.sim);
    map_destroy(level);
    return done;
}

int main(int argc, char **argv)
{
    double started = wall_seconds();
    vt_error error = {0};
    render_context context = {0};
    render_quality quality = RENDER_QUALITY_AUTO;
    bool done = (argc < 2 || render_quality_parse(argv[1], &quality, &error)) &&
                render_context_open_headless(&context, &error) && measure(quality, started, &error);
    render_context_close(&context);
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    return done ? 0 : 1;
}
