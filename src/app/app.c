/* Starting and ending a session. Files and flags are checked before the window opens, so that bad
 * input is reported as such on any machine. Only a long replay opens it sooner, to show progress.
 */
#include "app/app.h"

#include "capture/path_list.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LARGE_SCRIPT_BYTES = 4 * 1024 * 1024
};

static const double quiet_seconds = 0.25;   /* a replay that opens this soon shows no progress */
static const double progress_seconds = 0.2; /* between two pictures of it */

typedef struct replay_loading {
    app *self;
    const options *opts;
    double next_picture; /* by os_seconds */
} replay_loading;

static size_option size_of_game(const game *sim)
{
    game_report report = game_get_report(sim);
    return (size_option){report.width, report.height};
}

/* Does nothing if it is open already. A replay's has the size of its game, unless a flag says. */
static bool open_window(app *self, const options *opts, size_option game_size, vt_error *error)
{
    if (self->renderer)
        return true;
    size_option size = opts->size.width == 0 && opts->verb == VERB_REPLAY ? game_size : opts->size;
    if (window_open(&self->window, size, opts->fullscreen, error))
        self->renderer = renderer_create(opts->quality, error);
    self->lacks_window = !self->renderer;
    return self->renderer != NULL;
}

/* False if there can be no window, or the user has closed it. */
static bool draw_loading(replay_loading *loading, size_option game_size, float progress,
                         vt_error *error)
{
    app *self = loading->self;
    if (!open_window(self, loading->opts, game_size, error))
        return false;
    /* Only a request to quit is taken. Other events, such as a pad's arrival, wait for play. */
    self->quitting = SDL_QuitRequested();
    window_size size = window_measure(&self->window);
    if (renderer_begin(self->renderer, size.pixel_width, size.pixel_height, size.scale, NULL)) {
        vt_vec2 room = {(float)size.width, (float)size.height};
        const char *name = vt_path_name(loading->opts->files.items[0]);
        renderer_draw_list(self->renderer, ui_draw_loading(self->ui, room, name, progress));
        SDL_GL_SwapWindow(self->window.context.window);
    }
    loading->next_picture = os_seconds() + progress_seconds;
    return !self->quitting;
}

static bool show_progress(void *context, const playback *run, double progress, vt_error *error)
{
    replay_loading *loading = context;
    return os_seconds() < loading->next_picture ||
           draw_loading(loading, size_of_game(run->sim), (float)progress, error);
}

static runner *open_replay(app *self, const options *opts, const tuning *given, vt_error *error)
{
    const char *path = opts->files.items[0];
    replay_loading loading = {self, opts, os_seconds() + quiet_seconds};

    /* Only checking the lines of a large file takes a while, so its window opens before that. */
    bool is_large = vt_os_file_info(path).size > LARGE_SCRIPT_BYTES;
    line_reader *lines = is_large ? lines_open(path, INT64_MAX, NULL) : NULL;
    script_header header = {0};
    bool has_header = lines && script_header_read(&header, lines, &(line_position){0}, NULL);
    size_option size = {header.width, header.height};
    script_header_free(&header);
    lines_close(lines);
    if (has_header && !draw_loading(&loading, size, 0, error))
        return NULL;
    return runner_open_replay(path, given, &(progress_callback){show_progress, &loading}, error);
}

static runner *open_runner(app *self, const options *opts, const tuning *given, vt_error *error)
{
    if (opts->verb == VERB_REPLAY)
        return open_replay(self, opts, given, error);
    bool sized = opts->size.width > 0;
    live_setup setup = {.map = map_to_play(opts),
                        .width = sized ? opts->size.width : USUAL_WIDTH,
                        .height = sized ? opts->size.height : USUAL_HEIGHT,
                        .players = opts->players > 0 ? opts->players : 1,
                        .seed = LIVE_SEED,
                        .tuning = *given,
                        .screenshots = {offscreen_renderer_draw, &self->offscreen},
                        .mode = opts->mode};
    return runner_open_live(&setup, error);
}

static float measure_text(void *context, ui_font style, const char *text, size_t length)
{
    return font_measure(((app *)context)->face, style, text, length);
}

static bool open_interface(app *self, const options *opts, vt_error *error)
{
    self->ui = ui_create(
        &(ui_host){self, measure_text, events_key_label, app_take_from_ui, app_handle_request});
    user_files_open(&self->files, map_to_play(opts));
    return self->ui || vt_fail(error, "out of memory");
}

/* Closes the game, and the files and the interface that belong to it. */
static void close_game(app *self)
{
    if (self->runner && runner_report(self->runner).recording)
        app_stop_recording(self);
    user_files_close(&self->files);
    path_list_free(&self->private_presets);
    tour_close(&self->tour);
    runner_destroy(self->runner);
    ui_destroy(self->ui);
}

/* Starts with the command line's presets, which may be saved ones, or else the last session's. A
 * game in progress ends only once the new one has opened. */
static bool start_game(app *self, const options *opts, vt_error *error)
{
    const preset_catalog *catalog = &self->files.catalog;
    bool recalls = opts->presets.count == 0 && opts->verb != VERB_REPLAY;
    char *last = recalls ? last_preset_recall(catalog, map_to_play(opts)) : NULL;
    path_list presets = {0};
    bool ok = !last || path_list_add(&presets, last, error);
    for (size_t i = 0; ok && i < opts->presets.count; i++) {
        const char *name = opts->presets.items[i];
        char *saved = vt_file_exists(name) ? NULL : preset_catalog_find_saved(catalog, name);
        ok = path_list_add(&presets, saved ? saved : name, error);
        free(saved);
    }
    tuning given = tuning_of(opts);
    given.presets = (const char *const *)presets.paths;
    given.preset_count = presets.count;
    runner *next = ok ? open_runner(self, opts, &given, error) : NULL;

    /* The last session's preset may have broken since, and must not stop this one from starting. */
    vt_error skipped = {0};
    if (!next && last) {
        skipped = *error;
        vt_error_prepend(&skipped, "Starting without your last preset: ");
        given.preset_count = 0;
        next = open_runner(self, opts, &given, error);
    }
    ok = next != NULL;
    if (ok && self->runner) {
        close_game(self);
        ok = open_interface(self, opts, error);
    }
    if (next)
        self->runner = next;
    if (ok && skipped.message[0])
        app_show_error(self, skipped.message);
    user_files_host host = {self->runner, self->ui, {app_apply, self}, self->page != NULL};

    /* Another game's own presets are the ones to save into: that game reloads them. */
    bool adopts = ok && presets.count == 0;
    ok = ok && (!adopts || runner_external_presets(self->runner, &presets, error));
    if (adopts) {
        given.presets = (const char *const *)presets.paths;
        given.preset_count = presets.count;
    }
    ok = ok && user_files_attach(&self->files, host, &given, last != NULL, error);
    if (ok && adopts && presets.count > 0)
        user_files_catch_up(&self->files);
    path_list_free(&presets);
    free(last);
    return ok;
}

exit_status app_open(app *self, const options *opts, vt_error *error)
{
    *self = (app){.face = font_create(error), .first_map = map_to_play(opts)};
    if (!open_interface(self, opts, error) || !self->face)
        return STATUS_UNAVAILABLE;
    if (opts->findings && !finding_markers_load(&self->findings, opts->findings, error))
        return STATUS_BAD_INPUT;
    if (!start_game(self, opts, error) && !self->quitting)
        return self->lacks_window ? STATUS_UNAVAILABLE : STATUS_BAD_INPUT;
    if (self->quitting)
        return STATUS_FINE;
    exit_status status = network_open(&self->network, opts, error);
    if (status != STATUS_FINE)
        return status;

    game_report report = game_get_report(runner_game(self->runner));
    if (!open_window(self, opts, size_of_game(runner_game(self->runner)), error))
        return STATUS_UNAVAILABLE;
    self->resolution = opts->resolution > 0 ? opts->resolution : FULL_RESOLUTION;
    self->adapts_resolution =
        opts->resolution == 0 && renderer_quality(self->renderer) == RENDER_QUALITY_LOW;
    self->governor = governor_start();
    events_open(&self->events, report.player_count, (command_sink){app_take_input, self});
    app_fit_game_to_window(self);
    if (opts->record && !app_start_recording(self, opts->record, error))
        return STATUS_BAD_INPUT;
    tour_request start = {TOUR_GO_TO};
    if (opts->verb == VERB_TOUR &&
        !((opts->files.count == 0 || tour_stop_find(opts->files.items[0], &start.stop, error)) &&
          tour_handle(&self->tour, self->runner, start, error)))
        return STATUS_BAD_INPUT;

    vt_error no_sound;
    self->mixer = audio_open(&no_sound);
    if (!self->mixer)
        fprintf(stderr, "%s\n", no_sound.message);
    return STATUS_FINE;
}

bool app_change_game(app *self, const options *opts, vt_error *error)
{
    options wanted = *opts;
    wanted.players = self->events.player_count; /* the devices stay with their players */
    if (!start_game(self, &wanted, error))
        return false;
    if (opts->verb == VERB_PLAY)
        self->first_map = map_to_play(opts);
    return true;
}

exit_status app_close(app *self)
{
    close_game(self);
    network_close(&self->network);
    finding_markers_free(&self->findings);
    draw_list_free(&self->framed_overlay);
    font_destroy(self->face);
    audio_close(self->mixer);
    pads_close(&self->events.pads);
    offscreen_renderer_close(&self->offscreen);
    renderer_destroy(self->renderer);
    window_close(&self->window);
    return self->failed ? STATUS_BAD_INPUT : STATUS_FINE;
}
