#include "ui/stack/stack.h"

#include "math/vector.h"
#include "text/number.h"

#include <string.h>

#define CARD_WIDTH 250.0f
#define WIDE_AREA 1050.0f /* from here on the controls and the subject are clear of the card */
#define PLOT_HEIGHT 46.0f
#define PLAN_HEIGHT 130.0f
#define LINE_LETTERS 34 /* that surely fit across the card */

static gui_text measure(float value, int decimals, const char *unit)
{
    return gui_format("%s %s", vt_format_fixed((double)value, decimals).text, unit);
}

static gui_text pair(vt_vec2 value, const char *unit)
{
    return gui_format("%s, %s %s", vt_format_fixed((double)value.x, 1).text,
                      vt_format_fixed((double)value.y, 1).text, unit);
}

/* A readout over a bar that shows a share from 0 to 1. */
static void weighted(gui *g, ui_rect *column, const char *name, const char *value, float share)
{
    ui_rect bar = {column->x - 3, column->y + 1, (column->width + 6) * ramp(share, 0, 1),
                   line_height(TEXT_SMALL) - 2};
    paint_fill(g, bar, 2, faded(COLOR_ACCENT, 0.2f));
    gui_readout(g, column, name, value, share > 0 ? COLOR_TEXT : COLOR_FAINT);
}

static void arm_line(gui *g, ui_rect *column, const camera_output *output)
{
    if (output->arm < output->zoom - 1)
        gui_readout(g, column, "Arm, held in",
                    gui_format("%d of %d cm", (int)output->arm, (int)output->zoom).text, COLOR_BAD);
    else
        gui_readout(g, column, "Arm", measure(output->zoom, 0, "cm").text, COLOR_TEXT);
}

static void topdown_lines(gui *g, ui_rect *column, const player_report *player)
{
    vt_topdown_report report = vt_topdown_get_report(player->topdown);
    float inside = vt_boundary_distance_inside(vt_topdown_boundary(player->topdown), report.pivot);
    gui_heading(g, column, "Top-down");
    gui_readout(g, column, "Phase", report.phase, COLOR_ACCENT);
    arm_line(g, column, player->output);
    gui_readout(g, column, "Pivot height", measure(report.pivot.z, 0, "cm").text, COLOR_TEXT);
    gui_readout(g, column, "Pan speed", measure(report.planar_speed, 0, "cm/s").text, COLOR_TEXT);
    gui_readout(g, column, "To the boundary",
                inside == FLT_MAX ? "none" : measure(inside, 0, "cm").text, COLOR_TEXT);
    gui_readout(g, column, "Trackers", gui_format("%zu", report.tracked_count).text, COLOR_TEXT);
    gui_readout(g, column, "Occluders",
                gui_format("%zu", vt_topdown_occlusion(player->topdown).count).text, COLOR_TEXT);
}

static void shift_lines(gui *g, ui_rect *column, const vt_shift_report *shift, const char *name)
{
    gui_text view = view_shift_words(shift->view);
    bool fits = *view.text && v2_length(shift->offset) == 0 &&
                strlen(name) + strlen(view.text) <= LINE_LETTERS;
    weighted(g, column, name, fits ? view.text : pair(shift->offset, "%").text, shift->strength);
    if (*view.text && !fits)
        gui_readout(g, column, "", view.text, COLOR_TEXT);
}

static void chase_lines(gui *g, ui_rect *column, const player_report *player)
{
    vt_chase_report report = vt_chase_get_report(player->chase);
    gui_heading(g, column, "Chase");
    gui_readout(g, column, "Phase", vt_chase_phase_name(report.phase), COLOR_ACCENT);
    gui_readout(g, column, "Delay left", measure(report.delay_left, 2, "s").text, COLOR_TEXT);
    gui_readout(g, column, report.goal_is_travel ? "Goal: its travel" : "Goal: its facing",
                measure(report.goal_yaw, 1, "deg").text, COLOR_TEXT);
    gui_readout(g, column, "Follow rate", measure(report.rate, 2, "/s").text, COLOR_TEXT);
    gui_readout(g, column, "Car speed", measure(report.speed, 0, "cm/s").text, COLOR_TEXT);
    const vt_chase_settings *settings = vt_settings_values(player->settings, "chase");
    if (settings->follow_slope > 0)
        gui_readout(g, column, "Hill", measure(report.tilt, 1, "deg").text, COLOR_TEXT);
    if (settings->lag_speed > 0)
        gui_readout(g, column, "Lag", measure(report.lag, 0, "cm").text, COLOR_TEXT);
    arm_line(g, column, player->output);

    vt_shift_report shifts[VT_MAX_SHIFTS];
    size_t count = vt_chase_get_shifts(player->chase, shifts, VT_COUNT_OF(shifts));
    if (count > 0)
        gui_heading(g, column, "Shifts");
    for (size_t i = 0; i < count; i++)
        shift_lines(g, column, &shifts[i], shifts[i].name);
}

/* Each shows only while the rig uses it. */
static void rig_extra_lines(gui *g, ui_rect *column, const vt_rig *rig, const vt_rig_report *report)
{
    gui_text goal = gui_format("Recentre: %s", vt_recentre_names[report->recentre]);
    if (report->recentre_delay_left > 0)
        gui_readout(g, column, goal.text, measure(report->recentre_delay_left, 2, "s").text,
                    COLOR_TEXT);
    else if (report->recentre != VT_RECENTRE_OFF)
        gui_readout(g, column, goal.text, report->recentring ? "following" : "holding",
                    COLOR_ACCENT);
    if (fabsf(report->held_height) > FRAMING_TOLERANCE)
        gui_readout(g, column, "Jump window holds", measure(report->held_height, 0, "cm").text,
                    COLOR_TEXT);
    if (v3_length(report->confined) > FRAMING_TOLERANCE)
        gui_readout(g, column, "Region holds", measure(v3_length(report->confined), 0, "cm").text,
                    COLOR_TEXT);
    vt_occlusion_report occlusion = vt_rig_occlusion(rig);
    if (occlusion.mode != VT_OCCLUSION_OFF)
        gui_readout(g, column, "Occluders", gui_format("%zu", occlusion.count).text, COLOR_TEXT);
}

static void rig_lines(gui *g, ui_rect *column, const player_report *player)
{
    vt_rig_report report = vt_rig_get_report(player->rig);
    gui_heading(g, column, "Rig");
    for (size_t i = 0; i < report.rig_count; i++)
        weighted(g, column, report.rigs[i].name, measure(100 * report.rigs[i].weight, 0, "%").text,
                 report.rigs[i].weight);
    gui_readout(g, column, "Lag phase", vt_lag_phase_names[report.phase], COLOR_ACCENT);
    gui_readout(g, column, "Lag", measure(report.lag, 0, "cm").text, COLOR_TEXT);
    gui_readout(g, column, "Spot", pair(report.spot, "%").text, COLOR_TEXT);
    if (v2_length(report.shortfall) > FRAMING_TOLERANCE)
        gui_readout(g, column, "Beyond reach", pair(report.shortfall, "cm").text, COLOR_BAD);
    else
        gui_readout(g, column, "Slide", pair(report.slide, "cm").text, COLOR_TEXT);
    arm_line(g, column, player->output);
    rig_extra_lines(g, column, player->rig, &report);
    if (*report.problem)
        gui_callout(g, column, COLOR_BAD, report.problem);

    vt_shift_report shifts[VT_MAX_SHIFT_REPORTS];
    size_t count = vt_rig_get_shifts(player->rig, shifts, VT_COUNT_OF(shifts));
    if (count > 0)
        gui_heading(g, column, report.shifts_capped ? "Shifts, at their limit" : "Shifts");
    for (const vt_shift_report *shift = shifts; shift < shifts + count; shift++) {
        gui_text name = gui_format("%s", shift->name);
        if (!shift->rig || report.rig_count > 1)
            name = gui_format("%s (%s)", shift->name, shift->rig ? shift->rig : "pushed");
        shift_lines(g, column, shift, name.text);
    }
}

static void avoid_lines(const hud_view *view, ui_rect *column)
{
    gui *g = view->g;
    vt_avoid_report report;
    vt_pipeline_avoid(view->player.pipeline, &report);
    if (report.phase == VT_AVOID_OFF)
        return;
    gui_heading(g, column, "Avoid");
    ui_rect plan = rect_inset(cut_top(column, PLAN_HEIGHT), 0, 2);
    if (report.prediction_count > 0)
        paint_avoid_plan(view, plan, &report);
    gui_readout(g, column, "Doing", vt_avoid_phase_name(report.phase), COLOR_ACCENT);
    gui_readout(g, column, "In, down", pair((vt_vec2){report.pull, report.duck}, "cm").text,
                COLOR_TEXT);
    gui_readout(g, column, "Swing, tilt", pair(report.turn, "deg").text, COLOR_TEXT);
    gui_readout(g, column, "Lens opened",
                gui_format("%s deg", vt_format_fixed((double)report.widening, 1).text).text,
                COLOR_TEXT);
}

static void lock_lines(const hud_view *view, ui_rect *column)
{
    gui *g = view->g;
    const vt_softlock_result *lock = view->player.lock;
    const vt_softlock_settings *settings = vt_settings_values(view->player.settings, "softlock");
    if (!settings->enabled && lock->alpha <= 0)
        return;
    gui_heading(g, column, lock->state.held ? "Soft lock-on, held" : "Soft lock-on");
    weighted(g, column, "Bias", pair(lock->bias, "deg").text, lock->alpha);
    if (*lock->reason)
        gui_callout(g, column, COLOR_BAD, lock->reason);
    lock_candidate candidates[MAX_SHOWN_CANDIDATES];
    size_t count =
        game_lock_candidates(view->frame->sim, view->index, candidates, MAX_SHOWN_CANDIDATES);
    for (const lock_candidate *next = candidates; next < candidates + count; next++) {
        const char *name = world_name(view->world, next->id);
        if (!name) /* removed since the latest frame */
            continue;
        if (next->verdict.gate == VT_SOFTLOCK_PASSED)
            gui_readout(g, column, name, vt_format_fixed((double)next->verdict.score, 2).text,
                        next->id == view->player.locked ? COLOR_ACCENT : COLOR_TEXT);
        else
            gui_readout(g, column, name, vt_softlock_gate_name(next->verdict.gate), COLOR_FAINT);
    }
}

static void motion_plot(gui *g, ui_rect *column, const char *title, const char *unit,
                        const float values[MOTION_SAMPLES])
{
    plot_series series = {values, MOTION_SAMPLES, COLOR_COOL};
    ui_rect bounds = rect_inset(cut_top(column, PLOT_HEIGHT), 0, 2);
    paint_fill(g, bounds, WIDGET_RADIUS, COLOR_WELL);
    gui_plot(g, bounds, title, unit, &series, 1);
}

static void contents(const stack *self, const hud_view *view, ui_rect *column)
{

    gui *g = view->g;
    motion_plot(g, column, "Eye speed", "cm/s", self->motion.speed);
    motion_plot(g, column, "Acceleration", "cm/s\xC2\xB2", self->motion.acceleration);
    motion_plot(g, column, "Turn rate", "deg/s", self->motion.turn_rate);
    avoid_lines(view, column);

    gui_heading(g, column, "Modes");
    vt_mode_report entry;
    for (size_t i = 0; vt_director_mode_at(view->player.director, i, &entry); i++)
        if (entry.mode.active || entry.weight > 0)
            weighted(g, column, entry.mode.id, measure(100 * entry.weight, 0, "%").text,
                     entry.weight);
    if (view->player.output->steer_held)
        gui_readout(g, column, "Steering held at",
                    measure(view->player.output->steer_yaw, 0, "deg").text, COLOR_ACCENT);

    vt_rule_report rule = {sizeof rule};
    for (size_t i = 0; vt_pipeline_rule_at(view->player.pipeline, i, &rule); i++) {
        if (i == 0)
            gui_heading(g, column, "Rules");
        gui_readout(g, column, rule.name, rule_status(&rule).words, rule_status(&rule).color);
    }

    if (view->camera == MODE_TOPDOWN) {
        topdown_lines(g, column, &view->player);
    } else if (view->camera == MODE_CHASE) {
        chase_lines(g, column, &view->player);
    } else if (view->camera == MODE_HERO) {
        rig_lines(g, column, &view->player);
    } else if (view->camera == MODE_RAIL) {
        vt_rail_report rail = vt_rail_get_report(view->player.rail);
        gui_heading(g, column, "Rail");
        weighted(g, column, view->player.rail_name,
                 gui_format("%d of %d cm", (int)rail.distance, (int)rail.length).text,
                 rail.distance / fmaxf(rail.length, 1));
    }
    lock_lines(view, column);

    const vt_comfort_report *comfort = vt_pipeline_comfort(view->player.pipeline);
    if (comfort->settings.motion < 1 || comfort->settings.max_turn_rate > 0) {
        gui_heading(g, column, "Comfort");
        weighted(g, column, "Motion", measure(100 * comfort->settings.motion, 0, "%").text,
                 comfort->settings.motion);
        gui_readout(g, column, "Turn held back", pair(comfort->lag, "deg").text, COLOR_TEXT);
    }
}

void stack_card(stack *self, const hud_view *view)
{
    gui *g = view->g;
    int64_t ticks = view->frame->report.ticks;
    motion_log_add(&self->motion, (double)ticks / GAME_TICKS_PER_SECOND, &view->player.output->view,
                   view->player.output->cut);

    const float title_height = 36;
    float room = view->area.width < WIDE_AREA ? hud_corner_height(view, CARD_WIDTH)
                                              : view->area.height - 2 * MARGIN;
    ui_rect bounds = {view->area.x + MARGIN, view->area.y + MARGIN, CARD_WIDTH,
                      fminf(title_height + self->scroll.content_height + 4, room)};
    size_t outer = gui_enter(g, "stack");
    gui_card(g, "card", bounds, COLOR_CARD);
    ui_rect title = rect_inset(cut_top(&bounds, title_height), PADDING, GAP);
    if (gui_icon_button(g, "close", ICON_CLOSE, cut_right(&title, 24), BUTTON_QUIET))
        request_action(view->frame, ACTION_STACK, view->index);
    paint_text(g, title, TEXT_STRONG, "Camera stack");
    cut_bottom(&bounds, 4);
    ui_rect column = gui_begin_scroll(g, "lines", bounds, &self->scroll);
    contents(self, view, &column);
    gui_end_scroll(g, &self->scroll, column);
    gui_leave(g, outer);
}
