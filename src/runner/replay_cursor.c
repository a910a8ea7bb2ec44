#include "runner/replay_cursor.h"

#include "game/report.h"

/* Running this many frames is cheaper than copying a keyframe's game. */
enum {
    CHEAP_FRAMES = 8
};

/* Key presses and signs also change settings, so skipping `set` lines is not enough. */
static void restore_trial(const trial_settings *trial, game *sim, uint64_t *revision)
{
    if (!trial || game_get_report(sim).settings_revision == *revision)
        return;
    trial_settings_restore(trial, sim);
    *revision = game_get_report(sim).settings_revision;
}

void replay_frame(const command_log *log, size_t frame, const trial_settings *trial, game *sim)
{
    uint64_t revision = game_get_report(sim).settings_revision;
    vt_span rest = command_log_lines_at(log, frame);
    for (vt_span line; vt_next_line(&rest, &line);) {
        command cmd;
        command_storage storage;
        if (command_parse(line, &cmd, &storage, NULL) &&
            !(trial && trial_settings_override(trial, &cmd)))
            game_apply(sim, &cmd, NULL);
        restore_trial(trial, sim, &revision); /* the next line may be a `call` that runs a frame */
    }
    game_advance(sim, command_log_time_at(log, frame + 1) - command_log_time_at(log, frame));
    restore_trial(trial, sim, &revision);
}

bool replay_cursor_seek(replay_cursor *cursor, size_t frame, vt_error *error)
{
    const keyframe *start = keyframes_before(cursor->keyframes, frame);
    bool plays_on = cursor->sim && cursor->frame <= frame &&
                    cursor->frame + CHEAP_FRAMES >= start->frame &&
                    cursor->frame >= cursor->log->first;
    if (!plays_on) {
        game *copy = game_clone(start->sim);
        if (!copy)
            return vt_fail(error, "out of memory");
        game_enable_controls(copy, false);
        game_destroy(cursor->sim);
        cursor->sim = copy;
        cursor->frame = start->frame;
    }
    while (cursor->frame < frame) {
        replay_frame(cursor->log, cursor->frame++, cursor->trial, cursor->sim);
        if (!keyframes_offer(cursor->keyframes, cursor->frame, cursor->sim, error))
            return false;
    }
    return true;
}

void replay_cursor_free(replay_cursor *cursor)
{
    game_destroy(cursor->sim);
    cursor->sim = NULL;
}
