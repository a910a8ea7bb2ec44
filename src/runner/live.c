#include "runner/live.h"

#include "game/report.h"
#include "runner/opening.h"
#include "runner/stage.h"

#include <stdlib.h>
#include <string.h>

bool live_restart(live *play, game *scene, vt_error *error)
{
    keyframes marks = {0};
    if (!keyframes_offer(&marks, 0, scene, error)) {
        game_destroy(scene);
        return false;
    }
    keyframes_free(&play->marks);
    take_free(&play->past);
    game_destroy(play->scene);
    play->marks = marks;
    play->scene = scene;
    game_enable_controls(scene, true);
    take_listen(&play->past, scene);
    return true;
}

bool live_apply(live *play, const command *cmd, vt_error *error)
{
    if (!command_check(cmd, error))
        return false;
    vt_buffer_clear(&play->lines);
    command_format(cmd, &play->lines);
    const char *line = vt_buffer_text(&play->lines);
    if (strpbrk(line, "\r\n"))
        return vt_fail(error, "a name or a value cannot hold a line break");
    return take_apply(&play->past, play->scene, vt_span_of(line), error);
}

static bool remember_frame(live *play, vt_error *error)
{
    int64_t now = game_get_report(play->scene).ticks;
    if (!take_end_frame(&play->past, now, error) ||
        !keyframes_offer(&play->marks, take_last(&play->past), play->scene, error))
        return false;
    int64_t horizon = now - RUNNER_REVIEW_SECONDS * GAME_TICKS_PER_SECOND;
    keyframes_forget_before(&play->marks, take_frame_at(&play->past, horizon));
    take_forget_before(&play->past, play->marks.items[0].frame);
    return true;
}

/* They act here as they will in a replay, and so join the next frame's lines. */
static void restate_bodies(live *play)
{
    vt_buffer_clear(&play->lines);
    game_describe_bodies(play->scene, take_line_sink(&play->lines));
    vt_span rest = vt_span_of(vt_buffer_text(&play->lines));
    for (vt_span line; vt_next_line(&rest, &line);)
        take_apply(&play->past, play->scene, line, NULL);
}

static bool abandon_recording(live *play, vt_error *error)
{
    live_stop_recording(play, NULL);
    vt_error_append(error, "; the recording ends at %s s",
                    vt_format_fixed(script_seconds(play->recording.now), 1).text);
    return false;
}

static bool record_frame(live *play, vt_error *error)
{
    vt_span commands = take_commands_at(&play->past, take_last(&play->past) - 1);
    if (!recorder_add_frame(&play->recording, commands, play->scene, error))
        return abandon_recording(play, error);
    bool shot_kept =
        !play->wants_shot || recorder_add_shot(&play->recording, &play->artist, play->scene, error);
    play->wants_shot = false;
    if (game_at_checkpoint(play->scene))
        restate_bodies(play);
    return shot_kept;
}

bool live_advance(live *play, int64_t ticks, vt_error *error)
{
    ticks += play->owed_ticks;
    play->owed_ticks = ticks % SCRIPT_TICKS_PER_GRAIN;
    if (ticks == play->owed_ticks)
        return true;
    game_advance(play->scene, ticks - play->owed_ticks);
    bool recording = recorder_is_open(&play->recording);
    if (!remember_frame(play, error))
        return recording ? abandon_recording(play, error) : false;
    return !recording || record_frame(play, error);
}

/* The game that a replay of this opening begins with. */
static game *read_back(const live *play, const char *path, const vt_buffer *opening,
                       vt_error *error)
{
    script *source = script_open(lines_from_text(vt_buffer_text(opening), path, error), error);
    if (!source)
        return NULL;
    script_cursor commands;
    stage_setup stage = {.source = source, .level = play->level, .base = play->base};
    game *scene = stage_build(&stage, &commands, error);
    script_close(source);
    return scene;
}

static bool begin_files(live *play, const char *path, const vt_buffer *opening, vt_error *error)
{
    game *scene = read_back(play, path, opening, error);
    if (!scene || !recorder_open(&play->recording, path, opening, scene, error)) {
        game_destroy(scene);
        return false;
    }
    return live_restart(play, scene, error) || abandon_recording(play, error);
}

bool live_start_recording(live *play, const char *path, const char *preset_path, vt_error *error)
{
    if (recorder_is_open(&play->recording))
        return vt_fail(error, "%s is still being recorded", play->recording_path);
    opening_setup setup = {play->scene, play->base, play->map_name, play->seed, path};
    setup.presets = preset_path ? &preset_path : (const char *const *)play->presets;
    setup.preset_count = preset_path ? 1 : play->preset_count;
    char *kept_path = vt_span_clone(vt_span_of(path));
    vt_buffer opening = {0};
    bool started = (kept_path || vt_fail(error, "out of memory")) &&
                   opening_write(&setup, &opening, error) &&
                   begin_files(play, path, &opening, error);
    vt_buffer_free(&opening);
    free(started ? play->recording_path : kept_path);
    if (started)
        play->recording_path = kept_path;
    return started;
}

bool live_stop_recording(live *play, vt_error *error)
{
    play->wants_shot = false;
    return recorder_close(&play->recording, error);
}

bool live_mark_shot(live *play, vt_error *error)
{
    if (!recorder_is_open(&play->recording))
        return vt_fail(error, "a shot belongs to a recording: start one first");
    if (!play->artist.draw)
        return vt_fail(error, "there is nothing to draw a shot with");
    if (play->recording.shot_count == SCRIPT_MAX_SHOTS)
        return vt_fail(error, "a recording holds at most %d shots", SCRIPT_MAX_SHOTS);
    play->wants_shot = true;
    return true;
}
