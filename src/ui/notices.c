/* Messages about the program rather than the game. */
#include "ui/interface.h"

#include "math/vector.h"

#include <string.h>

#define NOTICE_SECONDS 4.0f
#define ERROR_SECONDS 10.0f
#define FADE_SECONDS 0.3f
#define NOTICE_WIDTH 520.0f
#define OFFER_WIDTH 340.0f
#define INVITATION_HEIGHT 40.0f

static void add_notice(notices *list, const char *text, bool is_error)
{
    notice next = {gui_format("%s", text), is_error};
    /* A repeat of the latest notice only restarts its time. */
    if (strcmp(list->items[0].words.text, next.words.text) != 0)
        memmove(list->items + 1, list->items, (MAX_NOTICES - 1) * sizeof *list->items);
    list->items[0] = next;
}

void ui_notice(ui *self, const char *text)
{
    add_notice(&self->notices, text, false);
}

void ui_error(ui *self, const char *text)
{
    add_notice(&self->notices, text, true);
}

void ui_withdraw_errors(ui *self)
{
    notices *list = &self->notices;
    for (notice *item = list->items; item < list->items + MAX_NOTICES; item++)
        if (item->is_error)
            *item = (notice){0};
}

void notices_show(notices *list, gui *g, ui_rect room)
{
    cut_bottom(&room, CONTROLS_ROOM);
    for (notice *item = list->items; item < list->items + MAX_NOTICES; item++) {
        if (!item->shown)
            item->since = g->clock;
        item->shown = true;
        float age = (float)(g->clock - item->since);
        g->opacity = ramp((item->is_error ? ERROR_SECONDS : NOTICE_SECONDS) - age, 0, FADE_SECONDS);
        if (g->opacity > 0 && item->words.text[0]) {
            const char *text = item->words.text;
            float width = fminf(text_width(g, TEXT_BODY, text) + 1,
                                fminf(NOTICE_WIDTH, room.width - 4 * MARGIN));
            float height = paragraph_height(g, width, TEXT_BODY, text);
            ui_rect inside =
                rect_around(rect_center(cut_bottom(&room, height + 22)), width, height);
            ui_rect box = rect_inset(inside, -14, -8);
            paint_fill(g, box, CARD_RADIUS, COLOR_SHEET);
            paint_outline(g, box, CARD_RADIUS, 1, item->is_error ? COLOR_BAD : COLOR_HOVER);
            paint_paragraph(g, &inside, TEXT_BODY, text);
        }
    }
    g->opacity = 1;
}

static void status_mark(gui *g, ui_rect room, const char *name, ui_color color, const char *text)
{
    float width = fminf(text_width(g, TEXT_BODY, text) + 40, room.width - 2 * MARGIN);
    ui_rect bounds = {room.x + MARGIN, rect_bottom(room) - MARGIN - 28, width, 28};
    /* Beside a card that is as tall as the window, such as the camera stack. */
    while (gui_rise_clear(g, bounds).y < room.y && rect_right(bounds) < rect_right(room) - MARGIN)
        bounds.x += MARGIN;
    bounds = gui_rise_clear(g, bounds);
    gui_card(g, name, bounds, COLOR_CARD);
    paint_disc(g, rect_center(cut_left(&bounds, 28)), 5, color);
    paint_text(g, bounds, TEXT_BODY, text);
}

void status_marks(const ui_frame *frame, ui_rect room)
{
    gui *g = frame->g;
    const ui_network *network = &frame->model->network;
    runner_status status = frame->status;
    if (status.recording) {
        gui_text text = gui_format("Recording %s", clock_text(status.recorded_seconds, false).text);
        if (status.marked_shots > 0)
            text = gui_format("%s, %d marked", text.text, status.marked_shots);
        status_mark(g, room, "recording", faded(COLOR_BAD, fmod(g->clock, 1.2) < 0.8 ? 1 : 0.35f),
                    text.text);
    }
    if (network->status)
        status_mark(g, room, "network", network->lost ? COLOR_BAD : COLOR_GOOD, network->status);
}

void tour_invitation(const ui_frame *frame, ui_rect *room)
{
    gui *g = frame->g;
    const char *label = "New here? Watch the tour";
    const text_style style = tinted(TEXT_TITLE, COLOR_ON_ACCENT);
    vt_vec2 center = rect_center(cut_bottom(room, INVITATION_HEIGHT + GAP));
    center.y -= CONTROLS_ROOM;
    ui_rect bounds = rect_around(center, text_width(g, style, label) + 64, INVITATION_HEIGHT);
    paint_fill(g, rect_inset(bounds, -3, -3), WIDGET_RADIUS + 3, COLOR_CARD);
    if (gui_button_face(g, "invitation", bounds, BUTTON_CHOSEN).clicked)
        outbox_tour(frame->out, (tour_request){TOUR_GO_TO});
    paint_icon(g, ICON_PLAY, rect_center(cut_left(&bounds, 44)), COLOR_ON_ACCENT);
    paint_text(g, bounds, style, label);
}

void recovery_offer(const ui_frame *frame, ui_rect room, bool fresh)
{
    gui *g = frame->g;
    size_t count = frame->model->presets.recovered_edits;
    gui_begin_group(g, "recovery");
    gui_confine_focus(g);
    if (fresh)
        g->focus = gui_id_of(g, "Restore");
    ui_rect bounds = rect_around(rect_at(room, 0.5f, 0.6f), OFFER_WIDTH, 106);
    ui_rect inside = gui_card(g, "card", bounds, COLOR_SHEET);
    paint_text(g, cut_top(&inside, 22), TEXT_TITLE, "Carry on tuning?");
    ui_rect buttons = cut_bottom(&inside, ROW_HEIGHT + 2);
    paint_text(
        g, inside, tinted(TEXT_BODY, COLOR_MUTED),
        gui_format("You left %zu unsaved %s last time.", count, count == 1 ? "change" : "changes")
            .text);
    if (gui_button(g, "Restore", rect_column(buttons, 0, 2, GAP), BUTTON_CHOSEN))
        outbox_ask(frame->out, UI_RESTORE_EDITS);
    if (gui_button(g, "Discard", rect_column(buttons, 1, 2, GAP), BUTTON_PLAIN))
        outbox_ask(frame->out, UI_DISCARD_EDITS);
    gui_end_group(g);
}

void private_preset_offer(const ui_frame *frame, ui_rect room, bool fresh)
{
    gui *g = frame->g;
    gui_text text = gui_format("The capture uses %s from your own folder, so its check would be "
                               "broken on any other machine.",
                               frame->model->private_preset);
    float height = 84 + paragraph_height(g, OFFER_WIDTH - 2 * PADDING, TEXT_BODY, text.text);
    ui_rect bounds = rect_around(rect_at(room, 0.5f, 0.6f), OFFER_WIDTH, height);
    gui_begin_group(g, "private_preset");
    if (frame->status.recording) {
        bounds.x = room.x + MARGIN;
        bounds.y = rect_bottom(room) - MARGIN - height;
        bounds = gui_rise_clear(g, bounds);
    } else {
        gui_confine_focus(g);
    }
    if (fresh)
        g->focus = gui_id_of(g, "Save beside it");
    ui_rect inside = gui_card(g, "card", bounds, COLOR_SHEET);
    paint_text(g, cut_top(&inside, 26), TEXT_TITLE, "Keep the preset with the capture?");
    ui_rect buttons = cut_bottom(&inside, ROW_HEIGHT + 2);
    paint_paragraph(g, &inside, tinted(TEXT_BODY, COLOR_MUTED), text.text);
    if (gui_button(g, "Save beside it", rect_column(buttons, 0, 2, GAP), BUTTON_CHOSEN))
        outbox_ask(frame->out, UI_SAVE_BESIDE_CAPTURE);
    if (gui_button(g, "Leave it", rect_column(buttons, 1, 2, GAP), BUTTON_PLAIN))
        outbox_ask(frame->out, UI_LEAVE_PRESET);
    gui_end_group(g);
}

const draw_list *ui_draw_loading(ui *self, vt_vec2 window, const char *name, float progress)
{
    gui *g = &self->g;
    gui_begin(g, window, 1, 0, &(gui_input){0});
    paint_fill(g, g->window, 0, COLOR_BACKDROP);
    ui_rect bounds = rect_around(rect_center(g->window), OFFER_WIDTH, 40);
    paint_text(g, cut_top(&bounds, 24), TEXT_BODY,
               gui_format("Opening %s: %d%%", name, (int)(100 * progress)).text);
    ui_rect bar = cut_bottom(&bounds, 6);
    paint_fill(g, bar, 3, COLOR_RAISED);
    bar.width *= progress;
    paint_fill(g, bar, 3, COLOR_ACCENT);
    gui_end(g);
    return &g->list;
}
