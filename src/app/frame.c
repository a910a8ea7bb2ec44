/* One frame of a session: input, time, sound and picture. */
#include "app/app.h"

#include "render/player_view.h"

#include <math.h>

enum {
    IDLE_MS = 100 /* between frames while minimised: often enough to keep a connection alive */
};

static const double invitation_seconds = 20; /* from the session's start */

static bool is_playing_live(const app *self)
{
    return tour_is_open(&self->tour) ? self->tour.played != NULL
                                     : !runner_report(self->runner).has_timeline;
}

/* The old side, in a comparison. */
static const game *shown_game(const app *self)
{
    return tour_is_open(&self->tour) ? tour_game(&self->tour, TOUR_OFF) : runner_game(self->runner);
}

/* A live game and the tour take the window's size, and a timeline keeps its own. */
static letterbox letterbox_of(const app *self)
{
    window_size size = window_measure(&self->window);
    game_report report = game_get_report(runner_game(self->runner));
    vt_vec2 room = {fmaxf((float)size.width, 1), fmaxf((float)size.height, 1)};
    vt_vec2 recorded = {(float)report.width, (float)report.height};
    return letterbox_fit(runner_report(self->runner).has_timeline ? recorded : room, room);
}

ui_model app_ui_model(const app *self)
{
    letterbox box = letterbox_of(self);
    const game *retuned = runner_new_game(self->runner);
    ui_model model = {
        .width = box.picture.width,
        .height = box.picture.height,
        .shrink = box.shrink,
        .clock = self->clock,
        .game = retuned ? retuned : runner_game(self->runner),
        .runner = self->runner,
        .findings = self->findings.signs,
        .finding_count = self->findings.paths.count,
        .map = self->files.map_name,
        .first_map = self->first_map,
        .in_browser = self->page != NULL,
        .mouse_captured = self->window.mouse_captured,
        .presets = user_files_presets(&self->files, ui_state_of(self->ui).tuned_player),
        .private_preset =
            self->private_presets.count > 0 ? vt_path_name(self->private_presets.paths[0]) : NULL,
        .network = {self->network.status[0] ? self->network.status : NULL, self->network.lost},
        .invites = self->clock < invitation_seconds && !self->has_toured &&
                   !self->window.mouse_captured && vt_text_is(self->files.map_name, DEFAULT_MAP)};
    return tour_is_open(&self->tour) ? ui_model_of_tour(&model, &self->tour) : model;
}

void app_take_input(void *context, const command *cmd)
{
    app *self = context;
    ui_model view = app_ui_model(self);
    ui_input(self->ui, &view, cmd);
}

static void type_text(app *self, const char *text)
{
    ui_model view = app_ui_model(self);
    ui_type(self->ui, &view, text);
}

static void read_events(app *self)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        input_surface surface = {letterbox_of(self), self->window.mouse_captured,
                                 ui_state_of(self->ui).wants_pointer};
        if (event.type == SDL_QUIT) {
            self->quitting = true;
        } else if (event.type == SDL_TEXTINPUT) {
            type_text(self, event.text.text);
        } else if (event.type == SDL_TEXTEDITING) {
            ui_compose(self->ui, event.edit.text, event.edit.start);
        } else if (event.type == SDL_TEXTEDITING_EXT) {
            ui_compose(self->ui, event.editExt.text, event.editExt.start);
            SDL_free(event.editExt.text);
        } else {
            events_read(&self->events, &surface, &event);
        }
        if (self->wants_paste) {
            char *text = SDL_GetClipboardText();
            self->wants_paste = false;
            type_text(self, text ? text : "");
            SDL_free(text);
        }
    }
    events_flush(&self->events);
}

void app_fit_game_to_window(app *self)
{
    window_size size = window_measure(&self->window);
    game_report report = game_get_report(shown_game(self));
    if (is_playing_live(self) && (size.width != report.width || size.height != report.height))
        app_apply_to_shown(
            self, &(command){COMMAND_WINDOW, .numbers = {(float)size.width, (float)size.height}});
}

static void update_text_input(app *self)
{
    letterbox box = letterbox_of(self);
    ui_state state = ui_state_of(self->ui);
    ui_rect area = letterbox_place(&box, state.text_area);
    window_accept_text(&self->window, state.text_field,
                       (SDL_Rect){(int)(area.x / box.shrink), (int)(area.y / box.shrink),
                                  (int)(area.width / box.shrink), (int)(area.height / box.shrink)});
}

/* A mode that follows a body captures the mouse, unless the interface needs a pointer. */
static void update_mouse_capture(app *self)
{
    command cursor = {COMMAND_CURSOR, tour_is_open(&self->tour) ? 0 : self->events.keyboard_player};
    player_report player = game_player(shown_game(self), command_player_index(&cursor));
    bool touring = player.rail_name && vt_text_is(player.rail_name, TOUR_RAIL);
    bool has_mouse_look = player.mode == MODE_RAIL || play_modes[player.mode].follows_body;
    bool looks_about = is_playing_live(self) && has_mouse_look && !touring;
    if (!looks_about)
        self->mouse_released = false;
    bool wanted = looks_about && !self->mouse_released && !ui_state_of(self->ui).wants_pointer;
    if (self->page)
        self->page->want_mouse(wanted);
    else
        window_capture_mouse(&self->window, wanted);
    cursor.on = looks_about && !self->window.mouse_captured;
    if (is_playing_live(self) && cursor.on != player.devices->cursor_free)
        app_apply_to_shown(self, &cursor);
}

static void share_focus(app *self)
{
    game_report report = game_get_report(runner_game(self->runner));
    self->network.level = world_map(report.world);
    if (is_playing_live(self) && !tour_is_open(&self->tour))
        network_exchange(&self->network, *report.sharing, (command_sink){app_apply, self});
    network_poll(&self->network, self->clock);
}

static void play_sounds(void *mixer, const game *sim)
{
    audio_update(mixer, sim);
}

/* With the panel open a stop repeats, so that the visitor can see what each change does. */
static void advance_tour(app *self, double seconds)
{
    vt_error error;
    self->has_toured = true;
    if (!tour_advance(&self->tour, seconds, ui_state_of(self->ui).panel_open,
                      (tour_listener){play_sounds, self->mixer}, &error)) {
        app_show_error(self, error.message);
        tour_close(&self->tour);
    }
}

static void advance(app *self, double seconds)
{
    vt_error error;
    runner_status before = runner_report(self->runner);
    if (!runner_advance(self->runner, seconds, &error)) {
        app_show_error(self, error.message);
        self->failed |= before.recording && !runner_report(self->runner).recording;
    }
    /* While a replay is paused, its latest frame's sounds must not play again. */
    if (runner_report(self->runner).time != before.time)
        audio_update(self->mixer, runner_game(self->runner));
}

static void draw_view(const app *self, const letterbox *box, const game *sim, int player,
                      ui_rect area)
{
    area = letterbox_place(box, area);
    renderer_draw_player(self->renderer, sim, player,
                         (vt_viewport){area.x, area.y, area.width, area.height});
}

static void draw_picture(const app *self, const letterbox *box, const game *sim,
                         const ui_picture *shown)
{
    static const scenery no_scenery;
    const float near_depth = 10; /* cm */
    ui_rect area = letterbox_place(box, shown->area);
    renderer_draw_view(self->renderer,
                       &(player_view){.world = game_get_report(sim).world,
                                      .view = shown->view,
                                      .scenery = &no_scenery,
                                      .near_depth = near_depth},
                       (vt_viewport){area.x, area.y, area.width, area.height});
}

static void draw(app *self)
{
    window_size size = window_measure(&self->window);
    letterbox box = letterbox_of(self);
    ui_model view = app_ui_model(self);
    const draw_list *overlay = ui_draw(self->ui, &view); /* also lays out the two sides */
    vt_error error;
    if (!renderer_begin(self->renderer, size.pixel_width, size.pixel_height,
                        size.scale / box.shrink, &error)) {
        app_show_error(self, error.message);
        return;
    }
    const game *old_side = shown_game(self);
    ui_state state = ui_state_of(self->ui);
    if (!self->wants_screenshot)
        renderer_set_resolution(self->renderer, (float)self->resolution / FULL_RESOLUTION);
    renderer_slide(self->renderer, state.slide);
    if (view.game != old_side && state.new_picture.width > 0) {
        draw_view(self, &box, old_side, state.tuned_player, state.old_picture);
        draw_view(self, &box, view.game, state.tuned_player, state.new_picture);
    } else if (state.free_picture.area.width > 0) {
        draw_picture(self, &box, view.game, &state.free_picture);
    } else {
        for (int player = 0; player < game_get_report(view.game).player_count; player++) {
            vt_viewport own = game_player(view.game, player).viewport;
            draw_view(self, &box, view.game, player,
                      (ui_rect){own.x, own.y, own.width, own.height});
        }
    }
    renderer_draw_list(self->renderer, letterbox_frame(&box, overlay, &self->framed_overlay));
    if (state.inset.area.width > 0)
        draw_picture(self, &box, view.game, &state.inset);
    if (self->wants_screenshot)
        app_save_screenshot(self, size);
}

/* Everything but showing the picture. False if the window is hidden, and so has none. */
static bool prepare_frame(app *self, double seconds)
{
    self->clock += seconds;
    read_events(self);
    ui_model view = app_ui_model(self);
    ui_update(self->ui, &view);
    if (self->has_choice)
        app_change_map_or_style(self, &self->choice);
    self->has_choice = false;
    update_text_input(self);
    app_fit_game_to_window(self);
    update_mouse_capture(self);
    user_files_update(&self->files, self->clock);
    share_focus(self);

    bool visible = window_is_visible(&self->window);
    audio_set_muted(self->mixer, !visible || game_get_report(runner_game(self->runner)).muted);
    bool runs = visible && !ui_state_of(self->ui).menu_open;
    if (runs && tour_is_open(&self->tour))
        advance_tour(self, seconds);
    else if (runs)
        advance(self, seconds);
    if (visible)
        draw(self);
    return visible;
}

bool app_frame(app *self, double seconds)
{
    if (prepare_frame(self, seconds))
        SDL_GL_SwapWindow(self->window.context.window);
    return !self->quitting && !os_interrupted();
}

/* The wait comes before the swap, so that frames show evenly however long each takes to draw. The
 * work is timed before it too, since a swap may wait for the screen. */
static void show_when_due(app *self)
{
    /* A GPU may wait for the screen in the middle of drawing, which would look like load. */
    if (self->adapts_resolution && renderer_is_software(self->renderer)) {
        renderer_finish(self->renderer);
        self->resolution = governor_update(&self->governor, os_seconds() - self->frame_start,
                                           window_measure(&self->window).pixel_height);
    }
    double now = os_seconds();
    self->frame_due = pacing_next_due(self->frame_due, now, window_frame_period(&self->window));
    SDL_Delay((Uint32)lround(1000 * (self->frame_due - now)));
    SDL_GL_SwapWindow(self->window.context.window);
}

bool app_paced_frame(app *self)
{
    double previous = self->frame_start;
    self->frame_start = os_seconds();
    if (prepare_frame(self, previous > 0 ? self->frame_start - previous : 0))
        show_when_due(self);
    else
        SDL_Delay(IDLE_MS);
    return !self->quitting && !os_interrupted();
}
