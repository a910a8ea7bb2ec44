/* Plays one scene at each frame rate, and compares the runs. */
#include "rate_scenes.h"

#include "assets.h"
#include "game/report.h"
#include "math/vector.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BEATS = BEATS_PER_SECOND * SCENE_SECONDS,
    UNEVEN = 0,
    RUNS = 5
};

static const int rates[RUNS] = {30, 60, 144, 240, UNEVEN};

typedef struct sample {
    vt_view view;
    vt_vec3 subject, usual;
} sample;

typedef struct playback {
    const rate_scene *scene;
    game *game;
    const char *rest; /* the lines still to come */
    int rate;
    uint32_t random;
    vt_vec3 usual;
} playback;

static void require(bool succeeded, const vt_error *error)
{
    if (succeeded)
        return;
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

static void act(playback *run, int beat)
{
    static command_storage storage;
    for (char *words; *run->rest && strtod(run->rest, &words) * BEATS_PER_SECOND <= beat;) {
        vt_span line = {words, strcspn(words, ";")};
        command order;
        vt_error error;
        require(command_parse(line, &order, &storage, &error) &&
                    game_apply(run->game, &order, &error),
                &error);
        run->rest = words + line.length + 1;
    }
}

/* Uneven frames last anything from 1/240 to 1/30 s. */
static int64_t next_frame(playback *run)
{
    if (run->rate != UNEVEN)
        return GAME_TICKS_PER_SECOND / run->rate;
    run->random = run->random * 1664525U + 1013904223U;
    return GAME_TICKS_PER_SECOND / 240000 * (1000 + (run->random >> 8) % 7000);
}

static const camera_output *shot_of(const playback *run)
{
    return game_player(run->game, 0).output;
}

static void play_beat(playback *run)
{
    for (int64_t left = GAME_TICKS_PER_SECOND / BEATS_PER_SECOND; left > 0;) {
        int64_t ticks = next_frame(run);
        ticks = ticks < left ? ticks : left;
        left -= ticks;
        game_advance(run->game, ticks);
        float dt = (float)ticks / (float)GAME_TICKS_PER_SECOND;
        run->usual =
            v3_lerp(run->usual, shot_of(run)->subject, 1.0f - expf(-run->scene->usual_rate * dt));
    }
}

static void play(const rate_scene *scene, const game_setup *setup, int rate, sample samples[BEATS])
{
    vt_error error;
    playback run = {scene, game_create(setup, &error), scene->script, rate, 1};
    require(run.game != NULL, &error);
    act(&run, 0);
    require(game_settle(run.game, &error), &error);
    run.usual = shot_of(&run)->subject;
    for (int beat = 0; beat < BEATS; beat++) {
        act(&run, beat);
        play_beat(&run);
        samples[beat] = (sample){shot_of(&run)->view, shot_of(&run)->subject, run.usual};
    }
    game_destroy(run.game);
}

static void widen(rate_gaps *gaps, const sample *one, const sample *other)
{
    const vt_view *a = &one->view;
    const vt_view *b = &other->view;
    float angles[] = {a->yaw - b->yaw, a->pitch - b->pitch, a->roll - b->roll, a->fov - b->fov};
    for (size_t i = 0; i < VT_COUNT_OF(angles); i++)
        gaps->angle = fmaxf(gaps->angle, fabsf(wrap_degrees(angles[i])));
    gaps->eye = fmaxf(gaps->eye, v3_distance(a->position, b->position));
    gaps->body = fmaxf(gaps->body, v3_distance(one->subject, other->subject));
    gaps->usual = fmaxf(gaps->usual, v3_distance(one->usual, other->usual));
}

static rate_gaps compare(sample runs[RUNS][BEATS])
{
    rate_gaps gaps = {0};
    for (int beat = 0; beat < BEATS; beat++)
        for (int one = 0; one < RUNS; one++)
            for (int other = 0; other < one; other++)
                widen(&gaps, &runs[one][beat], &runs[other][beat]);
    for (int beat = 1; beat < BEATS; beat++)
        gaps.travel += v3_distance(runs[0][beat - 1].view.position, runs[0][beat].view.position);
    return gaps;
}

rate_gaps measure_rate_gaps(const rate_scene *scene)
{
    vt_error error = {.message = "out of memory"};
    const asset *source = asset_find("flat.ini");
    map *level = map_parse(source->bytes, source->size, source->name, NULL, NULL, &error);
    vt_settings *settings = level ? game_settings_beneath(level) : NULL;
    require(level && settings && vt_settings_apply(settings, level->document, &error) == VT_OK,
            &error);

    sample runs[RUNS][BEATS];
    for (int i = 0; i < RUNS; i++)
        play(scene, &(game_setup){level, 1, 1280, 720, 1, {settings}}, rates[i], runs[i]);
    vt_settings_destroy(settings);
    map_destroy(level);
    return compare(runs);
}
