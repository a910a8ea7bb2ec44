/* Playing a sequence. It has no camera of its own: its requester holds each shot's in turn. */
#include "camera/pipeline/state.h"

#include "camera/core/checks.h"
#include "text/text.h"

static const double endless_hold = 3.0; /* s, for `hold = auto` on a camera that has no end */

/* s. Float frame times that add up to a hold may fall this short of it. */
static const double time_slack = 1e-5;

vt_component *vt_shot_camera(const vt_pipeline *pipeline)
{
    const vt_playing *playing = &pipeline->now.sequence;
    return playing->name[0] ? vt_held_by(pipeline, playing->requester) : NULL;
}

const vt_sequence_settings *vt_sequence_named(const vt_pipeline *pipeline, const char *name)
{
    return vt_camera_for(pipeline, name) ? NULL : vt_sequence_find(pipeline->settings, name);
}

/* The director makes the shot's blend, so the rig's camera jumps rather than blending as well. */
static void change_rig(vt_pipeline *pipeline, const char *rig, vt_component *next_camera)
{
    struct vt_pipeline_values *now = &pipeline->now;
    char before[VT_NAME_SIZE];
    memcpy(before, now->rig, sizeof before);
    vt_text_copy(now->sequence.rig, sizeof now->sequence.rig, rig);
    vt_choose_rig(pipeline);
    if (next_camera == vt_camera_with_rig(pipeline, now->rig) && next_camera &&
        (!vt_text_is(before, now->rig) || !next_camera->running)) {
        next_camera->reframing = true;
        vt_director_restart_mode(&now->director, next_camera->mode.id);
    }
}

static void ask_for_blend(vt_pipeline *pipeline, float time, vt_blend_curve curve)
{
    pipeline->now.director.has_asked_blend = true;
    pipeline->now.director.asked_blend = (vt_blend_settings){time, curve, VT_PATH_AUTO};
}

/* Whether the shot's camera exists and takes the view. If not, nothing has changed. */
static bool begin_shot(vt_pipeline *pipeline, const vt_shot_settings *shot)
{
    int requester = pipeline->now.sequence.requester;
    vt_component *named = vt_camera_for(pipeline, shot->camera);
    vt_component *camera = named ? named : vt_camera_with_rig(pipeline, shot->camera);
    if (!camera || (pipeline->now.started && vt_lacks_subject(pipeline, camera)))
        return false;
    if (!vt_component_is(camera, VT_SCRIPTED)) {
        vt_hold(pipeline, requester, NULL); /* first, as it may hold this camera at a lower rank */
        vt_hold(pipeline, requester, camera);
    } else if (vt_hold_script(pipeline, requester, camera, shot->camera, NULL) != VT_OK) {
        return false;
    }
    change_rig(pipeline, named ? "" : shot->camera, camera);
    ask_for_blend(pipeline, shot->blend_time, shot->blend_curve);
    pipeline->now.sequence.hold = shot->hold;
    return true;
}

/* Begins the first shot from this one on that can be filmed. False if there is none. */
static bool begin_shot_from(vt_pipeline *pipeline, size_t first)
{
    vt_playing *playing = &pipeline->now.sequence;
    const vt_sequence_settings *sequence = vt_sequence_find(pipeline->settings, playing->name);
    vt_section shots[VT_MAX_SHOTS];
    size_t count = vt_sequence_shots(pipeline->settings, playing->name, shots);
    size_t end = count > 0 && sequence->loop ? first + count : count;
    for (size_t i = first; count > 0 && i < end; i++) {
        if (begin_shot(pipeline, shots[i % count].values)) {
            playing->shot = i % count;
            playing->shot_count = count;
            return true;
        }
    }
    return false;
}

vt_status vt_start_sequence(vt_pipeline *pipeline, int requester, const char *name, vt_error *error)
{
    vt_playing *playing = &pipeline->now.sequence;
    vt_playing before = *playing;
    vt_playing fresh = {.requester = requester};
    vt_text_copy_lower(fresh.name, sizeof fresh.name, name);
    *playing = fresh;
    if (!begin_shot_from(pipeline, 0)) {
        *playing = before;
        return vt_fail_with(VT_INVALID_SETTINGS, error,
                            "sequence '%s' has no shot that can be filmed", fresh.name);
    }
    if (before.name[0] && before.requester != requester)
        vt_hold(pipeline, before.requester, NULL);
    for (int other = 0; other <= VT_AUTOMATIC; other++) {
        const vt_component *camera = vt_held_by(pipeline, other);
        if (other != requester && camera && vt_component_is(camera, VT_SCRIPTED))
            vt_hold(pipeline, other, NULL);
    }
    return VT_OK;
}

void vt_resume_sequence(vt_pipeline *pipeline, int requester, const char *name, size_t shot,
                        double time)
{
    if (vt_start_sequence(pipeline, requester, name, NULL) == VT_OK &&
        begin_shot_from(pipeline, shot))
        pipeline->now.sequence.time = time;
}

void vt_end_sequence(vt_pipeline *pipeline)
{
    vt_playing ended = pipeline->now.sequence;
    if (!ended.name[0])
        return;
    pipeline->now.sequence = (vt_playing){0};
    vt_hold(pipeline, ended.requester, NULL);
    if (ended.rig[0])
        change_rig(pipeline, "", vt_shown_camera(pipeline));
    const vt_sequence_settings *sequence = vt_sequence_find(pipeline->settings, ended.name);
    ask_for_blend(pipeline, sequence ? sequence->blend_out : VT_AUTO, VT_BLEND_AUTO);
}

void vt_advance_sequence(vt_pipeline *pipeline)
{
    vt_playing *playing = &pipeline->now.sequence;
    if (!playing->name[0])
        return;
    const vt_component *camera = vt_shot_camera(pipeline);
    double hold = playing->hold == VT_AUTO ? endless_hold : (double)playing->hold;
    if (!camera || vt_lacks_subject(pipeline, camera) ||
        !vt_sequence_find(pipeline->settings, playing->name)) {
        playing->time = 0.0;
    } else if (playing->hold == VT_AUTO && vt_component_is(camera, VT_SCRIPTED) &&
               !camera->output.endless) {
        if (!camera->output.finished)
            return;
        playing->time = 0.0;
    } else {
        if (playing->time < hold - time_slack)
            return;
        playing->time -= hold; /* the rest counts toward the next, so a loop does not drift */
    }
    if (!begin_shot_from(pipeline, playing->shot + 1))
        vt_end_sequence(pipeline);
}
