#include "app/desk.h"

#include "app/paths.h"
#include "app/preset_news.h"
#include "game/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double look_seconds = 0.25;
static const double quiet_seconds = 1; /* after an edit, before it is kept: not during a drag */

static settings_access access_for(const desk *self, int player)
{
    return (settings_access){runner_settings(self->host.runner, player),
                             runner_base_settings(self->host.runner),
                             self->player_count > 1 ? player + 1 : 0, self->host.sink};
}

static void announce(const desk *self, const char *what, const char *name)
{
    char *line = text_printf("%s %s", what, name);
    ui_notice(self->host.ui, line ? line : what);
    free(line);
}

/* Returns `went_well`, and otherwise shows the fault and leaves it standing in the panel. */
static bool conclude(const desk *self, desk_seat *seat, bool went_well)
{
    if (!went_well) {
        ui_error(self->host.ui, seat->fault.message);
        return false;
    }
    if (seat->fault.message[0])
        ui_withdraw_errors(self->host.ui);
    seat->fault = (vt_error){0};
    return true;
}

static void retitle(const desk *self, desk_seat *seat)
{
    const char *source = loadout_source(&seat->presets);
    free(seat->title);
    seat->title = source ? shelf_title(&self->shelf, source) : NULL;
}

static void watch_map(desk *self)
{
    for (size_t i = 0; i < WATCHED_MAP_FILES && runner_map_file(self->host.runner, i); i++)
        self->map_watches[i] = watch_start(runner_map_file(self->host.runner, i));
}

void desk_open(desk *self, const options *asked)
{
    *self = (desk){.map_name = map_to_play(asked)};
    shelf_open(&self->shelf);
}

bool desk_attend(desk *self, desk_host host, const tuning *given, vt_error *error)
{
    self->host = host;
    self->player_count = game_get_report(runner_game(host.runner)).player_count;
    for (int player = 0; player < self->player_count; player++) {
        desk_seat *seat = &self->seats[player];
        if (!loadout_open(&seat->presets, given, runner_base_settings(host.runner), error))
            return false;
        if (!runner_report(host.runner).live)
            seat->opening = vt_settings_clone(runner_settings(host.runner, player));
        retitle(self, seat);
        unsaved_open(&seat->unsaved, &self->shelf, player);
    }
    watch_map(self);
    return true;
}

void desk_announce_preset(const desk *self)
{
    if (self->seats[0].title)
        announce(self, "Using your last preset:", self->seats[0].title);
}

void desk_show_remarks(const desk *self)
{
    const char *remarks = runner_notices(self->host.runner);
    fputs(remarks, stderr);
    char first[VT_ERROR_SIZE];
    vt_span_copy(first, sizeof first, (vt_span){remarks, strcspn(remarks, "\n")});
    if (first[0])
        ui_notice(self->host.ui, first);
}

/* ---- Unsaved edits ---- */

void desk_note_edit(desk *self, int player)
{
    desk_seat *seat = &self->seats[player];
    seat->tuned = seat->needs_keeping = true;
    seat->last_edit = self->now;
}

/* Flipping the HUD's controls changes settings too, but that alone is play and not work to keep. */
static void keep_edits(desk *self, int player)
{
    desk_seat *seat = &self->seats[player];
    const vt_settings *current = runner_settings(self->host.runner, player);
    const vt_settings *unedited = seat->opening ? seat->opening : seat->presets.unedited;
    vt_error error;
    seat->needs_keeping = false;
    if (unsaved_keep(&seat->unsaved, seat->tuned ? unedited : current, current, &error))
        return;
    vt_error_prepend(&error, "Unsaved edits will not outlast this session: ");
    fprintf(stderr, "%s\n", error.message);
    ui_error(self->host.ui, error.message);
}

/* ---- The panel's requests ---- */

static void start_afresh(desk *self, int player)
{
    desk_seat *seat = &self->seats[player];
    retitle(self, seat);
    seat->tuned = false;
    keep_edits(self, player);
    if (seat->opening)
        vt_settings_copy(seat->opening, runner_settings(self->host.runner, player));
    else if (player == 0)
        last_preset_remember(&self->shelf, self->map_name, loadout_source(&seat->presets));
}

static void announce_load(const desk *self, int player, const char *name, const vt_settings *before)
{
    vt_buffer news = {0};
    vt_buffer_printf(&news, "Loaded %s. ", name);
    if (before)
        preset_news_add(&news, before, runner_settings(self->host.runner, player),
                        game_player(runner_game(self->host.runner), player).mode);
    ui_notice(self->host.ui, vt_buffer_text(&news));
    vt_buffer_free(&news);
}

static void load(desk *self, int player, const char *name)
{
    desk_seat *seat = &self->seats[player];
    char *source = strcmp(name, SHELF_NO_PRESET) == 0 ? NULL : shelf_locate(&self->shelf, name);
    vt_settings *before = vt_settings_clone(runner_settings(self->host.runner, player));
    if (conclude(self, seat,
                 loadout_load(&seat->presets, source, access_for(self, player), &seat->fault))) {
        start_afresh(self, player);
        announce_load(self, player, name, before);
    }
    vt_settings_destroy(before);
    free(source);
}

static void save(desk *self, int player, const char *name)
{
    desk_seat *seat = &self->seats[player];
    char *path = shelf_destination(&self->shelf, name, &seat->fault);
    bool saved = path && loadout_save(&seat->presets, path, access_for(self, player), &seat->fault);
    if (!saved)
        vt_error_prepend(&seat->fault, "Not saved: ");
    if (conclude(self, seat, saved)) {
        start_afresh(self, player);
        shelf_refresh(&self->shelf);
        announce(self, "Saved", path);
    }
    free(path);
}

static void answer_offer(desk *self, int player, bool restore)
{
    desk_seat *seat = &self->seats[player];
    if (!seat->unsaved.offered)
        return;
    if (!restore)
        unsaved_discard(&seat->unsaved);
    else if (conclude(self, seat,
                      unsaved_restore(&seat->unsaved, access_for(self, player), &seat->fault)))
        seat->tuned = true;
    keep_edits(self, player);
}

void desk_handle(desk *self, const ui_request *request)
{
    char name[VT_ERROR_SIZE]; /* the request's text may be one of the names that this replaces */
    vt_span_copy(name, sizeof name, vt_span_trim(vt_span_of(request->text ? request->text : "")));
    if (request->kind == UI_LOAD_PRESET)
        load(self, request->player, name);
    else if (request->kind == UI_SAVE_PRESET)
        save(self, request->player, name);
    else
        for (int player = 0; player < self->player_count; player++)
            answer_offer(self, player, request->kind == UI_RESTORE_EDITS);
}

ui_presets desk_presets(const desk *self, int player)
{
    const desk_seat *seat = &self->seats[player];
    ui_presets presets = {.items = self->shelf.items,
                          .count = self->shelf.count,
                          .current = seat->title,
                          .folder = self->shelf.presets,
                          .saved = seat->presets.saved,
                          .error = seat->fault.message[0] ? seat->fault.message : NULL};
    for (int i = 0; i < self->player_count; i++)
        presets.recovered_edits += self->seats[i].unsaved.offered_count;
    return presets;
}

/* ---- Edits made outside ---- */

static void reload_presets(desk *self, int player)
{
    desk_seat *seat = &self->seats[player];
    if (conclude(self, seat,
                 loadout_reload(&seat->presets, access_for(self, player), &seat->fault)))
        announce(self, "Reloaded", seat->title ? seat->title : "the presets");
}

static bool map_is_stale(desk *self)
{
    bool stale = false;
    for (size_t i = 0; i < WATCHED_MAP_FILES && runner_map_file(self->host.runner, i); i++)
        stale |= watch_changed(&self->map_watches[i], runner_map_file(self->host.runner, i));
    return stale;
}

static void reload_map(desk *self)
{
    vt_error error;
    bool was_recording = runner_report(self->host.runner).recording;
    if (!runner_reload_map(self->host.runner, &error)) {
        ui_error(self->host.ui, error.message);
        return;
    }
    watch_map(self);
    for (int player = 0; player < self->player_count; player++)
        loadout_rebase(&self->seats[player].presets, runner_base_settings(self->host.runner));
    ui_withdraw_errors(self->host.ui);
    announce(self, "Reloaded", self->map_name);
    desk_show_remarks(self);
    if (was_recording)
        announce(self, "That ended the recording", runner_report(self->host.runner).recording_path);
}

void desk_update(desk *self, double now)
{
    self->now = now;
    if (now < self->next_look)
        return;
    self->next_look = now + look_seconds;
    if (map_is_stale(self))
        reload_map(self);
    for (int player = 0; player < self->player_count; player++) {
        desk_seat *seat = &self->seats[player];
        if (loadout_is_stale(&seat->presets))
            reload_presets(self, player);
        if (seat->needs_keeping && now - seat->last_edit >= quiet_seconds)
            keep_edits(self, player);
    }
    if (ui_state_of(self->host.ui).panel_open)
        shelf_refresh(&self->shelf);
}

void desk_close(desk *self)
{
    for (int player = 0; player < self->player_count; player++) {
        desk_seat *seat = &self->seats[player];
        if (seat->tuned)
            keep_edits(self, player);
        unsaved_close(&seat->unsaved);
        loadout_close(&seat->presets);
        vt_settings_destroy(seat->opening);
        free(seat->title);
    }
    shelf_close(&self->shelf);
}
