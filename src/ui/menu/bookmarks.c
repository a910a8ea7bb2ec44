/* The page that lists a player's top-down bookmarks, and saves the view under any name. */
#include "ui/menu/menu.h"

#include "ui/labels.h"

#define PAGE_WIDTH 460.0f
#define PAGE_HEIGHT 420.0f
#define LINE_HEIGHT 34.0f
#define BUTTON_WIDTH 84.0f

static void send_bookmark(const menu *self, const ui_frame *frame, int use, const char *name)
{
    command cmd = command_named(COMMAND_BOOKMARK, name);
    cmd.code = use;
    outbox_command(frame->out, self->player, cmd);
}

/* What a view is called when no name is typed, as with a gamepad. */
static gui_text free_number(const vt_settings *settings)
{
    int number = 1;
    while (vt_bookmark_find(settings, gui_format("%d", number).text))
        number++;
    return gui_format("%d", number);
}

/* Tries the name on a copy of the settings, so that the page can show why it is refused. */
static bool save_as(menu *self, const ui_frame *frame, const player_report *player, gui_text name)
{
    for (char *c = name.text; *c; c++)
        if (*c == ' ')
            *c = '_';
    vt_view_state state = vt_topdown_capture(player->topdown);
    vt_settings *trial = vt_settings_clone(player->settings);
    self->refusal = (vt_error){0};
    bool accepted = vt_bookmark_save(trial, name.text, &state, &self->refusal) == VT_OK;
    vt_settings_destroy(trial);
    if (accepted)
        send_bookmark(self, frame, BOOKMARK_SAVE, name.text);
    return accepted;
}

static void save_line(menu *self, const ui_frame *frame, const player_report *player, ui_rect line)
{
    gui *g = frame->g;
    ui_rect button = cut_right(&line, 2 * BUTTON_WIDTH + GAP);
    cut_right(&line, GAP);
    bool has_enter = g->input.key == GUI_KEY_ACCEPT; /* leaving the field accepts it too */
    field_event event = gui_text_field(g, "name", line, self->name.text, "Name this view");
    if (event == FIELD_CHANGED || event == FIELD_ACCEPTED)
        self->name = gui_format("%s", g->edit.text);
    gui_text name = self->name.text[0] ? self->name : free_number(player->settings);
    bool clicked = gui_labelled_button(
        g, "save", self->name.text[0] ? "Save" : gui_format("Save as %s", name.text).text, button,
        BUTTON_PLAIN);
    bool entered = event == FIELD_ACCEPTED && has_enter;
    if ((clicked || entered) && save_as(self, frame, player, name))
        self->name = (gui_text){""};
}

static void bookmark_line(menu *self, const ui_frame *frame, ui_rect line, const char *name)
{
    gui *g = frame->g;
    size_t outer = gui_enter(g, name);
    ui_rect remove = cut_right(&line, BUTTON_WIDTH);
    cut_right(&line, GAP);
    ui_rect replace = cut_right(&line, BUTTON_WIDTH);
    cut_right(&line, GAP);
    if (gui_labelled_button(g, "recall", name_as_words(name).text, line, BUTTON_PLAIN)) {
        send_bookmark(self, frame, BOOKMARK_RECALL, name);
        self->page = MENU_CLOSED;
    }
    if (gui_button(g, "Replace", replace, BUTTON_QUIET))
        send_bookmark(self, frame, BOOKMARK_SAVE, name);
    gui_tooltip(g, "Saves the present view under this name.");
    if (gui_button(g, "Remove", remove, BUTTON_QUIET))
        send_bookmark(self, frame, BOOKMARK_REMOVE, name);
    gui_leave(g, outer);
}

void bookmarks_show(menu *self, const ui_frame *frame)
{
    gui *g = frame->g;
    player_report player = game_player(frame->sim, self->player);
    if (self->fresh)
        g->focus = gui_id_of(g, "save");
    self->fresh = false;

    ui_rect bounds = rect_around(rect_center(g->window), PAGE_WIDTH, PAGE_HEIGHT);
    ui_rect inside = rect_inset(gui_card(g, "card", bounds, COLOR_SHEET), 0, GAP);
    ui_rect head = rect_inset(inside, PADDING, 0);
    ui_rect title = cut_top(&head, 30);
    if (gui_icon_button(g, "close", ICON_CLOSE, cut_right(&title, 30), BUTTON_QUIET))
        request_action(frame, ACTION_BOOKMARKS, self->player);
    paint_text(g, title, tinted(TEXT_TITLE, COLOR_ACCENT), "Bookmarks");
    paint_paragraph(g, &head, tinted(TEXT_BODY, COLOR_MUTED),
                    "Choose one to travel there. A saved preset keeps them.");
    cut_top(&head, GAP);
    save_line(self, frame, &player, rect_inset(cut_top(&head, LINE_HEIGHT), 0, 2));
    if (self->refusal.message[0])
        gui_callout(g, &head, COLOR_BAD, self->refusal.message);
    cut_top(&inside, head.y - inside.y + GAP);

    ui_rect column = gui_begin_scroll(g, "list", inside, &self->scroll);
    const char *name = NULL;
    for (size_t i = 0; (name = vt_bookmark_name_at(player.settings, i)); i++)
        bookmark_line(self, frame, rect_inset(cut_top(&column, LINE_HEIGHT), 0, 2), name);
    gui_end_scroll(g, &self->scroll, column);
}
