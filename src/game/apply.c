/* Sends each command to the file that acts on it. */
#include "game/actions.h"
#include "game/camera_commands.h"
#include "game/camera_frame.h"
#include "game/explain.h"
#include "game/external.h"
#include "game/feature.h"
#include "game/rig_commands.h"
#include "game/showcase_commands.h"
#include "game/world_commands.h"

#include <stdio.h>
#include <string.h>

static void device_command(game *sim, player_state *player, const command *cmd)
{
    if (cmd->kind == COMMAND_WINDOW) {
        sim->now.width = cmd->numbers[0] < 1 ? 1 : (int)cmd->numbers[0];
        sim->now.height = cmd->numbers[1] < 1 ? 1 : (int)cmd->numbers[1];
    } else if (cmd->kind == COMMAND_BLUR) {
        for (int i = 0; i < sim->now.player_count; i++)
            actions_release(sim, &sim->players[i]);
    } else {
        /* No frame has been drawn yet for a click to pick from. */
        if (!sim->now.started)
            player->output.view = vt_topdown_view(player_topdown(player));
        actions_take(sim, player, cmd);
    }
}

static bool dispatch(game *sim, player_state *player, const command *cmd, vt_error *error)
{
    switch (command_group_of(cmd)) {
    case GROUP_DEVICES:
        device_command(sim, player, cmd);
        return true;
    case GROUP_CAMERAS:
        return is_rig_command(cmd) ? rig_command(player, cmd, error)
                                   : camera_command(sim, player, cmd, error);
    case GROUP_SHOWCASE:
        showcase_command(sim, player, cmd);
        return true;
    case GROUP_WORLD_EDITS:
        return world_edit_command(sim, cmd, error);
    default:
        return world_space_command(sim, player, cmd, error);
    }
}

static bool can_change_a_feature(command_kind kind)
{
    return kind == COMMAND_SET || kind == COMMAND_PROJECTION || kind == COMMAND_RIG ||
           kind == COMMAND_SHOULDER || kind == COMMAND_AUTOPILOT || kind == COMMAND_MUTE ||
           kind == COMMAND_CAMERA || kind == COMMAND_SHIFT_PUSH || kind == COMMAND_SHIFT_CLEAR;
}

static void explain_first_change(game *sim, player_state *player, const feature *before)
{
    for (size_t turn = 0; turn < FEATURE_COUNT; turn++) {
        /* The corner's comes first: another camera brings other values for the rest. */
        size_t slot = (turn + FEATURE_CORNER) % FEATURE_COUNT;
        feature after = game_feature(sim, player->index, slot);
        if (strcmp(after.value, before[slot].value) == 0 || !after.explanation[0])
            continue;
        char title[sizeof player->explanation.title];
        snprintf(title, sizeof title, "%s: %s", after.label, after.value);
        explain(sim, player, title, after.explanation);
        player->explanation.demonstration = after.demonstration;
        sim->now.coming_cues |= after.on ? CUE_TOGGLE_ON : CUE_TOGGLE_OFF;
        return;
    }
}

static bool dispatch_and_explain(game *sim, player_state *player, const command *cmd,
                                 vt_error *error)
{
    feature before[FEATURE_COUNT];
    for (size_t slot = 0; slot < FEATURE_COUNT; slot++)
        before[slot] = game_feature(sim, player->index, slot);
    play_mode mode = player->mode;
    if (!dispatch(sim, player, cmd, error))
        return false;
    if (player->mode == mode) /* a new mode has explained itself */
        explain_first_change(sim, player, before);
    return true;
}

/* A setup of thousands of lines must not gather every body after each of them. */
static bool reads_subjects(const command *cmd)
{
    if (command_group_of(cmd) == GROUP_WORLD_EDITS)
        return cmd->kind == COMMAND_REMOVE;
    return cmd->kind != COMMAND_STATE;
}

static bool act(game *sim, player_state *player, const command *cmd, vt_error *error)
{
    if (sim->now.started && can_change_a_feature(cmd->kind))
        return dispatch_and_explain(sim, player, cmd, error);
    return dispatch(sim, player, cmd, error);
}

static bool is_motion(const command *cmd)
{
    return cmd->kind == COMMAND_POINTER || cmd->kind == COMMAND_MOUSE ||
           (cmd->kind == COMMAND_TOUCH && cmd->code == TOUCH_MOVE);
}

static void catch_up(game *sim)
{
    for (int i = 0; i < sim->now.player_count; i++)
        camera_nudge(sim, &sim->players[i]);
    sim->now.motion_waits = false;
}

static bool check(const game *sim, const player_state *player, const command *cmd, vt_error *error)
{
    return cmd->kind == COMMAND_SIGN ? showcase_check_sign(sim, cmd->name, error)
                                     : camera_command_check(sim, player, cmd, error);
}

/* Motion adds up until something else happens that the top-down camera could notice. That must come
 * after it, as it did for the player: a release after the last of a drag, or a travel after a look
 * that would have cancelled it. A refused command is never recorded, so it is checked first and
 * leaves the motion waiting. */
static bool act_after_motion(game *sim, player_state *player, const command *cmd, vt_error *error)
{
    if (!check(sim, player, cmd, error))
        return false;
    if (sim->now.motion_waits)
        catch_up(sim);
    bool acted = act(sim, player, cmd, error);
    catch_up(sim); /* with the look or the notch that the command itself may be */
    return acted;
}

static bool apply_one(game *sim, const command *cmd, vt_error *error)
{
    if (!command_check(cmd, error))
        return false;
    if (command_player_index(cmd) >= sim->now.player_count)
        return vt_fail(error, "there is no player %d: add `players 2` to the header", cmd->player);
    if (sim->external)
        return external_apply(sim, cmd, error);
    if (cmd->kind == COMMAND_CALL)
        return vt_fail(error, "'call' belongs in another game's recording");
    if (sim->subjects.stale && reads_subjects(cmd))
        subjects_gather(sim);
    player_state *player = &sim->players[command_player_index(cmd)];
    sim->now.motion_waits |= is_motion(cmd);
    if (is_motion(cmd) || is_rig_command(cmd) || command_is_for_world(cmd))
        return act(sim, player, cmd, error);
    return act_after_motion(sim, player, cmd, error);
}

void game_perform(game *sim, const player_state *player, command cmd)
{
    cmd.player = player->index + 1;
    apply_one(sim, &cmd, NULL);
}

void game_act_on_issued(game *sim)
{
    command_sink recorder = sim->now.controls.recorder;
    for (size_t i = 0; i < sim->issued.count; i++) {
        command cmd = sim->issued.items[i];
        if (apply_one(sim, &cmd, NULL) && recorder.take)
            recorder.take(recorder.context, &cmd);
    }
    sim->issued.count = 0;
}

bool game_apply(game *sim, const command *cmd, vt_error *error)
{
    bool accepted = apply_one(sim, cmd, error);
    game_act_on_issued(sim);
    return accepted;
}
