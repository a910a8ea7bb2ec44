#include "runner/timeline.h"

#include "capture/script_time.h"
#include "game/report.h"

#include <math.h>
#include <stdlib.h>

static const double max_speed = 16;

static int64_t start_of(const timeline *line)
{
    return line->film.footage->start;
}

static int64_t end_of(const timeline *line)
{
    return take_time_at(line->film.footage, take_last(line->film.footage));
}

static int64_t within(const timeline *line, double seconds)
{
    return script_ticks(
        fmin(fmax(seconds, script_seconds(start_of(line))), script_seconds(end_of(line))));
}

static bool go_to(timeline *line, int64_t position, vt_error *error)
{
    line->position = position;
    size_t frame = take_frame_at(line->film.footage, position + SCRIPT_TIME_SLACK);
    return reel_seek(&line->film, frame, error) &&
           (!line->comparison || refilm_follow(line->comparison, error));
}

timeline *timeline_create(const take *footage, keyframes *marks, vt_error *error)
{
    timeline *line = calloc(1, sizeof *line);
    if (!line) {
        vt_error_set(error, "out of memory");
        return NULL;
    }
    *line = (timeline){.film = {footage, marks}, .speed = 1};
    if (go_to(line, footage->start, error))
        return line;
    timeline_destroy(line);
    return NULL;
}

static void end_comparison(timeline *line)
{
    refilm_destroy(line->comparison);
    line->comparison = NULL;
}

void timeline_destroy(timeline *line)
{
    if (!line)
        return;
    end_comparison(line);
    reel_free(&line->film);
    free(line);
}

static bool step(timeline *line, double frames, vt_error *error)
{
    const take *footage = line->film.footage;
    double frame = (double)line->film.frame + round(frames);
    frame = fmin(fmax(frame, (double)footage->first), (double)take_last(footage));
    line->paused = true;
    return go_to(line, take_time_at(footage, (size_t)frame), error);
}

static bool toggle_pause(timeline *line, vt_error *error)
{
    line->paused = !line->paused;
    return line->paused || line->position < end_of(line) || go_to(line, start_of(line), error);
}

static void set_loop(timeline *line, double from, double to)
{
    line->loop_start = within(line, fmin(from, to));
    line->loop_end = within(line, fmax(from, to));
}

bool timeline_handle(timeline *line, runner_request request, vt_error *error)
{
    if (!isfinite(request.value) || !isfinite(request.end))
        return vt_fail(error, "the timeline takes only finite numbers");
    switch (request.kind) {
    case RUNNER_TOGGLE_PAUSE:
        return toggle_pause(line, error);
    case RUNNER_STEP:
        return step(line, request.value, error);
    case RUNNER_SEEK:
        return go_to(line, within(line, request.value), error);
    case RUNNER_SET_SPEED:
        line->speed = fmin(fmax(request.value, 1 / max_speed), max_speed);
        return true;
    case RUNNER_SET_LOOP:
        set_loop(line, request.value, request.end);
        return true;
    case RUNNER_END_COMPARISON:
        end_comparison(line);
        return true;
    default:
        return vt_fail(error, "the timeline does not take that request");
    }
}

bool timeline_set(timeline *line, const command *cmd, vt_error *error)
{
    if (line->comparison)
        return refilm_set(line->comparison, cmd, error);
    line->comparison = refilm_create(&line->film, error);
    if (line->comparison && refilm_set(line->comparison, cmd, error) &&
        refilm_follow(line->comparison, error))
        return true;
    end_comparison(line);
    return false;
}

bool timeline_advance(timeline *line, int64_t ticks, vt_error *error)
{
    int64_t position = line->position;
    if (line->paused)
        return go_to(line, position, error);
    position += llround((double)ticks * line->speed);
    if (line->loop_start < line->loop_end) {
        if (position < line->loop_start || position > line->loop_end)
            position = line->loop_start;
    } else if (position >= end_of(line)) {
        position = end_of(line);
        line->paused = true;
    }
    return go_to(line, position, error);
}

void timeline_report(const timeline *line, runner_status *status)
{
    game_report report = game_get_report(line->film.scene);
    status->time = script_seconds(report.ticks);
    status->has_timeline = true;
    status->start = script_seconds(start_of(line));
    status->end = script_seconds(end_of(line));
    status->paused = line->paused;
    status->looping = line->loop_start < line->loop_end;
    status->speed = line->speed;
    status->loop_start = script_seconds(line->loop_start);
    status->loop_end = script_seconds(line->loop_end);
    status->drift = (double)report.drift;
    status->comparing = line->comparison != NULL;
}
