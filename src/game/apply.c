/* Sends each command to the file that acts on it. */
#include "game/actions.h"
#include "game/camera_commands.h"
#include "game/cameras.h"
#include "game/explain.h"
#include "game/feature.h"
#include "game/modes.h"
#include "game/showcase_commands.h"
#include "game/stage.h"
#include "game/tuning.h"

#include <stdio.h>
#include <string.h>

static void device_command(game *self, player *who, const command *order)
{
    if (order->kind == COMMAND_WINDOW) {
        self->now.width = order->numbers[0] < 1 ? 1 : (int)order->numbers[0];
        self->now.height = order->numbers[1] < 1 ? 1 : (int)order->numbers[1];
    } else if (order->kind == COMMAND_BLUR) {
        for (int i = 0; i < self->now.player_count; i++)
            actions_release(self, &self->players[i]);
    } else {
        /* No frame has been drawn yet for a click to pick from. */
        if (!self->now.started)
            who->shot.view = vt_topdown_view(player_topdown(who));
        actions_take(self, who, order);
    }
}

/* A shake happens in the world, so every player feels it unless the line names one. */
static void shake(game *self, const command *order)
{
    vt_vec3 place = {order->numbers[0], order->numbers[1], order->numbers[2]};
    for (int i = 0; i < self->now.player_count; i++)
        if (order->player == 0 || i == command_player_index(order))
            vt_shake_add_impulse(self->players[i].own.shake, place, order->numbers[3]);
}

static bool dispatch(game *self, player *who, const command *order, vt_error *error)
{
    switch (order->kind) {
    case COMMAND_SET:
        return tuning_set(self, order, error);
    case COMMAND_MODE:
        return modes_play(self, who, (play_mode)order->code, error);
    case COMMAND_CAMERA:
        return modes_choose_camera(self, order, error);
    case COMMAND_SHAKE:
        shake(self, order);
        return true;
    default:
        break;
    }
    if (command_is_world_space(order))
        return world_space_command(self, who, order, error);
    if (order->kind >= COMMAND_SPAWN)
        return stage_command(self, order, error);
    if (order->kind >= COMMAND_SIGN)
        return showcase_command(self, who, order, error);
    if (!command_is_device(order))
        return camera_command(self, who, order, error);
    device_command(self, who, order);
    return true;
}

static bool can_change_a_feature(command_kind kind)
{
    return kind == COMMAND_SET || kind == COMMAND_PROJECTION || kind == COMMAND_RIG ||
           kind == COMMAND_SHOULDER || kind == COMMAND_AUTOPILOT || kind == COMMAND_MUTE;
}

static void explain_first_change(game *self, player *who, const feature *before)
{
    for (size_t slot = 0; slot < FEATURE_COUNT; slot++) {
        feature after = game_feature(self, who->index, slot);
        if (strcmp(after.value, before[slot].value) == 0 || !after.explanation[0])
            continue;
        char title[sizeof who->explanation.title];
        snprintf(title, sizeof title, "%s: %s", after.label, after.value);
        explain(self, who, title, after.explanation);
        self->now.coming_cues |= after.on ? CUE_TOGGLE_ON : CUE_TOGGLE_OFF;
        return;
    }
}

static bool dispatch_and_explain(game *self, player *who, const command *order, vt_error *error)
{
    feature before[FEATURE_COUNT];
    for (size_t slot = 0; slot < FEATURE_COUNT; slot++)
        before[slot] = game_feature(self, who->index, slot);
    if (!dispatch(self, who, order, error))
        return false;
    explain_first_change(self, who, before);
    return true;
}

/* A stage of thousands of lines must not gather every body after each of them. */
static bool reads_subjects(command_kind kind)
{
    return kind != COMMAND_STATE &&
           (kind < COMMAND_SPAWN || kind > COMMAND_PRIORITY || kind == COMMAND_REMOVE);
}

static bool act(game *self, const command *order, vt_error *error)
{
    player *who = &self->players[command_player_index(order)];
    if (self->now.started && can_change_a_feature(order->kind))
        return dispatch_and_explain(self, who, order, error);
    return dispatch(self, who, order, error);
}

static bool is_motion(const command *order)
{
    return order->kind == COMMAND_POINTER || order->kind == COMMAND_MOUSE ||
           (order->kind == COMMAND_TOUCH && order->code == TOUCH_MOVE);
}

static void catch_up(game *self)
{
    for (int i = 0; i < self->now.player_count; i++)
        cameras_catch_up(self, &self->players[i]);
    self->now.motion_waits = false;
}

/* Motion adds up until something else happens. That must come after it, as it did for the player:
 * a release after the last of a drag, or a travel after a look that would have cancelled it.
 * A refused command is never recorded, so it has to leave the motion waiting. */
static bool act_after_motion(game *self, const command *order, vt_error *error)
{
    player before[GAME_MAX_PLAYERS] = {0};
    int saved_count = command_is_device(order) ? 0 : self->now.player_count;
    bool saved = true;
    for (int i = 0; i < saved_count; i++)
        saved &= player_copy(&before[i], &self->players[i]);
    if (saved)
        catch_up(self);
    bool applied = saved ? act(self, order, error) : vt_fail(error, "out of memory");
    for (int i = 0; i < saved_count; i++) {
        if (saved && !applied)
            player_copy(&self->players[i], &before[i]);
        player_free(&before[i]);
    }
    self->now.motion_waits = !applied;
    return applied;
}

bool game_apply(game *self, const command *order, vt_error *error)
{
    if (!command_check(order, error))
        return false;
    if (command_player_index(order) >= self->now.player_count)
        return vt_fail(error, "there is no player %d: add `players 2` to the header",
                       order->player);
    if (self->subjects.stale && reads_subjects(order->kind))
        subjects_gather(self);
    self->now.motion_waits |= is_motion(order);
    if (is_motion(order) || order->kind >= COMMAND_SPAWN)
        return act(self, order, error);
    if (!(self->now.motion_waits ? act_after_motion(self, order, error) : act(self, order, error)))
        return false;
    catch_up(self);
    return true;
}

void game_perform(game *self, const player *who, command order)
{
    order.player = who->index + 1;
    game_apply(self, &order, NULL);
}
