#include "app/user_files.h"

#include "app/preset_news.h"
#include "game/report.h"
#include "text/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double poll_seconds = 0.25;
static const double quiet_seconds = 1; /* after an edit, before it is kept: not during a drag */

static settings_access access_for(const user_files *self, int player)
{
    return (settings_access){runner_settings(self->host.runner, player),
                             runner_base_settings(self->host.runner),
                             world_map(game_get_report(runner_game(self->host.runner)).world),
                             self->player_count > 1 ? player + 1 : 0, self->host.sink};
}

static void announce(const user_files *self, const char *what, const char *name)
{
    char *line = vt_text_printf("%s %s", what, name);
    ui_notice(self->host.ui, line ? line : what);
    free(line);
}

/* Returns `ok`. On failure shows the player's fault, which stays in the panel; on success clears
 * it. */
static bool show_outcome(const user_files *self, player_files *own, bool ok)
{
    if (!ok) {
        ui_error(self->host.ui, own->fault.message);
        return false;
    }
    if (own->fault.message[0])
        ui_withdraw_errors(self->host.ui);
    own->fault = (vt_error){0};
    return true;
}

static void retitle(const user_files *self, player_files *own)
{
    const char *source = active_presets_source(&own->presets);
    free(own->title);
    own->title = source ? preset_catalog_title(&self->catalog, source) : NULL;
}

/* Watches the files of a map that has just been loaded, prints its warnings and shows the first. */
static void adopt_map(user_files *self)
{
    for (size_t i = 0; i < WATCHED_MAP_FILES && runner_map_file(self->host.runner, i); i++)
        self->map_watches[i] = file_watch_start(runner_map_file(self->host.runner, i));
    const char *notices = runner_notices(self->host.runner);
    fputs(notices, stderr);
    char first[VT_ERROR_SIZE];
    vt_span_copy(first, sizeof first, (vt_span){notices, strcspn(notices, "\n")});
    if (first[0])
        ui_notice(self->host.ui, first);
}

void user_files_open(user_files *self, const char *map_name)
{
    *self = (user_files){.map_name = map_name};
    preset_catalog_open(&self->catalog);
}

bool user_files_attach(user_files *self, user_files_host host, const tuning *given, bool recalled,
                       vt_error *error)
{
    self->host = host;
    self->player_count = game_get_report(runner_game(host.runner)).player_count;
    for (int player = 0; player < self->player_count; player++) {
        player_files *own = &self->players[player];
        if (!active_presets_open(&own->presets, given, runner_base_settings(host.runner), error))
            return false;
        if (!runner_report(host.runner).live)
            own->at_start = vt_settings_clone(runner_settings(host.runner, player));
        retitle(self, own);
        unsaved_open(&own->unsaved, &self->catalog, player);
    }
    adopt_map(self);
    if (recalled && self->players[0].title)
        announce(self, "Using your last preset:", self->players[0].title);
    return true;
}

/* ---- Unsaved edits ---- */

void user_files_note_edit(user_files *self, int player)
{
    player_files *own = &self->players[player];
    own->tuned = own->needs_keeping = true;
    own->last_edit = self->now;
}

/* Writes the file of unsaved edits. Changes made only with the HUD's controls count as play, and
 * are not kept. */
static void keep_edits(user_files *self, int player)
{
    player_files *own = &self->players[player];
    const vt_settings *current = runner_settings(self->host.runner, player);
    const vt_settings *unedited = own->at_start ? own->at_start : own->presets.unedited;
    vt_error error;
    own->needs_keeping = false;
    if (unsaved_keep(&own->unsaved, own->tuned ? unedited : current, current, &error))
        return;
    vt_error_prepend(&error, "Unsaved edits will not outlast this session: ");
    fprintf(stderr, "%s\n", error.message);
    ui_error(self->host.ui, error.message);
}

/* ---- The panel's requests ---- */

static void mark_unedited(user_files *self, int player)
{
    player_files *own = &self->players[player];
    retitle(self, own);
    own->tuned = false;
    keep_edits(self, player);
    if (own->at_start)
        vt_settings_copy(own->at_start, runner_settings(self->host.runner, player));
    else if (player == 0)
        last_preset_remember(&self->catalog, self->map_name, active_presets_source(&own->presets));
}

/* The rig that the settings start the hero with. */
static const char *start_rig_of(const vt_settings *settings)
{
    const vt_director_settings *director = vt_settings_values(settings, "director");
    char section[VT_KEY_SIZE];
    snprintf(section, sizeof section, "rig.%s", director->start_rig);
    return vt_settings_values(settings, section) ? director->start_rig : "default";
}

/* The start rig in live play, which a key or the HUD may have changed; NULL in a replay. */
static const char *played_rig(const user_files *self, int player)
{
    const game *sim = runner_live_game(self->host.runner);
    vt_pipeline_report report = {sizeof report};
    return sim && vt_pipeline_get_report(game_player(sim, player).pipeline, &report) == VT_OK
               ? report.start_rig
               : NULL;
}

static bool is_default_rig_tuned(const vt_settings *settings)
{
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        bool is_part = strcmp(section.name, "rig.default") == 0 ||
                       strncmp(section.name, "rig.default.", strlen("rig.default.")) == 0;
        for (size_t row = 0; is_part && row < section.table->row_count; row++)
            if (!vt_setting_equal(&section.table->rows[row], section.values, section.defaults))
                return true;
    }
    return false;
}

const char *user_files_rig_to_name(const user_files *self, int player)
{
    const vt_settings *current = runner_settings(self->host.runner, player);
    const char *played = played_rig(self, player);
    bool is_implied = played && vt_text_is(played, start_rig_of(current)) &&
                      !(vt_text_is(played, "default") && is_default_rig_tuned(current));
    return is_implied ? NULL : played;
}

/* Ends a rig that was picked in play, in favour of the one that the settings name. */
static void play_start_rig(const user_files *self, int player)
{
    settings_access access = access_for(self, player);
    const char *played = played_rig(self, player);
    command cmd = command_named(COMMAND_RIG, start_rig_of(access.current));
    cmd.player = access.player;
    if (played && !vt_text_is(played, cmd.name))
        access.sink.take(access.sink.context, &cmd);
}

void user_files_catch_up(user_files *self)
{
    player_files *own = &self->players[0];
    const vt_settings *recorded = runner_settings(self->host.runner, 0);
    if (vt_settings_diff(recorded, own->presets.unedited, NULL, NULL) > 0 &&
        show_outcome(
            self, own,
            send_differences(recorded, own->presets.unedited, access_for(self, 0), &own->fault))) {
        announce(self, "After has today's", own->title ? own->title : "preset");
        mark_unedited(self, 0);
    }
}

bool user_files_load(user_files *self, int player, const char *name)
{
    player_files *own = &self->players[player];
    char *saved = preset_catalog_find_saved(&self->catalog, name);
    const char *source = strcmp(name, CATALOG_NO_PRESET) == 0 ? NULL : saved ? saved : name;
    bool loaded = active_presets_load(&own->presets, source, access_for(self, player), &own->fault);
    if (show_outcome(self, own, loaded)) {
        play_start_rig(self, player);
        mark_unedited(self, player);
    }
    free(saved);
    return loaded;
}

static void load_and_announce(user_files *self, int player, const char *name)
{
    vt_settings *before = vt_settings_clone(runner_settings(self->host.runner, player));
    if (user_files_load(self, player, name)) {
        vt_buffer news = {0};
        vt_buffer_printf(&news, "Loaded %s. ", name);
        if (before)
            preset_news_add(&news, before, runner_settings(self->host.runner, player),
                            game_player(runner_game(self->host.runner), player).mode);
        ui_notice(self->host.ui, vt_buffer_text(&news));
        vt_buffer_free(&news);
    }
    vt_settings_destroy(before);
}

static void save(user_files *self, int player, const char *name)
{
    player_files *own = &self->players[player];
    char *path = preset_catalog_destination(&self->catalog, name, &own->fault);
    const char *rig = user_files_rig_to_name(self, player);
    settings_access access = access_for(self, player);
    if (path && rig) {
        command cmd = tuning_set_command(access.player, "director.start_rig", rig);
        access.sink.take(access.sink.context, &cmd);
    }
    bool saved =
        path && active_presets_save(&own->presets, path, access_for(self, player), &own->fault);
    if (!saved)
        vt_error_prepend(&own->fault, "Not saved: ");
    if (show_outcome(self, own, saved)) {
        mark_unedited(self, player);
        preset_catalog_refresh(&self->catalog, true);
        announce(self, "Saved", self->host.hides_paths && own->title ? own->title : path);
    }
    free(path);
}

static void answer_offer(user_files *self, int player, bool restore)
{
    player_files *own = &self->players[player];
    if (!own->unsaved.offered)
        return;
    if (!restore)
        unsaved_discard(&own->unsaved);
    else if (show_outcome(self, own,
                          unsaved_restore(&own->unsaved, access_for(self, player), &own->fault)))
        own->tuned = true;
    keep_edits(self, player);
}

void user_files_handle(user_files *self, const ui_request *request)
{
    /* A copy, since the text may be a title that is about to be freed. Only a typed name is
     * trimmed: a listed one is a file's, spaces and all. */
    char name[VT_ERROR_SIZE];
    vt_span text = vt_span_of(request->text ? request->text : "");
    vt_span_copy(name, sizeof name, request->kind == UI_SAVE_PRESET ? vt_span_trim(text) : text);
    if (request->kind == UI_LOAD_PRESET)
        load_and_announce(self, request->player, name);
    else if (request->kind == UI_SAVE_PRESET)
        save(self, request->player, name);
    else
        for (int player = 0; player < self->player_count; player++)
            answer_offer(self, player, request->kind == UI_RESTORE_EDITS);
}

void user_files_move_preset(user_files *self, const char *from, const char *to)
{
    for (int player = 0; player < self->player_count; player++) {
        active_presets_move(&self->players[player].presets, from, to);
        retitle(self, &self->players[player]);
    }
    last_preset_remember(&self->catalog, self->map_name,
                         active_presets_source(&self->players[0].presets));
}

ui_presets user_files_presets(const user_files *self, int player)
{
    const player_files *own = &self->players[player];
    ui_presets presets = {.items = self->catalog.items,
                          .count = self->catalog.count,
                          .current = own->title,
                          .folder = self->catalog.presets,
                          .working_folder = self->catalog.working_folder,
                          .saved = own->presets.saved,
                          .error = own->fault.message[0] ? own->fault.message : NULL};
    for (int i = 0; i < self->player_count; i++)
        presets.recovered_edits += self->players[i].unsaved.offered_count;
    return presets;
}

/* ---- Edits made outside ---- */

static void reload_map(user_files *self)
{
    vt_error error;
    bool was_recording = runner_report(self->host.runner).recording;
    if (!runner_reload_map(self->host.runner, &error)) {
        ui_error(self->host.ui, error.message);
        return;
    }
    for (int player = 0; player < self->player_count; player++)
        active_presets_rebase(&self->players[player].presets,
                              runner_base_settings(self->host.runner));
    ui_withdraw_errors(self->host.ui);
    announce(self, "Reloaded", self->map_name);
    adopt_map(self);
    if (was_recording)
        announce(self, "That ended the recording", runner_report(self->host.runner).recording_path);
}

void user_files_update(user_files *self, double now)
{
    self->now = now;
    if (now < self->next_poll)
        return;
    self->next_poll = now + poll_seconds;
    bool map_changed = false;
    for (size_t i = 0; i < WATCHED_MAP_FILES && runner_map_file(self->host.runner, i); i++)
        map_changed |=
            file_watch_changed(&self->map_watches[i], runner_map_file(self->host.runner, i));
    if (map_changed)
        reload_map(self);
    for (int player = 0; player < self->player_count; player++) {
        player_files *own = &self->players[player];
        if (active_presets_is_stale(&own->presets) &&
            show_outcome(
                self, own,
                active_presets_reload(&own->presets, access_for(self, player), &own->fault)))
            announce(self, "Reloaded", own->title ? own->title : "the presets");
        if (own->needs_keeping && now - own->last_edit >= quiet_seconds)
            keep_edits(self, player);
    }
    bool panel_open = ui_state_of(self->host.ui).panel_open;
    if (panel_open)
        preset_catalog_refresh(&self->catalog, !self->panel_was_open);
    self->panel_was_open = panel_open;
}

void user_files_close(user_files *self)
{
    for (int player = 0; player < self->player_count; player++) {
        player_files *own = &self->players[player];
        if (own->tuned)
            keep_edits(self, player);
        unsaved_close(&own->unsaved);
        active_presets_close(&own->presets);
        vt_settings_destroy(own->at_start);
        free(own->title);
    }
    preset_catalog_close(&self->catalog);
}
