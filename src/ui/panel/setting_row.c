#include "ui/panel/pages.h"

#include <string.h>

#define NUMBER_WIDTH 44.0f /* of a value field, for each number in it */
#define UNIT_WIDTH 38.0f
#define AXIS_WIDTH 14.0f
#define SLIDER_HEIGHT 18.0f

/* How many sliders a setting has. */
static int number_count(const vt_setting *row)
{
    if (row->type == VT_SETTING_VEC2 || row->type == VT_SETTING_VEC3)
        return row->type == VT_SETTING_VEC2 ? 2 : 3;
    return row->type == VT_SETTING_NUMBER || row->type == VT_SETTING_INTEGER;
}

static void value_field(editor *e, ui_rect bounds, setting_ref setting)
{
    gui *g = e->frame->g;
    char text[VT_VALUE_SIZE];
    vt_setting_format(setting.row, setting.section.values, text, sizeof text);
    field_event event = gui_text_field(g, "value", bounds, text, "none");
    if (setting.row->type != VT_SETTING_TEXT) {
        vt_setting_describe(setting.row, text, sizeof text);
        gui_tooltip(g, gui_format("Type %s", text).text);
    }
    void *draft = event == FIELD_ACCEPTED ? editor_draft(e, setting) : NULL;
    if (!draft)
        return;
    vt_error error;
    e->refused = 0;
    if (!vt_setting_is_ambiguous(setting.row, g->edit.text, &error) &&
        vt_setting_parse(setting.row, g->edit.text, draft, &error) == VT_OK)
        editor_commit(e, setting, draft);
    else
        editor_refuse(e, "value", &error);
}

/* The name, and at its right a value that is short enough to share the line. */
static void title_line(editor *e, ui_rect line, setting_ref setting, void *draft)
{
    gui *g = e->frame->g;
    const vt_setting *row = setting.row;
    int numbers = number_count(row);
    if (row->type == VT_SETTING_FLAG) {
        bool *on = setting_field(setting, draft);
        if (gui_toggle(g, "value", cut_right(&line, 36), *on)) {
            *on = !*on;
            editor_commit(e, setting, draft);
            outbox_ask(e->frame->out, *on ? UI_CLICK_ON : UI_CLICK_OFF);
        }
    } else if (numbers > 0) {
        const char *symbol = row->unit ? row->unit : "";
        ui_rect unit = cut_right(&line, fmaxf(UNIT_WIDTH, text_width(g, TEXT_SMALL, symbol) + 4));
        cut_left(&unit, 4);
        paint_text(g, unit, TEXT_SMALL, symbol);
        value_field(e, rect_inset(cut_right(&line, 20 + NUMBER_WIDTH * (float)numbers), 0, 1),
                    setting);
    }
    bool changed = !vt_setting_equal(row, setting.section.values, setting.section.defaults);
    if (changed) {
        paint_disc(g, (vt_vec2){line.x - 6, rect_center(line).y}, 2.5f, COLOR_ACCENT);
        bool inherits = setting.section.inherits && strcmp(row->key, "inherits") != 0;
        bool reset =
            gui_icon_button(g, "reset", ICON_UNDO,
                            rect_inset(cut_right(&line, ROW_HEIGHT + 2), 2, 1), BUTTON_QUIET);
        if (reset && inherits)
            editor_set(e, setting_key(setting).text, "inherit");
        else if (reset)
            editor_commit(e, setting, setting.section.defaults);
        char text[VT_KEY_SIZE];
        vt_setting_format(setting.row, setting.section.defaults, text, sizeof text);
        gui_tooltip(g, gui_format("%s: %s", inherits ? "Inherit again" : "Reset to the default",
                                  *text ? text : "none")
                           .text);
    }
    gui_text words = name_as_words(row->key);
    gui_claim(g, "name", line, GUI_CARD);
    gui_tooltip(g, setting_key(setting).text);
    paint_word(g, &line, tinted(TEXT_STRONG, changed ? COLOR_ACCENT : COLOR_TEXT),
               row->label ? row->label : words.text);
    if (row->label && !vt_text_is(row->label, words.text) && line.width > 30)
        paint_text(g, line, tinted(TEXT_SMALL, COLOR_FAINT), row->key);
}

static gui_range slider_range(const vt_setting *row)
{
    bool narrowed = row->slider_min < row->slider_max;
    return (gui_range){narrowed ? row->slider_min : row->min, narrowed ? row->slider_max : row->max,
                       row->type == VT_SETTING_INTEGER};
}

static void number_slider(editor *e, ui_rect line, setting_ref setting, void *draft)
{
    gui *g = e->frame->g;
    gui_range range = slider_range(setting.row);
    if (range.whole) {
        int *whole = setting_field(setting, draft);
        float number = (float)*whole;
        if (gui_slider(g, "slider", line, range, &number))
            *whole = (int)number;
        return;
    }
    float *value = setting_field(setting, draft);
    if (setting.row->optional) {
        bool automatic = *value == VT_AUTO;
        if (gui_button(g, "auto", cut_right(&line, 44), automatic ? BUTTON_CHOSEN : BUTTON_PLAIN))
            *value = automatic ? gui_round(range, (range.low + range.high) / 2) : VT_AUTO;
        cut_right(&line, GAP);
    }
    gui_slider(g, "slider", line, range, value);
}

static void vector_sliders(editor *e, ui_rect *column, setting_ref setting, void *draft)
{
    static const char *const names[] = {"slider", "slider 2", "slider 3"};
    static const char *const axes[] = {"X", "Y", "Z"};
    char *field = setting_field(setting, draft);
    for (size_t i = 0; i < setting.row->size / sizeof(float) && i < VT_COUNT_OF(names); i++) {
        float value;
        memcpy(&value, field + i * sizeof value, sizeof value);
        ui_rect line = cut_top(column, SLIDER_HEIGHT);
        paint_text(e->frame->g, cut_left(&line, AXIS_WIDTH), TEXT_SMALL, axes[i]);
        gui_slider(e->frame->g, names[i], line, slider_range(setting.row), &value);
        memcpy(field + i * sizeof value, &value, sizeof value);
    }
}

static void choice_chips(editor *e, ui_rect *column, setting_ref setting)
{
    const vt_setting *row = setting.row;
    char text[VT_NAME_SIZE];
    vt_setting_format(row, setting.section.values, text, sizeof text);
    int chosen = vt_span_choice(vt_span_of(text), row->choices);
    int clicked = gui_choice(e->frame->g, column, row->choices, chosen);
    if (clicked < 0 || clicked == chosen)
        return;
    editor_set(e, setting_key(setting).text, row->choices[clicked]);
    outbox_ask(e->frame->out, UI_CLICK_ON);
}

/* The setting's row; for a shift's `start` and `full`, with its driver's unit and slider. */
static vt_setting row_for_driver(setting_ref setting)
{
    vt_setting row = *setting.row;
    if (!table_is_of_shifts(setting.section.table) ||
        (row.offset != offsetof(vt_shift_settings, start) &&
         row.offset != offsetof(vt_shift_settings, full)))
        return row;
    const vt_shift_settings *shift = setting.section.values;
    vt_driver_info driver = vt_driver_describe(shift->driver);
    row.unit = driver.unit;
    row.slider_min = 0;
    row.slider_max = fminf(2 * driver.natural_top, driver.limit);
    return row;
}

void setting_row(editor *e, ui_rect *column, setting_ref setting)
{
    gui *g = e->frame->g;
    const vt_setting row = row_for_driver(setting);

    setting.row = &row;
    void *draft = editor_draft(e, setting);
    if (!draft)
        return;
    gui_text key = setting_key(setting);
    size_t outer = gui_enter(g, key.text);
    title_line(e, cut_top(column, ROW_HEIGHT), setting, draft);

    /* Without a fresh draft, a value just typed into the title line would be sent twice. */
    draft = editor_draft(e, setting);
    bool has_points = row.type == VT_SETTING_POINTS2 || row.type == VT_SETTING_POINTS3;
    if (number_count(&row) == 1)
        number_slider(e, cut_top(column, SLIDER_HEIGHT), setting, draft);
    else if (number_count(&row) > 1)
        vector_sliders(e, column, setting, draft);
    else if (row.type == VT_SETTING_CHOICE)
        choice_chips(e, column, setting);
    else if (has_points && strcmp(row.key, "lenses") != 0) /* those pairs are not places */
        point_editor(e, column, setting, draft);
    editor_commit(e, setting, draft);
    if (has_points || row.type == VT_SETTING_TEXT)
        value_field(e, rect_inset(cut_top(column, ROW_HEIGHT), 0, 1), setting);
    cut_top(column, 2);
    value_offers(e, column, setting);

    paint_paragraph(g, column, TEXT_SMALL, setting.row->help ? setting.row->help : "");
    cut_top(column, 4);
    editor_show_refusal(e, column, "value");
    for (size_t i = 0; i < e->finding_count && i < MAX_FINDINGS; i++)
        if (strcmp(e->findings[i].key, key.text) == 0)
            gui_callout(g, column, COLOR_ACCENT, e->findings[i].message.text);

    gui_leave(g, outer);
    cut_top(column, GAP);
}
