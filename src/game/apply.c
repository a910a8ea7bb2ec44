/* Sends each command to the file that acts on it. */
#include "game/actions.h"
#include "game/camera_commands.h"
#include "game/camera_frame.h"
#include "game/explain.h"
#include "game/feature.h"
#include "game/rig_commands.h"
#include "game/showcase_commands.h"
#include "game/world_commands.h"

#include <stdio.h>
#include <string.h>

static void device_command(game *self, player *who, const command *cmd)
{
    if (cmd->kind == COMMAND_WINDOW) {
        self->now.width = cmd->numbers[0] < 1 ? 1 : (int)cmd->numbers[0];
        self->now.height = cmd->numbers[1] < 1 ? 1 : (int)cmd->numbers[1];
    } else if (cmd->kind == COMMAND_BLUR) {
        for (int i = 0; i < self->now.player_count; i++)
            actions_release(self, &self->players[i]);
    } else {
        /* No frame has been drawn yet for a click to pick from. */
        if (!self->now.started)
            who->output.view = vt_topdown_view(player_topdown(who));
        actions_take(self, who, cmd);
    }
}

static bool dispatch(game *self, player *who, const command *cmd, vt_error *error)
{
    switch (command_group_of(cmd)) {
    case GROUP_DEVICES:
        device_command(self, who, cmd);
        return true;
    case GROUP_CAMERAS:
        return is_rig_command(cmd) ? rig_command(who, cmd, error)
                                   : camera_command(self, who, cmd, error);
    case GROUP_SHOWCASE:
        showcase_command(self, who, cmd);
        return true;
    case GROUP_WORLD_EDITS:
        return stage_command(self, cmd, error);
    default:
        return world_space_command(self, who, cmd, error);
    }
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

static bool dispatch_and_explain(game *self, player *who, const command *cmd, vt_error *error)
{
    feature before[FEATURE_COUNT];
    for (size_t slot = 0; slot < FEATURE_COUNT; slot++)
        before[slot] = game_feature(self, who->index, slot);
    if (!dispatch(self, who, cmd, error))
        return false;
    explain_first_change(self, who, before);
    return true;
}

/* A stage of thousands of lines must not gather every body after each of them. */
static bool reads_subjects(const command *cmd)
{
    if (command_group_of(cmd) == GROUP_WORLD_EDITS)
        return cmd->kind == COMMAND_REMOVE;
    return cmd->kind != COMMAND_STATE;
}

static bool act(game *self, player *who, const command *cmd, vt_error *error)
{
    if (self->now.started && can_change_a_feature(cmd->kind))
        return dispatch_and_explain(self, who, cmd, error);
    return dispatch(self, who, cmd, error);
}

static bool is_motion(const command *cmd)
{
    return cmd->kind == COMMAND_POINTER || cmd->kind == COMMAND_MOUSE ||
           (cmd->kind == COMMAND_TOUCH && cmd->code == TOUCH_MOVE);
}

static void catch_up(game *self)
{
    for (int i = 0; i < self->now.player_count; i++)
        camera_nudge(self, &self->players[i]);
    self->now.motion_waits = false;
}

static bool check(const game *self, const player *who, const command *cmd, vt_error *error)
{
    return cmd->kind == COMMAND_SIGN ? showcase_check_sign(self, cmd->name, error)
                                     : camera_command_check(self, who, cmd, error);
}

/* Motion adds up until something else happens that the top-down camera could notice. That must come
 * after it, as it did for the player: a release after the last of a drag, or a travel after a look
 * that would have cancelled it. A refused command is never recorded, so it is checked first and
 * leaves the motion waiting. */
static bool act_after_motion(game *self, player *who, const command *cmd, vt_error *error)
{
    if (!check(self, who, cmd, error))
        return false;
    if (self->now.motion_waits)
        catch_up(self);
    bool acted = act(self, who, cmd, error);
    catch_up(self); /* with the look or the notch that the command itself may be */
    return acted;
}

static bool apply_one(game *self, const command *cmd, vt_error *error)
{
    if (!command_check(cmd, error))
        return false;
    if (command_player_index(cmd) >= self->now.player_count)
        return vt_fail(error, "there is no player %d: add `players 2` to the header", cmd->player);
    if (self->subjects.stale && reads_subjects(cmd))
        subjects_gather(self);
    player *who = &self->players[command_player_index(cmd)];
    self->now.motion_waits |= is_motion(cmd);
    if (is_motion(cmd) || is_rig_command(cmd) || command_is_for_world(cmd))
        return act(self, who, cmd, error);
    return act_after_motion(self, who, cmd, error);
}

void game_perform(game *self, const player *who, command cmd)
{
    cmd.player = who->index + 1;
    apply_one(self, &cmd, NULL);
}

void game_act_on_issued(game *self)
{
    command_sink recorder = self->now.controls.recorder;
    for (size_t i = 0; i < self->issued.count; i++) {
        command cmd = self->issued.items[i];
        if (apply_one(self, &cmd, NULL) && recorder.take)
            recorder.take(recorder.context, &cmd);
    }
    self->issued.count = 0;
}

bool game_apply(game *self, const command *cmd, vt_error *error)
{
    bool accepted = apply_one(self, cmd, error);
    game_act_on_issued(self);
    return accepted;
}
