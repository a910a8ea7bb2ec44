#include "camera/cameras/topdown/occluders.h"

#include "camera/cameras/topdown/group.h"
#include "camera/cameras/topdown/ranges.h"
#include "math/vector.h"

#include <string.h>

/* A sweep that only ends on a solid, such as the floor under the pivot, is not blocked by it. */
static const float last_blocking_fraction = 0.9999f;

typedef struct hit_counts {
    size_t count;
    struct {
        vt_id id;
        int blocked;
    } solids[VT_OCCLUSION_SAMPLES * VT_MAX_HITS];
} hit_counts;

typedef struct screen_rectangle {
    vt_vec2 min, max;
} screen_rectangle;

static float reach_along(vt_bounds bounds, vt_vec3 axis)
{
    vt_vec3 half = v3_scale(v3_sub(bounds.max, bounds.min), 0.5f);
    return fabsf(half.x * axis.x) + fabsf(half.y * axis.y) + fabsf(half.z * axis.z);
}

/* An orthographic eye is a plane, from which the lines of sight run parallel. Its picture also
 * shows what lies behind that plane, whatever the arm's length. */
static vt_vec3 eye_for(const vt_view *view, vt_vec3 target)
{
    if (view->ortho_width <= 0.0f)
        return view->position;
    vt_vec3 forward = vt_view_basis(view).forward;
    float depth = v3_dot(v3_sub(target, view->position), forward);
    return v3_add_scaled(target, forward, -depth - view->ortho_width);
}

static vt_probe_line sweep_to(const vt_occlusion_settings *settings,
                              const vt_occlusion_query *sight, vt_vec3 target, hit_counts *blockers)
{
    vt_sweep sweep = {eye_for(&sight->view, target), target, settings->probe_radius,
                      settings->channel};
    if (sight->subject)
        sweep = vt_sweep_past(sweep, sight->subject);
    vt_probe_line line = {sweep.from, sweep.to, sweep.radius, 1.0f};
    vt_hit hits[VT_MAX_HITS];
    size_t count = vt_probe_untracked(sight->scene, sight->trackers, sweep, hits);
    for (size_t i = 0; i < count; i++) {
        if (hits[i].id == VT_GROUND_ID || hits[i].id == VT_NO_ID ||
            hits[i].fraction > last_blocking_fraction)
            continue;
        size_t index = 0;
        while (index < blockers->count && blockers->solids[index].id != hits[i].id)
            index++;
        if (index == blockers->count)
            blockers->solids[blockers->count++].id = hits[i].id;
        blockers->solids[index].blocked++;
        line.free_share = fminf(line.free_share, hits[i].fraction);
    }
    return line;
}

static bool project_all(const vt_occlusion_query *sight, const vt_vec3 *points, size_t count,
                        screen_rectangle *rectangle)
{
    *rectangle = (screen_rectangle){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < count; i++) {
        vt_vec2 at;
        if (!vt_view_project(&sight->view, sight->viewport, points[i], &at))
            return false;
        rectangle->min = (vt_vec2){fminf(rectangle->min.x, at.x), fminf(rectangle->min.y, at.y)};
        rectangle->max = (vt_vec2){fmaxf(rectangle->max.x, at.x), fmaxf(rectangle->max.y, at.y)};
    }
    return true;
}

/* The share of the solid's screen rectangle that the cross's covers; 0 if either has none. */
static float covered_share(const vt_occlusion_query *sight, const vt_vec3 *cross, vt_id id)
{
    vt_bounds bounds;
    if (!vt_scene_bounds(sight->scene, id, &bounds))
        return 0.0f;
    vt_vec3 corners[8];
    for (unsigned i = 0; i < 8; i++)
        corners[i] = bounds_corner(bounds, i);
    screen_rectangle cover;
    screen_rectangle solid;
    if (!project_all(sight, cross, VT_OCCLUSION_SAMPLES, &cover) ||
        !project_all(sight, corners, 8, &solid))
        return 0.0f;
    float width = fminf(cover.max.x, solid.max.x) - fmaxf(cover.min.x, solid.min.x);
    float height = fminf(cover.max.y, solid.max.y) - fmaxf(cover.min.y, solid.min.y);
    if (width <= 0.0f || height <= 0.0f)
        return 0.0f;
    return width / (solid.max.x - solid.min.x) * (height / (solid.max.y - solid.min.y));
}

static void mark_blocking(vt_occluders *occluders, vt_id id)
{
    size_t index = 0;
    while (index < occluders->count && occluders->items[index].id < id)
        index++;
    vt_occluder *item = &occluders->items[index];
    if (index == occluders->count || item->id != id) {
        if (occluders->count == VT_MAX_OCCLUDERS)
            return;
        memmove(item + 1, item, (occluders->count++ - index) * sizeof *item);
        *item = (vt_occluder){.id = id};
    }
    item->blocking = true;
}

/* Sweeps to five points in a cross over the focus, and marks the solids that block enough of it. */
static void query(vt_occluders *occluders, const vt_occlusion_query *sight)
{
    const vt_occlusion_settings *settings = &occluders->settings;
    vt_basis basis = vt_view_basis(&sight->view);
    float radius = settings->sample_radius;
    vt_vec3 right = v3_scale(basis.right, fmaxf(radius, reach_along(sight->focus, basis.right)));
    vt_vec3 up = v3_scale(basis.up, fmaxf(radius, reach_along(sight->focus, basis.up)));
    vt_vec3 center = bounds_center(sight->focus);
    const vt_vec3 cross[VT_OCCLUSION_SAMPLES] = {center, v3_add(center, right),
                                                 v3_sub(center, right), v3_add(center, up),
                                                 v3_sub(center, up)};
    hit_counts blockers = {0};
    for (size_t i = 0; i < VT_OCCLUSION_SAMPLES; i++)
        occluders->probes[i] = sweep_to(settings, sight, cross[i], &blockers);
    occluders->probe_count = VT_OCCLUSION_SAMPLES;

    for (size_t i = 0; i < occluders->count; i++)
        occluders->items[i].blocking = false;
    for (size_t i = 0; i < blockers.count; i++) {
        vt_id id = blockers.solids[i].id;
        float blocked = (float)blockers.solids[i].blocked / (float)VT_OCCLUSION_SAMPLES;
        if (blocked >= settings->min_blocking &&
            covered_share(sight, cross, id) >= settings->min_overlap)
            mark_blocking(occluders, id);
    }
}

static void announce_changes(vt_occluders *occluders, vt_event_queue *events)
{
    const vt_occlusion_settings *settings = &occluders->settings;
    size_t kept = 0;
    for (size_t i = 0; i < occluders->count; i++) {
        vt_occluder item = occluders->items[i];
        float delay = item.entered ? settings->exit_delay : settings->enter_delay;
        if (item.blocking != item.entered && item.waited + VT_TIME_SLACK >= delay) {
            item.entered = item.blocking;
            vt_event_push(events, item.entered ? VT_EVENT_OCCLUDER_ENTERED : VT_EVENT_OCCLUDER_LEFT,
                          item.id, NULL);
        }
        if (item.blocking == item.entered)
            item.waited = 0.0f;
        if (item.blocking || item.entered)
            occluders->items[kept++] = item;
    }
    occluders->count = kept;
}

void vt_occluders_update(vt_occluders *occluders, const vt_occlusion_query *sight, float dt,
                         vt_event_queue *events)
{
    if (occluders->settings.mode == VT_OCCLUSION_OFF)
        return;
    for (size_t i = 0; i < occluders->count; i++)
        if (occluders->items[i].blocking != occluders->items[i].entered)
            occluders->items[i].waited += dt;

    /* A late query shortens the next wait, so that the frame rate does not change their rate. */
    float interval = occluders->settings.interval;
    occluders->until_query = fminf(occluders->until_query, interval) - dt;
    if (occluders->until_query <= VT_TIME_SLACK) {
        float late = VT_TIME_SLACK - occluders->until_query;
        occluders->until_query =
            interval > 0.0f ? interval - fmodf(late, interval) + VT_TIME_SLACK : 0.0f;
        query(occluders, sight);
    }
    announce_changes(occluders, events);
}

void vt_occluders_restore(vt_occluders *occluders, vt_event_queue *events)
{
    for (size_t i = 0; i < occluders->count; i++)
        if (occluders->items[i].entered)
            vt_event_push(events, VT_EVENT_OCCLUDER_LEFT, occluders->items[i].id, NULL);
    *occluders = (vt_occluders){.settings = occluders->settings};
}

void vt_occluders_skip_delays(vt_occluders *occluders, vt_event_queue *events)
{
    for (size_t i = 0; i < occluders->count; i++)
        occluders->items[i].waited = INFINITY;
    announce_changes(occluders, events);
}

void vt_occluders_forget(vt_occluders *occluders, vt_id id, vt_event_queue *events)
{
    size_t kept = 0;
    for (size_t i = 0; i < occluders->count; i++) {
        vt_occluder item = occluders->items[i];
        if (item.id != id)
            occluders->items[kept++] = item;
        else if (item.entered)
            vt_event_push(events, VT_EVENT_OCCLUDER_LEFT, id, NULL);
    }
    occluders->count = kept;
}

vt_occlusion_report vt_occluders_report(const vt_occluders *occluders)
{
    vt_occlusion_report report = {.mode = occluders->settings.mode,
                                  .probe_count = occluders->probe_count};
    memcpy(report.probes, occluders->probes, sizeof report.probes);
    for (size_t i = 0; i < occluders->count; i++)
        if (occluders->items[i].entered)
            report.occluders[report.count++] = occluders->items[i].id;
    return report;
}

void vt_occluders_write(const vt_occluders *occluders, vt_component_output *output)
{
    bool hides = occluders->settings.mode == VT_OCCLUSION_HIDE;
    output->occluder_count = 0;
    for (size_t i = 0; i < occluders->count; i++)
        if (occluders->items[i].entered)
            output->occluders[output->occluder_count++] =
                (vt_occluding_solid){occluders->items[i].id, hides};
}

bool vt_occluders_hide(const vt_occluders *occluders, vt_id id)
{
    for (size_t i = 0; i < occluders->count; i++)
        if (occluders->items[i].id == id)
            return occluders->items[i].entered && occluders->settings.mode == VT_OCCLUSION_HIDE;
    return false;
}
