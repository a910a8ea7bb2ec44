/* From the pipeline's calls to entries. */
#include "camera/record/state.h"

/* s of the recording's clock that a frame takes. A trace tells no shorter frames apart. */
static const float shortest_frame = 2e-4f;
static const float longest_frame = 60.0f;

void vt_record_call(vt_recorder *recorder, vt_entry_kind kind, const void *entry)
{
    if (recorder && recorder->ring)
        vt_ring_add(recorder->ring, kind, entry);
    if (recorder && recorder->writer)
        vt_writer_add(recorder->writer, kind, entry);
}

static void take_entry(void *recorder, vt_entry_kind kind, const void *entry)
{
    vt_record_call(recorder, kind, entry);
}

void vt_record_before(vt_recorder *recorder)
{
    if (!recorder)
        return;
    vt_parts parts;
    vt_parts_read(&parts, recorder->pipeline);
    vt_parts_diff(&recorder->parts, &parts, (vt_entry_sink){take_entry, recorder});
    vt_parts_read(&recorder->parts, recorder->pipeline);
}

void vt_record_after(vt_recorder *recorder, vt_entry_kind kind, const void *entry)
{
    if (!recorder)
        return;
    vt_record_call(recorder, kind, entry);
    vt_parts_read(&recorder->parts, recorder->pipeline);
}

void vt_record_named(vt_recorder *recorder, vt_entry_kind kind, const char *name, int requester)
{
    if (!recorder)
        return;
    vt_named_entry entry = {.requester = requester};
    vt_text_copy(entry.name, sizeof entry.name, name);
    vt_record_after(recorder, kind, &entry);
}

void vt_record_driver(vt_recorder *recorder, const char *name, float value)
{
    if (!recorder)
        return;
    vt_named_entry entry = {.value = value};
    vt_text_copy(entry.name, sizeof entry.name, name);
    vt_record_call(recorder, VT_ENTRY_DRIVER, &entry);
}

static void record_setting(void *context, const char *key, const char *before, const char *after)
{
    (void)before;
    vt_recorder *recorder = context;
    if (!vt_is_library_key(recorder->pipeline->settings, recorder->defaults, key))
        return;
    vt_setting_entry entry;
    vt_text_copy(entry.key, sizeof entry.key, key);
    vt_text_copy(entry.value, sizeof entry.value, after);
    vt_record_call(recorder, VT_ENTRY_SETTING, &entry);
}

static void lose_track(vt_recorder *recorder, vt_status status, const char *cause)
{
    if (recorder->writer && !vt_writer_has_started(recorder->writer))
        vt_record_shown(recorder);
    if (recorder->writer)
        vt_writer_stop(recorder->writer, status, cause);
    if (recorder->ring)
        vt_ring_clear(recorder->ring);
}

void vt_record_settings(vt_recorder *recorder, const char *key)
{
    if (!recorder)
        return;
    const vt_settings *settings = recorder->pipeline->settings;
    if (vt_settings_diff(recorder->settings, settings, record_setting, recorder) > 0) {
        if (recorder->ring)
            vt_ring_keep_settings(recorder->ring, recorder->settings);
        if (vt_settings_copy(recorder->settings, settings) != VT_OK)
            lose_track(recorder, VT_OUT_OF_MEMORY, "out of memory");
    }
    vt_configure_entry entry = {.all = !key};
    vt_text_copy(entry.key, sizeof entry.key, key ? key : "");
    vt_record_after(recorder, VT_ENTRY_CONFIGURE, &entry);
}

void vt_record_overwrite(vt_recorder *recorder)
{
    if (!recorder)
        return;
    lose_track(recorder, VT_REFUSED, "the recording ends where the pipeline was copied over");
    vt_record_settings(recorder, NULL);
}

/* ---- Frames ---- */

static void record_subjects(vt_recorder *recorder, const vt_frame *frame)
{
    vt_mapping inward = recorder->pipeline->mapped.inward;
    for (size_t i = 0; i < frame->camera_subject_count; i++) {
        vt_subject_entry entry = {frame->camera_subjects[i]};
        if (!entry.own.camera || !vt_component_find(recorder->pipeline, entry.own.camera))
            continue;
        vt_text_copy(entry.camera, sizeof entry.camera, entry.own.camera);
        entry.own.subject = vt_map_subject(inward, entry.own.subject);
        entry.own.footing = vt_map_footing(inward, entry.own.footing);
        vt_record_call(recorder, VT_ENTRY_SUBJECT, &entry);
    }
    for (size_t i = 0; frame->trackers && i < vt_trackers_count(frame->trackers); i++) {
        vt_tracker_entry entry = {vt_trackers_at(frame->trackers, i)};
        if (entry.tracker.camera)
            vt_text_copy(entry.camera, sizeof entry.camera, entry.tracker.camera);
        vt_record_call(recorder, VT_ENTRY_TRACKER, &entry);
    }
}

void vt_record_begin_frame(vt_recorder *recorder, const vt_pass *pass)
{
    if (!recorder)
        return;
    vt_record_before(recorder);
    const vt_frame *frame = &pass->frame;
    record_subjects(recorder, frame);
    for (size_t i = 0; i < frame->target_count; i++)
        vt_record_call(recorder, VT_ENTRY_TARGET,
                       &(vt_target_entry){frame->targets[i],
                                          frame->target_driver ? frame->target_values[i] : 0.0f});
    for (size_t i = 0; i < frame->pan.touch_count && i < VT_MAX_TOUCHES; i++)
        vt_record_call(recorder, VT_ENTRY_TOUCH, &frame->pan.touches[i]);

    vt_mapping inward = recorder->pipeline->mapped.inward;
    vt_frame_entry *entry = &recorder->frame;
    entry->frame = *frame;
    entry->frame.subject = vt_map_subject(inward, frame->subject);
    entry->frame.footing = vt_map_footing(inward, frame->footing);
    entry->has_trackers = frame->trackers != NULL;
    vt_text_copy(entry->target_driver, sizeof entry->target_driver,
                 frame->target_driver ? frame->target_driver : "");
    recorder->in_frame = true;
}

static size_t listen_to_sweep(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    vt_recorder *recorder = context;
    size_t count = recorder->scene.sweep(recorder->scene.context, sweep, hits, capacity);
    if (!recorder->in_frame)
        return count;
    vt_record_call(recorder, VT_ENTRY_SWEEP,
                   &(vt_sweep_entry){sweep->from, sweep->to, sweep->radius, sweep->channel});
    for (size_t i = 0; i < count && i < capacity; i++)
        vt_record_call(recorder, VT_ENTRY_HIT, &hits[i]);
    return count;
}

/* A scene with no `bounds` is recorded as finding none, or the level would answer in its place. */
static bool listen_to_bounds(void *context, vt_id id, vt_bounds *bounds)
{
    vt_recorder *recorder = context;
    bool found =
        recorder->scene.bounds && recorder->scene.bounds(recorder->scene.context, id, bounds);
    vt_bounds_entry entry = {id, found};
    if (found)
        entry.bounds = *bounds;
    if (recorder->in_frame)
        vt_record_call(recorder, VT_ENTRY_BOUNDS, &entry);
    return found;
}

vt_scene vt_listening_scene(vt_recorder *recorder)
{
    return (vt_scene){recorder, recorder->scene.sweep ? listen_to_sweep : NULL, listen_to_bounds};
}

static void take_events(vt_recorder *recorder)
{
    for (size_t i = 0; i < recorder->parts.topdown_count; i++)
        recorder->parts.topdowns[i].arrivals = 0;
    for (vt_event event; vt_take_event(recorder->pipeline, &event);) {
        vt_shown *shown = &recorder->shown;
        vt_event_push(&recorder->pipeline->now.unread, event.kind, event.id, event.name);
        if (shown->event_count < VT_MAX_SHOWN_EVENTS)
            shown->events[shown->event_count++] = event;
    }
}

void vt_record_events(vt_recorder *recorder)
{
    if (!recorder)
        return;
    vt_record_before(recorder);
    take_events(recorder);
}

void vt_record_shown(vt_recorder *recorder)
{
    take_events(recorder);
    vt_shown_read(&recorder->shown, recorder->pipeline);
    vt_record_call(recorder, VT_ENTRY_SHOWN, &recorder->shown);
    recorder->shown.event_count = 0;
}

/* The recording's clock is the player's: it runs on through a pause, and through slow motion. */
void vt_record_end_frame(vt_recorder *recorder, vt_entry_kind kind)
{
    if (!recorder)
        return;
    recorder->in_frame = false;
    vt_record_after(recorder, kind, &recorder->frame);
    const vt_frame *frame = &recorder->frame.frame;
    float seconds = frame->look_dt > 0.0f ? frame->look_dt : frame->dt;
    if (kind != VT_ENTRY_UPDATE || seconds == 0.0f)
        return;
    recorder->shown.time += (double)glm_clamp(seconds, shortest_frame, longest_frame);
    vt_record_shown(recorder);
    if (recorder->ring && vt_ring_wants_stretch(recorder->ring, recorder->shown.time))
        vt_summarize_into_ring(recorder);
}
