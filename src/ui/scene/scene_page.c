/* The Scene tab's page: the free camera's lens, then the chosen sequence, rail and region. */
#include "ui/scene/scene_editor.h"

#include "math/vector.h"

#include <string.h>

#define LABEL_WIDTH 76.0f
#define VALUE_WIDTH 70.0f
#define SLIDER_ROW 22.0f
#define ICON_WIDTH 28.0f

enum {
    MAX_CHIPS = 64 /* in one list; the Settings tab has the rest */
};

static button_look enabled_if(bool condition)
{
    return condition ? BUTTON_PLAIN : BUTTON_DISABLED;
}

static ui_rect cut_row(ui_rect *column)
{
    ui_rect row = cut_top(column, ROW_HEIGHT);
    cut_top(column, 4);
    return row;
}

/* Cuts a button that fits its label off the left of a row. */
static bool row_button(gui *g, ui_rect *row, const char *label, button_look look)
{
    bool clicked = gui_button(g, label, cut_left(row, gui_button_width(g, label)), look);
    cut_left(row, 4);
    return clicked;
}

static bool slider_line(gui *g, ui_rect line, const char *label, gui_range range, const char *unit,
                        float *value)
{
    paint_text(g, cut_left(&line, LABEL_WIDTH), TEXT_BODY, label);
    paint_text(g, cut_right(&line, VALUE_WIDTH), aligned(TEXT_SMALL, ALIGN_RIGHT),
               range.low >= 0 && *value == VT_AUTO
                   ? "auto"
                   : gui_format("%.4g %s", (double)*value, unit).text);
    return gui_slider(g, label, line, range, value);
}

/* A number of a section, on one line. The far left of an optional one is `auto`. */
static void setting_slider(editor *e, ui_rect *column, const char *section, const char *key,
                           const char *label)
{
    setting_ref setting = {vt_settings_find(e->settings, section)};
    const vt_setting *row = setting.row = vt_table_find(setting.section.table, key);
    void *draft = editor_draft(e, setting);
    if (!draft)
        return;
    float *value = setting_field(setting, draft);
    bool starts_auto = strcmp(row->default_text, "auto") == 0;
    if (slider_line(e->frame->g, cut_top(column, SLIDER_ROW), label,
                    (gui_range){row->slider_min, row->slider_max}, row->unit, value) &&
        starts_auto && *value <= row->slider_min)
        *value = VT_AUTO;
    gui_tooltip(e->frame->g, row->help);
    editor_commit(e, setting, draft);
}

/* A chip for each section of a table. Returns the name of the one clicked, or NULL. */
static const char *section_chips(const editor *e, ui_rect *column, const vt_table *table,
                                 const char *chosen)
{
    const char *sections[MAX_CHIPS];
    const char *names[MAX_CHIPS + 1] = {NULL};
    int count = 0;
    int chosen_index = -1;
    for (size_t i = 0; i < vt_settings_count(e->settings) && count < MAX_CHIPS; i++) {
        vt_section section = vt_settings_at(e->settings, i);
        if (section.table != table)
            continue;
        if (vt_text_is(section.name, chosen))
            chosen_index = count;
        sections[count] = section.name;
        names[count++] = own_name(section.name);
    }
    size_t outer = gui_enter(e->frame->g, table->title);
    int clicked = gui_choice(e->frame->g, column, names, chosen_index);
    gui_leave(e->frame->g, outer);
    return clicked >= 0 && clicked < count ? sections[clicked] : NULL;
}

static void settings_button(editor *e, ui_rect *row, const char *label, const char *section)
{
    bool exists = vt_settings_values(e->settings, section) != NULL;
    if (row_button(e->frame->g, row, label, enabled_if(exists)))
        editor_open_section(e, section);
    gui_tooltip(e->frame->g, "All of its settings, where it can also be renamed or removed");
}

static void show_findings(const editor *e, ui_rect *column, const char *section)
{
    size_t length = strlen(section);
    for (size_t i = 0; i < e->finding_count && i < MAX_FINDINGS; i++) {
        const finding *found = &e->findings[i];
        if (strncmp(found->key, section, length) == 0 && found->key[length] == '.')
            gui_callout(e->frame->g, column, COLOR_BAD, found->message.text);
    }
}

/* ---- Sequences ---- */

static void shot_line(scene_editor *self, editor *e, ui_rect *column, vt_section section,
                      size_t index)
{
    gui *g = e->frame->g;
    const vt_shot_settings *shot = section.values;
    bool chosen = vt_text_is(section.name, self->shot.text);
    size_t outer = gui_enter(g, gui_format("shot %zu", index + 1).text);
    ui_rect row = cut_row(column);
    if (gui_icon_button(g, "remove", ICON_CLOSE, cut_right(&row, ICON_WIDTH), BUTTON_QUIET))
        editor_set(e, gui_format("%s.removed", section.name).text, "on");
    gui_tooltip(g, "Remove the shot; its rail stays");
    if (gui_button(g, "Up", cut_right(&row, 38), index > 0 ? BUTTON_QUIET : BUTTON_DISABLED))
        scene_move_shot_up(self, e, index);
    if (gui_labelled_button(g, "choose", gui_format("%zu. %s", index + 1, shot->camera).text, row,
                            chosen ? BUTTON_CHOSEN : BUTTON_PLAIN)) {
        self->shot = gui_format("%s", section.name);
        scene_choose_point(self, gui_format("rail.%s", shot->camera).text, 0);
    }
    if (chosen) {
        setting_slider(e, column, section.name, "hold", "Hold");
        setting_slider(e, column, section.name, "blend_time", "Blend in");
    }
    gui_leave(g, outer);
}

static void camera_list(scene_editor *self, editor *e, ui_rect *column)
{
    static const vt_table *const tables[] = {&vt_rail_table, &vt_rig_table,
                                             &vt_topdown_named_table};
    const char *modes[MODE_RAIL + 1] = {NULL};
    for (play_mode mode = 0; mode < MODE_RAIL; mode++)
        modes[mode] = play_modes[mode].name;
    size_t outer = gui_enter(e->frame->g, "camera");
    int mode = gui_choice(e->frame->g, column, modes, -1);
    const char *camera = mode >= 0 ? modes[mode] : NULL;
    for (size_t i = 0; i < VT_COUNT_OF(tables); i++) {
        const char *section = section_chips(e, column, tables[i], "");
        camera = section ? own_name(section) : camera;
    }
    gui_leave(e->frame->g, outer);
    if (camera) {
        scene_add_shot(self, e, camera);
        self->lists_cameras = false;
    }
}

static void sequence_part(scene_editor *self, editor *e, ui_rect *column)
{
    gui *g = e->frame->g;
    gui_heading(g, column, "Sequence");
    const char *clicked = section_chips(e, column, &vt_sequence_table, self->sequence.text);
    if (clicked)
        self->sequence = gui_format("%s", clicked);
    vt_section shots[VT_MAX_SHOTS];
    size_t count = vt_sequence_shots(e->settings, own_name(self->sequence.text), shots);

    ui_rect row = cut_row(column);
    bool playing = game_player(e->frame->sim, e->player).sequence != NULL;
    if (gui_labelled_button(g, "play sequence", playing ? "Stop" : "Play", cut_left(&row, 56),
                            enabled_if(playing || count > 0)))
        outbox_command(e->frame->out, e->player,
                       playing ? (command){COMMAND_SEQUENCE_END}
                               : command_named(COMMAND_SEQUENCE, own_name(self->sequence.text)));
    cut_left(&row, 4);
    if (row_button(g, &row, "New sequence", BUTTON_PLAIN))
        scene_add_sequence(self, e);
    settings_button(e, &row, "Settings", self->sequence.text);
    if (row_button(g, &row, "Save...", BUTTON_PLAIN))
        editor_open_tab(e, TAB_PRESETS);

    row = cut_row(column);
    if (row_button(g, &row, "New shot from this view",
                   count < VT_MAX_SHOTS ? BUTTON_CHOSEN : BUTTON_DISABLED))
        scene_add_shot_from_view(self, e);
    gui_tooltip(g, "Starts a rail here. Fly on and add points to make it move.");
    if (row_button(g, &row, "Other camera", enabled_if(count < VT_MAX_SHOTS)))
        self->lists_cameras = !self->lists_cameras;
    gui_tooltip(g, "Adds a shot of a mode, a rail or a rig that there is already");
    if (self->lists_cameras)
        camera_list(self, e, column);
    for (size_t i = 0; i < count; i++)
        shot_line(self, e, column, shots[i], i);
    show_findings(e, column, self->sequence.text);
}

/* ---- Rails ---- */

static void point_buttons(scene_editor *self, editor *e, ui_rect *column, const vt_rail *rail,
                          const vt_rail_settings *settings)
{
    gui *g = e->frame->g;
    vt_view view = vt_rail_view_from(rail, self->point);
    bool is_apart = v3_distance(view.position, self->camera.view.position) > 2;
    ui_rect row = cut_row(column);
    if (row_button(g, &row, "Add point from this view",
                   is_apart && settings->points.count < VT_MAX_RAIL_POINTS ? BUTTON_CHOSEN
                                                                           : BUTTON_DISABLED))
        scene_add_point(self, e);
    gui_tooltip(g, is_apart ? "It comes after the chosen point" : "Fly to another place first");

    row = cut_row(column);
    paint_text(g, cut_left(&row, LABEL_WIDTH - 16), TEXT_BODY,
               gui_format("Point %d", self->point + 1).text);
    if (row_button(g, &row, "Go there", BUTTON_PLAIN)) {
        free_camera_place(&self->camera, &view);
        self->camera.view.roll = view.roll;
    }
    if (row_button(g, &row, "Take this view", BUTTON_PLAIN))
        scene_set_point(self, e);
    if (row_button(g, &row, "Remove", enabled_if(settings->points.count > 1)))
        scene_remove_point(self, e);
}

static void scrub_line(scene_editor *self, gui *g, ui_rect row, float total)
{
    if (gui_icon_button(g, "play", self->playing ? ICON_PAUSE : ICON_PLAY,
                        cut_left(&row, ICON_WIDTH), enabled_if(total > 0))) {
        self->playing = !self->playing;
        if (!self->scrubbed || self->time >= total - 0.01f)
            self->time = 0;
        self->scrubbed = true;
    }
    paint_text(g, cut_right(&row, VALUE_WIDTH), aligned(TEXT_SMALL, ALIGN_RIGHT),
               gui_format("%.1f s", (double)total).text);
    cut_left(&row, GAP);
    if (total > 0 && gui_slider(g, "scrub", row, (gui_range){0, total}, &self->time)) {
        self->scrubbed = true;
        self->playing = false;
    }
}

/* Turning it on keeps the picture at the rail's start as it is. */
static void dolly_zoom_switch(const scene_editor *self, editor *e, ui_rect row, const vt_rail *rail,
                              bool on)
{
    gui *g = e->frame->g;
    paint_word(g, &row, TEXT_BODY, "Dolly zoom");
    bool flipped = gui_toggle(g, "dolly zoom", cut_left(&row, 36), on);
    gui_tooltip(g, "The lens changes to keep what the rail faces at one size");
    vt_view view = vt_rail_view(rail);
    float height = 2 * tanf(glm_rad(view.fov / 2)) *
                   v3_distance(view.position, vt_rail_get_report(rail).look_at);
    if (flipped)
        editor_set(e, gui_format("%s.frame_height", self->rail.text).text,
                   gui_format("%ld", on ? 0 : lroundf(height)).text);
}

static void rail_part(scene_editor *self, editor *e, ui_rect *column)
{
    gui *g = e->frame->g;
    size_t outer = gui_enter(g, "rail");
    const vt_rail_settings *settings = section_values(e, &vt_rail_table, self->rail.text);
    gui_heading(g, column,
                settings ? gui_format("Rail: %s", own_name(self->rail.text)).text : "Rail");
    if (scene_lay_rail(self, e, self->rail.text) && settings) {
        point_buttons(self, e, column, self->laid, settings);
        scrub_line(self, g, cut_row(column), vt_rail_get_report(self->laid).total_time);
        if (settings->duration == VT_AUTO)
            setting_slider(e, column, self->rail.text, "speed", "Speed");
        else
            setting_slider(e, column, self->rail.text, "duration", "Duration");
        dolly_zoom_switch(self, e, cut_row(column), self->laid, settings->frame_height > 0);
    }
    show_findings(e, column, self->rail.text);
    const char *clicked = section_chips(e, column, &vt_rail_table, self->rail.text);
    if (clicked)
        scene_choose_point(self, clicked, 0);
    ui_rect row = cut_row(column);
    if (row_button(g, &row, "New rail", BUTTON_PLAIN))
        scene_add_rail(self, e);
    settings_button(e, &row, "Settings", self->rail.text);
    gui_leave(g, outer);
}

static void region_part(scene_editor *self, editor *e, ui_rect *column)
{
    gui *g = e->frame->g;
    gui_heading(g, column, "Regions and zones");
    const char *clicked = section_chips(e, column, &vt_region_table, self->region.text);
    if (clicked)
        self->region = gui_format("%s", clicked);
    ui_rect row = cut_row(column);
    if (row_button(g, &row, "New zone", BUTTON_PLAIN))
        scene_add_zone(self, e);
    gui_tooltip(g, "Makes one under the cross. Walking into it plays the chosen sequence.");
    const char *zone = "";
    zone_over(e, self->region.text, &zone);
    settings_button(e, &row, "Region settings", self->region.text);
    settings_button(e, &row, "Zone settings", zone);
}

void scene_page(scene_editor *self, editor *e, ui_rect *column)
{
    gui *g = e->frame->g;
    cut_top(column, GAP);
    if (e->frame->status.has_timeline) {
        gui_callout(g, column, COLOR_COOL, "The scene is edited in live play, not in a replay.");
        return;
    }
    size_t outer = gui_enter(g, "scene");
    vt_view *view = &self->camera.view;
    slider_line(g, cut_top(column, SLIDER_ROW), "Lens", (gui_range){10, 120, true}, "deg",
                &view->fov);
    slider_line(g, cut_top(column, SLIDER_ROW), "Roll", (gui_range){-45, 45, true}, "deg",
                &view->roll);
    sequence_part(self, e, column);
    rail_part(self, e, column);
    region_part(self, e, column);
    ui_rect row = cut_row(column);
    if (row_button(g, &row, "Fly back to the player's view", BUTTON_QUIET))
        self->camera.placed = false;
    gui_leave(g, outer);
}
