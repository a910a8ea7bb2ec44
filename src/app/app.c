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
static preset_list choose_presets(const desk *files, const options *asked)
{
    preset_list list = {calloc(asked->presets.count + 1, sizeof(char *))};
    for (size_t i = 0; list.items && i < asked->presets.count; i++) {
        const char *name = asked->presets.items[i];
        list.items[list.count] =
            file_exists(name) ? text_printf("%s", name) : shelf_locate(&files->shelf, name);
        list.count += list.items[list.count] != NULL;
    }
    if (list.items && asked->presets.count == 0 && asked->verb == VERB_PLAY) {
        list.items[0] = last_preset_recall(&files->shelf, files->map_name);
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

static tuning tuning_with(const preset_list *presets, const options *asked)
{
    tuning given = tuning_of(asked);
    given.presets = (const char *const *)presets->items;
    given.preset_count = presets->count;
    return given;
}

static runner *open_runner(const app *self, const options *asked, tuning given, vt_error *error)
{
    if (asked->verb == VERB_REPLAY)
        return runner_open_replay(asked->files.items[0], &given, error);
    bool sized = asked->size.width > 0;
    live_setup setup = {.map = map_to_play(asked),
                        .width = sized ? asked->size.width : USUAL_WIDTH,
                        .height = sized ? asked->size.height : USUAL_HEIGHT,
                        .players = asked->players > 0 ? asked->players : 1,
                        .seed = LIVE_SEED,
                        .tuning = given,
                        .painter = studio_painter(self->studio),
                        .mode = asked->mode};
    return runner_open_live(&setup, error);
}

/* A preset left from the last session must never stop this one from starting. */
static bool open_game(app *self, const options *asked, preset_list *presets, vt_error *error)
{
    self->runner = open_runner(self, asked, tuning_with(presets, asked), error);
    if (!self->runner && presets->recalled) {
        vt_error cause = *error;
        free_presets(presets);
        self->runner = open_runner(self, asked, tuning_with(presets, asked), error);
        vt_error_prepend(&cause, "Starting without your last preset: ");
        if (self->runner)
            app_complain(self, cause.message);
    }
    return self->runner != NULL;
}

static bool start_game(app *self, const options *asked, vt_error *error)
{
    preset_list presets = choose_presets(&self->desk, asked);
    bool started = open_game(self, asked, &presets, error);
    if (started) {
        tuning given = tuning_with(&presets, asked);
        desk_host host = {self->runner, self->ui, {app_apply, self}};
        started = desk_attend(&self->desk, host, &given, error);
    }
    if (started)
        desk_show_remarks(&self->desk);
    if (started && presets.recalled)
        desk_announce_preset(&self->desk);
    free_presets(&presets);
    return started;
}

static float measure_text(void *context, ui_font style, const char *text, size_t length)
{
    return font_measure(((app *)context)->face, style, text, length);
}

static bool create_tools(app *self, const options *asked, vt_error *error)
{
    ui_host host = {self, measure_text, events_key_label, app_take_from_ui, app_handle_request};
    self->face = font_create(error);
    self->ui = ui_create(&host);
    self->studio = studio_create(RENDER_QUALITY_AUTO);
    desk_open(&self->desk, asked);
    if (!self->ui || !self->studio)
        return vt_fail(error, "out of memory");
    return self->face != NULL;
}

static bool open_window(app *self, const options *asked, vt_error *error)
{
    game_report report = game_get_report(runner_game(self->runner));
    size_option size = asked->size;
    if (size.width == 0 && asked->verb == VERB_REPLAY)
        size = (size_option){report.width, report.height};
    if (!window_open(&self->window, size, asked->fullscreen, error))
        return false;
    self->renderer = renderer_create(asked->quality, error);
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

exit_status app_open(app *self, const options *asked, vt_error *error)
{
    *self = (app){0};
    if (!create_tools(self, asked, error))
        return STATUS_UNAVAILABLE;
    if (!start_game(self, asked, error))
        return STATUS_BAD_INPUT;
    exit_status status = network_open(&self->network, asked, error);
    if (status != STATUS_FINE)
        return status;
    if (!open_window(self, asked, error))
        return STATUS_UNAVAILABLE;
    if (asked->record && !app_start_recording(self, asked->record, error))
        return STATUS_BAD_INPUT;
    open_sound(self);
    return STATUS_FINE;
}

exit_status app_close(app *self)
{
    if (self->runner && runner_report(self->runner).recording)
        app_stop_recording(self);
    desk_close(&self->desk);
    network_close(&self->network);
    runner_destroy(self->runner);
    ui_destroy(self->ui);
    draw_list_free(&self->framed_overlay);
    font_destroy(self->face);
    audio_close(self->mixer);
    events_close(&self->events);
    studio_destroy(self->studio);
    renderer_destroy(self->renderer);
    window_close(&self->window);
    return self->failed ? STATUS_BAD_INPUT : STATUS_FINE;
}
