/* What the interface asks of the application, and the files that come of it. */
#include "app/app.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void app_show_error(app *self, const char *message)
{
    ui_error(self->ui, message);
    if (strcmp(message, self->last_error.message) != 0)
        fprintf(stderr, "%s\n", message);
    vt_error_set(&self->last_error, "%s", message);
}

void app_announce_file(const app *self, const char *what, const char *path)
{
    char line[VT_ERROR_SIZE];
    snprintf(line, sizeof line, "%s %s", what, path);
    ui_notice(self->ui, line);
    fprintf(stderr, "%s\n", line);
}

void app_deliver_file(const app *self, const char *what, const char *path)
{
    app_announce_file(self, what, path);
    if (self->page)
        self->page->deliver_file(path);
}

void app_apply(void *context, const command *cmd)
{
    app *self = context;
    vt_error error;
    if (!runner_apply(self->runner, cmd, &error))
        ui_error(self->ui, error.message);
}

void app_apply_to_shown(app *self, const command *cmd)
{
    vt_error error;
    if (!tour_is_open(&self->tour))
        app_apply(self, cmd);
    else if (!tour_apply(&self->tour, cmd, &error))
        ui_error(self->ui, error.message);
}

void app_take_from_ui(void *context, const command *cmd)
{
    app *self = context;
    ui_state state = ui_state_of(self->ui);
    if (cmd->kind == COMMAND_BUTTON && cmd->on)
        self->mouse_released = false;
    if (cmd->kind == COMMAND_SET && state.panel_open && !tour_is_open(&self->tour))
        user_files_note_edit(&self->files, state.tuned_player);
    app_apply_to_shown(self, cmd);
}

/* A name from the date that no file has yet, in the working folder if that can be written and else
 * in the user's. It is for the caller to free. */
static char *fresh_path(const app *self, const char *kind, const char *extension)
{
    char stamp[sizeof "20001231-235959"];
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime(&now));
    const char *home = self->files.catalog.home;
    const char *folder = vt_os_is_writable(".") || !home ? "" : home;
    char *path = vt_text_printf("%s%s-%s%s", folder, kind, stamp, extension);
    for (int copy = 2; path && vt_file_exists(path); copy++) {
        free(path);
        path = vt_text_printf("%s%s-%s-%d%s", folder, kind, stamp, copy, extension);
    }
    return path;
}

void app_save_screenshot(app *self, window_size size)
{
    vt_error error = {.message = "out of memory"};
    picture image = {0};
    char *path = fresh_path(self, "screenshot", ".png");
    if (path && picture_create(&image, size.pixel_width, size.pixel_height, &error) &&
        renderer_read_pixels(self->renderer, image.pixels, &error) &&
        picture_save(&image, path, &error))
        app_deliver_file(self, "Saved", path);
    else
        app_show_error(self, error.message);
    picture_free(&image);
    free(path);
    self->wants_screenshot = false;
}

static void toggle_recording(app *self)
{
    if (runner_report(self->runner).recording) {
        app_stop_recording(self);
        return;
    }
    vt_error error = {.message = "out of memory"};
    char *path = fresh_path(self, "capture", ".vcap");
    if (!path || !app_start_recording(self, path, &error))
        app_show_error(self, error.message);
    free(path);
}

void app_handle_request(void *context, const ui_request *request)
{
    app *self = context;
    vt_error error;
    if (self->page && self->page->take_request(self, request))
        return;
    switch (request->kind) {
    case UI_SHOW_FILES:
    case UI_COPY_LINK:
    case UI_LEAVE_REPLAY: /* only a page offers these */
        break;
    case UI_QUIT:
        self->quitting = true;
        break;
    case UI_TOGGLE_FULL_SCREEN:
        window_toggle_full_screen(&self->window);
        break;
    case UI_SCREENSHOT:
        self->wants_screenshot = true;
        break;
    case UI_TOGGLE_RECORDING:
        toggle_recording(self);
        break;
    case UI_SAVE_BESIDE_CAPTURE:
    case UI_LEAVE_PRESET:
        app_answer_preset_offer(self, request->kind == UI_SAVE_BESIDE_CAPTURE);
        break;
    case UI_RELEASE_MOUSE:
        self->mouse_released = true;
        break;
    case UI_CLICK_ON:
    case UI_CLICK_OFF:
        audio_play(self->mixer, request->kind == UI_CLICK_ON ? AUDIO_TOGGLE_ON : AUDIO_TOGGLE_OFF);
        break;
    case UI_COPY_TEXT:
        SDL_SetClipboardText(request->text);
        break;
    case UI_PASTE_TEXT:
        self->wants_paste = true;
        break;
    case UI_LOAD_PRESET:
    case UI_SAVE_PRESET:
    case UI_RESTORE_EDITS:
    case UI_DISCARD_EDITS:
        user_files_handle(&self->files, request);
        break;
    case UI_OPEN_MAP:
    case UI_PLAY_STYLE:
        self->choice = *request;
        self->has_choice = true;
        break;
    case UI_VISIT_FINDING:
        app_announce_file(self, "To watch this fault: vantage replay",
                          finding_markers_visit(&self->findings, request, runner_game(self->runner),
                                                (command_sink){app_apply, self}));
        break;
    case UI_STEER_TOUR:
        if (!tour_handle(&self->tour, self->runner, request->tour, &error))
            ui_error(self->ui, error.message);
        break;
    case UI_STEER_RUNNER:
        if (!runner_handle(self->runner, request->runner, &error))
            ui_error(self->ui, error.message);
        break;
    }
}
