#include "runner/pins.h"

#include "game/report.h"

#include <stdlib.h>
#include <string.h>

static void free_pin(runner_change *pin)
{
    free(pin->key);
    free(pin->before);
    free(pin->after);
}

void pins_free(pins *held)
{
    for (size_t i = 0; i < held->count; i++)
        free_pin(&held->items[i]);
    free(held->items);
    *held = (pins){0};
}

static void drop_replaced(pins *held, const command *cmd)
{
    size_t kept = 0;
    for (size_t i = 0; i < held->count; i++) {
        runner_change pin = held->items[i];
        if (vt_text_is(pin.key, cmd->name) && (cmd->player == 0 || cmd->player == pin.player + 1))
            free_pin(&pin);
        else
            held->items[kept++] = pin;
    }
    held->count = kept;
}

/* False, with an empty value, for a key in a section that this game lacks. */
static bool read_value(const game *scene, int player, const char *key, char value[VT_VALUE_SIZE])
{
    return vt_settings_get(game_player(scene, player).settings, key, value, VT_VALUE_SIZE) == VT_OK;
}

static bool is_pinned(const pins *held, const char *key)
{
    for (size_t i = 0; i < held->count; i++)
        if (vt_text_is(held->items[i].key, key))
            return true;
    return false;
}

bool pins_add(pins *held, const command *cmd, const game *old_side, const game *new_side,
              vt_error *error)
{
    char before[VT_VALUE_SIZE];
    char after[VT_VALUE_SIZE];
    int player = command_player_index(cmd);
    bool was_pinned = is_pinned(held, cmd->name);
    bool existed = read_value(old_side, player, cmd->name, before);
    if (!read_value(new_side, player, cmd->name, after))
        vt_text_copy(after, sizeof after, cmd->text);
    drop_replaced(held, cmd);
    if (was_pinned && existed && strcmp(before, after) == 0 && !is_pinned(held, cmd->name))
        return true;

    runner_change *items = vt_grow(held->items, &held->capacity, held->count + 1, sizeof *items);
    runner_change pin = {vt_span_clone(vt_span_of(cmd->name)), vt_span_clone(vt_span_of(before)),
                         vt_span_clone(vt_span_of(after)), cmd->player - 1};
    if (items)
        held->items = items;
    if (!items || !pin.key || !pin.before || !pin.after) {
        free_pin(&pin);
        return vt_fail(error, "out of memory");
    }
    items[held->count++] = pin;
    return true;
}

static void apply_pin(const runner_change *pin, game *scene)
{
    command cmd = command_named(COMMAND_SET, pin->key);
    cmd.player = pin->player + 1;
    cmd.text = pin->after;
    game_apply(scene, &cmd, NULL);
}

void pins_apply(const pins *held, game *scene)
{
    for (size_t i = 0; i < held->count; i++)
        apply_pin(&held->items[i], scene);
}

static bool has_slipped(const runner_change *pin, const game *scene)
{
    char value[VT_VALUE_SIZE];
    for (int player = 0; player < game_get_report(scene).player_count; player++)
        if ((pin->player < 0 || pin->player == player) &&
            read_value(scene, player, pin->key, value) && strcmp(value, pin->after) != 0)
            return true;
    return false;
}

void pins_restore(const pins *held, game *scene)
{
    for (size_t i = 0; i < held->count; i++)
        if (has_slipped(&held->items[i], scene))
            apply_pin(&held->items[i], scene);
}

bool pins_overrule(const pins *held, const command *cmd)
{
    for (size_t i = 0; cmd->kind == COMMAND_SET && i < held->count; i++) {
        const runner_change *pin = &held->items[i];
        if (vt_text_is(pin->key, cmd->name) && (pin->player < 0 || pin->player + 1 == cmd->player))
            return true;
    }
    return false;
}
