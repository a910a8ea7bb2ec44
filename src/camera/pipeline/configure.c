/* From settings to the parts that read them. A part that refuses its settings keeps its last good
 * ones and notes the problem, so that two limits can be moved one after the other. */
#include "camera/pipeline/state.h"

#include "camera/core/checks.h"
#include "camera/pipeline/library_types.h"
#include "camera/record/recorder.h"
#include "text/text.h"

#include <vantage/pipeline_parts.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static bool reads(const char *const *first_words, const char *key)
{
    return !key || !first_words ||
           vt_span_choice((vt_span){key, strcspn(key, ".")}, first_words) >= 0;
}

static void note(vt_problem *problem, vt_status status, const char *text)
{
    problem->status = status;
    vt_text_copy(problem->text, sizeof problem->text,
                 status == VT_OK || text[0] ? text : vt_status_text(status));
}

const vt_problem *vt_worst_problem(const vt_pipeline *pipeline)
{
    const vt_problem *warning = NULL;
    for (size_t i = 0; i < pipeline->count + VT_PROBLEM_SOURCES; i++) {
        const vt_problem *problem = i < pipeline->count
                                        ? &pipeline->components[i]->problem
                                        : &pipeline->now.problems[i - pipeline->count];
        if (problem->status != VT_OK)
            return problem;
        if (!warning || !warning->text[0])
            warning = problem;
    }
    return warning;
}

static void remove_unlisted_cameras(vt_pipeline *pipeline)
{
    for (size_t i = pipeline->camera_count; i-- > 0;) {
        vt_component *camera = pipeline->components[i];
        if (camera->variant[0] && !vt_component_has_variant(pipeline, camera, camera->variant))
            vt_release_all(pipeline, camera, NULL);
        if (!camera->is_instance || vt_settings_values(pipeline->settings, camera->section))
            continue;
        vt_component *first = vt_component_find(pipeline, camera->type.name);
        vt_release_all(pipeline, camera, first);
        first->primary |= camera->primary;
        vt_director_remove_mode(&pipeline->now.director, camera->mode.id);
        vt_component_remove(pipeline, i);
    }
}

static vt_status add_camera(vt_pipeline *pipeline, const vt_component *first, const char *section,
                            vt_error *error)
{
    const char *name = strrchr(section, '.') + 1;
    const vt_component *namesake = vt_component_find(pipeline, name);
    if (namesake && namesake->is_instance && vt_text_is(namesake->section, section))
        return VT_OK;
    if (namesake && namesake->type.order == VT_ORDER_CAMERA) {
        vt_error_set(error, "[%s]: '%s' is the name of a mode", section, name);
        return VT_INVALID_SETTINGS;
    }
    if (pipeline->camera_count == VT_MAX_MODES) {
        vt_error_set(error, "[%s]: there are more than %d cameras", section, VT_MAX_MODES);
        return VT_FULL;
    }
    vt_component *camera = vt_component_add(pipeline, &first->type, first->is_users, name);
    if (!camera)
        return vt_out_of_memory(error);
    camera->is_instance = true;
    vt_text_copy(camera->section, sizeof camera->section, section);
    const vt_numbers *drivers = &pipeline->now.drivers;
    for (size_t i = 0; camera->type.set_driver && i < drivers->count; i++)
        camera->type.set_driver(camera->state, drivers->items[i].name, drivers->items[i].value);
    if (camera->type.shift_origin)
        camera->type.shift_origin(
            camera->state,
            camera->is_users
                ? vt_map_point(pipeline->mapped.outward, vt_origin_position(pipeline->zones.origin))
                : vt_origin_position(pipeline->zones.origin));
    return VT_OK;
}

static void add_listed_cameras(vt_pipeline *pipeline)
{
    vt_error error = {0};
    vt_status first_status = VT_OK;
    for (size_t i = 0; i < pipeline->camera_count; i++) {
        const vt_component *first = pipeline->components[i];
        if (!first->type.instances || first->is_instance)
            continue;
        for (size_t j = 0; j < vt_settings_count(pipeline->settings); j++) {
            vt_section section = vt_settings_at(pipeline->settings, j);
            if (section.table != first->type.instances)
                continue;
            vt_status status =
                add_camera(pipeline, first, section.name, first_status == VT_OK ? &error : NULL);
            first_status = first_status == VT_OK ? status : first_status;
        }
    }
    note(&pipeline->now.problems[VT_PROBLEM_OF_CAMERA_LIST], first_status, error.message);
}

static void configure_component(vt_pipeline *pipeline, vt_component *component, const char *key)
{
    vt_error error = {0};
    vt_mode mode = component->mode;
    vt_component_setup setup = {pipeline->settings, component->section, component->variant,
                                component->configured ? key : NULL, &mode};
    vt_status status = component->type.configure
                           ? component->type.configure(component->state, &setup, &error)
                           : VT_OK;
    note(&component->problem, status, error.message);
    component->configured = true;
    component->mode.priority = mode.priority;
    component->mode.blend_in = mode.blend_in;
    component->mode.blend_out = mode.blend_out;

    if (component->type.order == VT_ORDER_CAMERA)
        vt_post_mode(pipeline, component);
}

/* A key may name the rig just before the keys that make it, so that change waits for the rig. */
static void follow_start_rig(vt_pipeline *pipeline, const char *key)
{
    struct vt_pipeline_values *now = &pipeline->now;
    const char *setting = now->director.settings.start_rig;
    bool exists = vt_has_rig(pipeline, setting);
    bool changed = !vt_text_is(setting, now->start_rig_setting) && (exists || !setting[0] || !key);
    if (!changed && vt_has_rig(pipeline, now->start_rig) && (key || now->start_rig_overridden))
        return;
    vt_text_copy(now->start_rig_setting, sizeof now->start_rig_setting, setting);
    vt_text_copy(now->start_rig, sizeof now->start_rig, exists ? setting : "default");
    vt_text_lower(now->start_rig);
    now->start_rig_overridden = false;
}

void vt_configure(vt_pipeline *pipeline, const char *key)
{
    const vt_settings *settings = pipeline->settings;
    vt_problem *problems = pipeline->now.problems;
    vt_record_before(pipeline->recorder);
    pipeline->now.rig_is_found = pipeline->now.choice.stands = false;
    remove_unlisted_cameras(pipeline);
    add_listed_cameras(pipeline);
    for (size_t i = 0; i < pipeline->count; i++) {
        vt_component *component = pipeline->components[i];
        if (!component->configured || reads(component->type.reads, key))
            configure_component(pipeline, component, key);
    }

    pipeline->now.avoiding = vt_avoid_type_enabled(vt_avoid_state(pipeline));
    pipeline->now.motion = vt_pipeline_comfort(pipeline)->settings.motion;

    vt_error error;
    if (reads(WORDS("director", "blend"), key)) {
        vt_status status = vt_director_load(&pipeline->now.director, settings, &error);
        note(&problems[VT_PROBLEM_OF_DIRECTOR], status, status == VT_OK ? "" : error.message);
    }
    if (reads(WORDS("rule"), key)) {
        vt_status status = vt_rules_load(&pipeline->rules, settings, &pipeline->allocator, &error);
        note(&problems[VT_PROBLEM_OF_RULES], status, status == VT_OK ? "" : error.message);
    }
    if (reads(WORDS("zone", "region"), key)) {
        vt_status status = vt_zones_load(&pipeline->zones, settings, &error);
        note(&problems[VT_PROBLEM_OF_ZONES], VT_OK, status == VT_OK ? "" : error.message);
    }
    follow_start_rig(pipeline, key);
    vt_record_settings(pipeline->recorder, key);
}

vt_status vt_pipeline_use_settings(vt_pipeline *pipeline, const vt_settings *settings,
                                   const char *key)
{
    if (!pipeline || !vt_settings_values(settings, "director"))
        return VT_INVALID_ARGUMENT;
    if (settings != pipeline->own_settings) {
        vt_settings_destroy(pipeline->own_settings);
        pipeline->own_settings = NULL;
    }
    pipeline->settings = settings;
    vt_configure(pipeline, key);
    return VT_OK;
}

const vt_settings *vt_pipeline_settings(const vt_pipeline *pipeline)
{
    return pipeline ? pipeline->settings : NULL;
}

vt_status vt_pipeline_set(vt_pipeline *pipeline, const char *key, const char *value,
                          vt_error *error)
{
    if (!pipeline)
        return vt_missing("pipeline", error);
    if (!pipeline->own_settings) {
        vt_error_set(error, "the program keeps these settings, so set the key there");
        return VT_REFUSED;
    }
    vt_status status = vt_settings_set(pipeline->own_settings, key, value, error);
    if (status == VT_OK)
        vt_configure(pipeline, key);
    return status;
}
