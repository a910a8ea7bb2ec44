#include "game/modes.h"

#include "game/camera_frame.h"
#include "game/explain.h"

#include <string.h>

void modes_refresh_bindings(const game *sim, player_state *player)
{
    const play_mode_info *mode = &play_modes[player->mode];
    player->contexts = CONTEXT_BIT(CONTEXT_GLOBAL) | mode->contexts | mode->extra_contexts;
    if (player->mode == MODE_TOPDOWN && sim->now.sharing.company)
        player->contexts |= CONTEXT_BIT(CONTEXT_SHARING);
    const dead_zones *zones = vt_settings_values(player_settings(player), input_table.section);
    player->devices.zones = *zones;
    player->levels =
        bindings_levels(&player->own.settings->bindings, player->contexts, &player->devices);
}

static void change_to(game *sim, player_state *player, play_mode mode, const char *camera)
{
    bool is_new_mode = mode != player->mode;
    modes_end_rail(player);
    player->mode_chosen = true;
    if (vt_text_is(camera, vt_pipeline_requested(player->own.pipeline, VT_PLAYER)))
        return;
    player->mode = mode;
    vt_pipeline_request(player->own.pipeline, VT_PLAYER, camera, NULL);

    /* Input meant for the old camera must not reach the new one. */
    player->impulses = (impulses){.cut = player->impulses.cut};
    player->gesture.active = false;
    player->aim_latched = false;
    if (mode == MODE_TOPDOWN && sim->now.started)
        player->move = (vt_vec2){0};
    modes_refresh_bindings(sim, player);
    if (is_new_mode)
        explain_mode(sim, player);
}

static bool can_play(const game *sim, play_mode mode)
{
    return !play_modes[mode].follows_body || followed_in(sim, mode) != VT_NO_ID;
}

static bool check_followed(const game *sim, play_mode mode, vt_error *error)
{
    return can_play(sim, mode) ||
           vt_fail(error, "mode %s needs a %s to follow, and there is none", play_modes[mode].name,
                   body_kind_names[play_modes[mode].body]);
}

/* Before the game starts, a later line may still spawn the body. */
bool modes_check_play(const game *sim, play_mode mode, vt_error *error)
{
    return !sim->now.started || check_followed(sim, mode, error);
}

void modes_play(game *sim, player_state *player, play_mode mode)
{
    change_to(sim, player, mode, vt_pipeline_primary(player->own.pipeline, play_modes[mode].name));
}

void modes_start(game *sim, player_state *player)
{
    const vt_settings *settings = player_settings(player);
    const char *camera = play_modes[MODE_TOPDOWN].name;
    player->mode_chosen = player_topdown_settings(player)->active_at_start;
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        const vt_topdown_settings *values = section.values;
        if (section.table == &vt_topdown_named_table && values->active_at_start &&
            values->player == player->index + 1) {
            camera = strchr(section.name, '.') + 1;
            player->mode_chosen = true;
        }
    }
    if (vt_pipeline_topdown(player->own.pipeline, camera))
        vt_pipeline_request(player->own.pipeline, VT_PLAYER, camera, NULL);
    modes_refresh_bindings(sim, player);
}

bool modes_confirm_start(game *sim, player_state *player, vt_error *error)
{
    for (play_mode mode = MODE_RAIL - 1; mode > MODE_TOPDOWN && !player->mode_chosen; mode--)
        if (can_play(sim, mode))
            modes_play(sim, player, mode);
    return check_followed(sim, player->mode, error);
}

play_mode modes_next(const game *sim, const player_state *player)
{
    play_mode mode = player->mode;
    do
        mode = (mode + 1) % MODE_RAIL;
    while (!can_play(sim, mode));
    return mode;
}

/* The name of the top-down camera that a command means; NULL if there is none. */
static const char *topdown_named(const player_state *player, const char *name)
{
    if (vt_pipeline_topdown(player->own.pipeline, name))
        return name;
    return vt_text_is(name, "default") ? play_modes[MODE_TOPDOWN].name : NULL;
}

/* Unless the line names a player, the camera goes to the one in its own `player` setting. */
static int owner_of_camera(const game *sim, const command *cmd)
{
    const player_state *player = &sim->players[command_player_index(cmd)];
    const char *camera = topdown_named(player, cmd->name);
    if (cmd->player > 0 || !camera)
        return player->index;
    const vt_topdown_settings *settings = vt_settings_values(
        player_settings(player), vt_pipeline_section(player->own.pipeline, camera));
    return settings->player - 1;
}

bool modes_check_camera(const game *sim, const command *cmd, vt_error *error)
{
    int owner = owner_of_camera(sim, cmd);
    if (owner >= sim->now.player_count)
        return vt_fail(error, "camera '%s' belongs to player %d, who is not playing", cmd->name,
                       owner + 1);
    const player_state *player = &sim->players[owner];
    if (topdown_named(player, cmd->name))
        return true;
    vt_suggestion suggestion = {.wrong = cmd->name};
    vt_mode_report camera;
    for (size_t i = 0; vt_director_mode_at(vt_pipeline_director(player->own.pipeline), i, &camera);
         i++)
        if (vt_pipeline_topdown(player->own.pipeline, camera.mode.id))
            vt_suggestion_offer(&suggestion, camera.mode.id);
    vt_error_set(error, "there is no top-down camera called '%s'", cmd->name);
    vt_suggestion_append(&suggestion, error);
    return false;
}

void modes_choose_camera(game *sim, const command *cmd)
{
    player_state *player = &sim->players[owner_of_camera(sim, cmd)];
    change_to(sim, player, MODE_TOPDOWN, topdown_named(player, cmd->name));
}

bool modes_check_rail(const player_state *player, const char *name, int stop, vt_error *error)
{
    vt_rail *trial = vt_rail_create();
    bool good = trial ? vt_rail_load(trial, player_settings(player), name, error) == VT_OK
                      : vt_fail(error, "out of memory");
    if (good && stop != NO_STOP && vt_rail_skip_to(trial, stop) != VT_OK)
        good = vt_fail(error, "rail '%s' has no stop %d to wait at", name, stop + 1);
    vt_rail_destroy(trial);
    return good;
}

bool modes_start_rail(game *sim, player_state *player, const char *name, int stop, vt_error *error)
{
    if (vt_pipeline_request(player->own.pipeline, RAIL_REQUESTER, name, error) != VT_OK)
        return false;
    camera_nudge(sim, player); /* which starts the rail, so that it can be moved on to the stop */
    if (stop != NO_STOP)
        vt_rail_skip_to(vt_pipeline_rail(player->own.pipeline), stop);
    return true;
}

void modes_end_rail(player_state *player)
{
    vt_pipeline_release(player->own.pipeline, RAIL_REQUESTER);
    vt_pipeline_skip(player->own.pipeline);
}

bool modes_check_sequence(const player_state *player, const char *name, vt_error *error)
{
    const vt_settings *settings = player_settings(player);
    if (!vt_sequence_find(settings, name)) {
        vt_suggestion suggestion = {.wrong = name};
        for (size_t i = 0; i < vt_settings_count(settings); i++)
            if (vt_settings_at(settings, i).table == &vt_sequence_table)
                vt_suggestion_offer(&suggestion, strchr(vt_settings_at(settings, i).name, '.') + 1);
        vt_error_set(error, "there is no [sequence.%s]", name);
        vt_suggestion_append(&suggestion, error);
        return false;
    }
    /* Only the pipeline knows which shots can be filmed, so a copy of it tries. */
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    vt_pipeline *trial = vt_pipeline_create(&desc, error);
    vt_pipeline_report report = {sizeof report};
    bool good =
        (vt_pipeline_copy(trial, player->own.pipeline) == VT_OK ||
         vt_fail(error, "out of memory")) &&
        vt_pipeline_request(trial, SEQUENCE_REQUESTER, name, error) == VT_OK &&
        vt_pipeline_get_report(trial, &report) == VT_OK &&
        (vt_text_is(report.sequence, name) ||
         vt_fail(error, "sequence '%s' cannot play, as a camera or a rail has its name", name));
    vt_pipeline_destroy(trial);
    return good;
}

bool modes_start_sequence(game *sim, player_state *player, const char *name, vt_error *error)
{
    if (vt_pipeline_request(player->own.pipeline, SEQUENCE_REQUESTER, name, error) != VT_OK)
        return false;
    camera_nudge(sim, player); /* which starts the first shot's camera */
    return true;
}

void modes_end_sequence(player_state *player)
{
    vt_pipeline_release(player->own.pipeline, SEQUENCE_REQUESTER);
    vt_pipeline_skip(player->own.pipeline);
}
