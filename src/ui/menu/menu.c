#include "ui/menu/menu.h"

#include "game/feature.h"
#include "runner/styles.h"
#include "text/file.h"
#include "ui/hud/hud.h"
#include "ui/labels.h"

#define MAIN_WIDTH 320.0f
#define MENU_HEIGHT 482.0f
#define LIVE_COLUMN 300.0f
#define STYLE_COLUMN 250.0f
#define STYLE_HEIGHT 50.0f
#define ITEM_HEIGHT 34.0f

enum {
    MAIN_ITEM_COUNT = 11
};

void menu_back(menu *self)
{
    *self = (menu){self->behind, MENU_CLOSED, self->player, true};
}

void menu_toggle(menu *self, menu_page page, int player)
{
    if (self->page == page || (page == MENU_MAIN && menu_is_open(self)))
        menu_back(self);
    else
        *self = (menu){page, self->page, player, true};
}

/* A line of the menu, with the key that does the same. It moves `line` down by its height. */
static bool item(const hud_view *view, ui_rect *line, const char *label, action key, bool enabled)
{
    gui *g = view->g;
    ui_rect bounds = rect_inset(*line, 0, 2);
    line->y += line->height;
    bool clicked =
        gui_button_face(g, label, bounds, enabled ? BUTTON_PLAIN : BUTTON_DISABLED).clicked;
    ui_rect words = rect_inset(bounds, PADDING, 0);
    paint_word(g, &words, tinted(TEXT_BODY, enabled ? COLOR_TEXT : COLOR_FAINT), label);
    paint_text(g, words, aligned(TEXT_SMALL, ALIGN_RIGHT),
               action_label(view->frame->host, &view->player, key).text);
    return clicked;
}

static void action_item(const hud_view *view, ui_rect *line, const char *label, action which,
                        bool enabled)
{
    if (item(view, line, label, which, enabled))
        request_action(view->frame, which, view->index);
}

static void main_items(menu *self, const hud_view *view, ui_rect column)
{
    const runner_status *status = &view->frame->status;
    bool reviewing = status->live && status->has_timeline;
    /* The lines fill the column, so that a held stick finds no other column's button below Quit. */
    ui_rect line = cut_top(&column, column.height / MAIN_ITEM_COUNT);
    action_item(view, &line, "Resume", ACTION_MENU, true);
    action_item(view, &line, "Help", ACTION_HELP, true);
    action_item(view, &line, "Tuning panel", ACTION_PANEL, true);
    action_item(view, &line, "Camera stack", ACTION_STACK, true);
    bool in_browser = view->frame->model->in_browser;
    if (status->live || !status->has_timeline || !in_browser)
        action_item(view, &line, reviewing ? "Back to live" : "Review recent play", ACTION_REVIEW,
                    status->live);
    else if (item(view, &line, "Back to live", ACTION_COUNT, true))
        outbox_ask(view->frame->out, UI_LEAVE_REPLAY);
    action_item(view, &line, status->recording ? "Stop recording" : "Record", ACTION_RECORD,
                status->live && !reviewing);
    action_item(view, &line, "Mark a shot", ACTION_MARK_SHOT, status->recording);
    action_item(view, &line, "Full screen", ACTION_FULL_SCREEN, true);
    if (item(view, &line, "Screenshot", ACTION_SCREENSHOT, true)) {
        request_action(view->frame, ACTION_SCREENSHOT, view->index);
        self->page = MENU_CLOSED;
    }
    bool touring = rail_tour_is_running(&view->player);
    if (item(view, &line, touring ? "End tour" : "Guided tour", ACTION_COUNT,
             !status->has_timeline && tour_can_start(view))) {
        if (touring)
            hud_send(view, (command){COMMAND_RAIL_END});
        else
            tour_start(view);
        self->page = MENU_CLOSED;
    }
    if (item(view, &line, in_browser ? "Files and links" : "Quit", ACTION_COUNT, true))
        outbox_ask(view->frame->out, in_browser ? UI_SHOW_FILES : UI_QUIT);
}

/* Each press steps an option toward its gentlest, and from there back to no effect. */
static void comfort_line(const hud_view *view, ui_rect line)
{
    const vt_comfort_settings *now = &vt_pipeline_comfort(view->player.pipeline)->settings;
    float limit = now->max_turn_rate;
    gui_text motion = gui_format("Motion: %d %%", (int)roundf(100 * now->motion));
    gui_text turning = limit > 0 ? gui_format("Auto turn: %d\xC2\xB0/s", (int)roundf(limit))
                                 : gui_format("Auto turn: free");
    command cmd = {0};
    if (gui_labelled_button(view->g, "Motion", motion.text, rect_column(line, 0, 2, GAP),
                            BUTTON_PLAIN)) {
        cmd = command_named(COMMAND_SET, "comfort.motion");
        cmd.text = now->motion > 0.5f ? "0.5" : now->motion > 0 ? "0" : "1";
    }
    if (gui_labelled_button(view->g, "Auto turn", turning.text, rect_column(line, 1, 2, GAP),
                            BUTTON_PLAIN)) {
        cmd = command_named(COMMAND_SET, "comfort.max_turn_rate");
        cmd.text = limit == 0 || limit > 120 ? "120" : limit > 60 ? "60" : "0";
    }
    if (cmd.text)
        hud_send(view, cmd);
}

/* A map opens behind the menu, so that a second click can pick a style for it. */
static void map_choice(const menu *self, const ui_frame *frame, ui_rect *column)
{
    const ui_model *model = frame->model;
    const char *labels[MENU_MAP_COUNT + 2] = {NULL};
    int chosen = MENU_MAP_COUNT;
    bool lists_first = !model->first_map;
    for (int i = 0; i < MENU_MAP_COUNT; i++) {
        labels[i] = menu_maps[i].label;
        chosen = model->map && vt_text_is(model->map, menu_maps[i].name) ? i : chosen;
        lists_first = lists_first || vt_text_is(model->first_map, menu_maps[i].name);
    }
    labels[MENU_MAP_COUNT] = lists_first ? NULL : vt_path_name(model->first_map);
    int clicked = gui_choice(frame->g, column, labels, chosen);
    if (clicked >= 0 && clicked != chosen)
        outbox_request(frame->out, (ui_request){UI_OPEN_MAP, self->player,
                                                .index = clicked < MENU_MAP_COUNT ? clicked : -1});
}

static void style_choice(menu *self, const ui_frame *frame, ui_rect column)
{
    static const camera_style own = {NULL, "Map's own", "The cameras that it comes with"};
    gui *g = frame->g;
    const char *current = frame->model->presets.current;
    for (int i = -1; i < STYLE_COUNT; i++) {
        const camera_style *style = i < 0 ? &own : &camera_styles[i];
        bool chosen = i < 0 ? !current : current && vt_text_is(current, style->preset);
        ui_rect bounds = rect_inset(cut_top(&column, STYLE_HEIGHT), 0, 2);
        if (gui_button_face(g, style->label, bounds, chosen ? BUTTON_CHOSEN : BUTTON_PLAIN)
                .clicked) {
            outbox_request(frame->out, (ui_request){UI_PLAY_STYLE, self->player, .index = i});
            self->page = MENU_CLOSED;
        }
        ui_rect lines = rect_inset(bounds, PADDING, 4);
        paint_text(g, cut_top(&lines, 21),
                   chosen ? tinted(TEXT_STRONG, COLOR_ON_ACCENT) : TEXT_BODY, style->label);
        paint_text(g, lines, chosen ? tinted(TEXT_SMALL, COLOR_ON_ACCENT) : TEXT_SMALL,
                   style->summary);
    }
}

static void main_page(menu *self, const ui_frame *frame)
{
    gui *g = frame->g;
    hud_view view = hud_view_of(frame, self->player, g->window);
    bool live = !frame->status.has_timeline;
    ui_rect bounds = rect_around(rect_center(g->window),
                                 MAIN_WIDTH + (live ? LIVE_COLUMN + STYLE_COLUMN : 0), MENU_HEIGHT);
    ui_rect inside = rect_inset(gui_card(g, "card", bounds, COLOR_SHEET), 8, 6);
    ui_rect title = cut_top(&inside, 34);
    cut_top(&inside, 8);
    paint_word(g, &title, tinted(TEXT_TITLE, COLOR_ACCENT), "Vantage");
    bool shared = frame->report.player_count > 1;
    paint_text(g, title, aligned(tinted(TEXT_BODY, COLOR_MUTED), ALIGN_RIGHT),
               shared ? gui_format("Paused by player %d", self->player + 1).text : "Paused");

    ui_rect styles = cut_right(&inside, live ? STYLE_COLUMN : 0);
    ui_rect middle = cut_right(&inside, live ? LIVE_COLUMN : 0);
    cut_left(&middle, 20);
    cut_left(&styles, 20);
    if (self->fresh)
        g->focus = gui_id_of(g, "Resume");
    self->fresh = false;
    main_items(self, &view, inside);
    if (!live)
        return;

    gui_heading(g, &styles, "Map");
    map_choice(self, frame, &styles);
    gui_heading(g, &styles, "Camera style");
    style_choice(self, frame, styles);

    /* The controls and the bookmarks, which a gamepad can reach only here. */
    gui_heading(g, &middle, "Controls");
    ui_rect line = {0};
    for (size_t slot = 0; slot < FEATURE_COUNT; slot++) {
        if (slot % 2 == 0)
            line = rect_inset(cut_top(&middle, 60), 0, 3);
        hud_control(frame, self->player, slot, rect_column(line, (int)(slot % 2), 2, GAP));
    }
    if (gui_button(g, "Bookmarks", rect_column(line, 1, 2, GAP),
                   view.player.mode == MODE_TOPDOWN ? BUTTON_PLAIN : BUTTON_DISABLED))
        request_action(frame, ACTION_BOOKMARKS, self->player);
    gui_heading(g, &middle, "Comfort");
    comfort_line(&view, rect_inset(cut_top(&middle, ITEM_HEIGHT), 0, 2));
}

void menu_show(menu *self, const ui_frame *frame)
{
    static const char *const names[] = {
        [MENU_MAIN] = "menu", [MENU_HELP] = "help", [MENU_BOOKMARKS] = "bookmarks"};
    gui *g = frame->g;
    if (!menu_is_open(self))
        return;
    if (self->player >= frame->report.player_count)
        self->player = 0;
    gui_begin_group(g, names[self->page]);
    gui_confine_focus(g);
    gui_claim(g, "shade", g->window, GUI_CARD);
    paint_fill(g, g->window, 0, COLOR_SHADE);
    if (self->page == MENU_HELP)
        help_show(self, frame);
    else if (self->page == MENU_BOOKMARKS)
        bookmarks_show(self, frame);
    else
        main_page(self, frame);
    gui_end_group(g);
}
