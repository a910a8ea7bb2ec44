#include "runner/trial_settings.h"

#include "game/report.h"

#include <stdlib.h>
#include <string.h>

static void free_change(runner_change *change)
{
    free(change->key);
    free(change->before);
    free(change->after);
}

void trial_settings_free(trial_settings *trial)
{
    for (size_t i = 0; i < trial->count; i++)
        free_change(&trial->items[i]);
    free(trial->items);
    *trial = (trial_settings){0};
}

/* False, with an empty value, for a key in a section that this game lacks. */
static bool read_value(const game *sim, int player, const char *key, char value[VT_VALUE_SIZE])
{
    return vt_settings_get(game_player(sim, player).settings, key, value, VT_VALUE_SIZE) == VT_OK;
}

/* The oldest change of this key for the player, or for any if that is negative; else NULL. */
static runner_change *find_change(const trial_settings *trial, const char *key, int player)
{
    for (size_t i = 0; i < trial->count; i++)
        if (vt_text_is(trial->items[i].key, key) &&
            (player < 0 || trial->items[i].player == player))
            return &trial->items[i];
    return NULL;
}

static bool append(trial_settings *trial, const char *key, const char *before, const char *after,
                   int player, bool varied)
{
    runner_change *items = vt_grow(trial->items, &trial->capacity, trial->count + 1, sizeof *items);
    runner_change change = {vt_span_clone(vt_span_of(key)), vt_span_clone(vt_span_of(before)),
                            vt_span_clone(vt_span_of(after)), player, varied};
    if (items)
        trial->items = items;
    if (!items || !change.key || !change.before || !change.after) {
        free_change(&change);
        return false;
    }
    items[trial->count++] = change;
    return true;
}

bool trial_settings_copy(trial_settings *to, const trial_settings *from)
{
    for (size_t i = 0; i < from->count; i++) {
        const runner_change *change = &from->items[i];
        if (!append(to, change->key, change->before, change->after, change->player, change->varied))
            return false;
    }
    return true;
}

/* Accepts NULL. */
static void make_newest(trial_settings *trial, runner_change *change)
{
    if (!change)
        return;
    runner_change moved = *change;
    runner_change *last = &trial->items[trial->count - 1];
    memmove(change, change + 1, (size_t)(last - change) * sizeof *change);
    *last = moved;
}

typedef struct catch_up {
    trial_settings *trial;
    int player;
    bool failed;
} catch_up;

/* Bodies and bindings stay as they were, since they made the action. */
static void pin(void *context, const char *key, const char *before, const char *after)
{
    catch_up *job = context;
    if (!game_is_world_key(key) && strncmp(key, "bind.", strlen("bind.")) != 0 &&
        !find_change(job->trial, key, job->player))
        job->failed |= !append(job->trial, key, before, after, job->player, true);
}

bool trial_settings_catch_up(trial_settings *trial, const command_log *log,
                             const keyframe_list *keyframes, const game *present)
{
    catch_up job = {trial};
    for (; job.player < game_get_report(present).player_count; job.player++) {
        const vt_settings *now = game_player(present, job.player).settings;
        const vt_settings *compared = now;
        for (size_t i = 0; i < keyframes->count; i++) {
            const vt_settings *then = game_player(keyframes->items[i].sim, job.player).settings;
            if (then != compared)
                vt_settings_diff(then, now, pin, &job);
            compared = then;
        }
        vt_span rest = vt_span_of(vt_buffer_text(&log->text));
        for (vt_span line; vt_next_line(&rest, &line);) {
            command cmd;
            command_storage storage;
            char value[VT_VALUE_SIZE];
            if (!command_parse(line, &cmd, &storage, NULL) || cmd.kind != COMMAND_SET ||
                !command_reaches(&cmd, job.player) ||
                !read_value(present, job.player, cmd.name, value))
                continue;
            /* A value may have come and gone between two keyframes. */
            if (strcmp(cmd.text, value) != 0)
                pin(&job, cmd.name, cmd.text, value);
            make_newest(trial, find_change(trial, cmd.name, job.player));
        }
    }
    return !job.failed;
}

bool trial_settings_add(trial_settings *trial, const command *cmd, const game *old_side,
                        const game *new_side, vt_error *error)
{
    char before[VT_VALUE_SIZE];
    char after[VT_VALUE_SIZE];
    int player = command_player_index(cmd);
    bool was_on_trial = find_change(trial, cmd->name, -1) != NULL;
    bool existed = read_value(old_side, player, cmd->name, before);
    if (!read_value(new_side, player, cmd->name, after))
        vt_text_copy(after, sizeof after, cmd->text);
    bool varied = false;
    size_t kept = 0;
    for (size_t i = 0; i < trial->count; i++) {
        runner_change old = trial->items[i];
        if (!vt_text_is(old.key, cmd->name) ||
            (cmd->player != 0 && cmd->player != old.player + 1)) {
            trial->items[kept++] = old;
            continue;
        }
        if (old.varied)
            vt_text_copy(before, sizeof before, old.before);
        varied |= old.varied;
        free_change(&old);
    }
    trial->count = kept;
    bool is_undone = was_on_trial && existed && !varied && strcmp(before, after) == 0 &&
                     !find_change(trial, cmd->name, -1);
    return is_undone || append(trial, cmd->name, before, after, cmd->player - 1, varied) ||
           vt_fail(error, "out of memory");
}

static void apply_change(const runner_change *change, game *sim)
{
    command cmd = tuning_set_command(change->player + 1, change->key, change->after);
    game_apply(sim, &cmd, NULL);
}

void trial_settings_apply(const trial_settings *trial, game *sim)
{
    for (size_t i = 0; i < trial->count; i++)
        apply_change(&trial->items[i], sim);
}

void trial_settings_restore(const trial_settings *trial, game *sim)
{
    for (size_t i = 0; i < trial->count; i++) {
        const runner_change *change = &trial->items[i];
        char value[VT_VALUE_SIZE];
        for (int player = 0; player < game_get_report(sim).player_count; player++)
            if ((change->player < 0 || change->player == player) &&
                read_value(sim, player, change->key, value) && strcmp(value, change->after) != 0)
                apply_change(change, sim);
    }
}

bool trial_settings_override(const trial_settings *trial, const command *cmd)
{
    for (size_t i = 0; cmd->kind == COMMAND_SET && i < trial->count; i++) {
        const runner_change *change = &trial->items[i];
        if (vt_text_is(change->key, cmd->name) &&
            (change->player < 0 || change->player + 1 == cmd->player))
            return true;
    }
    return false;
}
