#include "camera/record/parts.h"

#include "camera/cameras/chase/state.h"
#include "camera/cameras/rail/state.h"
#include "camera/cameras/rig/state.h"
#include "camera/core/checks.h"
#include "camera/modifiers/avoid/dodge.h"
#include "camera/modifiers/shake/state.h"
#include "camera/pipeline/library_types.h"
#include "camera/pipeline/state.h"

#include <vantage/pipeline_parts.h>

static const double longest_time = 1e12;

static void read_topdown(vt_topdown_part *part, const vt_component *component)
{
    const vt_topdown *camera = (const vt_topdown *)component->state;
    const vt_event_queue *events = &camera->events;
    *part = (vt_topdown_part){{camera->state, .zoom_goal = camera->zoom_goal,
                               .until_query = camera->occluders.until_query},
                              camera->started || camera->applied,
                              camera->travel};
    memcpy(part->view.camera, component->mode.id, sizeof part->view.camera);
    for (size_t i = 0; i < events->count; i++)
        part->arrivals +=
            events->items[(events->first + i) % VT_MAX_EVENTS].kind == VT_EVENT_TRAVEL_COMPLETED;
}

void vt_parts_read(vt_parts *parts, const vt_pipeline *pipeline)
{
    const vt_rig *rig = vt_pipeline_rig(pipeline);
    parts->rig_look = (vt_vec2){rig->look.yaw, rig->look.pitch};
    parts->mirrored = rig->shoulder.prefers_mirrored;
    parts->pushes.count = rig->pushes.count;
    memcpy(parts->pushes.items, rig->pushes.items, rig->pushes.count * sizeof(vt_pushed));
    parts->chase_look = vt_pipeline_chase(pipeline)->look;
    parts->rail = (vt_clock_entry){vt_pipeline_rail(pipeline)->time};
    const vt_shake *shake = vt_library_state(pipeline, &vt_shake_type);
    parts->noise = (vt_clock_entry){shake->noise_swings, shake->last_stream};

    parts->plan_clock = *vt_avoid_type_plan_clock(vt_library_state(pipeline, &vt_avoid_type));
    parts->until_query = rig->occluders.until_query;
    parts->topdown_count = 0;
    for (size_t i = 0; i < pipeline->camera_count; i++)
        if (pipeline->components[i]->type.name == vt_topdown_type.name)
            read_topdown(&parts->topdowns[parts->topdown_count++], pipeline->components[i]);
}

static bool same_pair(vt_vec2 a, vt_vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

static const vt_pushed *find_push(const vt_pushes *pushes, const char *source)
{
    for (size_t i = 0; i < pushes->count; i++)
        if (strcmp(pushes->items[i].source, source) == 0)
            return &pushes->items[i];
    return NULL;
}

static bool same_push(const vt_pushed *a, const vt_pushed *b)
{
    return a->leaving == b->leaving && same_pair(a->push.amount, b->push.amount) &&
           a->push.blend_time == b->push.blend_time && a->push.mode == b->push.mode &&
           a->push.slack == b->push.slack && a->push.duration == b->push.duration;
}

static void diff_pushes(const vt_pushes *before, const vt_pushes *after, vt_entry_sink sink)
{
    for (const vt_pushed *now = after->items; now < after->items + after->count; now++) {
        const vt_pushed *old = find_push(before, now->source);
        if (old && same_push(old, now))
            continue;
        vt_push_entry entry = {now->push};
        memcpy(entry.source, now->source, sizeof entry.source);
        sink.take(sink.context, now->leaving ? VT_ENTRY_CLEAR_PUSH : VT_ENTRY_PUSH, &entry);
    }
}

static bool same_place(const vt_view_state *a, const vt_view_state *b)
{
    return v3_equal(a->pivot, b->pivot) && a->yaw == b->yaw && a->pitch == b->pitch &&
           a->zoom == b->zoom && a->ortho_width == b->ortho_width;
}

static bool same_kind(const vt_view_state *a, const vt_view_state *b)
{
    return a->projection == b->projection && a->tracking == b->tracking;
}

static void diff_view(const vt_topdown_part *before, const vt_topdown_part *after,
                      vt_entry_sink sink)
{
    const vt_view_entry *view = &after->view;
    const vt_travel *travel = &after->travel;
    for (size_t i = before->arrivals; i < after->arrivals; i++)
        sink.take(sink.context, VT_ENTRY_TRAVEL, view);
    if (!same_place(&before->view.state, &view->state))
        sink.take(sink.context, VT_ENTRY_VIEW, view);
    else if (!travel->running && !same_kind(&before->view.state, &view->state))
        sink.take(sink.context, VT_ENTRY_VIEW_KIND, view);
    else if (before->travel.running && !travel->running)
        sink.take(sink.context, VT_ENTRY_CANCEL_TRAVEL, view);

    if (!travel->running || (before->travel.running && before->travel.elapsed == travel->elapsed &&
                             before->travel.duration == travel->duration &&
                             same_place(&before->travel.to, &travel->to)))
        return;
    vt_view_entry entry = {travel->to, (float)(travel->duration - travel->elapsed)};
    memcpy(entry.camera, view->camera, sizeof entry.camera);
    sink.take(sink.context, VT_ENTRY_TRAVEL, &entry);
}

static void diff_views(const vt_parts *before, const vt_parts *after, vt_entry_sink sink)
{
    static const vt_topdown_part anywhere = {.view.state.yaw = NAN};
    for (size_t i = 0; i < after->topdown_count; i++) {
        const vt_topdown_part *now = &after->topdowns[i];
        const vt_topdown_part *old = &anywhere;
        for (size_t j = 0; j < before->topdown_count; j++)
            if (strcmp(before->topdowns[j].view.camera, now->view.camera) == 0)
                old = &before->topdowns[j];
        /* One that has never run takes its view from the settings, which a replay may change. */
        if (old != &anywhere || now->started)
            diff_view(old, now, sink);
    }
}

void vt_parts_diff(const vt_parts *before, const vt_parts *after, vt_entry_sink sink)
{
    static const vt_parts opened = {.rig_look.x = NAN, .chase_look.x = NAN};
    before = before ? before : &opened;
    diff_views(before, after, sink);
    if (!same_pair(before->rig_look, after->rig_look))
        sink.take(sink.context, VT_ENTRY_LOOK,
                  &(vt_named_entry){"hero", .angles = after->rig_look});
    if (!same_pair(before->chase_look, after->chase_look))
        sink.take(sink.context, VT_ENTRY_LOOK,
                  &(vt_named_entry){"chase", .angles = after->chase_look});
    if (before->mirrored != after->mirrored)
        sink.take(sink.context, VT_ENTRY_SHOULDER, NULL);
    diff_pushes(&before->pushes, &after->pushes, sink);
    if (before->rail.time != after->rail.time)
        sink.take(sink.context, VT_ENTRY_RAIL_TIME, &after->rail);
    if (before->plan_clock != after->plan_clock)
        sink.take(sink.context, VT_ENTRY_TIMER,
                  &(vt_named_entry){"avoid", .value = after->plan_clock});
    if (before->until_query != after->until_query)
        sink.take(sink.context, VT_ENTRY_TIMER,
                  &(vt_named_entry){"hero", .value = after->until_query});
    /* A new impulse is a call of its own, so only the noise's time counts as a change. */
    if (before->noise.time != after->noise.time)
        sink.take(sink.context, VT_ENTRY_NOISE, &after->noise);
}

static void play_look(vt_pipeline *pipeline, const vt_named_entry *look)
{
    if (vt_text_is(look->name, vt_rig_type.name))
        vt_rig_set_look(vt_pipeline_rig(pipeline), look->angles.x, look->angles.y);
    else if (isfinite(look->angles.x) && fabsf(look->angles.y) <= 90.0f)
        vt_pipeline_chase(pipeline)->look = (vt_vec2){wrap_degrees(look->angles.x), look->angles.y};
}

static void play_timer(vt_pipeline *pipeline, const vt_named_entry *timer)
{
    if (vt_text_is(timer->name, vt_rig_type.name) && isfinite(timer->value))
        vt_pipeline_rig(pipeline)->occluders.until_query = timer->value;
    else if (timer->value > -1e-3f && timer->value < 1.0f / VT_PLAN_RATE)
        *vt_avoid_type_plan_clock(vt_library_state(pipeline, &vt_avoid_type)) = timer->value;
}

/* The view is tried on a copy of the camera, which checks and limits it. */
static void correct_view(vt_pipeline *pipeline, vt_topdown *camera, const vt_view_entry *view)
{
    vt_topdown *trial = pipeline->trial_state;
    *trial = *camera;
    vt_view_state goal = view->state;
    *vt_zoom_in_use(&goal) = view->zoom_goal;
    if (camera->travel.running || !same_kind(&camera->state, &view->state) ||
        vt_topdown_apply(trial, &goal, false) != VT_OK)
        return;
    camera->zoom_goal = trial->zoom_goal;
    if (isfinite(view->until_query))
        camera->occluders.until_query = view->until_query;
    if (vt_topdown_apply(trial, &view->state, false) == VT_OK)
        camera->state = trial->state;
}

static void play_view(vt_pipeline *pipeline, vt_entry_kind kind, const vt_view_entry *view)
{
    vt_topdown *camera = vt_pipeline_topdown(pipeline, view->camera);
    if (kind == VT_ENTRY_VIEW) {
        vt_topdown_apply(camera, &view->state, false);
    } else if (kind == VT_ENTRY_VIEW_KIND) {
        vt_topdown_set_projection(camera, view->state.projection);
        vt_topdown_set_tracking(camera, view->state.tracking);
    } else if (kind == VT_ENTRY_TRAVEL) {
        vt_topdown_travel(camera, &view->state, view->seconds);
    } else if (kind == VT_ENTRY_CANCEL_TRAVEL) {
        vt_topdown_cancel_travel(camera);
    } else if (camera) {
        correct_view(pipeline, camera, view);
    }
}

void vt_parts_play(vt_pipeline *pipeline, vt_entry_kind kind, const void *entry)
{
    const vt_named_entry *named = entry;
    const vt_push_entry *push = entry;
    const vt_clock_entry *clock = entry;
    vt_rail *rail = vt_pipeline_rail(pipeline);
    vt_shake *shake = vt_library_state(pipeline, &vt_shake_type);
    switch (kind) {
    case VT_ENTRY_LOOK:
        play_look(pipeline, named);
        break;
    case VT_ENTRY_SHOULDER:
        vt_rig_swap_shoulder(vt_pipeline_rig(pipeline));
        break;
    case VT_ENTRY_PUSH:
        vt_rig_push_shift(vt_pipeline_rig(pipeline), push->source, &push->push);
        break;
    case VT_ENTRY_CLEAR_PUSH:
        vt_rig_clear_shift(vt_pipeline_rig(pipeline), push->source, push->push.blend_time);
        break;
    case VT_ENTRY_RAIL_TIME:
        rail->time = fmax(0.0, fmin(clock->time, rail->plan.total));
        break;
    case VT_ENTRY_TIMER:
        play_timer(pipeline, named);
        break;
    case VT_ENTRY_NOISE:
        shake->noise_swings = fmax(0.0, fmin(clock->time, longest_time));
        shake->last_stream = clock->impulses;
        break;
    default:
        play_view(pipeline, kind, entry);
        break;
    }
}
