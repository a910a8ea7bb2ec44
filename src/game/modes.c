#include "game/modes.h"

#include "game/camera_frame.h"
#include "game/explain.h"

#include <string.h>

void modes_refresh_bindings(const game *self, player *who)
{
    const play_mode_info *mode = &play_modes[who->mode];
    who->contexts = CONTEXT_BIT(CONTEXT_GLOBAL) | mode->contexts | mode->extra_contexts;
    if (who->mode == MODE_TOPDOWN && self->now.sharing.company)
        who->contexts |= CONTEXT_BIT(CONTEXT_SHARING);
    who->levels = bindings_levels(&who->own.settings->bindings, who->contexts, &who->devices);
}

static void change_to(game *self, player *who, play_mode mode, const char *camera)
{
    bool is_new_mode = mode != who->mode;
    modes_end_rail(who);
    who->mode_chosen = true;
    if (vt_text_is(camera, vt_pipeline_requested(who->own.pipeline, VT_PLAYER)))
        return;
    who->mode = mode;
    vt_pipeline_request(who->own.pipeline, VT_PLAYER, camera, NULL);

    /* Input meant for the old camera must not reach the new one. */
    who->impulses = (impulses){.cut = who->impulses.cut};
    who->gesture.active = false;
    who->aim_latched = false;
    if (mode == MODE_TOPDOWN && self->now.started)
        who->move = (vt_vec2){0};
    modes_refresh_bindings(self, who);
    if (is_new_mode)
        explain_mode(self, who);
}

static bool can_play(const game *self, play_mode mode)
{
    return !play_modes[mode].follows_body || followed_in(self, mode) != VT_NO_ID;
}

static bool check_followed(const game *self, play_mode mode, vt_error *error)
{
    return can_play(self, mode) ||
           vt_fail(error, "mode %s needs a %s to follow, and there is none", play_modes[mode].name,
                   body_kind_names[play_modes[mode].body]);
}

/* Before the game starts, a later line may still spawn the body. */
bool modes_check_play(const game *self, play_mode mode, vt_error *error)
{
    return !self->now.started || check_followed(self, mode, error);
}

void modes_play(game *self, player *who, play_mode mode)
{
    change_to(self, who, mode, vt_pipeline_primary(who->own.pipeline, play_modes[mode].name));
}

void modes_start(game *self, player *who)
{
    const vt_settings *settings = player_settings(who);
    const char *camera = play_modes[MODE_TOPDOWN].name;
    who->mode_chosen = player_topdown_settings(who)->active_at_start;
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        const vt_topdown_settings *values = section.values;
        if (section.table == &vt_topdown_named_table && values->active_at_start &&
            values->player == who->index + 1) {
            camera = strchr(section.name, '.') + 1;
            who->mode_chosen = true;
        }
    }
    if (vt_pipeline_topdown(who->own.pipeline, camera))
        vt_pipeline_request(who->own.pipeline, VT_PLAYER, camera, NULL);
    modes_refresh_bindings(self, who);
}

bool modes_confirm_start(game *self, player *who, vt_error *error)
{
    for (play_mode mode = MODE_RAIL - 1; mode > MODE_TOPDOWN && !who->mode_chosen; mode--)
        if (can_play(self, mode))
            modes_play(self, who, mode);
    return check_followed(self, who->mode, error);
}

play_mode modes_next(const game *self, const player *who)
{
    play_mode mode = who->mode;
    do
        mode = (mode + 1) % MODE_RAIL;
    while (!can_play(self, mode));
    return mode;
}

/* The name of the top-down camera that a command means; NULL if there is none. */
static const char *topdown_named(const player *who, const char *name)
{
    if (vt_pipeline_topdown(who->own.pipeline, name))
        return name;
    return vt_text_is(name, "default") ? play_modes[MODE_TOPDOWN].name : NULL;
}

/* Unless the line names a player, the camera goes to the one in its own `player` setting. */
static int owner_of_camera(const game *self, const command *cmd)
{
    const player *who = &self->players[command_player_index(cmd)];
    const char *camera = topdown_named(who, cmd->name);
    if (cmd->player > 0 || !camera)
        return who->index;
    const vt_topdown_settings *settings =
        vt_settings_values(player_settings(who), vt_pipeline_section(who->own.pipeline, camera));
    return settings->player - 1;
}

bool modes_check_camera(const game *self, const command *cmd, vt_error *error)
{
    int owner = owner_of_camera(self, cmd);
    if (owner >= self->now.player_count)
        return vt_fail(error, "camera '%s' belongs to player %d, who is not playing", cmd->name,
                       owner + 1);
    const player *who = &self->players[owner];
    if (topdown_named(who, cmd->name))
        return true;
    vt_suggestion suggestion = {.wrong = cmd->name};
    vt_mode_report camera;
    for (size_t i = 0; vt_director_mode_at(vt_pipeline_director(who->own.pipeline), i, &camera);
         i++)
        if (vt_pipeline_topdown(who->own.pipeline, camera.mode.id))
            vt_suggestion_offer(&suggestion, camera.mode.id);
    vt_error_set(error, "there is no top-down camera called '%s'", cmd->name);
    vt_suggestion_append(&suggestion, error);
    return false;
}

void modes_choose_camera(game *self, const command *cmd)
{
    player *who = &self->players[owner_of_camera(self, cmd)];
    change_to(self, who, MODE_TOPDOWN, topdown_named(who, cmd->name));
}

bool modes_check_rail(const player *who, const char *name, int stop, vt_error *error)
{
    vt_rail *trial = vt_rail_create();
    bool good = trial ? vt_rail_load(trial, player_settings(who), name, error) == VT_OK
                      : vt_fail(error, "out of memory");
    if (good && stop != NO_STOP && vt_rail_skip_to(trial, stop) != VT_OK)
        good = vt_fail(error, "rail '%s' has no stop %d to wait at", name, stop + 1);
    vt_rail_destroy(trial);
    return good;
}

bool modes_start_rail(game *self, player *who, const char *name, int stop, vt_error *error)
{
    if (vt_pipeline_request(who->own.pipeline, RAIL_REQUESTER, name, error) != VT_OK)
        return false;
    camera_nudge(self, who); /* which starts the rail, so that it can be moved on to the stop */
    if (stop != NO_STOP)
        vt_rail_skip_to(vt_pipeline_rail(who->own.pipeline), stop);
    return true;
}

void modes_end_rail(player *who)
{
    vt_pipeline_release(who->own.pipeline, RAIL_REQUESTER);
}
