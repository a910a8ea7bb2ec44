#include "game/rig_commands.h"

static bool succeeded(vt_status status, const char *what, vt_error *error)
{
    return status == VT_OK || vt_fail(error, "%s: %s", what, vt_status_text(status));
}

static bool push_shift(player_state *player, const command *cmd, vt_error *error)
{
    vt_shift_push push = vt_shift_push_defaults();
    push.amount = (vt_vec2){cmd->numbers[0], cmd->numbers[1]};
    push.blend_time = cmd->numbers[2];
    push.mode = (vt_shift_mode)cmd->code;
    push.slack = command_number_or(cmd, 3, 0);
    push.duration = command_number_or(cmd, 4, 0);
    vt_status status = vt_rig_push_shift(vt_pipeline_rig(player->own.pipeline), cmd->name, &push);
    if (status == VT_FULL)
        return vt_fail(error, "at most %d shifts can be pushed at once", VT_MAX_PUSHED_SHIFTS);
    return status == VT_OK ||
           vt_fail(error, "shift push takes a SOURCE under %d bytes, and X and Y from -200 to 200",
                   VT_NAME_SIZE);
}

bool is_rig_command(const command *cmd)
{
    return cmd->kind == COMMAND_RIG || cmd->kind == COMMAND_SHOULDER ||
           cmd->kind == COMMAND_DRIVER || cmd->kind == COMMAND_SHIFT_PUSH ||
           cmd->kind == COMMAND_SHIFT_CLEAR;
}

bool rig_command(player_state *player, const command *cmd, vt_error *error)
{
    vt_rig *rig = vt_pipeline_rig(player->own.pipeline);
    switch (cmd->kind) {
    case COMMAND_RIG:
        return vt_pipeline_set_start_rig(player->own.pipeline, cmd->name, error) == VT_OK;
    case COMMAND_SHOULDER:
        return succeeded(vt_rig_swap_shoulder(rig), "shoulder", error);
    case COMMAND_DRIVER:
        return succeeded(vt_pipeline_set_driver(player->own.pipeline, cmd->name, cmd->numbers[0]),
                         "driver", error);
    case COMMAND_SHIFT_PUSH:
        return push_shift(player, cmd, error);
    default: /* a timed shift may have left already */
        vt_rig_clear_shift(rig, cmd->name, cmd->numbers[0]);
        return true;
    }
}
