#include "audit/audit.h"

#include "runner/parallel.h"

#include <math.h>
#include <stdlib.h>

enum {
    FIRST_ROUND = 8, /* episodes; rounds then grow, so that a short audit also learns from visits */
    LARGEST_ROUND = 32,
    PICTURE_WIDTH = 1280,
    PICTURE_HEIGHT = 720
};

typedef struct audit_round {
    const audit *run;
    int64_t wanted_frames; /* in the whole audit */
    size_t first;          /* episode */
    episode *episodes;
    vt_error *error;
} audit_round;

bool audit_progress(const audit *run, const char *step, double share, vt_error *error)
{
    return !run->setup.progress || run->setup.progress(run->setup.context, step, share, error);
}

game *audit_begin_recording(const audit *run, const game *sim, const char *path,
                            const script_header *header, vt_buffer *preamble, vt_error *error)
{
    const live *play = run->play;
    preamble_setup setup = {sim,
                            play->base,
                            play->map_name,
                            play->seed,
                            path,
                            (const char *const *)play->presets.paths,
                            play->presets.count,
                            header};
    vt_buffer_clear(preamble);
    return recorder_write_preamble(&setup, preamble, error)
               ? recorder_start_game(&setup, preamble, error)
               : NULL;
}

/* A map with no body for the mode gets one: in the other kind's place, or else at the origin. */
static bool enter_mode(audit *run, vt_error *error)
{
    game *sim = run->play->sim;
    const world *scene = game_get_report(sim).world;
    const body *hero = world_first_body(scene, BODY_HERO);
    const body *car = world_first_body(scene, BODY_CAR);
    int mode = car && !hero ? MODE_CHASE : MODE_HERO;
    if (run->setup.mode)
        mode = play_mode_find(run->setup.mode);
    if (mode != MODE_HERO && mode != MODE_CHASE)
        return vt_fail(error, "--mode: bots play as hero or chase, not as %s", run->setup.mode);
    run->mode = play_modes[mode].name;

    const body *other = mode == MODE_HERO ? car : hero;
    if (!(mode == MODE_HERO ? hero : car)) {
        vt_vec3 at = other ? other->pose.position : (vt_vec3){0};
        command removal = command_named(COMMAND_REMOVE, other ? other->name : "");
        command spawn = {COMMAND_SPAWN, .code = mode == MODE_HERO ? BODY_HERO : BODY_CAR,
                         .numbers = {at.x, at.y}, .name = "audit_bot"};
        if ((other && !game_apply(sim, &removal, error)) || !game_apply(sim, &spawn, error))
            return false;
    }
    return game_apply(sim, &(command){COMMAND_MODE, .code = mode}, error) &&
           game_settle(sim, error);
}

bool audit_open(audit *run, const audit_setup *setup, vt_error *error)
{
    *run = (audit){.setup = *setup};
    for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++)
        run->figures.of[figure].value = (double)NAN;
    live_setup wanted = {setup->map, PICTURE_WIDTH, PICTURE_HEIGHT, 1, setup->seed, setup->tuning};
    run->play = live_open(&wanted, &run->notices, error);
    if (!run->play || !enter_mode(run, error))
        return false;
    vt_buffer preamble = {0};
    run->start = audit_begin_recording(run, run->play->sim, "audit", NULL, &preamble, error);
    vt_buffer_free(&preamble);
    if (!run->start)
        return false;
    const world *scene = game_get_report(run->start).world;
    const body *walker = world_body(scene, game_player(run->start, 0).followed);
    return areas_survey(&run->areas, scene, walker, error) ||
           vt_fail_at(error, run->play->map_name, 0);
}

void audit_close(audit *run)
{
    for (size_t i = 0; i < run->capture_count; i++) {
        free(run->captures[i].path);
        game_destroy(run->captures[i].bad_moment);
    }
    findings_free(&run->findings);
    findings_free(&run->by_area);
    areas_free(&run->areas);
    game_destroy(run->start);
    live_close(run->play);
    vt_buffer_free(&run->notices);
}

double audit_minutes(const audit *run)
{
    return (double)run->frames / BOT_FPS / 60;
}

double audit_in_sight(const audit *run)
{
    return 100 * (double)run->frames_in_sight / (double)run->frames;
}

/* Shares of time and rates are averaged, as are the squares of an RMS; a peak keeps its highest.
 * `share` is the episode's part of all play so far, and `start` the time at which it began. */
static void add_reading(vt_feel_reading *total, vt_feel_figure figure, vt_feel_reading part,
                        double share, double start)
{
    if (isnan(part.value))
        return;
    double before = isnan(total->value) ? part.value : total->value;
    if (figure == VT_FEEL_RMS_ACCELERATION || figure == VT_FEEL_RMS_JERK)
        total->value = sqrt(before * before * (1 - share) + part.value * part.value * share);
    else if (figure <= VT_FEEL_OFF_SPOT || figure == VT_FEEL_FLICKER)
        total->value = before * (1 - share) + part.value * share;
    else
        total->value = fmax(before, part.value);
    total->count += part.count;
    if (part.count > 0 && part.worst >= total->worst) {
        total->worst = part.worst;
        total->worst_time = start + part.worst_time;
    }
}

static bool add_episode(audit *run, const episode *played)
{
    double start = (double)run->frames / BOT_FPS;
    run->frames += played->frames;
    run->frames_in_sight += played->frames_in_sight;
    for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++)
        add_reading(&run->figures.of[figure], figure, played->figures.of[figure],
                    played->frames / (double)run->frames, start);
    for (size_t i = 0; i < played->visit_count; i++)
        run->areas.items[played->visited[i]].visits++;
    for (size_t i = 0; i < played->fault_count; i++)
        if (!findings_add(&run->by_area, &played->faults[i], &played->choices))
            return false;
    return !played->failed;
}

static void play_one(void *context, size_t slot)
{
    const audit_round *batch = context;
    const audit *run = batch->run;
    size_t index = batch->first + slot;
    int64_t left = batch->wanted_frames - (int64_t)index * EPISODE_FRAMES;
    episode_setup setup = {run->start, &run->areas, run->setup.seed, index,
                           left < EPISODE_FRAMES ? (int)left : EPISODE_FRAMES};
    episode_play(&setup, &batch->episodes[slot]);
    command_log_free(&batch->episodes[slot].log);
}

static bool show_round(void *context, size_t done)
{
    const audit_round *batch = context;
    double frames = (double)(batch->first + done) * EPISODE_FRAMES;
    return audit_progress(batch->run, "Playing", fmin(frames / (double)batch->wanted_frames, 1),
                          batch->error);
}

bool audit_play(audit *run, vt_error *error)
{
    audit_round batch = {run, llround(fmax(run->setup.minutes * 60 * BOT_FPS, 1)),
                         .episodes = calloc(LARGEST_ROUND, sizeof(episode)), .error = error};
    size_t total = (size_t)((batch.wanted_frames + EPISODE_FRAMES - 1) / EPISODE_FRAMES);
    bool ok = batch.episodes || vt_fail(error, "out of memory");
    for (size_t count = FIRST_ROUND; ok && batch.first < total; batch.first += count) {
        if (batch.first > count && count < LARGEST_ROUND)
            count *= 2;
        count = total - batch.first < count ? total - batch.first : count;
        ok = parallel_run(&(parallel_job){count, run->setup.jobs, play_one, show_round, &batch});
        for (size_t slot = 0; slot < count; slot++) {
            ok = ok && (add_episode(run, &batch.episodes[slot]) || vt_fail(error, "out of memory"));
            episode_free(&batch.episodes[slot]);
        }
    }
    free(batch.episodes);
    return ok && (findings_rank(&run->by_area, &run->findings) || vt_fail(error, "out of memory"));
}
