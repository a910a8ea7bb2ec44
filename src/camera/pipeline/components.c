/* The pipeline's list of cameras and modifiers. */
#include "camera/pipeline/state.h"

#include "text/memory.h"
#include "text/text.h"

#include <vantage/pipeline_parts.h>

void vt_component_type_init(vt_component_type *type, size_t size)
{
    vt_init_sized(type, size, &(vt_component_type){sizeof *type});
}

vt_component *vt_component_find(const vt_pipeline *pipeline, const char *name)
{
    for (size_t i = 0; i < pipeline->count; i++)
        if (vt_text_is(pipeline->components[i]->mode.id, name))
            return pipeline->components[i];
    return NULL;
}

void *vt_pipeline_state(const vt_pipeline *pipeline, const char *name)
{
    vt_component *component = pipeline && name ? vt_component_find(pipeline, name) : NULL;
    return component ? component->state : NULL;
}

const char *vt_pipeline_section(const vt_pipeline *pipeline, const char *camera)
{
    const vt_component *component = pipeline && camera ? vt_component_find(pipeline, camera) : NULL;
    return component ? component->section : NULL;
}

const char *vt_pipeline_primary(const vt_pipeline *pipeline, const char *type)
{
    for (size_t i = 0; pipeline && type && i < pipeline->camera_count; i++)
        if (pipeline->components[i]->primary &&
            vt_text_is(pipeline->components[i]->type.name, type))
            return pipeline->components[i]->mode.id;
    return NULL;
}

bool vt_component_has_variant(const vt_pipeline *pipeline, const vt_component *component,
                              const char *name)
{
    const vt_table *table = component->type.variants;
    if (!table || !component->type.select || name[0] == '\0')
        return false;
    char section[VT_KEY_SIZE];
    vt_span_copy(section, sizeof section, (vt_span){table->section, strcspn(table->section, "*")});
    size_t used = strlen(section);
    vt_text_copy(section + used, sizeof section - used, name);
    return vt_settings_find(pipeline->settings, section).table == table;
}

static bool frames_subject(const vt_pipeline *pipeline, const vt_component *camera)
{
    return camera->output.has_focus && !vt_component_is(camera, VT_DISTANT) &&
           vt_subject_of(pipeline, camera)->present;
}

static const float usual_height = 100.0f; /* cm above the feet */

/* A camera that frames no point of them, such as a rail, takes the height of the player's. */
bool vt_subject_point(const vt_pipeline *pipeline, const vt_component *camera, vt_vec3 *point)
{
    const vt_component *framer =
        frames_subject(pipeline, camera) ? camera : vt_held_by(pipeline, VT_PLAYER);
    *point = vt_subject_of(pipeline, camera)->end.position;
    point->z += frames_subject(pipeline, framer)
                    ? framer->output.focus.z - vt_subject_of(pipeline, framer)->end.position.z
                    : usual_height;
    return vt_subject_of(pipeline, camera)->present;
}

bool vt_sighted_point(const vt_pipeline *pipeline, const vt_component *camera, vt_vec3 *point)
{
    bool present = vt_subject_point(pipeline, camera, point);
    if (!frames_subject(pipeline, camera))
        point->z = fminf(point->z, vt_subject_of(pipeline, camera)->end.position.z + usual_height);
    return present;
}

bool vt_is_framed_closer(const vt_pipeline *pipeline, const vt_component *camera)
{
    for (size_t i = 0; i < pipeline->camera_count && vt_component_is(camera, VT_DISTANT); i++) {
        const vt_component *other = pipeline->components[i];
        if (other->running && !vt_component_is(other, VT_DISTANT) &&
            vt_subject_of(pipeline, other)->present &&
            vt_subject_of(pipeline, other)->end.id == vt_subject_of(pipeline, camera)->end.id)
            return true;
    }
    return false;
}

static vt_component *create(vt_pipeline *pipeline, const vt_component_type *type)
{
    if (type->state_size > pipeline->trial_size) {
        void *room = vt_reallocate(&pipeline->allocator, pipeline->trial_state, type->state_size);
        if (!room)
            return NULL;
        pipeline->trial_state = room;
        room = vt_reallocate(&pipeline->allocator, pipeline->undo_state, type->state_size);
        if (!room)
            return NULL;
        pipeline->undo_state = room;
        pipeline->trial_size = type->state_size;
    }
    vt_component *component =
        vt_allocate(&pipeline->allocator, sizeof *component + type->state_size);
    if (!component)
        return NULL;
    component->type = *type;
    if (type->init)
        type->init(component->state, type->context);
    return component;
}

static void destroy(const vt_pipeline *pipeline, vt_component *component)
{
    if (component->type.destroy)
        component->type.destroy(component->state);
    vt_free(&pipeline->allocator, component);
}

vt_component *vt_component_add(vt_pipeline *pipeline, const vt_component_type *type, bool is_users,
                               const char *name)
{
    vt_component *component = create(pipeline, type);
    if (!component)
        return NULL;
    component->is_users = is_users;
    component->mode = vt_mode_defaults(name);
    vt_text_copy(component->mode.type, sizeof component->mode.type, type->name);
    vt_text_copy(component->section, sizeof component->section, name);
    component->output = (vt_component_output){.view = vt_view_defaults(),
                                              .phase = "",
                                              .collision = true,
                                              .probe_radius = 12.0f,
                                              .probe_channel = VT_CHANNEL_CAMERA,
                                              .subject_alpha = 1.0f};

    /* Scripted cameras come after the others, since they may watch the player's. */
    size_t place = 0;
    for (size_t i = 0; i < pipeline->count; i++) {
        const vt_component *other = pipeline->components[i];
        if (other->type.order < type->order ||
            (other->type.order == type->order && type->order != VT_ORDER_AVOID &&
             vt_component_is(other, VT_SCRIPTED) <= vt_component_is(component, VT_SCRIPTED)))
            place = i + 1;
    }
    for (size_t i = pipeline->count++; i > place; i--)
        pipeline->components[i] = pipeline->components[i - 1];
    pipeline->components[place] = component;
    pipeline->camera_count += type->order == VT_ORDER_CAMERA;
    return component;
}

void vt_component_remove(vt_pipeline *pipeline, size_t index)
{
    pipeline->camera_count -= pipeline->components[index]->type.order == VT_ORDER_CAMERA;
    destroy(pipeline, pipeline->components[index]);
    pipeline->count--;
    for (size_t i = index; i < pipeline->count; i++)
        pipeline->components[i] = pipeline->components[i + 1];
}

vt_status vt_component_copy_state(vt_component *to, const vt_component *from)
{
    if (from->type.copy)
        return from->type.copy(to->state, from->state) == VT_OK ? VT_OK : VT_OUT_OF_MEMORY;
    memcpy(to->state, from->state, from->type.state_size);
    return VT_OK;
}

vt_status vt_components_copy(vt_pipeline *to, const vt_pipeline *from)
{
    size_t alike = 0;
    while (alike < to->count && alike < from->count &&
           to->components[alike]->type.name == from->components[alike]->type.name &&
           to->components[alike]->type.update == from->components[alike]->type.update)
        alike++;
    while (to->count > alike)
        vt_component_remove(to, to->count - 1);

    for (size_t i = 0; i < from->count; i++) {
        const vt_component *source = from->components[i];
        if (i == to->count) {
            to->components[i] = create(to, &source->type);
            if (!to->components[i])
                return VT_OUT_OF_MEMORY;
            to->count++;
        }
        vt_component *copy = to->components[i];
        *copy = *source;
        if (vt_component_copy_state(copy, source) != VT_OK)
            return VT_OUT_OF_MEMORY;
    }
    to->camera_count = from->camera_count;
    return VT_OK;
}
