#include "ui/interface.h"

#include "math/vector.h"
#include "ui/hud/hud.h"
#include "ui/replay/replay.h"

#include <stdlib.h>
#include <string.h>

#define NARROWEST_HUD 300.0f /* the panel may leave less of the other player's half */
#define SUBJECT_LIMIT 0.71f  /* of the way across what the panel leaves */
#define SLIDE_SPEED 500.0f   /* points a second */

ui *ui_create(const ui_host *host)
{
    ui *self = calloc(1, sizeof *self);
    if (!self)
        return NULL;
    self->host = *host;
    self->g.measure = host->measure;
    self->g.measure_context = host->context;
    self->g.scale = 1;
    return self;
}

void ui_destroy(ui *self)
{
    if (!self)
        return;
    panel_free(&self->panel);
    panel_free(&self->waiting_panel);
    outbox_free(&self->out);
    gui_free(&self->g);
    free(self);
}

/* A review is for tuning the camera that was being played. So it comes with the panel on that
 * camera's page, and starts no earlier than where that camera took the view. */
static void toggle_review(ui *self, const ui_model *model, int player)
{
    outbox_steer(&self->out, (runner_request){RUNNER_TOGGLE_REVIEW});
    if (!model_status(model).live || self->has_timeline)
        return;
    if (!self->panel.open)
        panel_open_on_camera(&self->panel, model->game, player);
    double since = self->mode_periods[self->panel.editor.player].since;
    if (since > 0)
        outbox_steer(&self->out, (runner_request){RUNNER_SEEK, since});
}

void ui_perform(ui *self, const ui_model *model, action which, int player)
{
    /* The guided tour has no menu, and nothing to record or review. */
    const guided_tour *guide = model->tour;
    if (guide && (which == ACTION_REVIEW || which == ACTION_RECORD || which == ACTION_MARK_SHOT ||
                  (which == ACTION_STACK && !guide->played)))
        return;
    switch (which) {
    case ACTION_MENU:
        if (!menu_is_open(&self->menu) && model->mouse_captured &&
            !self->input.held[player].using_pad)
            outbox_ask(&self->out, UI_RELEASE_MOUSE);
        else if (guide && !menu_is_open(&self->menu))
            outbox_tour(&self->out,
                        (tour_request){guide->played ? TOUR_TOGGLE_CONTROLS : TOUR_TOGGLE_PAUSE});
        else
            menu_toggle(&self->menu, MENU_MAIN, player);
        return;
    case ACTION_HELP:
        menu_toggle(&self->menu, MENU_HELP, player);
        return;
    case ACTION_BOOKMARKS:
        if (!self->has_timeline)
            menu_toggle(&self->menu, MENU_BOOKMARKS, player);
        return;
    case ACTION_PANEL:
        panel_toggle(&self->panel, player);
        self->g.focus = 0;
        break;
    case ACTION_STACK:
        self->stacks[player].open = !self->stacks[player].open;
        /* In a replay the keys belong to no player, so they act for all. */
        for (int other = 0; self->has_timeline && other < GAME_MAX_PLAYERS; other++)
            self->stacks[other].open = self->stacks[player].open;
        break;
    case ACTION_REVIEW:
        toggle_review(self, model, player);
        break;
    case ACTION_RECORD:
        outbox_ask(&self->out, UI_TOGGLE_RECORDING);
        break;
    case ACTION_MARK_SHOT:
        outbox_steer(&self->out, (runner_request){RUNNER_MARK_SHOT});
        break;
    case ACTION_FULL_SCREEN:
        outbox_ask(&self->out, UI_TOGGLE_FULL_SCREEN);
        return;
    case ACTION_SCREENSHOT:
        outbox_ask(&self->out, UI_SCREENSHOT);
        return;
    default:
        return;
    }
    self->menu.page = MENU_CLOSED;
}

/* The HUD and the camera stack of one player, within what the panel and the timeline leave. */
static void player_layer(ui *self, const ui_frame *frame, int player, ui_rect room)
{
    gui *g = frame->g;
    hud_view view = hud_view_of(frame, player, room);
    view.picture.x -= self->slide;
    if (view.area.width < NARROWEST_HUD)
        return;
    size_t outer = gui_enter(g, gui_format("p%d", player + 1).text);
    ui_rect clip = gui_push_clip(g, view.area);
    self->watching |= rail_tour_is_running(&view.player);

    stack *tool = &self->stacks[player];
    bool crowded = self->panel.open && view.area.width < NARROW_AREA;
    bool minimap_in_way = self->panel.open && play_modes[view.player.mode].follows_body;
    /* The rig preview and the stack draw the same picture; where only one fits, the stack shows. */
    bool previewed = panel_shows_preview(&self->panel) && self->panel.editor.player == player &&
                     !(crowded && tool->open);
    if (self->panel.open && self->panel.editor.player == player)
        panel_outline_region(&self->panel, &view);
    if (tool->open) {
        stack_overlay(&view);
        stack_card(tool, &view);
    } else if (view.player.explanation->demonstration == DEMONSTRATE_FRAMING) {
        stack_guides(&view);
    }
    if (previewed)
        panel_preview(&self->panel, &view, tool->open);
    hud_show(&view, &self->relief,
             (hud_parts){.shortcuts = !tool->open && !previewed && !self->has_timeline && !crowded,
                         .minimap = !crowded && !minimap_in_way,
                         .playable = !self->has_timeline,
                         .joining = player > 0 && !self->input.joined[player] &&
                                    frame->status.live && !self->has_timeline});
    gui_restore_clip(g, clip);
    gui_leave(g, outer);
}

/* In a narrow window the panel would hide part of the car or the hero. A smaller viewport would
 * change the framing that is being tuned, so the picture moves aside instead. The top-down view
 * stays, since the pointer must match it. */
static void slide_picture(ui *self, const ui_frame *frame, ui_rect room, bool stays)
{
    const ui_model *model = frame->model;
    float step = SLIDE_SPEED * (float)(model->clock - self->slide_clock);
    self->slide_clock = model->clock;
    if (!self->panel.open || stays || frame->report.player_count > 1) {
        self->slide = 0;
        return;
    }
    float excess = fmaxf(rect_center(frame->g->window).x - SUBJECT_LIMIT * room.width, 0);
    bool follows = play_modes[game_player(model->game, 0).mode].follows_body;
    self->slide = move_toward(self->slide, follows ? excess : 0, step);
}

/* From back to front. */
static void layers_under_menu(ui *self, const ui_frame *frame)
{
    const ui_model *model = frame->model;
    const runner_comparison *compared = model->runner ? runner_compared(model->runner) : NULL;
    gui *g = frame->g;
    ui_rect room = g->window;
    ui_rect panel_bounds = panel_place(&self->panel, frame, &room);
    ui_rect timeline_bounds =
        self->has_timeline ? cut_bottom(&room, TIMELINE_HEIGHT) : (ui_rect){0};
    ui_rect tour_bounds = model->tour ? tour_place_bar(frame, &room) : (ui_rect){0};
    bool watches_tour = model->tour && !model->tour->played;
    self->watching = watches_tour;

    bool edits_scene = panel_edits_scene(&self->panel, frame);
    self->panel.scene.picture = self->panel.scene.inset = (ui_picture){0};
    slide_picture(self, frame, room, compared || edits_scene || watches_tour);
    self->pictures = (picture_pair){0};
    if (compared) {
        vt_viewport shape = game_player(frame->sim, self->panel.editor.player).viewport;
        self->pictures =
            comparison_sheet(frame, room, fmaxf(shape.width, 1) / fmaxf(shape.height, 1), compared);
    } else if (watches_tour) {
        self->pictures = tour_pictures(frame, &self->tour_plot, room);
    } else if (edits_scene) {
        scene_overlay(&self->panel.scene, &self->panel.editor, room,
                      &self->input.held[command_player_index(&self->input.pointer)]);
    } else {
        for (int player = 0; player < frame->report.player_count; player++)
            player_layer(self, frame, player, room);
        if (frame->report.player_count > 1)
            paint_fill(g, rect_around(rect_center(g->window), 3, g->window.height), 0, COLOR_SHEET);
    }

    if (self->has_timeline)
        timeline_bar(frame, timeline_bounds, !self->panel.open);
    bool for_pad = false;
    for (int player = 0; player < GAME_MAX_PLAYERS; player++)
        for_pad |= self->input.held[player].using_pad;
    if (model->tour)
        tour_bar(frame, tour_bounds, for_pad, self->panel.open);
    status_marks(frame, room);
    /* A selection's card takes the invitation's place, and so does a minimap in split screen. */
    if (model->invites && !self->panel.open && !self->has_timeline && !self->watching &&
        game_player(frame->sim, 0).selected_count == 0 && frame->report.player_count == 1)
        tour_invitation(frame, &room);
    if (self->panel.open)
        panel_show(&self->panel, frame, panel_bounds);
    bool had_offer = self->has_offer;
    bool recovers = model->presets.recovered_edits > 0;
    self->has_offer = recovers || (model->private_preset && !frame->status.recording);
    if (recovers)
        recovery_offer(frame, room, !had_offer);
    else if (model->private_preset)
        private_preset_offer(frame, room, self->has_offer && !had_offer);
    notices_show(&self->notices, g, room);
}

static void change_panel_for_tour(ui *self, const guided_tour *guide)
{
    size_t scene = guide ? 1 + 2 * guide->stop + (guide->played != NULL) : 0;
    if (scene == self->tour_scene)
        return;
    bool stays_open = self->tour_scene != 0 && self->panel.open;
    if (self->tour_scene == 0)
        self->waiting_panel = self->panel;
    else
        panel_free(&self->panel);
    self->panel = guide ? (panel){.open = stays_open} : self->waiting_panel;
    if (!guide)
        self->waiting_panel = (panel){0};
    self->tour_scene = scene;
    self->g.focus = self->g.editing = 0;
}

ui_model ui_model_of_tour(const ui_model *base, const guided_tour *guide)
{
    return (ui_model){base->width,
                      base->height,
                      base->clock,
                      tour_game(guide, TOUR_ON),
                      .mouse_captured = base->mouse_captured,
                      .shrink = base->shrink,
                      .in_browser = base->in_browser,
                      .tour = guide};
}

void ui_pass(ui *self, const ui_model *model, gui_input input)
{
    action_request requested = {0};
    const ui_frame frame = {
        &self->g,    model,      model->game, game_get_report(model->game), model_status(model),
        &self->host, &self->out, &requested};
    self->has_timeline = frame.status.has_timeline;
    change_panel_for_tour(self, model->tour);
    bool own_play = !self->has_timeline && !model->tour;
    for (int player = 0; own_play && player < frame.report.player_count; player++) {
        play_mode mode = game_player(frame.sim, player).mode;
        /* A recording, or a reloaded map, starts the clock again. */
        if (mode != self->mode_periods[player].mode ||
            frame.status.time < self->mode_periods[player].since)
            self->mode_periods[player] = (mode_period){mode, frame.status.time};
    }

    gui_begin(&self->g, (vt_vec2){model->width, model->height},
              model->shrink > 0 ? model->shrink : 1, model->clock, &input);
    /* An open menu has all of the input. */
    bool modal = menu_is_open(&self->menu);
    if (modal)
        self->g.input = (gui_input){0};
    layers_under_menu(self, &frame);
    if (modal)
        self->g.input = input;
    menu_show(&self->menu, &frame);
    gui_show_tooltip(&self->g);
    gui_end(&self->g);
    if (requested.made)
        ui_perform(self, model, requested.which, requested.player);
}

const draw_list *ui_draw(ui *self, const ui_model *model)
{
    ui_pass(self, model, (gui_input){0});
    /* A scrolled list knows its height, and so its card's, only after it has been laid out. */
    if (self->g.unsettled)
        ui_pass(self, model, (gui_input){0});
    outbox_deliver(&self->out, NULL);
    return &self->g.list;
}

static ui_picture in_pixels(const ui *self, ui_picture shown)
{
    return (ui_picture){rect_scaled(shown.area, self->g.scale), shown.view};
}

ui_state ui_state_of(const ui *self)
{
    static const ui_picture none;
    bool menu_open = menu_is_open(&self->menu);
    return (ui_state){
        .menu_open = menu_open,
        .wants_pointer = menu_open || self->panel.open || self->has_timeline || self->has_offer ||
                         self->watching,
        .text_field = self->g.editing,
        .text_area = rect_scaled(self->g.edit_area, self->g.scale),
        .panel_open = self->panel.open,
        .tuned_player = self->panel.editor.player,
        .old_picture = rect_scaled(self->pictures.before, self->g.scale),
        .new_picture = rect_scaled(self->pictures.after, self->g.scale),
        .slide = self->slide * self->g.scale,
        .free_picture = in_pixels(self, self->panel.scene.picture),
        .inset = in_pixels(self, menu_open ? none : self->panel.scene.inset),
    };
}

bool ui_find(const ui *self, const char *name, ui_rect *bounds)
{
    const gui_layout *layout = &self->g.last_layout;
    for (size_t i = 0; i < layout->count; i++) {
        if (strcmp(layout->names.text + layout->widgets[i].name, name) == 0) {
            *bounds = rect_scaled(layout->widgets[i].shown, self->g.scale);
            return !rect_is_empty(*bounds);
        }
    }
    return false;
}
