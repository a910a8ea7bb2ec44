/* Starting and ending a session. Files and flags are checked before the window opens, so that bad
 * input is reported as such on any machine. */
#include "app/app.h"

#include "app/paths.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LIVE_SEED = 1
};

/* The presets to start with, each for the holder to free. */
typedef struct preset_list {
    char **items;
    size_t count;
    bool recalled; /* from the last session, rather than given as flags */
} preset_list;

/* A name on the command line may be one of the presets that the user has saved. */
static preset_list choose_presets(const user_files *files, const options *opts)
{
    preset_list list = {calloc(opts->presets.count + 1, sizeof(char *))};
    for (size_t i = 0; list.items && i < opts->presets.count; i++) {
        const char *name = opts->presets.items[i];
        list.items[list.count] = file_exists(name) ? text_printf("%s", name)
                                                   : preset_catalog_locate(&files->catalog, name);
        list.count += list.items[list.count] != NULL;
    }
    if (list.items && opts->presets.count == 0 && opts->verb == VERB_PLAY) {
        list.items[0] = last_preset_recall(&files->catalog, files->map_name);
        list.recalled = list.items[0] != NULL;
        list.count = list.recalled;
    }
    return list;
}

static void free_presets(preset_list *list)
{
    while (list->count > 0)
        free(list->items[--list->count]);
    free(list->items);
    *list = (preset_list){0};
}

static tuning tuning_with(const preset_list *presets, const options *opts)
{
    tuning given = tuning_of(opts);
    given.presets = (const char *const *)presets->items;
    given.preset_count = presets->count;
    return given;
}

static runner *open_runner(const app *self, const options *opts, tuning given, vt_error *error)
{
    if (opts->verb == VERB_REPLAY)
        return runner_open_replay(opts->files.items[0], &given, error);
    bool sized = opts->size.width > 0;
    live_setup setup = {.map = map_to_play(opts),
                        .width = sized ? opts->size.width : USUAL_WIDTH,
                        .height = sized ? opts->size.height : USUAL_HEIGHT,
                        .players = opts->players > 0 ? opts->players : 1,
                        .seed = LIVE_SEED,
                        .tuning = given,
                        .screenshots = offscreen_renderer_source(self->offscreen),
                        .mode = opts->mode};
    return runner_open_live(&setup, error);
}

/* A preset left from the last session must never stop this one from starting. */
static bool open_game(app *self, const options *opts, preset_list *presets, vt_error *error)
{
    self->runner = open_runner(self, opts, tuning_with(presets, opts), error);
    if (!self->runner && presets->recalled) {
        vt_error cause = *error;
        free_presets(presets);
        self->runner = open_runner(self, opts, tuning_with(presets, opts), error);
        vt_error_prepend(&cause, "Starting without your last preset: ");
        if (self->runner)
            app_complain(self, cause.message);
    }
    return self->runner != NULL;
}

static bool start_game(app *self, const options *opts, vt_error *error)
{
    preset_list presets = choose_presets(&self->files, opts);
    bool started = open_game(self, opts, &presets, error);
    if (started) {
        tuning given = tuning_with(&presets, opts);
        user_files_host host = {self->runner, self->ui, {app_apply, self}};
        started = user_files_attach(&self->files, host, &given, error);
    }
    if (started)
        user_files_show_notices(&self->files);
    if (started && presets.recalled)
        user_files_announce_preset(&self->files);
    free_presets(&presets);
    return started;
}

static float measure_text(void *context, ui_font style, const char *text, size_t length)
{
    return font_measure(((app *)context)->face, style, text, length);
}

static bool create_tools(app *self, const options *opts, vt_error *error)
{
    ui_host host = {self, measure_text, events_key_label, app_take_from_ui, app_handle_request};
    self->face = font_create(error);
    self->ui = ui_create(&host);
    self->offscreen = offscreen_renderer_create(RENDER_QUALITY_AUTO);
    user_files_open(&self->files, opts);
    if (!self->ui || !self->offscreen)
        return vt_fail(error, "out of memory");
    return self->face != NULL;
}

static bool open_window(app *self, const options *opts, vt_error *error)
{
    game_report report = game_get_report(runner_game(self->runner));
    size_option size = opts->size;
    if (size.width == 0 && opts->verb == VERB_REPLAY)
        size = (size_option){report.width, report.height};
    if (!window_open(&self->window, size, opts->fullscreen, error))
        return false;
    self->renderer = renderer_create(opts->quality, error);
    if (!self->renderer)
        return false;
    events_open(&self->events, report.player_count, (command_sink){app_take_input, self});
    app_fit_game_to_window(self);
    return true;
}

static void open_sound(app *self)
{
    vt_error reason;
    self->mixer = audio_open(&reason);
    if (!self->mixer)
        fprintf(stderr, "%s\n", reason.message);
}

exit_status app_open(app *self, const options *opts, vt_error *error)
{
    *self = (app){0};
    if (!create_tools(self, opts, error))
        return STATUS_UNAVAILABLE;
    if (!start_game(self, opts, error))
        return STATUS_BAD_INPUT;
    exit_status status = network_open(&self->network, opts, error);
    if (status != STATUS_FINE)
        return status;
    if (!open_window(self, opts, error))
        return STATUS_UNAVAILABLE;
    if (opts->record && !app_start_recording(self, opts->record, error))
        return STATUS_BAD_INPUT;
    open_sound(self);
    return STATUS_FINE;
}

exit_status app_close(app *self)
{
    if (self->runner && runner_report(self->runner).recording)
        app_stop_recording(self);
    user_files_close(&self->files);
    network_close(&self->network);
    runner_destroy(self->runner);
    ui_destroy(self->ui);
    draw_list_free(&self->framed_overlay);
    font_destroy(self->face);
    audio_close(self->mixer);
    events_close(&self->events);
    offscreen_renderer_destroy(self->offscreen);
    renderer_destroy(self->renderer);
    window_close(&self->window);
    return self->failed ? STATUS_BAD_INPUT : STATUS_FINE;
}
