#include "runner/playback.h"

#include "game/report.h"
#include "runner/external_setup.h"

#include <stdlib.h>

bool progress_report(const progress_callback *callback, const playback *run, vt_error *error)
{
    int64_t end = run->source->end;
    double progress = run->now < end ? (double)run->now / (double)end : 1;
    return !callback->report || callback->report(callback->context, run, progress, error);
}

playback *playback_open(const playback_setup *setup, vt_error *error)
{
    playback *run = calloc(1, sizeof *run);
    if (!run) {
        vt_error_set(error, "%s: out of memory", setup->path);
        return NULL;
    }
    run->source = setup->text ? script_open(lines_from_text(setup->text, setup->path, error), error)
                              : script_load(setup->path, error);
    run->shares_level = setup->like != NULL;
    vt_buffer *notices = setup->like ? NULL : &run->notices;
    if (setup->like) {
        run->level = setup->like->level;
        run->external = setup->like->external;
    } else if (run->source && run->source->header.is_external) {
        run->level = external_open_level(run->source, setup->edits, &run->external, &run->edits,
                                         &run->notices, error);
    } else if (run->source) {
        run->level = script_open_map(run->source, error);
    }
    if (run->source && run->level &&
        file_edits_find(&run->edits, run->source, setup->edits, &run->level, &run->notices, error))
        run->base = tuning_of_map(run->level, notices, error);
    if (run->source && run->base && run->source->warning.message[0])
        vt_buffer_printf(&run->notices, "%s\n", run->source->warning.message);
    script_setup start = {.source = run->source,
                          .level = run->level,
                          .base = run->base,
                          .overrides = setup->overrides,
                          .physics = setup->physics,
                          .notices = notices,
                          .edits = run->edits.after ? &run->edits : NULL,
                          .accepted = run->edits.after ? &run->accepted : NULL,
                          .external = run->external};
    run->sim = run->base ? script_start_game(&start, &run->commands, error) : NULL;
    if (!run->sim) {
        playback_close(run);
        return NULL;
    }
    const char *missing = game_get_report(run->sim).missing;
    if (missing[0])
        vt_buffer_printf(
            &run->notices,
            "%s: it plays without the game's own cameras and modifiers (%s), so it may "
            "differ from its trace; `vantage diff` compares two of the game's traces\n",
            setup->path, missing);
    run->settings_line = run->commands.position.lines_before;
    run->fps = setup->fps > 0 ? setup->fps : run->source->header.fps;
    bool lists_frames = setup->fps == 0 || setup->keep_listed_frames;
    run->frames = script_cursor_for(run->source, lists_frames ? SCRIPT_FRAME : 0);
    run->log = setup->log;
    if (run->log)
        command_log_listen(run->log, run->sim);
    return run;
}

void playback_close(playback *run)
{
    if (!run)
        return;
    game_destroy(run->sim);
    vt_settings_destroy(run->base);
    if (!run->shares_level)
        map_destroy(run->level);
    script_close(run->source);
    vt_buffer_free(&run->notices);
    file_edits_free(&run->edits);
    vt_buffer_free(&run->accepted);
    free(run);
}

read_result playback_step(playback *run, vt_error *error)
{
    script_line line;
    read_result read;
    while ((read = script_next(run->source, &run->commands, run->now, &line, error)) == READ_ITEM) {
        uint64_t revision = game_get_report(run->sim).settings_revision;
        if (!command_log_apply(run->log, run->sim, line.text, error)) {
            vt_error_locate(error, run->source->name, line.number);
            return READ_ERROR;
        }
        if (game_get_report(run->sim).settings_revision != revision)
            run->settings_line = line.number;
    }
    if (read == READ_ERROR || run->source->end - SCRIPT_TIME_SLACK <= run->now)
        return read;

    /* The frame ends at the next `frame` line, or at the fixed rate once there are none left. */
    script_skip_to(&run->frames, &run->commands, run->now);
    do
        read = script_next(run->source, &run->frames, run->source->end, &line, error);
    while (read == READ_ITEM && line.time <= run->now);
    if (read == READ_ERROR)
        return read;
    int64_t end = read == READ_ITEM ? line.time : script_next_frame_end(run->now, run->fps);
    game_advance(run->sim, end - run->now);
    run->now = end;
    return !run->log || command_log_end_frame(run->log, end, error) ? READ_ITEM : READ_ERROR;
}

bool playback_verify(const playback_setup *setup, vt_buffer *notices, vt_error *error)
{
    playback *run = playback_open(setup, error);
    read_result result = run ? READ_ITEM : READ_ERROR;
    while (result == READ_ITEM)
        result = playback_step(run, error);
    if (run && notices)
        vt_buffer_add(notices, vt_buffer_text(&run->notices));
    playback_close(run);
    return result == READ_END;
}
