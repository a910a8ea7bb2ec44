/* The functions of <vantage/record.h>, and a recorder's life. */
#include "camera/record/state.h"

#include "camera/core/checks.h"

enum {
    LEAST_RECENT_BYTES = 64 * 1024,
    MOST_RECENT_SECONDS = 3600
};

void vt_record_desc_init(vt_record_desc *desc, size_t size)
{
    vt_init_sized(desc, size, &(vt_record_desc){sizeof *desc});
}

static vt_status close_writer(vt_recorder *recorder, vt_error *error)
{
    vt_writer *writer = recorder->writer;
    if (!vt_writer_has_started(writer)) {
        vt_ring *ring = recorder->ring;
        recorder->ring = NULL; /* this row is no frame of the game's */
        vt_record_shown(recorder);
        recorder->ring = ring;
    }
    recorder->writer = NULL;
    return vt_writer_close(writer, error);
}

void vt_recorder_destroy(vt_recorder *recorder)
{
    if (!recorder)
        return;
    if (recorder->writer)
        close_writer(recorder, NULL);
    vt_pipeline *pipeline = recorder->pipeline;
    pipeline->scene = recorder->scene;
    pipeline->recorder = NULL;
    vt_ring_destroy(recorder->ring);
    vt_settings_destroy(recorder->defaults);
    vt_settings_destroy(recorder->settings);
    vt_free(&pipeline->allocator, recorder);
}

static void detach_if_idle(vt_recorder *recorder)
{
    if (!recorder->writer && !recorder->ring)
        vt_recorder_destroy(recorder);
}

/* The pipeline's recorder, made if need be. NULL when out of memory. */
static vt_recorder *attach(vt_pipeline *pipeline)
{
    if (pipeline->recorder)
        return pipeline->recorder;
    vt_recorder *recorder = vt_allocate(&pipeline->allocator, sizeof *recorder);
    if (!recorder)
        return NULL;
    recorder->pipeline = pipeline;
    recorder->scene = pipeline->scene;
    recorder->defaults = vt_settings_create_with(&pipeline->allocator);
    recorder->settings = vt_settings_create_with(&pipeline->allocator);
    vt_parts_read(&recorder->parts, pipeline);
    pipeline->scene = vt_listening_scene(recorder);
    pipeline->recorder = recorder;
    if (!recorder->defaults || !recorder->settings ||
        vt_settings_copy(recorder->settings, pipeline->settings) != VT_OK) {
        vt_recorder_destroy(recorder);
        return NULL;
    }
    return recorder;
}

static vt_status read_desc(vt_record_desc *whole, const vt_pipeline *pipeline,
                           const vt_record_desc *desc, vt_error *error)
{
    if (!pipeline)
        return vt_missing("pipeline", error);
    if (!desc || desc->size < offsetof(vt_record_desc, triangle_ids))
        return vt_fail_with(VT_INVALID_ARGUMENT, error,
                            "the desc must start from vt_record_desc_init");
    vt_record_desc_init(whole, sizeof *whole);
    vt_copy_sized(whole, desc);
    return VT_OK;
}

static vt_writer_setup setup_for(const vt_recorder *recorder, const vt_record_desc *desc)
{
    return (vt_writer_setup){desc, recorder->pipeline, recorder->settings, recorder->defaults};
}

vt_status vt_pipeline_record(vt_pipeline *pipeline, const vt_record_desc *desc, vt_error *error)
{
    vt_record_desc whole;
    vt_status status = read_desc(&whole, pipeline, desc, error);
    if (status != VT_OK)
        return status;
    if (pipeline->recorder && pipeline->recorder->writer)
        return vt_fail_with(VT_REFUSED, error, "a recording is running already");
    vt_recorder *recorder = attach(pipeline);
    if (!recorder)
        return vt_out_of_memory(error);
    vt_writer_setup setup = setup_for(recorder, &whole);
    status = vt_writer_open(&recorder->writer, &setup, error);
    if (status == VT_OK)
        status = vt_restart_from_summary(recorder, error);
    if (status != VT_OK && recorder->writer)
        close_writer(recorder, NULL);
    detach_if_idle(recorder);
    return status;
}

vt_status vt_pipeline_end_recording(vt_pipeline *pipeline, vt_error *error)
{
    if (!pipeline)
        return vt_missing("pipeline", error);
    if (!pipeline->recorder || !pipeline->recorder->writer)
        return vt_fail_with(VT_NOT_FOUND, error, "no recording is running");
    vt_status status = close_writer(pipeline->recorder, error);
    detach_if_idle(pipeline->recorder);
    return status;
}

vt_status vt_pipeline_keep_recent(vt_pipeline *pipeline, float seconds, size_t bytes,
                                  vt_error *error)
{
    if (!pipeline)
        return vt_missing("pipeline", error);
    if (!(seconds >= 0.0f && seconds <= MOST_RECENT_SECONDS) ||
        (seconds > 0.0f && bytes < LEAST_RECENT_BYTES))
        return vt_fail_with(VT_INVALID_ARGUMENT, error,
                            "it keeps from 0 to %d seconds, in at least %d bytes",
                            MOST_RECENT_SECONDS, LEAST_RECENT_BYTES);
    vt_ring *ring =
        seconds > 0.0f ? vt_ring_create(&pipeline->allocator, (double)seconds, bytes) : NULL;
    vt_recorder *recorder = ring ? attach(pipeline) : pipeline->recorder;
    if (seconds > 0.0f && !(ring && recorder)) {
        vt_ring_destroy(ring);
        return vt_out_of_memory(error);
    }
    if (!recorder)
        return VT_OK;
    vt_record_before(recorder);
    vt_ring_destroy(recorder->ring);
    recorder->ring = ring;

    /* Before the first update there is nothing to disturb, so the replay can be exact. */
    vt_status status = VT_OK;
    if (ring && !pipeline->now.started && !recorder->writer)
        status = vt_restart_from_summary(recorder, error);
    else if (ring)
        vt_summarize_into_ring(recorder);
    if (status != VT_OK) {
        vt_ring_destroy(ring);
        recorder->ring = NULL;
    }
    detach_if_idle(recorder);
    return status;
}

vt_status vt_pipeline_save_recent(vt_pipeline *pipeline, const vt_record_desc *desc,
                                  vt_error *error)
{
    vt_record_desc whole;
    vt_status status = read_desc(&whole, pipeline, desc, error);
    if (status != VT_OK)
        return status;
    if (!pipeline->recorder || !pipeline->recorder->ring)
        return vt_fail_with(VT_NOT_FOUND, error, "no frame is kept: call vt_pipeline_keep_recent");
    return vt_ring_save(pipeline->recorder->ring, setup_for(pipeline->recorder, &whole), error);
}

vt_status vt_pipeline_record_box(vt_pipeline *pipeline, const vt_record_box *box)
{
    if (!pipeline || !box || box->id == VT_NO_ID || !vt_is_moderate(box->center) ||
        !vt_is_moderate(box->size) || !isfinite(box->heading))
        return VT_INVALID_ARGUMENT;
    vt_recorder *recorder = pipeline->recorder;
    if (!recorder)
        return VT_OK;
    vt_mapping inward = pipeline->mapped.inward;
    vt_vec3 size = vt_map_point(inward, box->size);
    vt_record_box mapped = {
        box->id,
        v3_sub(vt_map_point(inward, box->center), vt_origin_position(pipeline->zones.origin)),
        {fabsf(size.x), fabsf(size.y), fabsf(size.z)},
        vt_map_heading(inward, box->heading)};
    bool is_gone = v3_equal(mapped.size, (vt_vec3){0});

    vt_record_box *known = recorder->boxes;
    vt_record_box *end = known + recorder->box_count;
    while (known < end && known->id != box->id)
        known++;
    if (known == end ? is_gone
                     : v3_equal(known->center, mapped.center) &&
                           v3_equal(known->size, mapped.size) && known->heading == mapped.heading)
        return VT_OK;
    if (known == recorder->boxes + VT_MAX_RECORD_BOXES)
        return VT_FULL;
    recorder->box_count += known == end;
    *known = is_gone ? recorder->boxes[--recorder->box_count] : mapped;
    vt_record_call(recorder, VT_ENTRY_BOX, &mapped);
    return VT_OK;
}
