/* The top-down camera as the pipeline's camera "topdown", and one more for each [topdown.NAME]. It
 * runs wholly on the look clock, since the player moves it. */
#include "camera/cameras/topdown/camera.h"

#include "camera/pipeline/library_types.h"
#include "math/vector.h"
#include "text/text.h"

#include <string.h>

static void init(void *state, void *context)
{
    (void)context;
    vt_topdown_init(state);
    vt_topdown_deactivate(state);
}

/* A boundary that cannot be used is only a warning: the camera runs on without one. */
static vt_status configure(void *state, const vt_component_setup *setup, vt_error *error)
{
    const vt_settings *all = setup->settings;
    const vt_topdown_settings *settings = vt_settings_values(all, setup->section);
    const vt_boundary_settings *boundary = vt_settings_values(all, "boundary");
    vt_topdown_configure_boundary(state, boundary, vt_region_find(all, boundary->region), error);
    setup->mode->blend_in = settings->blend_in;
    setup->mode->blend_out = settings->blend_out;
    vt_status status = vt_topdown_configure(state, settings, error);
    if (status == VT_OK)
        status = vt_topdown_configure_occlusion(state, vt_settings_values(all, "occlusion"), error);

    /* Setting a start value brings the view back to it, even if the value is the same as before. */
    const char *field = setup->key ? strrchr(setup->key, '.') : NULL;
    if (field && vt_span_is((vt_span){setup->key, (size_t)(field - setup->key)}, setup->section))
        vt_topdown_restart(state, field + 1);
    return status;
}

/* A subject that is followed in place of trackers is, like them, neither ground nor an occluder. */
static size_t sweep_past_subject(void *context, const vt_sweep *sweep, vt_hit *hits,
                                 size_t capacity)
{
    const vt_component_input *input = context;
    vt_sweep past = *sweep;
    if (past.ignore_count == 0) {
        past.ignore = &input->frame->subject.id;
        past.ignore_count = 1;
    }
    return input->scene->sweep(input->scene->context, &past, hits, capacity);
}

static bool solid_bounds(void *context, vt_id id, vt_bounds *bounds)
{
    const vt_scene *scene = ((const vt_component_input *)context)->scene;
    return scene->bounds && scene->bounds(scene->context, id, bounds);
}

static vt_scene scene_of(vt_component_input *input)
{
    if (input->frame->trackers || input->frame->subject.id == VT_NO_ID || !input->scene->sweep)
        return *input->scene;
    return (vt_scene){input, sweep_past_subject, solid_bounds};
}

static vt_topdown_input input_of(const vt_component_input *input)
{
    const vt_frame *frame = input->frame;
    const vt_pan_input *pan = &frame->pan;
    vt_topdown_input topdown = {
        .forward = pan->forward,
        .right = pan->right,
        .vertical = pan->up,
        .yaw = frame->look.mouse.x,
        .pitch = frame->look.mouse.y,
        .zoom = pan->zoom,
        .yaw_rate = frame->look.stick.x,
        .pitch_rate = frame->look.stick.y,
        .zoom_rate = pan->zoom_rate,
        .look = v2_add_scaled(frame->look.degrees, frame->look.rate, frame->look_dt),
        .pointer = pan->pointer,
        .viewport = frame->viewport,
        .trackers = frame->trackers,
        .name = input->name,
        .owns_unnamed = input->primary,
        .subject = !frame->trackers && frame->has_subject ? &frame->subject : NULL,
    };
    for (size_t i = 0; i < pan->touch_count && i < VT_MAX_TOUCHES; i++)
        topdown.touches[topdown.touch_count++] = pan->touches[i];
    return topdown;
}

static void write_output(const vt_topdown *camera, vt_component_output *output)
{
    vt_topdown_report report = vt_topdown_get_report(camera);
    output->view = vt_topdown_view(camera);
    output->phase = report.phase;
    output->moving = report.travelling || report.dragging;
    output->turn_is_asked = !report.travelling;
    output->pivot = report.pivot;
    output->has_arm = true;
    output->zoom = report.zoom;
    output->arm = report.arm;
    output->has_focus = report.tracked_count > 0;
    output->focus = report.tracked_center;
    output->collision = camera->settings.collision;
    output->probe_radius = camera->settings.probe_radius;
    output->probe_channel = camera->settings.probe_channel;
    vt_occluders_write(&camera->occluders, output);
}

static void update(void *state, const vt_component_input *input, vt_component_output *output)
{
    vt_component_input context = *input;
    vt_scene scene = scene_of(&context);
    vt_topdown_input topdown = input_of(input);
    ((vt_topdown *)state)->arm.relieved = input->avoiding;
    vt_topdown_update(state, &topdown, &scene, input->frame->look_dt);
    write_output(state, output);
}

static void snap(void *state, const vt_component_input *input, vt_snap_reason reason,
                 vt_component_output *output)
{
    vt_component_input context = *input;
    vt_scene scene = scene_of(&context);
    vt_topdown_input topdown = input_of(input);
    ((vt_topdown *)state)->arm.relieved = input->avoiding;
    if (reason == VT_SNAP_OPEN)
        vt_topdown_settle(state, &topdown, &scene);
    else if (reason == VT_SNAP_RESET)
        vt_topdown_snap(state, &topdown, &scene);
    write_output(state, output);
}

static void nudge(void *state, const vt_component_input *input, vt_component_output *output)
{
    vt_component_input context = *input;
    vt_scene scene = scene_of(&context);
    vt_topdown_input topdown = input_of(input);
    vt_topdown_nudge(state, &topdown, &scene);
    write_output(state, output);
}

static bool activate(void *state, bool active)
{
    (active ? vt_topdown_activate : vt_topdown_deactivate)(state);
    return active;
}

static bool poll_event(void *state, vt_event *event)
{
    return vt_topdown_poll_event(state, event);
}

static void shift_origin(void *state, vt_vec3 offset)
{
    vt_topdown_shift_origin(state, offset);
}

const vt_component_type vt_topdown_type = {
    .size = sizeof vt_topdown_type,
    .name = "topdown",
    .flags = VT_DISTANT,
    .reads = (const char *const[]){"topdown", "boundary", "region", "occlusion", NULL},
    .instances = &vt_topdown_named_table,
    .state_size = sizeof(vt_topdown),
    .init = init,
    .configure = configure,
    .update = update,
    .snap = snap,
    .shift_origin = shift_origin,
    .poll_event = poll_event,
    .activate = activate,
    .nudge = nudge,
};
