#include "ui/hud/hud.h"

#include "game/feature.h"
#include "math/vector.h"
#include "ui/labels.h"

#include <string.h>

#define CARD_WIDTH 218.0f
#define CONTROL_WIDTH 124.0f
#define CONTROL_HEIGHT 44.0f
#define EXPLANATION_WIDTH 390.0f
#define SLIDE_SECONDS 0.3f
#define SHORTCUT_HEIGHT 20.0f
#define CARD_BUTTONS_HEIGHT (2 * (ROW_HEIGHT + GAP + 8) + 2 * (ROW_HEIGHT + GAP))

enum {
    UPPER_CONTROLS = 4
};

/* A long label gets a wider button. */
static float button_weight(play_mode mode)
{
    return strlen(play_modes[mode].label) > 5 ? 11 : 7;
}

static void mode_buttons(const hud_view *view, ui_rect line)
{
    gui *g = view->g;
    float weights = 0;
    for (play_mode mode = 0; mode < MODE_RAIL; mode++)
        weights += button_weight(mode);
    float spare = line.width - 3 * (MODE_RAIL - 1);
    for (play_mode mode = 0; mode < MODE_RAIL; mode++) {
        const play_mode_info *info = &play_modes[mode];
        button_look look = mode == view->player.mode ? BUTTON_CHOSEN : BUTTON_PLAIN;
        if (info->follows_body && !world_first_body(view->world, info->body))
            look = BUTTON_DISABLED;
        if (gui_labelled_button(g, gui_format("mode/%s", info->label).text, info->label,
                                cut_left(&line, spare * (button_weight(mode) / weights)), look))
            hud_send(view, (command){COMMAND_MODE, .code = (int)mode});
        cut_left(&line, 3);
    }
}

/* A control of the shortcut card: its label, its key, and a button. Returns the button's bounds. */
static ui_rect card_control(const hud_view *view, ui_rect line, const feature *control, action key)
{
    gui *g = view->g;
    ui_rect caption = rect_inset(cut_left(&line, 88), 4, 0);
    paint_word(g, &caption, TEXT_BODY, control->label);
    paint_text(g, caption, aligned(tinted(TEXT_SMALL, COLOR_FAINT), ALIGN_RIGHT),
               action_label(view->frame->host, &view->player, key).text);
    if (gui_button_face(g, gui_format("control/%s", control->label).text, line, BUTTON_PLAIN)
            .clicked)
        hud_send(view, control->next);
    gui_tooltip(g, control->explanation);
    return line;
}

static void corner_control(const hud_view *view, ui_rect line)
{
    feature control = game_feature(view->frame->sim, view->index, FEATURE_CORNER);
    paint_text(view->g, card_control(view, line, &control, ACTION_CONTROL_9),
               aligned(tinted(TEXT_STRONG, control.on ? COLOR_ACCENT : COLOR_TEXT), ALIGN_CENTER),
               control.value);
}

/* Shows both of its values, so that the player knows that there is something to compare. */
static void walls_switch(const hud_view *view, ui_rect line)
{
    static const char *const values[] = {"Snap", "Avoid"};
    gui *g = view->g;
    feature control = game_feature(view->frame->sim, view->index, FEATURE_WALLS);
    line = card_control(view, line, &control, ACTION_CONTROL_8);
    for (int i = 0; i < 2; i++) {
        ui_rect half = rect_column(line, i, 2, 0);
        bool chosen = strcmp(control.value, values[i]) == 0;
        if (chosen)
            paint_fill(g, half, WIDGET_RADIUS, COLOR_ACCENT);
        paint_text(g, half,
                   aligned(tinted(TEXT_BODY, chosen ? COLOR_ON_ACCENT : COLOR_TEXT), ALIGN_CENTER),
                   values[i]);
    }
}

static bool is_essential(const hud_view *view, const shortcut *item)
{
    action which = item->first_action;
    if (which == ACTION_MENU)
        return view->frame->model->mouse_captured || view->player.devices->using_pad;
    if (item->context == CONTEXT_GLOBAL)
        return which == ACTION_NEXT_MODE || which == ACTION_HELP || which == ACTION_PANEL;
    if (item->context == CONTEXT_VIEWS) /* the selection's card shows the keys for tracking */
        return which == ACTION_BOOKMARKS;
    return which != ACTION_ADD_TO_SELECTION && which != ACTION_RECALL_1 && which != ACTION_SAVE_1;
}

/* Drops the last shortcuts until the card fits, and returns the new count. Help lists them all. */
static size_t shorten(const hud_view *view, shortcut *items, size_t count)
{
    float room = hud_corner_height(view, CARD_WIDTH) - CARD_BUTTONS_HEIGHT;
    for (size_t i = count; i > 0 && SHORTCUT_HEIGHT * (float)count > room; i--) {
        if (items[i - 1].first_action == ACTION_HELP || items[i - 1].first_action == ACTION_MENU)
            continue;
        memmove(&items[i - 1], &items[i], (count - i) * sizeof *items);
        count--;
    }
    return count;
}

static void shortcut_card(const hud_view *view)
{
    gui *g = view->g;
    shortcut_list list;
    shortcuts_gather(&list, view->player.bindings,
                     view->player.contexts & ~play_modes[view->player.mode].extra_contexts,
                     view->player.devices->using_pad);
    size_t count = 0;
    for (size_t i = 0; i < list.count; i++)
        if (is_essential(view, &list.items[i]))
            list.items[count++] = list.items[i];
    count = shorten(view, list.items, count);

    float height = CARD_BUTTONS_HEIGHT + SHORTCUT_HEIGHT * (float)count;
    ui_rect bounds = {view->area.x + MARGIN, view->area.y + MARGIN, CARD_WIDTH, height};
    ui_rect inside = rect_inset(gui_card(g, "shortcuts", bounds, COLOR_CARD), -4, -4);
    mode_buttons(view, cut_top(&inside, ROW_HEIGHT));
    cut_top(&inside, GAP);
    walls_switch(view, cut_top(&inside, ROW_HEIGHT));
    cut_top(&inside, GAP);
    corner_control(view, cut_top(&inside, ROW_HEIGHT));

    ui_rect tools = cut_bottom(&inside, ROW_HEIGHT);
    if (gui_icon_button(g, "menu", ICON_MENU, cut_right(&tools, 32), BUTTON_PLAIN))
        request_action(view->frame, ACTION_MENU, view->index);
    cut_right(&tools, 3);
    if (gui_labelled_button(g, "tune", "Tune", cut_right(&tools, 54), BUTTON_PLAIN))
        request_action(view->frame, ACTION_PANEL, view->index);
    cut_right(&tools, 3);
    if (gui_labelled_button(g, "tour", "Guided tour", tools,
                            tour_can_start(view) ? BUTTON_PLAIN : BUTTON_DISABLED))
        tour_start(view);

    inside = rect_inset(inside, 2, GAP);
    for (shortcut *item = list.items; item < list.items + count; item++) {
        if (item->first_action == ACTION_MENU && !view->player.devices->using_pad)
            item->label = "Free the mouse";
        shortcut_paint(view->frame, cut_top(&inside, SHORTCUT_HEIGHT), item);
    }
}

void hud_control(const ui_frame *frame, int player, size_t slot, ui_rect bounds)
{
    gui *g = frame->g;
    feature control = game_feature(frame->sim, player, slot);
    gui_text name = gui_format("control/%s", control.label);
    if (gui_button_face(g, name.text, bounds, BUTTON_QUIET).clicked)
        outbox_command(frame->out, player, control.next);
    gui_tooltip(g, control.explanation);
    paint_outline(g, bounds, WIDGET_RADIUS, 1, COLOR_EDGE);

    player_report report = game_player(frame->sim, player);
    /* A rule may have put another rig in place of the chosen one. */
    const char *rig = vt_rig_name(report.rig);
    if (control.next.kind == COMMAND_RIG && !vt_text_is(control.value, rig)) {
        control.label = "Rig, automatic";
        vt_text_copy(control.value, sizeof control.value, name_as_words(rig).text);
    }
    gui_text key = action_label(frame->host, &report, (action)(ACTION_CONTROL_1 + (int)slot));
    ui_rect inside = rect_inset(bounds, 9, 5);
    ui_rect caption = cut_top(&inside, inside.height * 0.46f);
    paint_word(g, &caption, TEXT_SMALL, control.label);
    if (caption.width >= text_width(g, TEXT_SMALL, key.text))
        paint_text(g, caption, aligned(tinted(TEXT_SMALL, COLOR_FAINT), ALIGN_RIGHT), key.text);
    paint_text(g, inside, tinted(TEXT_STRONG, control.on ? COLOR_ACCENT : COLOR_TEXT),
               control.value);
}

static void controls(const hud_view *view)
{
    float step = fminf(CONTROL_WIDTH + GAP, (view->area.width - 2 * MARGIN + GAP) / UPPER_CONTROLS);
    for (size_t slot = 0; slot < MODE_FEATURE_COUNT; slot++) {
        bool upper = slot < UPPER_CONTROLS;
        float place = upper ? (float)slot - 1.5f : (float)(slot - UPPER_CONTROLS) - 1;
        vt_vec2 center = {rect_center(view->area).x + place * step,
                          rect_bottom(view->area) - MARGIN - CONTROL_HEIGHT / 2 -
                              (upper ? CONTROL_HEIGHT + GAP : 0)};
        ui_rect bounds = rect_around(center, step - GAP, CONTROL_HEIGHT);
        paint_fill(view->g, bounds, WIDGET_RADIUS, COLOR_CARD);
        hud_control(view->frame, view->index, slot, bounds);
    }
}

/* At the top right, unless a tool already has that corner. */
static void explanation_card(const hud_view *view, const explanation *hint)
{
    gui *g = view->g;
    float arrived = hint->replaced ? 1 : ramp(hint->age, 0, SLIDE_SECONDS);
    float shown = ease_in_out(fminf(arrived, ramp(hint->duration - hint->age, 0, SLIDE_SECONDS)));
    if (!hint->text[0] || shown <= 0)
        return;
    float room = view->area.width - CARD_WIDTH - 3 * MARGIN;
    float inner = glm_clamp(room, CARD_WIDTH, EXPLANATION_WIDTH) - 2 * (PADDING + 4);
    text_style style = inner < 260 ? TEXT_BODY : TEXT_LARGE;
    float height = paragraph_height(g, inner, TEXT_TITLE, hint->title) + 4 +
                   paragraph_height(g, inner, style, hint->text);
    ui_rect bounds = rect_inset((ui_rect){0, 0, inner, height}, -PADDING - 4, -PADDING - 2);
    bounds.x = rect_right(view->area) - MARGIN - bounds.width;
    bounds.y = view->area.y + MARGIN;
    if (gui_clearance(g, bounds) < 0)
        return;
    bounds.y -= (1 - shown) * (bounds.height + MARGIN);

    ui_rect inside = rect_inset(gui_card(g, "explanation", bounds, COLOR_CARD), 4, 2);
    paint_paragraph(g, &inside, tinted(TEXT_TITLE, COLOR_ACCENT), hint->title);
    cut_top(&inside, 4);
    paint_paragraph(g, &inside, style, hint->text);
}

static void joining_card(const hud_view *view)
{
    explanation hint = {.text = "Use a gamepad, or click here for the keyboard.",
                        .duration = EXPLANATION_SECONDS,
                        .replaced = true};
    vt_text_copy(hint.title, sizeof hint.title, gui_format("Player %d", view->index + 1).text);
    explanation_card(view, &hint);
}

/* A sequence has the picture to itself, but for the way to skip it. */
static void skip_button(const hud_view *view)
{
    const vt_sequence_settings *playing =
        vt_sequence_find(view->player.settings, view->player.sequence);
    if (!playing || !playing->skippable)
        return;
    const char *label = "Move, or click here, to skip";
    ui_rect room = rect_inset(view->area, MARGIN, MARGIN);
    ui_rect line = cut_bottom(&room, ROW_HEIGHT);
    ui_rect bounds = cut_right(&line, gui_button_width(view->g, label));
    paint_fill(view->g, bounds, WIDGET_RADIUS, COLOR_CARD);
    if (gui_labelled_button(view->g, "skip", label, bounds, BUTTON_QUIET))
        hud_send(view, (command){COMMAND_SEQUENCE_END});
}

void hud_show(const hud_view *view, relief *ground, hud_parts parts)
{
    if (view->player.sequence) {
        if (parts.playable)
            skip_button(view);
        return;
    }
    world_markers(view);
    if (rail_tour_is_running(&view->player)) {
        rail_tour_card(view, parts.playable);
        return;
    }
    weight_tags(view);
    if (parts.shortcuts)
        shortcut_card(view);
    if (parts.playable) {
        controls(view);
        selection_card(view);
    }
    if (parts.joining && !view->player.explanation->text[0])
        joining_card(view);
    else
        explanation_card(view, view->player.explanation);
    if (parts.minimap)
        minimap_show(view, ground, parts.playable);
    if (parts.playable)
        exhibit_signs(view);
}
