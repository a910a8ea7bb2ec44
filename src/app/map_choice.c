/* Changing to the map or the camera style that was picked in the menu. */
#include "app/app.h"

#include "runner/styles.h"

/* Comfort options belong to the player, so they outlast a change of map or style. */
typedef struct player_options {
    char values[GAME_MAX_PLAYERS][COMFORT_KEY_COUNT][VT_NAME_SIZE];
} player_options;

static player_options read_options(const app *self)
{
    player_options kept = {0};
    for (int player = 0; player < self->files.player_count; player++)
        for (size_t i = 0; i < COMFORT_KEY_COUNT; i++)
            vt_settings_get(runner_settings(self->runner, player), comfort_keys[i],
                            kept.values[player][i], VT_NAME_SIZE);
    return kept;
}

static void restore_options(app *self, const player_options *kept)
{
    for (int player = 0; player < self->files.player_count; player++) {
        for (size_t i = 0; i < COMFORT_KEY_COUNT; i++) {
            command cmd = tuning_set_command(player + 1, comfort_keys[i], kept->values[player][i]);
            app_apply(self, &cmd);
        }
    }
}

/* As quitting and starting again on that map would, it ends a recording, and offers any unsaved
 * edits back. A map that cannot be read changes nothing. */
static bool open_map(app *self, const char *name, vt_error *error)
{
    if (self->network.status[0] && !vt_text_is(name, self->files.map_name))
        return vt_fail(error, "Everyone in a shared session plays the same map");
    game_report before = game_get_report(runner_game(self->runner));
    live_setup setup = {.map = name,
                        .width = before.width,
                        .height = before.height,
                        .players = before.player_count,
                        .seed = LIVE_SEED,
                        .screenshots = {offscreen_renderer_draw, &self->offscreen}};
    runner *next = runner_open_live(&setup, error);
    if (!next)
        return false;
    if (runner_report(self->runner).recording)
        app_stop_recording(self);
    path_list_free(&self->private_presets);
    user_files_close(&self->files);
    runner_destroy(self->runner);

    self->runner = next;
    self->network.request_count = 0;
    app_apply(self, &(command){COMMAND_MUTE, .on = before.muted});
    user_files_open(&self->files, name);
    user_files_host host = {next, self->ui, {app_apply, self}, self->page != NULL};
    self->quitting |= !user_files_attach(&self->files, host, &setup.tuning, false, error);
    return !self->quitting;
}

static bool has_unsaved_edits(const app *self)
{
    bool tuned = false;
    for (int player = 0; player < self->files.player_count; player++)
        tuned |= self->files.players[player].tuned;
    return tuned;
}

/* A NULL style is the map's own cameras. */
static bool play_style(app *self, int player, const camera_style *style, vt_error *error)
{
    const char *name = self->files.map_name;
    if (style)
        name = style_map(style, name, game_get_report(runner_game(self->runner)).world);
    if ((!vt_text_is(name, self->files.map_name) || has_unsaved_edits(self)) &&
        !open_map(self, name, error))
        return false;
    self->mouse_released = false;
    if (!style) {
        user_files_handle(&self->files, &(ui_request){UI_LOAD_PRESET, player, CATALOG_NO_PRESET});
        return true;
    }
    app_apply(self, &(command){COMMAND_MODE, player + 1, .code = (int)style->mode});
    user_files_load(&self->files, player, style->preset);
    command cmd;
    command_storage storage;
    if (vt_text_is(name, style->map) &&
        command_parse(vt_span_of(style->start), &cmd, &storage, NULL))
        app_apply(self, &cmd);
    cmd = command_named(COMMAND_SAY, style->label);
    cmd.player = player + 1;
    cmd.text = style->hint;
    app_apply(self, &cmd);
    return true;
}

void app_change_map_or_style(app *self, const ui_request *request)
{
    player_options kept = read_options(self);
    vt_error error;
    int index = request->index;
    bool changed =
        request->kind == UI_OPEN_MAP
            ? open_map(self, index < 0 ? self->first_map : menu_maps[index].name, &error)
            : play_style(self, request->player, index < 0 ? NULL : &camera_styles[index], &error);
    if (changed)
        restore_options(self, &kept);
    else
        ui_error(self->ui, error.message);
}
