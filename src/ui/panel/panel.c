#include "ui/panel/panel.h"

#include "math/vector.h"
#include "ui/panel/pages.h"

#include <stdlib.h>
#include <vantage/rig_preview.h>

#include <string.h>

#define PANEL_WIDTH 372.0f
#define PREVIEW_WIDTH 296.0f
#define NARROW_PREVIEW_WIDTH 244.0f
#define FENCE_HEIGHT 80.0f /* cm */
#define RIG_PREFIX "rig."

enum {
    FENCE_POINTS = 192,
    POINTS_A_POST = 4
};

void panel_free(panel *self)
{
    free(self->editor.draft);
    vt_rail_destroy(self->scene.laid);
    for (int player = 0; player < GAME_MAX_PLAYERS; player++)
        history_free(&self->histories[player]);
}

static void turn_to(panel *self, int player)
{
    self->placed = self->placed && player == self->editor.player;
    self->editor.player = player;
}

void panel_toggle(panel *self, int player)
{
    self->open = !self->open;
    if (self->open)
        turn_to(self, player);
}

static bool names_rig(const char *key)
{
    return strncmp(key, RIG_PREFIX, strlen(RIG_PREFIX)) == 0;
}

/* The rig that the page is about; empty if it is about none. */
static gui_text rig_on_page(const editor *e)
{
    const char *section = names_rig(e->search) ? e->search : e->section;
    if (e->tab != TAB_SETTINGS || !names_rig(section))
        return (gui_text){""};
    const char *name = section + strlen(RIG_PREFIX);
    return gui_format("%.*s", (int)strcspn(name, "."), name);
}

/* Opens the page of the camera being played, whenever the mode changes. */
static void follow_mode(panel *self, const player_report *player)
{
    editor *e = &self->editor;
    bool stays = self->placed && (player->mode == self->mode || e->tab != TAB_SETTINGS ||
                                  (player->mode == MODE_HERO && *rig_on_page(e).text));
    self->placed = true;
    self->mode = player->mode;
    if (stays)
        return;
    if (player->mode == MODE_HERO)
        editor_open_section(e, gui_format(RIG_PREFIX "%s", vt_rig_name(player->rig)).text);
    else if (player->mode == MODE_TOPDOWN)
        editor_open_section(e, player->topdown_section);
    else
        editor_open_section(e, play_modes[player->mode].sections[0]);
}

void panel_open_on_camera(panel *self, const game *sim, int player)
{
    self->open = true;
    turn_to(self, player < game_get_report(sim).player_count ? player : 0);
    player_report report = game_player(sim, self->editor.player);
    editor_open_tab(&self->editor, TAB_SETTINGS);
    follow_mode(self, &report);
}

ui_rect panel_place(panel *self, const ui_frame *frame, ui_rect *room)
{
    editor *e = &self->editor;
    const runner *run = frame->model->runner;
    if (e->player >= frame->report.player_count)
        turn_to(self, 0);
    if (!self->open)
        return (ui_rect){0};
    player_report player = game_player(frame->sim, e->player);
    editor_begin(e, frame, run ? runner_settings(run, e->player) : player.settings);
    if (e->tab == TAB_SOLVE && !frame->status.has_timeline)
        editor_open_tab(e, TAB_SETTINGS);
    /* The page stays put while a timeline plays through changes of mode. */
    if (!frame->model->tour && (!self->placed || !frame->status.has_timeline))
        follow_mode(self, &player);
    if (!frame->g->held)
        history_observe(&self->histories[e->player], e->settings);
    /* In split screen the panel lies over the other player's half. */
    return e->player == 0 ? cut_right(room, PANEL_WIDTH) : cut_left(room, PANEL_WIDTH);
}

static void history_button(panel *self, ui_rect bounds, int direction)
{
    editor *e = &self->editor;
    gui *g = e->frame->g;
    history *steps = &self->histories[e->player];
    bool undo = direction < 0;
    if (gui_icon_button(g, undo ? "undo" : "redo", undo ? ICON_UNDO : ICON_REDO, bounds,
                        history_can_go(steps, direction) ? BUTTON_PLAIN : BUTTON_DISABLED) ||
        (!g->editing && !g->held && gui_take_key(g, undo ? GUI_KEY_UNDO : GUI_KEY_REDO)))
        history_go(steps, direction, e->settings, editor_take_change, e);
    gui_tooltip(g, undo ? "Undo (Ctrl+Z)" : "Redo (Ctrl+Y)");
}

static void header(panel *self, const ui_frame *frame, ui_rect line)
{
    static const char *const players[] = {"Player 1", "Player 2", NULL};
    gui *g = frame->g;
    ui_rect buttons = cut_right(&line, 3 * 30);
    paint_word(g, &line, tinted(TEXT_TITLE, COLOR_ACCENT), "Tuning");
    history_button(self, rect_inset(cut_left(&buttons, 30), 1, 0), -1);
    history_button(self, rect_inset(cut_left(&buttons, 30), 1, 0), 1);
    if (gui_icon_button(g, "close", ICON_CLOSE, buttons, BUTTON_QUIET))
        request_action(frame, ACTION_PANEL, self->editor.player);
    if (frame->report.player_count < 2)
        return;
    line = rect_inset(line, GAP, 3);
    int chosen = gui_choice(g, &line, players, self->editor.player);
    if (chosen >= 0)
        turn_to(self, chosen);
}

static void tabs(editor *e, ui_rect line)
{
    static const char *const names[TAB_COUNT] = {"Settings", "Scene", "Presets", "Checker",
                                                 "Solve"};
    gui *g = e->frame->g;
    const ui_presets *presets = &e->frame->model->presets;
    const size_t counts[TAB_COUNT] = {
        0, 0, presets->saved ? vt_settings_diff(presets->saved, e->settings, NULL, NULL) : 0,
        e->finding_count};
    paint_fill(g, (ui_rect){line.x, rect_bottom(line) - 1, line.width, 1}, 0, COLOR_EDGE);
    int shown = e->frame->status.has_timeline ? TAB_COUNT : TAB_SOLVE;
    for (int tab = 0; tab < shown; tab++) {
        ui_rect bounds = rect_column(line, tab, shown, 0);
        gui_text label = gui_format("%s", names[tab]);
        if (counts[tab] > 0)
            label = gui_format("%s (%zu)", names[tab], counts[tab]);
        if (gui_button_face(g, gui_format("tab/%s", names[tab]).text, bounds, BUTTON_QUIET)
                .clicked) {
            editor_open_tab(e, (panel_tab)tab);
            /* That page shows the figures as they are, which only a comparison measures. */
            if (tab == TAB_SOLVE)
                outbox_steer(e->frame->out, (runner_request){RUNNER_COMPARE, e->player});
        }
        bool chosen = tab == (int)e->tab;
        bool faulty = tab == TAB_PRESETS && presets->error;
        text_style style = chosen ? TEXT_STRONG : tinted(TEXT_BODY, COLOR_MUTED);
        paint_text(g, bounds, aligned(faulty ? tinted(style, COLOR_BAD) : style, ALIGN_CENTER),
                   label.text);
        if (chosen)
            paint_fill(g, cut_bottom(&bounds, 2), 0, COLOR_ACCENT);
    }
}

static void footer(panel *self, ui_rect line)
{
    const editor *e = &self->editor;
    const ui_frame *frame = e->frame;
    gui *g = frame->g;
    paint_fill(g, cut_top(&line, 1), 0, COLOR_EDGE);
    line = rect_inset(line, PADDING, 9);
    if (e->tab == TAB_SOLVE || frame->status.solving) {
        solve_footer(e, line, &self->goal);
        return;
    }
    if (frame->model->tour) {
        paint_text(g, line, aligned(tinted(TEXT_BODY, COLOR_COOL), ALIGN_CENTER),
                   frame->model->tour->played ? "Try anything: your own tuning is not touched"
                                              : "Changes show on the ON side, for this stop only");
        return;
    }
    if (frame->status.has_timeline) {
        paint_text(g, line, aligned(tinted(TEXT_BODY, COLOR_COOL), ALIGN_CENTER),
                   frame->status.comparing ? "Your changes are pinned on the After side"
                                           : "Change a setting to see it filmed both ways");
        return;
    }
    player_report player = game_player(frame->sim, e->player);
    button_look look = player.autopilot ? BUTTON_CHOSEN : BUTTON_PLAIN;
    if (gui_labelled_button(g, "autopilot", "Autopilot", cut_left(&line, 110),
                            player.followed == VT_NO_ID ? BUTTON_DISABLED : look))
        outbox_command(frame->out, e->player,
                       (command){COMMAND_AUTOPILOT, .on = !player.autopilot});
    gui_tooltip(g, "Takes the car or the hero round a loop while you tune");
    cut_left(&line, GAP);
    if (gui_labelled_button(g, "compare", "Tune against the last 30 s", line,
                            frame->status.live ? BUTTON_PLAIN : BUTTON_DISABLED))
        request_action(frame, ACTION_REVIEW, e->player);
    gui_tooltip(g, "Replays what you just did. Change a setting to see it filmed both ways.");
}

static void page(panel *self, ui_rect bounds)
{
    editor *e = &self->editor;
    gui *g = e->frame->g;
    if (e->tab == TAB_SETTINGS) {
        ui_rect line = rect_inset(cut_top(&bounds, ROW_HEIGHT + 14), PADDING, GAP);
        if (*e->search &&
            gui_icon_button(g, "clear", ICON_CLOSE, cut_right(&line, 30), BUTTON_QUIET))
            editor_open_search(e, "");
        field_event event =
            gui_text_field(g, "search", line, e->search, "Search every setting (Ctrl+F)");
        if (event == FIELD_CHANGED || event == FIELD_CANCELLED)
            editor_open_search(e, event == FIELD_CHANGED ? g->edit.text : "");
        ui_rect head = rect_inset(bounds, PADDING, 0);
        if (!*e->search && !e->frame->model->tour)
            browser_header(e, &head);
        cut_top(&bounds, head.y - bounds.y);
    }
    ui_rect column = gui_begin_scroll(g, "page", bounds, &e->scroll);
    if (e->tab == TAB_PRESETS)
        presets_page(e, &column, &self->save);
    else if (e->tab == TAB_SCENE)
        scene_page(&self->scene, e, &column);
    else if (e->tab == TAB_CHECKER)
        checker_page(e, &column);
    else if (e->tab == TAB_SOLVE)
        solve_page(e, &column, &self->goal);
    else if (*e->search)
        search_page(e, &column);
    else if (e->frame->model->tour)
        tour_page(e, &column);
    else
        browser_page(e, &column);
    gui_end_scroll(g, &e->scroll, column);
}

/* A message off the foot of the page; nothing for a NULL or empty text. */
static void foot_note(gui *g, ui_rect *bounds, ui_color color, const char *text)
{
    if (!text || !*text)
        return;
    float height = gui_callout_height(g, bounds->width - 2 * PADDING, text) + 2 * GAP;
    ui_rect column = rect_inset(cut_bottom(bounds, height), PADDING, GAP);
    gui_callout(g, &column, color, text);
}

void panel_show(panel *self, const ui_frame *frame, ui_rect bounds)
{
    gui *g = frame->g;
    editor *e = &self->editor;
    gui_begin_group(g, "panel");
    gui_claim(g, "sheet", bounds, GUI_CARD);
    paint_fill(g, bounds, 0, COLOR_SHEET);
    if (gui_take_key(g, GUI_KEY_FIND)) {
        editor_open_tab(e, TAB_SETTINGS);
        gui_begin_edit(g, "search", e->search);
    }
    ui_rect title = rect_inset(cut_top(&bounds, 44), PADDING, 8);
    if (!frame->model->tour)
        tabs(e, cut_top(&bounds, 30));
    ui_rect foot = cut_bottom(&bounds, 48);
    foot_note(g, &bounds, COLOR_BAD, game_player(frame->sim, e->player).problem);
    foot_note(g, &bounds, frame->status.solve_succeeded ? COLOR_GOOD : COLOR_ACCENT,
              frame->status.solve_outcome);
    page(self, bounds);
    footer(self, foot);
    header(self, frame, title); /* last, since it may turn the panel to another player */
    gui_end_group(g);
}

bool panel_edits_scene(const panel *self, const ui_frame *frame)
{
    return self->open && self->editor.tab == TAB_SCENE && !frame->status.has_timeline &&
           !game_player(frame->sim, self->editor.player).sequence;
}

/* The chase camera has a preview beside its shifts, which are all that it can show of it. */
static bool previews_chase(const editor *e)
{
    return e->tab == TAB_SETTINGS && !*e->search &&
           (e->listed == &vt_chase_shift_table ||
            vt_settings_find(e->settings, e->section).table == &vt_chase_shift_table);
}

bool panel_shows_preview(const panel *self)
{
    const editor *e = &self->editor;
    return self->open &&
           (previews_chase(e) ||
            vt_settings_values(e->settings, gui_format(RIG_PREFIX "%s", rig_on_page(e).text).text));
}

void panel_preview(panel *self, const hud_view *view, bool at_right)
{
    editor *e = &self->editor;
    vt_rig_setup setup;
    play_mode mode = previews_chase(e) ? MODE_CHASE : MODE_HERO;
    if ((mode == MODE_CHASE
             ? vt_rig_setup_of_chase(&setup, e->settings)
             : vt_rig_setup_gather(&setup, e->settings, rig_on_page(e).text, NULL)) != VT_OK)
        return;
    ui_rect room = rect_inset(view->area, MARGIN, MARGIN);
    float width = view->area.width < NARROW_AREA ? NARROW_PREVIEW_WIDTH : PREVIEW_WIDTH;
    room.height = hud_corner_height(view, width);
    ui_rect column = at_right ? cut_right(&room, width) : cut_left(&room, width);
    if (gui_clearance(view->g, column) < 0)
        return;
    bool in_use = view->player.mode == mode &&
                  (mode == MODE_CHASE || vt_text_is(vt_rig_name(view->player.rig), setup.name));
    self->preview.of_car = mode == MODE_CHASE;
    if (!rig_preview_card(&self->preview, e, column, &setup, in_use))
        return;
    hud_send(view, (command){COMMAND_MODE, .code = (int)mode});
    if (mode == MODE_CHASE)
        return;
    /* As a setting, the choice is saved and undone with the rest. Only a change of that setting
     * ends a rig that was picked in play. */
    const vt_director_settings *director = vt_settings_values(e->settings, "director");
    if (vt_text_is(director->start_rig, setup.name))
        hud_send(view, command_named(COMMAND_RIG, setup.name));
    else
        editor_set(e, "director.start_rig", setup.name);
}

void panel_outline_region(const panel *self, const hud_view *view)
{
    vt_section section = vt_settings_find(view->player.settings, self->editor.section);
    const vt_region *region = section.table == &vt_region_table ? section.values : NULL;
    if (section.table == &vt_zone_table) {
        const char *named = ((const vt_zone_settings *)section.values)->region;
        region =
            vt_region_find(view->player.settings, *named ? named : strchr(section.name, '.') + 1);
    }
    vt_boundary edge;
    vt_vec2 points[FENCE_POINTS];
    if (!region || vt_boundary_from_region(&edge, region, NULL) != VT_OK ||
        vt_boundary_outline(&edge, points, FENCE_POINTS) != VT_OK)
        return;
    for (size_t i = 0; i < FENCE_POINTS; i++) {
        vt_vec3 foot = v2_at_height(points[i], region->position.z);
        vt_vec3 next = v2_at_height(points[(i + 1) % FENCE_POINTS], region->position.z);
        hud_world_line(view, foot, next, 2, COLOR_ACCENT);
        if (i % POINTS_A_POST == 0)
            hud_world_line(view, foot, v3_raised(foot, FENCE_HEIGHT), 1.3f, COLOR_ACCENT);
    }
}
