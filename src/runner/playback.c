#include "runner/playback.h"

#include "game/report.h"

#include <stdlib.h>

static bool prepare(playback *run, const playback_setup *setup, vt_error *error)
{
    run->source = script_load(setup->path, error);
    run->level = run->source ? stage_open_map(run->source, error) : NULL;
    run->base = run->level ? tuning_of_map(run->level, &run->notices, error) : NULL;
    if (!run->base)
        return false;
    if (run->source->remark.message[0])
        vt_buffer_printf(&run->notices, "%s\n", run->source->remark.message);
    run->fps = setup->fps > 0 ? setup->fps : run->source->header.fps;
    bool lists_frames = setup->fps == 0 || setup->keep_listed_frames;
    run->frames = script_cursor_for(run->source, lists_frames ? SCRIPT_FRAME : 0);
    stage_setup stage = {.source = run->source,
                         .level = run->level,
                         .base = run->base,
                         .overrides = setup->overrides,
                         .physics = setup->physics,
                         .notices = &run->notices,
                         .changed_keys = setup->follow_presets ? &run->changed_keys : NULL};
    run->scene = stage_build(&stage, &run->commands, error);
    run->settings_line = run->commands.position.lines_before;
    return run->scene != NULL;
}

playback *playback_open(const playback_setup *setup, vt_error *error)
{
    playback *run = calloc(1, sizeof *run);
    if (!run) {
        vt_error_set(error, "%s: out of memory", setup->path);
        return NULL;
    }
    if (!prepare(run, setup, error)) {
        playback_close(run);
        return NULL;
    }
    run->log = setup->log;
    if (run->log)
        take_listen(run->log, run->scene);
    return run;
}

void playback_close(playback *run)
{
    if (!run)
        return;
    game_destroy(run->scene);
    vt_settings_destroy(run->base);
    map_destroy(run->level);
    script_close(run->source);
    vt_buffer_free(&run->notices);
    vt_buffer_free(&run->changed_keys);
    free(run);
}

static bool apply_line(playback *run, const script_line *line, vt_error *error)
{
    command cmd;
    command_storage storage;
    if (run->log)
        return take_apply(run->log, run->scene, line->text, error);
    return command_parse(line->text, &cmd, &storage, error) && game_apply(run->scene, &cmd, error);
}

static bool apply_due_lines(playback *run, vt_error *error)
{
    script_line line;
    read_result result;
    while ((result = script_next(run->source, &run->commands, run->now, &line, error)) ==
           READ_ITEM) {
        uint64_t revision = game_get_report(run->scene).settings_revision;
        if (!apply_line(run, &line, error))
            return vt_fail_at(error, run->source->name, line.number);
        if (game_get_report(run->scene).settings_revision != revision)
            run->settings_line = line.number;
    }
    return result == READ_END;
}

/* The next `frame` line, or the fixed rate where there are no more. */
static bool find_frame_end(playback *run, int64_t *end, vt_error *error)
{
    script_line line;
    read_result result;
    script_skip_to(&run->frames, &run->commands, run->now);
    do
        result = script_next(run->source, &run->frames, run->source->end, &line, error);
    while (result == READ_ITEM && line.time <= run->now);
    *end = result == READ_ITEM ? line.time : script_next_frame_end(run->now, run->fps);
    return result != READ_ERROR;
}

read_result playback_step(playback *run, vt_error *error)
{
    int64_t end = 0;
    if (!apply_due_lines(run, error))
        return READ_ERROR;
    if (run->source->end - SCRIPT_TIME_SLACK <= run->now)
        return READ_END;
    if (!find_frame_end(run, &end, error))
        return READ_ERROR;
    game_advance(run->scene, end - run->now);
    run->now = end;
    return !run->log || take_end_frame(run->log, end, error) ? READ_ITEM : READ_ERROR;
}

bool playback_verify(const char *path, const tuning *overrides, vt_buffer *notices, vt_error *error)
{
    playback *run = playback_open(&(playback_setup){.path = path, .overrides = *overrides}, error);
    read_result result = run ? READ_ITEM : READ_ERROR;
    while (result == READ_ITEM)
        result = playback_step(run, error);
    if (run && notices)
        vt_buffer_add(notices, vt_buffer_text(&run->notices));
    playback_close(run);
    return result == READ_END;
}
