#include "ui/stack/stack.h"

#include "math/vector.h"
#include "text/number.h"

#define GOAL_LENGTH 500.0f /* cm */

enum {
    SOFT_ZONE_POINTS = 96
};

static void world_dot(const hud_view *view, vt_vec3 point, ui_color color)
{
    vt_vec2 place;
    if (!hud_project(view, point, &place))
        return;
    paint_disc(view->g, place, 4.5f, COLOR_SHADE);
    paint_disc(view->g, place, 3, color);
}

/* Draws a probe: green as far as it is free, and red beyond what it hit. */
static void probe(const hud_view *view, vt_vec3 from, vt_vec3 to, float free_share)
{
    vt_vec3 stop = v3_lerp(from, to, free_share);
    hud_world_line(view, from, stop, 1.5f, COLOR_GOOD);
    if (free_share >= 1)
        return;
    hud_world_line(view, stop, to, 1.5f, COLOR_BAD);
    world_dot(view, stop, COLOR_BAD);
}

/* The inner edge of the band in which the pivot slows, as dots on the ground. */
static void soft_zone(const hud_view *view)
{
    const vt_boundary *edge = vt_topdown_boundary(view->player.topdown);
    const vt_boundary_settings *settings = vt_settings_values(view->player.settings, "boundary");
    float width = settings->soft_width;
    vt_vec2 points[SOFT_ZONE_POINTS];
    if (width <= 0 || vt_boundary_outline(edge, points, SOFT_ZONE_POINTS) != VT_OK)
        return;
    for (size_t i = 0; i < SOFT_ZONE_POINTS; i++) {
        vt_vec2 along = v2_normalize(v2_sub(points[(i + 1) % SOFT_ZONE_POINTS], points[i]));
        for (int side = -1; side <= 1; side += 2) {
            vt_vec2 at =
                v2_add_scaled(points[i], (vt_vec2){-along.y, along.x}, (float)side * width);
            vt_vec3 point = v2_at_height(at, terrain_height(&world_map(view->world)->ground, at));
            if (vt_boundary_distance_inside(edge, point) > 0.9f * width)
                world_dot(view, point, COLOR_COOL);
        }
    }
}

/* Occlusion probes start at the eye, so each shows as a dot. */
static void occlusion_dots(const hud_view *view, vt_occlusion_report occlusion)
{
    for (size_t i = 0; i < occlusion.probe_count; i++)
        world_dot(view, occlusion.probes[i].to,
                  occlusion.probes[i].free_share < 1 ? COLOR_BAD : COLOR_GOOD);
}

static void tracked_bounds(const hud_view *view)
{
    vt_topdown_report report = vt_topdown_get_report(view->player.topdown);
    if (report.tracked_count == 0)
        return;
    for (unsigned corner = 0; corner < 8; corner++)
        for (unsigned axis = 1; axis < 8; axis *= 2)
            if (!(corner & axis))
                hud_world_line(view, bounds_corner(report.tracked_bounds, corner),
                               bounds_corner(report.tracked_bounds, corner | axis), 1.3f,
                               COLOR_ACCENT);
    world_dot(view, report.tracked_center, COLOR_ACCENT);
}

static void topdown_overlay(const hud_view *view)
{
    vt_topdown_report report = vt_topdown_get_report(view->player.topdown);
    soft_zone(view);
    occlusion_dots(view, vt_topdown_occlusion(view->player.topdown));
    if (report.collision)
        probe(view, report.collision_probe.from, report.collision_probe.to,
              report.collision_probe.free_share);
    vt_vec2 pivot;
    if (hud_project(view, report.pivot, &pivot))
        paint_cross(view->g, pivot, 6, 13, 1.8f, COLOR_TEXT);
}

static void rig_overlay(const hud_view *view)
{
    vt_rig_report report = vt_rig_get_report(view->player.rig);
    for (const vt_rig_probe *next = report.probes; next < report.probes + report.probe_count;
         next++)
        if (next->kind != VT_RIG_PROBE_ARM || next->fraction < 1)
            probe(view, next->from, next->to, next->fraction);
    occlusion_dots(view, vt_rig_occlusion(view->player.rig));
}

static void rig_framing(const hud_view *view)
{
    vt_rig_report report = vt_rig_get_report(view->player.rig);
    vt_shift_report shifts[VT_MAX_SHIFT_REPORTS];
    vt_vec2 offsets[VT_MAX_SHIFT_REPORTS];
    size_t count = vt_rig_get_shifts(view->player.rig, shifts, VT_COUNT_OF(shifts));
    for (size_t i = 0; i < count; i++)
        offsets[i] = shifts[i].offset;
    const camera_output *output = view->player.output;
    framing layout = {report.target,
                      report.spot,
                      output->has_screen ? output->screen : report.spot,
                      report.dead_zone,
                      report.soft_zone,
                      offsets,
                      count,
                      report.shortfall,
                      report.hard_zone};
    paint_framing(view->g, view->picture, &layout);
}

/* Seen from the eye, a predicted arm is nearly a point. So the predictions are drawn as the path
 * that the subject is expected to take, red from where the arm will meet something. */
static void avoid_overlay(const hud_view *view)
{
    vt_avoid_report report;
    vt_pipeline_avoid(view->player.pipeline, &report);
    for (size_t i = 0; i < report.prediction_count; i++) {
        const vt_avoid_prediction *next = &report.predictions[i];
        ui_color color = next->blocked ? COLOR_BAD : COLOR_GOOD;
        if (i > 0)
            hud_world_line(view, next[-1].from, next->from, 2, color);
        world_dot(view, next->from, color);
    }
    for (size_t i = 1; i < report.route_count; i++)
        hud_world_line(view, report.route[i - 1], report.route[i], 2, COLOR_COOL);
}

static void lock_overlay(const hud_view *view)
{
    gui *g = view->g;
    lock_candidate candidates[MAX_SHOWN_CANDIDATES];
    size_t count =
        game_lock_candidates(view->frame->sim, view->index, candidates, MAX_SHOWN_CANDIDATES);
    for (const lock_candidate *next = candidates; next < candidates + count; next++) {
        bool passed = next->verdict.gate == VT_SOFTLOCK_PASSED;
        vt_vec2 place;
        if (next->verdict.gate == VT_SOFTLOCK_TOO_FAR || !world_body(view->world, next->id) ||
            !hud_project(view, next->position, &place))
            continue;
        vt_number_text score = vt_format_fixed((double)next->verdict.score, 2);
        const char *text = passed ? score.text : vt_softlock_gate_name(next->verdict.gate);
        paint_tag(g, (vt_vec2){place.x, place.y - 34},
                  tinted(TEXT_SMALL, passed ? COLOR_GOOD : COLOR_MUTED), text);
    }
}

void stack_guides(const hud_view *view)
{
    if (view->camera == MODE_TOPDOWN)
        tracked_bounds(view);
    else if (view->camera == MODE_HERO)
        rig_framing(view);
}

void stack_overlay(const hud_view *view)
{
    const vt_softlock_settings *lock = vt_settings_values(view->player.settings, "softlock");
    if (view->camera == MODE_TOPDOWN) {
        topdown_overlay(view);
    } else if (view->camera == MODE_CHASE) {
        vt_chase_report report = vt_chase_get_report(view->player.chase);
        vt_vec3 goal = v3_add_scaled(
            report.pivot, v2_at_height(heading_direction(report.goal_yaw), 0), GOAL_LENGTH);
        hud_world_line(view, report.pivot, goal, 2, COLOR_ACCENT);
        world_dot(view, goal, COLOR_ACCENT);
        world_dot(view, report.pivot,
                  report.collided_arm < report.arm - 1 ? COLOR_BAD : COLOR_GOOD);
    } else if (view->camera == MODE_HERO) {
        rig_overlay(view);
    }
    stack_guides(view);
    avoid_overlay(view);
    if (lock->enabled)
        lock_overlay(view);
}
