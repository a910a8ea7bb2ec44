/* The arm lies behind the picture, so avoid's predictions are drawn on a plan: the view from above,
 * with the camera's heading at the top. */
#include "ui/stack/stack.h"

#include "math/vector.h"

#define LEAST_REACH 300.0f /* cm */

enum {
    MAX_PLAN_SOLIDS = 200
};

typedef struct plan {
    vt_vec2 middle; /* in the world */
    vt_vec2 ahead;  /* the world's direction that points up the plan */
    vt_vec2 center; /* on the screen */
    float scale;    /* points for each cm */
} plan;

static vt_vec2 place_of(const plan *sheet, vt_vec2 point)
{
    vt_vec2 offset = v2_sub(point, sheet->middle);
    vt_vec2 turned = {v2_dot(offset, v2_right(sheet->ahead)), -v2_dot(offset, sheet->ahead)};
    return v2_add_scaled(sheet->center, turned, sheet->scale);
}

/* The outlines of the solids that reach between the heights of the arm's two ends. */
static void paint_solids(const hud_view *view, const plan *sheet, const vt_avoid_prediction *arm,
                         float reach)
{
    float low = fminf(arm->from.z, arm->to.z);
    float high = fmaxf(arm->from.z, arm->to.z);
    size_t count = 0;
    size_t painted = 0;
    const solid *solids = world_solids(view->world, &count);
    for (const solid *prop = solids; prop < solids + count && painted < MAX_PLAN_SOLIDS; prop++) {
        vt_vec2 base = v3_planar(prop->form.base);
        if (!(prop->channels & CHANNEL_BIT(VT_CHANNEL_CAMERA)) || prop->bounds.max.z < low ||
            prop->bounds.min.z > high ||
            v2_distance(base, sheet->middle) > reach + 0.5f * v2_length(v3_planar(prop->form.size)))
            continue;
        painted++;
        if (solid_is_round(&prop->form)) {
            paint_ring(view->g, place_of(sheet, base), 0.5f * prop->form.size.x * sheet->scale,
                       1.3f, COLOR_MUTED);
            continue;
        }
        vt_vec2 corners[4];
        solid_corners(&prop->form, corners);
        for (size_t i = 0; i < 4; i++)
            paint_line(view->g, place_of(sheet, corners[i]), place_of(sheet, corners[(i + 1) % 4]),
                       1.3f, COLOR_MUTED);
    }
}

void paint_avoid_plan(const hud_view *view, ui_rect bounds, const vt_avoid_report *report)
{
    gui *g = view->g;
    const vt_view *eye = &view->player.output->view;
    const vt_avoid_prediction *now = &report->predictions[0];
    float reach = fmaxf(v3_distance(now->from, now->to), LEAST_REACH);
    plan sheet = {v3_planar(v3_lerp(now->from, now->to, 0.3f)), heading_direction(eye->yaw),
                  rect_center(bounds), 0.6f * bounds.height / reach};
    paint_fill(g, bounds, WIDGET_RADIUS, COLOR_WELL);
    ui_rect outer = gui_push_clip(g, bounds);
    paint_solids(view, &sheet, now, 0.5f * hypotf(bounds.width, bounds.height) / sheet.scale);

    /* Each arm is green as far as the eye has room, and red beyond. Later ones are fainter. */
    for (size_t i = report->prediction_count; i-- > 0;) {
        const vt_avoid_prediction *arm = &report->predictions[i];
        float strength = glm_lerp(1, 0.4f, (float)i / VT_AVOID_MOMENTS);
        vt_vec2 stop = place_of(&sheet, v3_planar(arm->eye));
        paint_line(g, place_of(&sheet, v3_planar(arm->from)), stop, 1.3f,
                   faded(COLOR_GOOD, strength));
        if (arm->blocked)
            paint_line(g, stop, place_of(&sheet, v3_planar(arm->to)), 1.3f,
                       faded(COLOR_BAD, strength));
        paint_disc(g, stop, 2, faded(arm->blocked ? COLOR_BAD : COLOR_GOOD, strength));
    }
    paint_disc(g, place_of(&sheet, v3_planar(now->from)), 4, COLOR_ACCENT);
    paint_ring(g, place_of(&sheet, v3_planar(eye->position)), 4.5f, 2, COLOR_TEXT);
    gui_restore_clip(g, outer);
}
