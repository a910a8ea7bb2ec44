#include "camera/record/shown.h"

#include "camera/pipeline/state.h"

#include <vantage/pipeline_parts.h>

void vt_shown_read(vt_shown *shown, const vt_pipeline *pipeline)
{
    const vt_softlock_result *lock = vt_pipeline_lock(pipeline);
    memcpy(shown->type, pipeline->now.shown_type, sizeof shown->type);
    shown->output = pipeline->now.output;
    shown->viewport = pipeline->now.viewport;
    shown->origin = vt_origin_position(pipeline->zones.origin);
    shown->lock = lock->target;
    shown->lock_alpha = lock->alpha;
    shown->bias = lock->bias;
}

static void add_id(vt_buffer *texts, vt_id id)
{
    vt_buffer_add(texts, vt_format_fixed(id, 0).text);
}

/* The three texts follow each other, each with its terminator. */
static void put_names(trace_row *row, const vt_shown *shown, vt_buffer *texts)
{
    vt_buffer_clear(texts);
    if (shown->lock != VT_NO_ID)
        add_id(texts, shown->lock);
    vt_buffer_add_char(texts, '\0');

    size_t hidden = texts->length;
    for (size_t i = 0; i < shown->output.occluder_count; i++) {
        const vt_occluding_solid *solid = &shown->output.occluders[i];
        if (!solid->hidden && !solid->avoided)
            continue;
        vt_buffer_add(texts, texts->length > hidden ? "|" : "");
        add_id(texts, solid->id);
    }
    vt_buffer_add_char(texts, '\0');

    size_t events = texts->length;
    for (const vt_event *event = shown->events; event < shown->events + shown->event_count;
         event++) {
        vt_buffer_add(texts, texts->length > events ? "|" : "");
        vt_buffer_add(texts, vt_event_name(event->kind));
        vt_buffer_add(texts, event->name[0] || event->id != VT_NO_ID ? ":" : "");
        if (event->id != VT_NO_ID)
            add_id(texts, event->id);
        else
            vt_buffer_add(texts, event->name);
    }
    if (texts->failed)
        return;
    row->cells[TRACE_LOCK].text = texts->text;
    row->cells[TRACE_HIDDEN].text = texts->text + hidden;
    row->cells[TRACE_EVENTS].text = texts->text + events;
}

trace_row vt_shown_row(const vt_shown *shown, vt_buffer *texts)
{
    const vt_component_output *output = &shown->output;
    trace_row row = vt_trace_empty_row();
    row.cells[TRACE_T].number = shown->time;
    row.cells[TRACE_PLAYER].number = 1;
    row.cells[TRACE_MODE].text = shown->type;
    row.cells[TRACE_PHASE].text = output->phase ? output->phase : "";
    trace_put_vec3(&row, TRACE_X, v3_sub(output->view.position, shown->origin));
    trace_put_vec3(&row, TRACE_YAW,
                   (vt_vec3){output->view.yaw, output->view.pitch, output->view.roll});
    trace_put_vec2(&row, TRACE_FOV, (vt_vec2){output->view.fov, output->view.ortho_width});
    trace_put_vec3(&row, TRACE_PIVOT_X, v3_sub(output->pivot, shown->origin));
    if (output->has_arm)
        trace_put_vec2(&row, TRACE_ZOOM, (vt_vec2){output->zoom, output->arm});
    if (output->has_focus) {
        trace_put_vec3(&row, TRACE_SUBJECT_X, v3_sub(output->focus, shown->origin));
        trace_put(&row, TRACE_SUBJECT_ALPHA, output->subject_alpha);
    }
    vt_vec2 screen;
    if (output->has_focus &&
        vt_view_project(&output->view, shown->viewport, output->focus, &screen))
        trace_put_vec2(&row, TRACE_SCREEN_X, screen);
    if (output->has_spot)
        trace_put_vec2(&row, TRACE_SPOT_X, output->spot);
    trace_put(&row, TRACE_LOCK_ALPHA, shown->lock_alpha);
    trace_put_vec2(&row, TRACE_BIAS_YAW, shown->bias);
    put_names(&row, shown, texts);
    return row;
}
