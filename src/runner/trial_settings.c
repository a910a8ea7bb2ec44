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

static bool is_on_trial(const trial_settings *trial, const char *key)
{
    for (size_t i = 0; i < trial->count; i++)
        if (vt_text_is(trial->items[i].key, key))
            return true;
    return false;
}

bool trial_settings_add(trial_settings *trial, const command *cmd, const game *old_side,
                        const game *new_side, vt_error *error)
{
    char before[VT_VALUE_SIZE];
    char after[VT_VALUE_SIZE];
    int player = command_player_index(cmd);
    bool was_on_trial = is_on_trial(trial, cmd->name);
    bool existed = read_value(old_side, player, cmd->name, before);
    if (!read_value(new_side, player, cmd->name, after))
        vt_text_copy(after, sizeof after, cmd->text);
    size_t kept = 0;
    for (size_t i = 0; i < trial->count; i++) {
        runner_change old = trial->items[i];
        if (vt_text_is(old.key, cmd->name) && (cmd->player == 0 || cmd->player == old.player + 1))
            free_change(&old);
        else
            trial->items[kept++] = old;
    }
    trial->count = kept;
    if (was_on_trial && existed && strcmp(before, after) == 0 && !is_on_trial(trial, cmd->name))
        return true;

    runner_change *items = vt_grow(trial->items, &trial->capacity, trial->count + 1, sizeof *items);
    runner_change change = {vt_span_clone(vt_span_of(cmd->name)), vt_span_clone(vt_span_of(before)),
                            vt_span_clone(vt_span_of(after)), cmd->player - 1};
    if (items)
        trial->items = items;
    if (!items || !change.key || !change.before || !change.after) {
        free_change(&change);
        return vt_fail(error, "out of memory");
    }
    items[trial->count++] = change;
    return true;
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
