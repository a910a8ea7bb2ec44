/* Creating the composition camera, and everything that changes it between updates. */
#include "camera/cameras/rig/state.h"

#include "camera/core/checks.h"
#include "camera/core/object.h"
#include "camera/core/origin.h"

const char *const vt_lag_phase_names[] = {"tracking", "lagging", "returning", NULL};

static const char default_rig[] = "default";

vt_rig_input vt_rig_input_defaults(void)
{
    return (vt_rig_input){
        .subject = vt_subject_defaults(), .has_subject = true, .viewport = vt_viewport_defaults()};
}

void vt_rig_init(vt_rig *camera)
{
    vt_rig_setup setup = vt_rig_setup_defaults();
    vt_layer_configure(camera->blend.layers, &setup, &camera->numbers);
    vt_rig_input input = vt_rig_input_defaults();
    vt_rig_snap(camera, &input, NULL);
    /* The snap gives a valid view, but the first update must still start on the real subject. */
    camera->started = false;
}

VT_DEFINE_CREATE_COPY_DESTROY(vt_rig)

/* Copies a struct up to `end`, a place within it. */
static void copy_until(void *to, const void *from, const void *end)
{
    memcpy(to, from, (size_t)((const char *)end - (const char *)from));
}

void vt_rig_copy_running(vt_rig *to, const vt_rig *from)
{
    const vt_rig_blend *blend = &from->blend;
    const vt_look_window *looks = &from->recentring.looks;
    copy_until(to, from, &blend->mix);
    if (blend->count > 1)
        to->blend.mix = blend->mix;
    to->blend.frozen_share = blend->frozen_share;
    for (size_t i = 0; i < blend->count; i++) {
        const vt_shift_set *shifts = &blend->layers[i].shifts;
        copy_until(&to->blend.layers[i], &blend->layers[i], shifts->live + shifts->count);
    }
    copy_until(&to->pushes, &from->pushes, from->pushes.items + from->pushes.count);
    copy_until(&to->recentring, &from->recentring, looks->pieces + looks->count);
    if (from->has_extras || from->changed) {
        to->occluders = from->occluders;
        to->events = from->events;
    }
}

vt_status vt_rig_shift_origin(vt_rig *camera, vt_vec3 offset)
{
    if (!camera || !vt_is_origin_shift(offset))
        return VT_INVALID_ARGUMENT;
    v3_move(&camera->subject.position, offset);
    v3_move(&camera->footing.platform.position, offset);
    v3_move(&camera->view.position, offset);
    camera->origin = vt_origin_shifted(camera->origin, offset);
    for (size_t i = 0; i < camera->occluders.probe_count; i++) {
        v3_move(&camera->occluders.probes[i].from, offset);
        v3_move(&camera->occluders.probes[i].to, offset);
    }
    for (size_t i = 0; i < camera->log.count; i++) {
        v3_move(&camera->log.probes[i].from, offset);
        v3_move(&camera->log.probes[i].to, offset);
    }
    return VT_OK;
}

static vt_status check_setup(const vt_rig *camera, const vt_rig_setup *setup, vt_error *error)
{
    return camera ? vt_rig_setup_validate(setup, error) : vt_missing("camera", error);
}

static void configure_layer(vt_rig *camera, vt_layer *layer, const vt_rig_setup *setup)
{
    vt_layer_configure(layer, setup, &camera->numbers);
    vt_rig_blend_mix(&camera->blend);
    camera->changed = true;
}

static void switch_to(vt_rig *camera, const vt_rig_setup *setup)
{
    vt_rig_blend *blend = &camera->blend;
    /* Only a rig that recentres keeps track of looks, so one that takes over assumes a recent look.
     */
    const vt_rig_settings *rig = &setup->settings;
    if (vt_rig_in_use(camera)->recentre == VT_RECENTRE_OFF && camera->started)
        vt_recentring_restart(&camera->recentring,
                              rig->recentre == VT_RECENTRE_FIXED ? 0.0f : rig->recentre_delay);
    if (vt_rig_blend_find(blend, setup->name) == blend->layers) {
        configure_layer(camera, blend->layers, setup);
        return;
    }
    vt_rig_blend_to(blend, setup, &camera->numbers);
    if (!camera->started)
        vt_rig_blend_finish(blend);
    camera->changed = true;
}

vt_status vt_rig_configure(vt_rig *camera, const vt_rig_setup *setup, vt_error *error)
{
    vt_status status = check_setup(camera, setup, error);
    if (status != VT_OK)
        return status;
    vt_layer *layer = vt_rig_blend_find(&camera->blend, setup->name);
    if (!layer)
        return vt_fail_with(VT_NOT_FOUND, error, "the rig '%s' is not running", setup->name);
    configure_layer(camera, layer, setup);
    return VT_OK;
}

vt_status vt_rig_switch(vt_rig *camera, const vt_rig_setup *setup, vt_error *error)
{
    vt_status status = check_setup(camera, setup, error);
    if (status == VT_OK)
        switch_to(camera, setup);
    return status;
}

vt_status vt_rig_refresh(vt_rig *camera, const vt_settings *settings, vt_error *error)
{
    if (!camera)
        return vt_missing("camera", error);
    vt_rig_setup setup;
    const char *name = vt_rig_name(camera);
    vt_status status = vt_rig_setup_gather(&setup, settings, name, NULL);
    if (status != VT_OK)
        status = vt_rig_setup_gather(&setup, settings, status == VT_NOT_FOUND ? default_rig : name,
                                     error);
    if (status != VT_OK)
        return status;
    switch_to(camera, &setup);

    /* A rig that is gone fades out as it was. */
    for (size_t i = 1; i < camera->blend.count; i++) {
        vt_layer *layer = &camera->blend.layers[i];
        if (vt_rig_setup_gather(&setup, settings, layer->setup.name, NULL) == VT_OK)
            configure_layer(camera, layer, &setup);
    }
    return VT_OK;
}

const char *vt_rig_name(const vt_rig *camera)
{
    return camera ? camera->blend.layers[0].setup.name : default_rig;
}

vt_status vt_rig_set_look(vt_rig *camera, float yaw, float pitch)
{
    if (!camera || !isfinite(yaw) || !isfinite(pitch))
        return VT_INVALID_ARGUMENT;
    vt_look_set(&camera->look, yaw, pitch, vt_rig_blend_framing(&camera->blend));
    camera->has_look = true;
    camera->changed = true;
    return VT_OK;
}

vt_status vt_rig_swap_shoulder(vt_rig *camera)
{
    if (!camera)
        return VT_INVALID_ARGUMENT;
    vt_shoulder_swap(&camera->shoulder);
    camera->changed = true;
    return VT_OK;
}

vt_status vt_rig_set_driver(vt_rig *camera, const char *name, float value)
{
    if (!camera || !vt_is_name(name) || !isfinite(value))
        return VT_INVALID_ARGUMENT;
    if (vt_numbers_get(&camera->numbers, name) == value)
        return VT_OK;
    vt_status status = vt_numbers_set(&camera->numbers, name, value);
    camera->changed |= status == VT_OK;
    for (size_t i = 0; i < camera->blend.count; i++)
        vt_shift_set_read_numbers(&camera->blend.layers[i].shifts,
                                  camera->blend.layers[i].setup.shifts, &camera->numbers);
    return status;
}

vt_status vt_rig_push_shift(vt_rig *camera, const char *source, const vt_shift_push *push)
{
    if (!camera || !vt_is_name(source) || !push)
        return VT_INVALID_ARGUMENT;
    vt_status status = vt_pushes_add(&camera->pushes, source, push);
    camera->changed |= status == VT_OK;
    return status;
}

vt_status vt_rig_clear_shift(vt_rig *camera, const char *source, float blend_time)
{
    if (!camera || !vt_is_name(source))
        return VT_INVALID_ARGUMENT;
    vt_status status = vt_pushes_clear(&camera->pushes, source, blend_time);
    camera->changed |= status == VT_OK;
    return status;
}
