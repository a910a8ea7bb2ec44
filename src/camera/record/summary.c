/* A running pipeline as the entries that bring a new one near to it: what was asked of it, its
 * subjects, and what its cameras add up. Lags, blends and impulses are left out. */
#include "camera/record/state.h"

#include "camera/core/checks.h"
#include "camera/record/replay.h"

#include <vantage/pipeline_parts.h>

static void give_named(vt_entry_sink sink, vt_entry_kind kind, const char *name, int requester,
                       float value)
{
    vt_named_entry entry = {.requester = requester, .value = value};
    vt_text_copy(entry.name, sizeof entry.name, name);
    sink.take(sink.context, kind, &entry);
}

static void give_facts(const vt_recorder *recorder, bool lead_in, vt_entry_sink sink)
{
    const vt_pipeline *pipeline = recorder->pipeline;
    sink.take(sink.context, VT_ENTRY_BEGIN, &(vt_begin_entry){!recorder->scene.sweep, lead_in});
    for (size_t i = 0; i < pipeline->count; i++)
        if (pipeline->components[i]->is_users)
            give_named(sink, VT_ENTRY_OWN, pipeline->components[i]->mode.id, 0, 0.0f);
    for (size_t i = 0; i < recorder->box_count; i++)
        sink.take(sink.context, VT_ENTRY_BOX, &recorder->boxes[i]);
}

/* The camera that has the view is requested last. */
static void give_requests(const vt_pipeline *pipeline, vt_entry_sink sink)
{
    for (size_t i = 0; i < pipeline->camera_count; i++) {
        const vt_component *camera = pipeline->components[i];
        if (camera->is_instance && camera->primary && camera->requesters == 0)
            give_named(sink, VT_ENTRY_REQUEST, camera->mode.id, VT_PLAYER, 0.0f);
    }
    const vt_director *director = &pipeline->now.director;
    for (size_t i = director->count; i-- > 0;) {
        const vt_component *camera = vt_component_find(pipeline, director->entries[i].mode.id);
        for (int requester = 0; requester < VT_MAX_REQUESTERS; requester++)
            if ((camera->requesters & vt_requester_bit(requester)) &&
                !vt_plays_sequence(pipeline, requester))
                give_named(sink, VT_ENTRY_REQUEST, vt_pipeline_requested(pipeline, requester),
                           requester, 0.0f);
    }
}

/* A cutscene goes on from where it is, and one that has been seen does not start again. */
static void give_sequences(const struct vt_pipeline_values *now, vt_entry_sink sink)
{
    for (size_t i = 0; i < now->played.count; i++)
        give_named(sink, VT_ENTRY_PLAYED, now->played.items[i].name, 0, 0.0f);
    const vt_playing *playing = &now->sequence;
    vt_sequence_entry entry = {"", playing->requester, (uint32_t)playing->shot, playing->time};
    memcpy(entry.name, playing->name, sizeof entry.name);
    memcpy(entry.raised, now->raised, sizeof entry.raised);
    if (entry.name[0] || entry.raised[0])
        sink.take(sink.context, VT_ENTRY_SEQUENCE, &entry);
}

static void give_opening(const vt_pipeline *pipeline, vt_mapping mapping, vt_entry_sink sink)
{
    const struct vt_pipeline_values *now = &pipeline->now;
    for (size_t i = 0; i < pipeline->camera_count; i++) {
        const vt_component *camera = pipeline->components[i];
        if (!camera->has_own_subject)
            continue;
        const vt_subject_track *track = &camera->own_subject;
        vt_subject_entry entry = {{NULL, track->present, vt_map_subject(mapping, track->end),
                                   vt_map_footing(mapping, track->end_footing)}};
        memcpy(entry.camera, camera->mode.id, sizeof entry.camera);
        sink.take(sink.context, VT_ENTRY_SUBJECT, &entry);
    }
    vt_frame_entry entry = {0};
    vt_frame *frame = &entry.frame;
    vt_frame_init(frame, sizeof *frame);
    frame->viewport = now->viewport;
    frame->has_subject = now->subject.present;
    frame->subject = vt_map_subject(mapping, now->subject.end);
    frame->footing = vt_map_footing(mapping, now->subject.end_footing);
    frame->crouching = now->crouching;
    frame->aiming = now->aiming;
    sink.take(sink.context, VT_ENTRY_OPEN, &entry);

    const vt_softlock_state *lock = &vt_pipeline_lock(pipeline)->state;
    if (lock->held)
        sink.take(sink.context, VT_ENTRY_LOCK,
                  &(vt_softlock_request){.hold = true, .target = lock->target});
}

/* `mapping` leads to the axes of the pipeline that will be given the calls. */
static void give_calls(const vt_pipeline *pipeline, vt_mapping mapping, vt_entry_sink sink)
{
    const struct vt_pipeline_values *now = &pipeline->now;
    vt_vec3 origin = vt_origin_position(pipeline->zones.origin);
    if (!v3_equal(origin, (vt_vec3){0}))
        sink.take(sink.context, VT_ENTRY_ORIGIN, &(vt_origin_entry){vt_map_point(mapping, origin)});
    if (now->start_rig_overridden)
        give_named(sink, VT_ENTRY_START_RIG, now->start_rig, 0, 0.0f);
    for (size_t i = 0; i < now->drivers.count; i++)
        give_named(sink, VT_ENTRY_DRIVER, now->drivers.items[i].name, 0,
                   now->drivers.items[i].value);
    give_requests(pipeline, sink);
    give_sequences(now, sink);
    if (now->started)
        give_opening(pipeline, mapping, sink);
}

static void add_to_ring(void *ring, vt_entry_kind kind, const void *entry)
{
    vt_ring_add(ring, kind, entry);
}

void vt_summarize_into_ring(vt_recorder *recorder)
{
    vt_entry_sink sink = {add_to_ring, recorder->ring};
    vt_ring_begin_stretch(recorder->ring, recorder->shown.time);
    give_facts(recorder, true, sink);
    give_calls(recorder->pipeline, (vt_mapping){VT_LIBRARY_AXES, 1.0f}, sink);
    vt_parts_diff(NULL, &recorder->parts, sink);
    vt_ring_end_summary(recorder->ring);
}

/* ---- Settling a replay's pipeline ---- */

typedef struct settling {
    vt_replay *replay;
    vt_pipeline *pipeline;
} settling;

static void play(void *context, vt_entry_kind kind, const void *entry)
{
    const settling *job = context;
    vt_replay_play(job->replay, job->pipeline, kind, entry);
}

void vt_replay_settle(vt_replay *replay, vt_pipeline *pipeline)
{
    if (!pipeline->now.started)
        return;
    vt_entry_sink sink = {play, &(settling){replay, pipeline}};
    vt_parts wanted;
    vt_parts opened;
    vt_parts_read(&wanted, pipeline);
    give_opening(pipeline, pipeline->mapped.outward, sink);
    vt_parts_read(&opened, pipeline);
    opened.topdown_count = wanted.topdown_count = 0; /* opening has left them where they were */
    vt_parts_diff(&opened, &wanted, sink);
    pipeline->now.cut_waits = true; /* the next frame is the first with that look */
}

/* ---- Restarting the game's own pipeline ---- */

typedef struct restart {
    vt_recorder *recorder;
    vt_replay replay;
} restart;

/* The pipeline records what reaches it as a call, and this records the rest. */
static void play_and_record(void *context, vt_entry_kind kind, const void *entry)
{
    restart *job = context;
    vt_replay_play(&job->replay, job->recorder->pipeline, kind, entry);
    bool is_summary = kind <= VT_ENTRY_BOX || kind == VT_ENTRY_PLAYED || kind == VT_ENTRY_SEQUENCE;
    if (is_summary || vt_entry_is_for_part(kind))
        vt_record_after(job->recorder, kind, entry);
}

/* A pipeline with the same types and settings, that has had no call. */
static vt_pipeline *create_like(const vt_pipeline *pipeline)
{
    const vt_component_type *types[VT_MAX_USER_TYPES];
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.axes = pipeline->mapped.inward.axes;
    desc.unit = pipeline->mapped.inward.unit;
    desc.allocator = pipeline->allocator;
    desc.settings = pipeline->settings;
    desc.types = types;
    for (size_t i = 0; i < pipeline->count; i++)
        if (pipeline->components[i]->is_users && !pipeline->components[i]->is_instance)
            types[desc.type_count++] = &pipeline->components[i]->type;
    return vt_pipeline_create(&desc, NULL);
}

/* What a replay does not depend on stays as it was. */
static vt_status keep_the_rest(vt_pipeline *pipeline, const vt_pipeline *old)
{
    pipeline->now.unread = old->now.unread;
    pipeline->now.problems[VT_PROBLEM_OF_PRESET] = old->now.problems[VT_PROBLEM_OF_PRESET];
    vt_status status = VT_OK;
    for (size_t i = 0; i < old->count && status == VT_OK; i++) {
        const vt_component *from = old->components[i];
        vt_component *to = from->is_users ? vt_component_find(pipeline, from->mode.id) : NULL;
        if (to)
            status = vt_component_copy_state(to, from);
    }
    return status;
}

vt_status vt_restart_from_summary(vt_recorder *recorder, vt_error *error)
{
    vt_pipeline *pipeline = recorder->pipeline;
    vt_record_events(recorder);
    recorder->shown.event_count = 0;
    vt_pipeline *old = vt_pipeline_clone(pipeline);
    vt_pipeline *fresh = old ? create_like(pipeline) : NULL;
    vt_status status = fresh ? vt_copy_running_state(pipeline, fresh) : VT_OUT_OF_MEMORY;
    if (status == VT_OK) {
        pipeline->now.clock = old->now.clock;
        vt_parts_read(&recorder->parts, pipeline);
        if (recorder->ring) {
            vt_ring_clear(recorder->ring);
            vt_ring_begin_stretch(recorder->ring, recorder->shown.time);
        }
        restart job = {recorder};
        vt_entry_sink sink = {play_and_record, &job};
        give_facts(recorder, false, sink);
        give_calls(old, pipeline->mapped.outward, sink);
        vt_parts opened = recorder->parts;
        vt_parts wanted;
        vt_parts_read(&wanted, old);
        vt_parts_diff(&opened, &wanted, sink);
        status = keep_the_rest(pipeline, old);
    }
    vt_pipeline_destroy(fresh);
    vt_pipeline_destroy(old);
    return status == VT_OK ? VT_OK : vt_out_of_memory(error);
}
