/* Who holds which camera. A camera is an active mode of the director while anyone holds it. */
#include "camera/pipeline/state.h"

#include "camera/core/checks.h"
#include "camera/record/recorder.h"
#include "text/text.h"

#include <limits.h>

static vt_component *plain_camera(const vt_pipeline *pipeline, const char *name)
{
    vt_component *found = vt_component_find(pipeline, name);
    bool is_plain =
        found && found->type.order == VT_ORDER_CAMERA && !vt_component_is(found, VT_SCRIPTED);
    return is_plain ? found : NULL;
}

vt_component *vt_camera_for(const vt_pipeline *pipeline, const char *name)
{
    for (size_t i = 0; i < pipeline->camera_count; i++) {
        vt_component *camera = pipeline->components[i];
        if (vt_component_is(camera, VT_SCRIPTED) &&
            vt_component_has_variant(pipeline, camera, name))
            return camera;
    }
    return plain_camera(pipeline, name);
}

vt_component *vt_held_by(const vt_pipeline *pipeline, int requester)
{
    for (size_t i = 0; i < pipeline->camera_count; i++)
        if (pipeline->components[i]->requesters & vt_requester_bit(requester))
            return pipeline->components[i];
    return NULL;
}

void vt_post_mode(vt_pipeline *pipeline, vt_component *camera)
{
    vt_mode mode = camera->mode;
    mode.active = camera->requesters != 0;
    if (camera == vt_shot_camera(pipeline))
        mode.priority = INT_MAX;
    if (mode.active || !vt_component_is(camera, VT_SCRIPTED))
        vt_director_set_mode(&pipeline->now.director, &mode);
    camera->mode_key = vt_director_key(&pipeline->now.director, mode.id);
}

static void take(vt_pipeline *pipeline, int requester, vt_component *camera)
{
    vt_director *director = &pipeline->now.director;
    bool was_held = camera->requesters != 0;
    camera->requesters |= vt_requester_bit(requester);
    vt_post_mode(pipeline, camera);
    /* A shot leaves the order of the other requests as it was. */
    if (!vt_plays_sequence(pipeline, requester)) {
        vt_director_activate(director, camera->mode.id);
        for (size_t i = 0; i < pipeline->camera_count; i++)
            if (pipeline->components[i]->type.name == camera->type.name)
                pipeline->components[i]->primary = pipeline->components[i] == camera;
    }
    if (was_held)
        return;
    camera->starting = !camera->running;
    if (camera->type.activate && camera->type.activate(camera->state, true))
        vt_director_restart_mode(director, camera->mode.id);
}

/* A scripted camera's mode lasts for one run, so that the next blends from what is on screen. */
static void let_go(vt_pipeline *pipeline, unsigned requesters, vt_component *camera)
{
    if (!camera || camera->requesters == 0)
        return;
    camera->requesters &= ~requesters;
    if (camera->requesters == 0)
        camera->starting = false;
    if (camera->requesters == 0 && vt_component_is(camera, VT_SCRIPTED)) {
        vt_director_remove_mode(&pipeline->now.director, camera->mode.id);
        camera->running = false;
        camera->variant[0] = '\0';
    }
    vt_post_mode(pipeline, camera);
    if (camera->requesters == 0 && camera->type.activate)
        camera->type.activate(camera->state, false);
}

/* The order of the two steps is the order of the mode events, which traces record. */
void vt_hold(vt_pipeline *pipeline, int requester, vt_component *camera)
{
    vt_component *old = vt_held_by(pipeline, requester);
    if (old == camera)
        return;
    if (!camera || requester == VT_AUTOMATIC || (old && old->type.name == camera->type.name))
        let_go(pipeline, vt_requester_bit(requester), old);
    if (camera)
        take(pipeline, requester, camera);
    let_go(pipeline, vt_requester_bit(requester), old);
}

vt_status vt_hold_script(vt_pipeline *pipeline, int requester, vt_component *camera,
                         const char *variant, vt_error *error)
{
    vt_status status = camera->type.select(camera->state, pipeline->settings, variant, error);
    if (status != VT_OK)
        return status;
    char name[VT_NAME_SIZE]; /* `variant` may be the camera's own text, which letting go clears */
    vt_text_copy(name, sizeof name, variant);
    vt_text_lower(name);
    vt_hold(pipeline, requester, NULL);
    vt_release_all(pipeline, camera, NULL);
    memcpy(camera->variant, name, sizeof name);
    camera->output.finished = false;
    take(pipeline, requester, camera);
    return VT_OK;
}

void vt_release_all(vt_pipeline *pipeline, vt_component *camera, vt_component *heir)
{
    if (camera->requesters & vt_requester_bit(VT_PLAYER))
        vt_hold(pipeline, VT_PLAYER, heir);
    let_go(pipeline, ~0U, camera);
}

/* A shot, a zone's camera or a rule's rail only watches: the player keeps steering the one beneath.
 */
vt_component *vt_steered_camera(const vt_pipeline *pipeline)
{
    for (const vt_mode_entry *entry = pipeline->now.director.entries;; entry++) {
        vt_component *camera = vt_camera_of(pipeline, entry);
        unsigned watchers = 0;
        if (pipeline->now.zone_chose_mode || vt_component_is(camera, VT_SCRIPTED))
            watchers = vt_requester_bit(VT_AUTOMATIC);
        if (pipeline->now.sequence.name[0])
            watchers |= vt_requester_bit(pipeline->now.sequence.requester);
        if (camera->requesters == 0 || (camera->requesters & ~watchers))
            return camera;
    }
}

static vt_status refuse_name(const vt_pipeline *pipeline, const char *name, vt_error *error)
{
    vt_suggestion suggestion = {.wrong = name};
    for (size_t i = 0; i < pipeline->camera_count; i++) {
        const vt_component *camera = pipeline->components[i];
        if (!vt_component_is(camera, VT_SCRIPTED)) {
            vt_suggestion_offer(&suggestion, camera->mode.id);
            continue;
        }
        for (size_t j = 0; j < vt_settings_count(pipeline->settings); j++) {
            vt_section section = vt_settings_at(pipeline->settings, j);
            if (section.table == camera->type.variants || section.table == &vt_sequence_table)
                vt_suggestion_offer(&suggestion, strrchr(section.name, '.') + 1);
        }
    }
    vt_error_set(error, "there is no camera called '%.*s'", VT_SPAN_ARG(vt_span_of(name)));
    vt_suggestion_append(&suggestion, error);
    return VT_NOT_FOUND;
}

static bool is_requester(int requester)
{
    return requester >= 0 && requester < VT_MAX_REQUESTERS;
}

/* A NULL camera stands for the sequence of that name. */
static vt_status grant(vt_pipeline *pipeline, int requester, vt_component *camera,
                       const char *given_name, vt_error *error)
{
    char name[VT_NAME_SIZE]; /* the given one may be the text of what this ends */
    vt_text_copy(name, sizeof name, given_name);
    if (!camera)
        return vt_start_sequence(pipeline, requester, name, error);
    if (!vt_component_is(camera, VT_SCRIPTED)) {
        if (vt_plays_sequence(pipeline, requester))
            vt_end_sequence(pipeline);
        vt_hold(pipeline, requester, camera);
        return VT_OK;
    }
    if (pipeline->now.sequence.name[0]) {
        vt_status status = camera->type.select(camera->state, pipeline->settings, name, error);
        if (status != VT_OK)
            return status;
        vt_end_sequence(pipeline);
    }
    return vt_hold_script(pipeline, requester, camera, name, error);
}

vt_status vt_pipeline_request(vt_pipeline *pipeline, int requester, const char *camera,
                              vt_error *error)
{
    if (!pipeline || !camera)
        return vt_missing(pipeline ? "camera's name" : "pipeline", error);
    if (!is_requester(requester)) {
        vt_error_set(error, "a requester is a number from 0 to %d", VT_MAX_REQUESTERS - 1);
        return VT_INVALID_ARGUMENT;
    }
    vt_component *found = requester == VT_PLAYER ? plain_camera(pipeline, camera) : NULL;
    if (!found)
        found = vt_camera_for(pipeline, camera);
    if (!found && !vt_sequence_named(pipeline, camera))
        return refuse_name(pipeline, camera, error);
    if (requester == VT_PLAYER && (!found || vt_component_is(found, VT_SCRIPTED)))
        return vt_fail_with(VT_REFUSED, error,
                            "'%s' ends by itself, so ask for it with another requester", camera);
    vt_record_before(pipeline->recorder);
    vt_status status = grant(pipeline, requester, found, camera, error);
    if (status == VT_OK)
        vt_record_named(pipeline->recorder, VT_ENTRY_REQUEST,
                        vt_pipeline_requested(pipeline, requester), requester);
    return status;
}

vt_status vt_pipeline_release(vt_pipeline *pipeline, int requester)
{
    if (!pipeline || !is_requester(requester))
        return VT_INVALID_ARGUMENT;
    if (requester == VT_PLAYER)
        return VT_REFUSED;
    if (!vt_held_by(pipeline, requester) && !vt_plays_sequence(pipeline, requester))
        return VT_NOT_FOUND;
    vt_record_before(pipeline->recorder);
    if (vt_plays_sequence(pipeline, requester))
        vt_end_sequence(pipeline);
    vt_hold(pipeline, requester, NULL);
    vt_record_named(pipeline->recorder, VT_ENTRY_RELEASE, "", requester);
    return VT_OK;
}

vt_status vt_pipeline_skip(vt_pipeline *pipeline)
{
    if (!pipeline)
        return VT_INVALID_ARGUMENT;
    if (!pipeline->now.sequence.name[0])
        return VT_NOT_FOUND;
    const vt_sequence_settings *playing =
        vt_sequence_find(pipeline->settings, pipeline->now.sequence.name);
    if (playing && !playing->skippable)
        return VT_REFUSED;
    vt_record_before(pipeline->recorder);
    vt_end_sequence(pipeline);
    vt_record_after(pipeline->recorder, VT_ENTRY_SKIP, NULL);
    return VT_OK;
}

const char *vt_pipeline_requested(const vt_pipeline *pipeline, int requester)
{
    if (pipeline && vt_plays_sequence(pipeline, requester))
        return pipeline->now.sequence.name;
    const vt_component *camera =
        pipeline && is_requester(requester) ? vt_held_by(pipeline, requester) : NULL;
    if (!camera)
        return "";
    return vt_component_is(camera, VT_SCRIPTED) ? camera->variant : camera->mode.id;
}
