#include "game/camera_commands.h"

#include "game/camera_frame.h"
#include "game/explain.h"
#include "game/modes.h"
#include "game/tuning.h"
#include "math/vector.h"

/* X Y YAW PITCH ZOOM, over the view as it is. */
static vt_view_state view_from(const player_state *player, const float *numbers)
{
    vt_view_state state = vt_topdown_capture(player_topdown(player));
    state.pivot.x = numbers[0];
    state.pivot.y = numbers[1];
    state.yaw = numbers[2];
    state.pitch = numbers[3];
    *(state.projection == VT_ORTHOGRAPHIC ? &state.ortho_width : &state.zoom) = numbers[4];
    return state;
}

static void apply_view(player_state *player, const command *cmd)
{
    vt_view_state state = view_from(player, cmd->numbers);
    state.pivot.z = command_number_or(cmd, 5, state.pivot.z);
    if (player->mode == MODE_TOPDOWN)
        player->impulses = (impulses){.cut = true};
    vt_topdown_apply(player_topdown(player), &state, true);
}

static void travel(player_state *player, const command *cmd)
{
    vt_view_state state = view_from(player, cmd->numbers);
    vt_topdown_travel(player_topdown(player), &state, cmd->numbers[5]);
}

void focus_on_bounds(game *sim, player_state *player, vt_bounds bounds, bool fit, float seconds)
{
    vt_scene scene = world_scene(sim->world);
    vt_topdown_set_viewport(player_topdown(player), viewport_of(sim, player));
    vt_topdown_focus_bounds(player_topdown(player), bounds, fit, &scene, seconds);
}

static void focus_on_name(game *sim, player_state *player, const command *cmd)
{
    vt_scene scene = world_scene(sim->world);
    vt_bounds bounds;
    if (scene.bounds(scene.context, world_find(sim->world, cmd->name), &bounds))
        focus_on_bounds(sim, player, bounds, cmd->on, command_number_or(cmd, 0, VT_AUTO));
}

static bool refuse_bookmark(const player_state *player, const char *name, vt_error *error)
{
    vt_suggestion suggestion = {.wrong = name};
    for (size_t i = 0; vt_bookmark_name_at(player_settings(player), i); i++)
        vt_suggestion_offer(&suggestion, vt_bookmark_name_at(player_settings(player), i));
    vt_error_set(error, "there is no bookmark called '%s'", name);
    vt_suggestion_append(&suggestion, error);
    return false;
}

static bool save_bookmark(const player_state *player, vt_settings *settings, const char *name,
                          vt_error *error)
{
    vt_view_state state = vt_topdown_capture(player_topdown(player));
    return vt_bookmark_save(settings, name, &state, error) == VT_OK;
}

static bool check_bookmark(const player_state *player, const command *cmd, vt_error *error)
{
    if (cmd->code != BOOKMARK_SAVE)
        return vt_bookmark_find(player_settings(player), cmd->name) ||
               refuse_bookmark(player, cmd->name, error);
    vt_settings *trial = vt_settings_clone(player_settings(player));
    bool saved =
        trial ? save_bookmark(player, trial, cmd->name, error) : vt_fail(error, "out of memory");
    vt_settings_destroy(trial);
    return saved;
}

static bool use_bookmark(game *sim, player_state *player, const command *cmd, vt_error *error)
{
    if (cmd->code == BOOKMARK_RECALL) {
        vt_topdown_recall(player_topdown(player), player_settings(player), cmd->name,
                          command_number_or(cmd, 0, VT_AUTO));
        return true;
    }
    vt_settings *settings = player_edit_settings(player);
    if (!settings)
        return vt_fail(error, "out of memory");
    sim->now.settings_revision++;
    if (cmd->code == BOOKMARK_SAVE)
        return save_bookmark(player, settings, cmd->name, error);
    vt_bookmark_remove(settings, cmd->name);
    return true;
}

static void topdown_command(game *sim, player_state *player, const command *cmd)
{
    vt_topdown *camera = player_topdown(player);
    vt_vec2 point = {cmd->numbers[0], cmd->numbers[1]};
    switch (cmd->kind) {
    case COMMAND_VIEW:
        apply_view(player, cmd);
        break;
    case COMMAND_TRAVEL:
        travel(player, cmd);
        break;
    case COMMAND_CANCEL:
        vt_topdown_cancel_travel(camera);
        break;
    case COMMAND_FOCUS_POINT:
        vt_topdown_focus_point(camera, point, command_number_or(cmd, 2, VT_AUTO));
        break;
    case COMMAND_FOCUS:
        focus_on_name(sim, player, cmd);
        break;
    case COMMAND_PROJECTION:
        vt_topdown_set_projection(camera, (vt_projection)cmd->code);
        break;
    default:
        vt_topdown_set_tracking(camera, (vt_tracking)cmd->code);
        explain_tracking(sim, player, (vt_tracking)cmd->code);
        break;
    }
}

/* A shake happens in the world, so every player feels it unless the line names one. */
static void shake(game *sim, const command *cmd)
{
    vt_vec3 place = {cmd->numbers[0], cmd->numbers[1], cmd->numbers[2]};
    for (int i = 0; i < sim->now.player_count; i++)
        if (command_reaches(cmd, i))
            vt_pipeline_shake(sim->players[i].own.pipeline, &place, cmd->numbers[3], 0);
}

static void use_lock(game *sim, player_state *player, const command *cmd)
{
    vt_pipeline *pipeline = player->own.pipeline;
    const vt_softlock_settings *settings = vt_settings_values(player_settings(player), "softlock");
    if (cmd->kind == COMMAND_LOCK_TARGET)
        vt_pipeline_hold_target(pipeline, world_find(sim->world, cmd->name));
    else if (cmd->code == LOCK_HOLD)
        vt_pipeline_hold_target(pipeline, VT_NO_ID);
    else if (cmd->code == LOCK_RELEASE)
        vt_pipeline_release_target(pipeline);
    else
        vt_pipeline_switch_target(pipeline, cmd->code == LOCK_LEFT ? -1 : 1);
    if (!settings->enabled)
        explain(sim, player, "Soft lock is off", "Turn it on to hold a target, or to switch.");
}

/* A line counts stops from 1. */
static int stop_in(const command *cmd)
{
    return cmd->count > 0 ? (int)cmd->numbers[0] - 1 : NO_STOP;
}

bool camera_command_check(const game *sim, const player_state *player, const command *cmd,
                          vt_error *error)
{
    switch (cmd->kind) {
    case COMMAND_SET:
        return tuning_check_set(sim, cmd, error);
    case COMMAND_MODE:
        return modes_check_play(sim, (play_mode)cmd->code, error);
    case COMMAND_CAMERA:
        return modes_check_camera(sim, cmd, error);
    case COMMAND_FOCUS:
    case COMMAND_LOCK_TARGET:
        return world_require(sim->world, cmd->name, error) != VT_NO_ID;
    case COMMAND_BOOKMARK:
        return check_bookmark(player, cmd, error);
    case COMMAND_RAIL:
        return modes_check_rail(player, cmd->name, stop_in(cmd), error);
    case COMMAND_SEQUENCE:
        return modes_check_sequence(player, cmd->name, error);
    default:
        return true;
    }
}

static bool perform(game *sim, player_state *player, const command *cmd, vt_error *error)
{
    vt_vec2 pair = {cmd->numbers[0], cmd->numbers[1]};
    switch (cmd->kind) {
    case COMMAND_SET:
        return tuning_set(sim, cmd, error);
    case COMMAND_BOOKMARK:
        return use_bookmark(sim, player, cmd, error);
    case COMMAND_RAIL:
        return modes_start_rail(sim, player, cmd->name, stop_in(cmd), error);
    case COMMAND_SEQUENCE:
        return modes_start_sequence(sim, player, cmd->name, error);
    case COMMAND_SEQUENCE_END:
        modes_end_sequence(player);
        break;
    case COMMAND_RAIL_END:
        modes_end_rail(player);
        break;
    case COMMAND_MODE:
        modes_play(sim, player, (play_mode)cmd->code);
        break;
    case COMMAND_CAMERA:
        modes_choose_camera(sim, cmd);
        break;
    case COMMAND_LOOK:
        player->impulses.look = v2_add(player->impulses.look, pair);
        break;
    case COMMAND_MOVE:
        player->move = pair;
        break;
    case COMMAND_SNAP:
        camera_snap(sim, player);
        break;
    case COMMAND_LOCK:
    case COMMAND_LOCK_TARGET:
        use_lock(sim, player, cmd);
        break;
    case COMMAND_SHAKE:
        shake(sim, cmd);
        break;
    default:
        topdown_command(sim, player, cmd);
        break;
    }
    return true;
}

/* Whether the command, just performed, may have moved this player's view in one go. */
static bool jolts(const player_state *player, const command *cmd)
{
    switch (cmd->kind) {
    case COMMAND_SET:
    case COMMAND_LOOK:
        return true;
    case COMMAND_PROJECTION:
    case COMMAND_TRAVEL:
    case COMMAND_FOCUS_POINT:
    case COMMAND_FOCUS:
    case COMMAND_BOOKMARK:
        return player->mode == MODE_TOPDOWN &&
               !vt_topdown_get_report(player_topdown(player)).travelling;
    default:
        return false;
    }
}

bool camera_command(game *sim, player_state *player, const command *cmd, vt_error *error)
{
    if (!perform(sim, player, cmd, error))
        return false;
    for (player_state *each = sim->players; each < sim->players + sim->now.player_count; each++)
        if (each == player || (cmd->kind == COMMAND_SET && command_reaches(cmd, each->index)))
            each->impulses.jolted |= jolts(each, cmd);
    return true;
}
