#include "ui/menu/menu.h"

#include "ui/labels.h"

#define HELP_WIDTH 860.0f
#define HELP_HEIGHT 564.0f
#define LINE_HEIGHT 23.0f
#define COLUMN_GAP 26.0f

static const char *const device_names[] = {"Keyboard and mouse", "Gamepad", NULL};

static const char *const timeline_notes[] = {
    "Space plays or pauses. Left and Right step a frame, and Up and Down change the speed. L "
    "loops, from I to O.",
    "A plays or pauses, and X loops. With the tuning panel closed, the d-pad steps a frame and "
    "changes the speed."};

static void shortcut_group(const menu *self, const ui_frame *frame, ui_rect *column,
                           const char *title, unsigned contexts)
{
    shortcut_list list;
    shortcuts_gather(&list, game_player(frame->sim, self->player).bindings, contexts,
                     self->help_for_pad);
    if (list.count > 0)
        gui_heading(frame->g, column, title);
    for (size_t i = 0; i < list.count; i++)
        shortcut_paint(frame, cut_top(column, LINE_HEIGHT), &list.items[i]);
}

static void note(gui *g, ui_rect *column, const char *title, const char *text)
{
    gui_heading(g, column, title);
    paint_paragraph(g, column, TEXT_SMALL, text);
}

/* Returns the column that ends lowest. */
static ui_rect shortcut_columns(const menu *self, const ui_frame *frame, ui_rect area)
{
    const play_mode_info *mode = &play_modes[self->help_mode];
    ui_rect columns[3];
    for (int i = 0; i < 3; i++)
        columns[i] = rect_column(area, i, 3, COLUMN_GAP);
    shortcut_group(self, frame, &columns[0], mode->label, mode->contexts);
    shortcut_group(self, frame, &columns[1], "Everywhere", CONTEXT_BIT(CONTEXT_GLOBAL));
    shortcut_group(self, frame, &columns[2], "Without a mouse", mode->extra_contexts);
    if (frame->report.sharing->company)
        shortcut_group(self, frame, &columns[2], "With others", CONTEXT_BIT(CONTEXT_SHARING));
    if (!mode->follows_body && !self->help_for_pad)
        note(frame->g, &columns[2], "By touch",
             "One finger drags the map on the left half and turns it on the right. Two pinch. A "
             "tap selects a unit or sends the selection.");
    if (frame->status.has_timeline)
        note(frame->g, &columns[2], "On the timeline", timeline_notes[self->help_for_pad]);
    else
        note(frame->g, &columns[2], "Making it yours",
             "The tuning panel holds every setting, these bindings too. Save a preset there, and "
             "the library gives your own game the same camera.");
    for (int i = 1; i < 3; i++)
        if (columns[i].y > columns[0].y)
            columns[0] = columns[i];
    return columns[0];
}

void help_show(menu *self, const ui_frame *frame)
{
    gui *g = frame->g;
    if (self->fresh) {
        player_report player = game_player(frame->sim, self->player);
        self->help_mode = (int)player.mode;
        self->help_for_pad = player.devices->using_pad;
        self->fresh = false;
    }
    ui_rect bounds = rect_around(rect_center(g->window), HELP_WIDTH, HELP_HEIGHT);
    ui_rect inside = rect_inset(gui_card(g, "card", bounds, COLOR_SHEET), 0, GAP);
    ui_rect head = rect_inset(cut_top(&inside, 122), PADDING, 0);
    ui_rect title = cut_top(&head, 30);
    if (gui_icon_button(g, "close", ICON_CLOSE, cut_right(&title, 30), BUTTON_QUIET))
        request_action(frame, ACTION_HELP, self->player);
    paint_text(g, title, tinted(TEXT_TITLE, COLOR_ACCENT), "How to play");
    cut_top(&head, GAP);

    ui_rect chips = cut_top(&head, ROW_HEIGHT + GAP);
    ui_rect devices_line = cut_right(&chips, gui_button_width(g, device_names[0]) +
                                                 gui_button_width(g, device_names[1]) + 5);
    const char *labels[MODE_RAIL + 1] = {NULL};
    for (play_mode mode = 0; mode < MODE_RAIL; mode++)
        labels[mode] = play_modes[mode].label;
    int clicked = gui_choice(g, &chips, labels, self->help_mode);
    int device = gui_choice(g, &devices_line, device_names, self->help_for_pad);
    self->help_mode = clicked >= 0 ? clicked : self->help_mode;
    self->help_for_pad = device >= 0 ? device == 1 : self->help_for_pad;

    paint_paragraph(g, &head, TEXT_LARGE, play_modes[self->help_mode].help);

    ui_rect area = gui_begin_scroll(g, "shortcuts", inside, &self->scroll);
    gui_end_scroll(g, &self->scroll, shortcut_columns(self, frame, area));
}
