/* A pipeline's life, and the calls that reach all of its parts alike. */
#include "camera/pipeline/state.h"

#include "camera/core/checks.h"
#include "camera/pipeline/library_types.h"
#include "camera/record/recorder.h"
#include "text/memory.h"

static const vt_pipeline_desc default_desc = {.size = sizeof default_desc,
                                              .axes = VT_LIBRARY_AXES,
                                              .unit = VT_AUTO,
                                              .camera = VT_DEFAULT_CAMERA,
                                              .max_targets = 256};

void vt_pipeline_desc_init(vt_pipeline_desc *desc, size_t size)
{
    vt_init_sized(desc, size, &default_desc);
}

/* One with no components or settings. NULL when out of memory. */
static vt_pipeline *allocate(const vt_allocator *allocator, vt_mapped_scene mapped,
                             size_t max_targets)
{
    vt_pipeline *pipeline = vt_reallocate(allocator, NULL, sizeof *pipeline);
    if (!pipeline)
        return NULL;
    memset(pipeline, 0, offsetof(vt_pipeline, zones) + offsetof(vt_zones, items));
    pipeline->allocator = *allocator;
    pipeline->preset_paths.allocator = &pipeline->allocator;
    pipeline->mapped = mapped;
    pipeline->scene = vt_map_scene(&pipeline->mapped);
    pipeline->max_targets = max_targets;
    vt_director_init(&pipeline->now.director);
    pipeline->now.aim = vt_view_defaults();
    pipeline->now.output = (vt_component_output){.view = pipeline->now.aim, .phase = ""};
    pipeline->now.viewport = vt_viewport_defaults();
    if (vt_mapping_is_identity(mapped.inward))
        return pipeline;
    pipeline->targets = vt_allocate(allocator, max_targets * sizeof *pipeline->targets);
    if (pipeline->targets)
        return pipeline;
    vt_free(allocator, pipeline);
    return NULL;
}

static bool check_desc(const vt_pipeline_desc *desc, vt_error *error)
{
    if (desc->axes < VT_Y_UP_RIGHT_HANDED || desc->axes > VT_LIBRARY_AXES)
        return vt_fail(error, "the desc's axes are not a vt_axes");
    if (desc->unit != VT_AUTO && !(desc->unit >= 1e-3f && desc->unit <= 1e6f))
        return vt_fail(error, "the desc's unit must be from 0.001 to 1000000 cm, or VT_AUTO");
    if (desc->settings && !vt_settings_values(desc->settings, "director"))
        return vt_fail(error, "the desc's settings lack the library's tables");
    if (desc->max_targets > VT_MAX_TRACKERS)
        return vt_fail(error, "a frame has at most %d targets", VT_MAX_TRACKERS);
    if (desc->type_count > VT_MAX_USER_TYPES || (desc->type_count > 0 && !desc->types))
        return vt_fail(error, "the desc may list up to %d types", VT_MAX_USER_TYPES);
    return true;
}

static bool add_type(vt_pipeline *pipeline, const vt_component_type *given, bool is_users,
                     vt_error *error)
{
    vt_component_type type = {sizeof type};
    if (given)
        vt_copy_sized(&type, given);
    if (!vt_is_name(type.name) || !type.update || type.order < VT_ORDER_CAMERA)
        return vt_fail(error,
                       "a type needs its init call, a name of up to %d bytes, an update "
                       "function and an order of 0 or more",
                       VT_NAME_SIZE - 1);
    if (vt_component_find(pipeline, type.name))
        return vt_fail(error, "there is already a camera or modifier called '%s'", type.name);
    vt_component *component = vt_component_add(pipeline, &type, is_users, type.name);
    if (!component)
        return vt_fail(error, "out of memory");
    component->primary = true;
    return true;
}

static bool build(vt_pipeline *pipeline, const vt_pipeline_desc *desc, vt_error *error)
{
    for (const vt_component_type *const *type = vt_library_types; *type; type++)
        if (!add_type(pipeline, *type, false, error))
            return false;
    for (size_t i = 0; i < desc->type_count; i++)
        if (!add_type(pipeline, desc->types[i], true, error))
            return false;
    if (!desc->settings)
        pipeline->own_settings = vt_default_settings(pipeline, error);
    pipeline->settings = desc->settings ? desc->settings : pipeline->own_settings;
    if (!pipeline->settings)
        return false;
    vt_configure(pipeline, NULL);
    if (vt_worst_problem(pipeline)->status == VT_OUT_OF_MEMORY)
        return vt_fail(error, "out of memory");
    vt_choose_rig(pipeline);
    return vt_pipeline_request(pipeline, VT_PLAYER, desc->camera, error) == VT_OK;
}

vt_pipeline *vt_pipeline_create(const vt_pipeline_desc *desc, vt_error *error)
{
    vt_pipeline_desc whole = default_desc;
    if (!desc || desc->size < offsetof(vt_pipeline_desc, settings)) {
        vt_error_set(error, "the desc must start from vt_pipeline_desc_init");
        return NULL;
    }
    vt_copy_sized(&whole, desc);
    if (!check_desc(&whole, error))
        return NULL;
    float unit = whole.unit == VT_AUTO ? vt_axes_unit(whole.axes) : whole.unit;
    vt_mapped_scene mapped = {whole.scene, {whole.axes, unit, true}, {whole.axes, unit, false}};
    vt_pipeline *pipeline = allocate(&whole.allocator, mapped, whole.max_targets);
    if (!pipeline)
        vt_out_of_memory(error);
    else if (build(pipeline, &whole, error))
        return pipeline;
    vt_pipeline_destroy(pipeline);
    return NULL;
}

void vt_pipeline_destroy(vt_pipeline *pipeline)
{
    if (!pipeline)
        return;
    vt_recorder_destroy(pipeline->recorder);
    vt_buffer_free(&pipeline->preset_paths);
    while (pipeline->count > 0)
        vt_component_remove(pipeline, pipeline->count - 1);
    vt_settings_destroy(pipeline->own_settings);
    vt_allocator allocator = pipeline->allocator;
    vt_free(&allocator, pipeline->rules.items);
    vt_free(&allocator, pipeline->trial_state);
    vt_free(&allocator, pipeline->undo_state);
    vt_free(&allocator, pipeline->targets);
    vt_free(&allocator, pipeline);
}

static vt_status copy_settings(vt_pipeline *to, const vt_pipeline *from)
{
    if (!from->own_settings) {
        vt_settings_destroy(to->own_settings);
        to->own_settings = NULL;
        to->settings = from->settings;
        return VT_OK;
    }
    if (!to->own_settings)
        to->own_settings = vt_settings_create_with(&to->allocator);
    to->settings = to->own_settings;
    return to->own_settings ? vt_settings_copy(to->own_settings, from->own_settings)
                            : VT_OUT_OF_MEMORY;
}

vt_status vt_copy_running_state(vt_pipeline *to, const vt_pipeline *from)
{
    to->now = from->now;
    vt_zones_copy(&to->zones, &from->zones);
    bool copied = vt_components_copy(to, from) == VT_OK &&
                  vt_rules_copy(&to->rules, &from->rules, &to->allocator) == VT_OK;
    return copied ? VT_OK : VT_OUT_OF_MEMORY;
}

vt_status vt_pipeline_copy(vt_pipeline *to, const vt_pipeline *from)
{
    if (!to || !from || to->mapped.inward.axes != from->mapped.inward.axes ||
        to->mapped.inward.unit != from->mapped.inward.unit)
        return VT_INVALID_ARGUMENT;
    if (to == from)
        return VT_OK;
    if (copy_settings(to, from) != VT_OK || vt_copy_running_state(to, from) != VT_OK)
        return VT_OUT_OF_MEMORY;
    vt_record_overwrite(to->recorder);
    return VT_OK;
}

vt_pipeline *vt_pipeline_clone(const vt_pipeline *pipeline)
{
    vt_pipeline *clone = allocate(&pipeline->allocator, pipeline->mapped, pipeline->max_targets);
    if (clone && vt_pipeline_copy(clone, pipeline) == VT_OK)
        return clone;
    vt_pipeline_destroy(clone);
    return NULL;
}

vt_status vt_pipeline_set_driver(vt_pipeline *pipeline, const char *name, float value)
{
    if (!pipeline || !vt_is_name(name) || !isfinite(value))
        return VT_INVALID_ARGUMENT;
    vt_record_driver(pipeline->recorder, name, value);
    vt_status status = vt_numbers_set(&pipeline->now.drivers, name, value);
    for (size_t i = 0; i < pipeline->count && status == VT_OK; i++)
        if (pipeline->components[i]->type.set_driver)
            pipeline->components[i]->type.set_driver(pipeline->components[i]->state, name, value);
    return status;
}

vt_status vt_pipeline_set_tracker(const vt_pipeline *pipeline, vt_trackers *trackers,
                                  const vt_tracker *tracker)
{
    if (!pipeline || !tracker)
        return VT_INVALID_ARGUMENT;
    vt_tracker mapped = *tracker;
    mapped.bounds = vt_map_bounds(pipeline->mapped.inward, tracker->bounds);
    mapped.velocity = vt_map_point(pipeline->mapped.inward, tracker->velocity);
    return vt_trackers_set(trackers, &mapped);
}

static void shift_output(vt_component_output *output, vt_vec3 offset)
{
    v3_move(&output->view.position, offset);
    v3_move(&output->aim.position, offset);
    v3_move(&output->pivot, offset);
    v3_move(&output->focus, offset);
}

vt_status vt_pipeline_shift_origin(vt_pipeline *pipeline, const vt_vec3 *offset)
{
    if (!pipeline || !offset)
        return VT_INVALID_ARGUMENT;
    vt_vec3 mapped = vt_map_point(pipeline->mapped.inward, *offset);
    if (!vt_is_origin_shift(mapped))
        return VT_INVALID_ARGUMENT;
    vt_record_before(pipeline->recorder);
    for (size_t i = 0; i < pipeline->count; i++) {
        vt_component *component = pipeline->components[i];
        if (component->type.shift_origin)
            component->type.shift_origin(component->state, component->is_users ? *offset : mapped);
        vt_subject_track_shift(&component->own_subject, mapped);
        shift_output(&component->output, mapped);
    }
    vt_director_shift_origin(&pipeline->now.director, mapped);
    vt_zones_shift_origin(&pipeline->zones, mapped);
    vt_subject_track_shift(&pipeline->now.subject, mapped);
    shift_output(&pipeline->now.output, mapped);
    v3_move(&pipeline->now.aim.position, mapped);
    vt_record_after(pipeline->recorder, VT_ENTRY_ORIGIN, &(vt_origin_entry){mapped});
    return VT_OK;
}

/* Modes first, then the modifiers, the cameras and the zones. */
bool vt_take_event(vt_pipeline *pipeline, vt_event *event)
{
    if (pipeline->now.started && vt_director_poll_event(&pipeline->now.director, event))
        return true;
    for (size_t i = 0; i < pipeline->count; i++) {
        vt_component *each = pipeline->components[(pipeline->camera_count + i) % pipeline->count];
        if (each->type.poll_event && each->type.poll_event(each->state, event))
            return true;
    }
    return vt_zones_poll_event(&pipeline->zones, event);
}

bool vt_pipeline_poll_event(vt_pipeline *pipeline, vt_event *event)
{
    if (!pipeline || !event)
        return false;
    vt_record_events(pipeline->recorder);
    return vt_event_pop(&pipeline->now.unread, event) || vt_take_event(pipeline, event);
}
