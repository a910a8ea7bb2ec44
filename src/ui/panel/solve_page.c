/* The Solve tab: the figures that the user wants, and the settings that may move to give them. */
#include "ui/panel/pages.h"

#include "ui/replay/replay.h"

#include <string.h>

#define LINE_HEIGHT 22.0f
#define NOW_WIDTH 50.0f
#define LIMIT_WIDTH 66.0f
#define LOWEST_WIDTH 48.0f
#define BOX_SIZE 14.0f

/* A tick box with its label, if any. Returns whether it was clicked. */
static bool tick_box(gui *g, const char *name, const char *label, ui_rect bounds, bool ticked)
{
    bool clicked = gui_button_face(g, name, bounds, BUTTON_QUIET).clicked;
    vt_vec2 center = rect_center(label ? cut_left(&bounds, LINE_HEIGHT) : bounds);
    ui_rect box = rect_around(center, BOX_SIZE, BOX_SIZE);
    if (ticked) {
        vt_vec2 foot = {center.x - 1, center.y + 3};
        paint_fill(g, box, 3, COLOR_ACCENT);
        paint_line(g, (vt_vec2){center.x - 4, center.y}, foot, 2, COLOR_ON_ACCENT);
        paint_line(g, foot, (vt_vec2){center.x + 4, center.y - 3}, 2, COLOR_ON_ACCENT);
    } else {
        paint_outline(g, box, 3, 1, COLOR_MUTED);
    }
    if (label)
        paint_text(g, bounds, tinted(TEXT_SMALL, ticked ? COLOR_ACCENT : COLOR_TEXT), label);
    return clicked;
}

/* An empty text takes the limit away. */
static void limit_field(editor *e, ui_rect bounds, feel_limits *limits, vt_feel_figure figure)
{
    gui *g = e->frame->g;
    feel_limit *limit = &limits->of[figure];
    vt_number_text shown = limit->given ? vt_format_float(limit->max) : (vt_number_text){""};
    if (gui_text_field(g, "limit", bounds, shown.text, "any") != FIELD_ACCEPTED)
        return;
    vt_span typed = vt_span_trim(vt_span_of(g->edit.text));
    vt_error error;
    e->refused = 0;
    if (typed.length == 0)
        limit->given = false;
    else if (!limits_add(limits, vt_span_of(vt_feel_figure_name(figure)), typed, 0, &error))
        editor_refuse(e, "limit", &error);
}

static void figure_line(editor *e, ui_rect *column, runner_goal *goal, vt_feel_figure figure,
                        double now)
{
    gui *g = e->frame->g;
    const feel_label *label = &feel_figure_labels[figure];
    feel_limit limit = goal->limits.of[figure];
    size_t outer = gui_enter(g, vt_feel_figure_name(figure));
    ui_rect line = cut_top(column, LINE_HEIGHT);
    bool is_lowest = goal->minimises && goal->minimised == figure;
    if (tick_box(g, "lowest", NULL, cut_right(&line, LOWEST_WIDTH), is_lowest)) {
        goal->minimises = !is_lowest;
        goal->minimised = figure;
    }
    gui_tooltip(g, "Make this figure as low as the limits allow");
    limit_field(e, rect_inset(cut_right(&line, LIMIT_WIDTH), 0, 1), &goal->limits, figure);
    cut_right(&line, GAP);
    ui_color judged = (float)now <= limit.max ? COLOR_GOOD : COLOR_BAD;
    paint_text(g, cut_right(&line, NOW_WIDTH),
               aligned(tinted(TEXT_SMALL, limit.given ? judged : COLOR_TEXT), ALIGN_RIGHT),
               figure_text(now, label->decimals).text);
    paint_word(g, &line, tinted(TEXT_SMALL, COLOR_TEXT), label->name);
    paint_text(g, line, tinted(TEXT_SMALL, COLOR_FAINT), label->unit);
    editor_show_refusal(e, column, "limit");
    gui_leave(g, outer);
}

/* key_count if it is not ticked. */
static size_t index_of_key(const runner_goal *goal, const char *key)
{
    size_t index = 0;
    while (index < goal->key_count && strcmp(goal->keys[index], key) != 0)
        index++;
    return index;
}

static void key_box(gui *g, runner_goal *goal, const char *key, const char *label, ui_rect bounds)
{
    size_t index = index_of_key(goal, key);
    bool ticked = index < goal->key_count;
    bool clicked = tick_box(g, key, label, bounds, ticked);
    if (clicked && ticked)
        memmove(goal->keys[index], goal->keys[index + 1],
                (--goal->key_count - index) * sizeof *goal->keys);
    else if (clicked && goal->key_count < RUNNER_MAX_SOLVED_KEYS)
        vt_text_copy(goal->keys[goal->key_count++], VT_KEY_SIZE, key);
}

static bool can_move(setting_ref setting)
{
    vt_setting_type type = setting.row->type;
    gui_text reason;
    return (type == VT_SETTING_NUMBER || type == VT_SETTING_INTEGER || type == VT_SETTING_VEC2 ||
            type == VT_SETTING_VEC3) &&
           !game_is_world_key(setting.section.name) && setting_acts(setting, &reason);
}

/* Those that were ticked on other pages, and then the numbers of the page that was open. */
static void setting_boxes(editor *e, ui_rect *column, runner_goal *goal)
{
    gui *g = e->frame->g;
    vt_section section = vt_settings_find(e->settings, e->section);
    gui_heading(g, column,
                section.table ? gui_format("May move, in %s", e->section).text : "May move");
    for (size_t i = 0; i < goal->key_count; i++) {
        gui_text key = gui_format("%s", goal->keys[i]);
        if (!vt_span_is((vt_span){key.text, (size_t)(strrchr(key.text, '.') - key.text)},
                        e->section))
            key_box(g, goal, key.text, key.text, cut_top(column, LINE_HEIGHT));
    }
    ui_rect line = {0};
    int shown = 0;
    for (size_t i = 0; section.table && i < section.table->row_count; i++) {
        setting_ref setting = {section, &section.table->rows[i]};
        gui_text key = setting_key(setting);
        if (!can_move(setting) && index_of_key(goal, key.text) == goal->key_count)
            continue;
        if (shown % 2 == 0)
            line = cut_top(column, LINE_HEIGHT);
        key_box(g, goal, key.text,
                setting.row->label ? setting.row->label : name_as_words(setting.row->key).text,
                rect_column(line, shown++ % 2, 2, GAP));
        gui_tooltip(
            g, gui_format("%s: %s", key.text, setting.row->help ? setting.row->help : "").text);
    }
    cut_top(column, GAP);
    paint_paragraph(g, column, TEXT_SMALL,
                    "For other settings, open their page under Settings and come back.");
}

void solve_page(editor *e, ui_rect *column, runner_goal *goal)
{
    gui *g = e->frame->g;
    const runner_comparison *compared = runner_compared(e->frame->model->runner);
    size_t outer = gui_enter(g, "solve");
    cut_top(column, GAP);
    ui_rect line = cut_top(column, 20);
    paint_text(g, cut_right(&line, LOWEST_WIDTH), aligned(TEXT_SMALL, ALIGN_CENTER), "Lowest");
    paint_text(g, cut_right(&line, LIMIT_WIDTH), aligned(TEXT_SMALL, ALIGN_CENTER), "At most");
    cut_right(&line, GAP);
    paint_text(g, line, aligned(TEXT_SMALL, ALIGN_RIGHT), "Now");
    paint_text(g, line, TEXT_HEADING, "Wanted");
    for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++)
        figure_line(e, column, goal, figure,
                    compared ? compared->after.figures[figure] : (double)NAN);
    setting_boxes(e, column, goal);
    gui_leave(g, outer);
}

void solve_footer(const editor *e, ui_rect line, runner_goal *goal)
{
    const ui_frame *frame = e->frame;
    gui *g = frame->g;
    const runner_status *status = &frame->status;
    bool has_figure = goal->minimises || limits_count(&goal->limits) > 0;
    bool can_press = status->solving || (has_figure && goal->key_count > 0);
    goal->player = e->player;
    if (gui_labelled_button(g, "solve/button", status->solving ? "Stop" : "Solve",
                            cut_right(&line, 84), can_press ? BUTTON_CHOSEN : BUTTON_DISABLED))
        outbox_steer(
            frame->out,
            (runner_request){status->solving ? RUNNER_STOP_SOLVING : RUNNER_SOLVE, .goal = goal});
    cut_right(&line, PADDING);
    if (status->solving) {
        ui_rect bar = rect_around(rect_center(line), line.width, 6);
        paint_fill(g, bar, 3, COLOR_HOVER);
        paint_fill(g, cut_left(&bar, bar.width * status->solve_progress), 3, COLOR_ACCENT);
        return;
    }
    gui_text count =
        gui_format("%zu setting%s may move", goal->key_count, goal->key_count == 1 ? "" : "s");
    paint_text(g, line, tinted(TEXT_BODY, COLOR_MUTED),
               !has_figure            ? "Type a figure that you want"
               : goal->key_count == 0 ? "Tick the settings that may move"
                                      : count.text);
}
