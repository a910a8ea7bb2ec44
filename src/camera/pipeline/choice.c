/* What rules read, and which rig and camera the rules and zones choose. */
#include "camera/pipeline/pass.h"

#include "camera/core/checks.h"
#include "camera/core/probe.h"
#include "camera/record/recorder.h"
#include "math/vector.h"
#include "text/text.h"

static float read_driver(const vt_rule_facts *facts, const vt_condition *condition, float seconds)
{
    struct vt_pipeline_values *now = &facts->pipeline->now;
    const char *name = condition->name;
    int driver = condition->driver;
    if (driver == VT_DRIVER_AIM)
        return now->aiming ? 1.0f : 0.0f;
    if (driver == VT_DRIVER_CROUCH)
        return now->crouching ? 1.0f : 0.0f;
    if (driver == VT_DRIVER_SPEED || driver > VT_DRIVER_GAMEPLAY)
        return vt_subject_track_read(&now->subject, (vt_driver)driver,
                                     facts->dt > 0.0f ? seconds / facts->dt : 1.0f);
    vt_component *camera = vt_steered_camera(facts->pipeline);
    float value = 0.0f;
    if (camera->type.read_driver && camera->type.read_driver(camera->state, name, &value))
        return value;
    return vt_numbers_get(&now->drivers, name);
}

static bool is_in_zone(const vt_zones *zones, const char *name)
{
    for (size_t i = 0; i < zones->count; i++)
        if (zones->items[i].inside && vt_text_is(zones->items[i].name, name))
            return true;
    return false;
}

static float read_condition(void *context, const vt_condition *condition, float seconds)
{
    const vt_rule_facts *facts = context;
    switch (condition->kind) {
    case VT_WHEN_LOCK:
        return facts->target != VT_NO_ID ? 1.0f : 0.0f;
    case VT_WHEN_ZONE:
        return is_in_zone(&facts->pipeline->zones, condition->name) ? 1.0f : 0.0f;
    case VT_WHEN_START_RIG:
        return vt_text_is(facts->pipeline->now.start_rig, condition->name) ? 1.0f : 0.0f;
    default:
        return read_driver(facts, condition, seconds);
    }
}

static vt_sight look_for_subject(void *context, const vt_rule_settings *rule)
{
    vt_pipeline *pipeline = ((const vt_rule_facts *)context)->pipeline;
    const vt_component *camera = vt_camera_for(pipeline, rule->mode);
    vt_vec3 subject;
    vt_view view;
    vt_vec2 place;
    if (!camera || !vt_sighted_point(pipeline, camera, &subject) ||
        !vt_camera_preview(pipeline, camera, rule->mode, &view))
        return VT_SIGHT_BLOCKED;
    if (!vt_view_project(&view, pipeline->now.viewport, subject, &place) ||
        fmaxf(fabsf(place.x - 50.0f), fabsf(place.y - 50.0f)) > 50.0f - rule->sight_margin)
        return VT_SIGHT_AT_EDGE;
    vt_sweep ray =
        vt_sweep_past((vt_sweep){view.position, subject, .channel = VT_CHANNEL_VISIBILITY},
                      &vt_subject_of(pipeline, camera)->end);
    return vt_probe_first(&pipeline->scene, &ray, &(vt_hit){0}) ? VT_SIGHT_BLOCKED : VT_SIGHT_CLEAR;
}

const vt_rule_reader *vt_facts_reader(vt_rule_facts *facts)
{
    facts->reader = (vt_rule_reader){facts, read_condition, look_for_subject};
    return &facts->reader;
}

static bool takes_rigs(const vt_component *camera)
{
    return camera->type.select && !vt_component_is(camera, VT_SCRIPTED);
}

vt_component *vt_camera_with_rig(const vt_pipeline *pipeline, const char *name)
{
    for (size_t i = 0; i < pipeline->camera_count; i++)
        if (takes_rigs(pipeline->components[i]) &&
            vt_component_has_variant(pipeline, pipeline->components[i], name))
            return pipeline->components[i];
    return NULL;
}

static bool can_run(const vt_pipeline *pipeline, const char *rig)
{
    return (pipeline->now.rig_is_found && vt_text_is(rig, pipeline->now.rig)) ||
           vt_has_rig(pipeline, rig);
}

static bool can_show(const vt_pipeline *pipeline, const char *name)
{
    const vt_component *camera = vt_camera_for(pipeline, name);
    if (camera)
        return !vt_lacks_subject(pipeline, camera);
    /* A sequence that has had its one turn gives way to the next rule or zone. */
    const vt_sequence_settings *sequence = vt_sequence_named(pipeline, name);
    return sequence && !(sequence->once && vt_numbers_get(&pipeline->now.played, name) != 0.0f);
}

typedef enum choice_kind {
    CHOICE_OF_RIG,
    CHOICE_OF_CAMERA
} choice_kind;

typedef struct choice {
    const char *name;    /* empty if nothing asks for one */
    const vt_rule *rule; /* NULL if it is a zone's, or empty */
} choice;

/* A rule or zone that names something absent is passed over. */
static inline choice choose(const vt_pipeline *pipeline, choice_kind kind)
{
    bool (*exists)(const vt_pipeline *, const char *) = kind == CHOICE_OF_RIG ? can_run : can_show;
    choice best = {""};
    for (size_t i = 0; i < pipeline->rules.count; i++) {
        const vt_rule *rule = &pipeline->rules.items[i];
        const char *name = kind == CHOICE_OF_RIG ? rule->settings.rig : rule->settings.mode;
        if (rule->holds && name[0] && vt_rule_outranks(rule, best.rule) && exists(pipeline, name))
            best = (choice){name, rule};
    }
    if (best.rule && best.rule->settings.priority >= 0)
        return best;
    vt_zones_report zones = vt_zones_get_report(&pipeline->zones);
    const char *zoned = kind == CHOICE_OF_RIG ? zones.rig : zones.mode;
    return zoned[0] && exists(pipeline, zoned) ? (choice){zoned} : best;
}

void vt_choose_rig(vt_pipeline *pipeline)
{
    const char *of_shot = pipeline->now.sequence.rig;
    const char *name = of_shot[0] ? of_shot : choose(pipeline, CHOICE_OF_RIG).name;
    vt_text_copy(pipeline->now.rig, sizeof pipeline->now.rig,
                 name[0] ? name : pipeline->now.start_rig);
    pipeline->now.rig_is_found = name[0] && !of_shot[0];
    pipeline->now.choice.stands = false;
}

void vt_give_rig(const vt_pipeline *pipeline, vt_component *camera)
{
    if (takes_rigs(camera))
        camera->type.select(camera->state, pipeline->settings, pipeline->now.rig, NULL);
}

/* A sequence plays once each time that it comes to be chosen. It then runs to its end, unless it
 * loops: that one lasts for as long as it is chosen. */
static void raise_sequence(vt_pipeline *pipeline, const char *chosen)
{
    struct vt_pipeline_values *now = &pipeline->now;
    if (now->raised[0] && !vt_text_is(now->raised, chosen))
        now->raised[0] = '\0';
    if (vt_plays_sequence(pipeline, VT_AUTOMATIC) && !now->raised[0]) {
        const vt_sequence_settings *playing = vt_sequence_named(pipeline, now->sequence.name);
        if (!playing || playing->loop)
            vt_end_sequence(pipeline);
    }
    const vt_sequence_settings *sequence = chosen[0] ? vt_sequence_named(pipeline, chosen) : NULL;
    if (!sequence || now->raised[0] || now->sequence.name[0])
        return;
    for (size_t i = 0; i < pipeline->camera_count; i++)
        if (vt_component_is(pipeline->components[i], VT_SCRIPTED) &&
            (pipeline->components[i]->requesters & ~vt_requester_bit(VT_AUTOMATIC)))
            return; /* it waits for the game's own script to end */
    vt_text_copy(now->raised, sizeof now->raised, chosen);
    if (vt_start_sequence(pipeline, VT_AUTOMATIC, chosen, NULL) == VT_OK && sequence->once &&
        !sequence->loop)
        vt_numbers_set(&now->played, chosen, 1.0f);
}

void vt_choose_camera(vt_pipeline *pipeline)
{
    choice chosen = choose(pipeline, CHOICE_OF_CAMERA);
    vt_component *camera = chosen.name[0] ? vt_camera_for(pipeline, chosen.name) : NULL;
    pipeline->now.zone_chose_mode = !chosen.rule;
    vt_rules_set_chosen(&pipeline->rules, chosen.rule, pipeline->now.clock);
    raise_sequence(pipeline, chosen.name);
    if (vt_plays_sequence(pipeline, VT_AUTOMATIC))
        return;
    if (!camera || !vt_component_is(camera, VT_SCRIPTED)) {
        vt_hold(pipeline, VT_AUTOMATIC, camera);
        return;
    }
    if (vt_held_by(pipeline, VT_AUTOMATIC) == camera && vt_text_is(camera->variant, chosen.name))
        return;
    vt_hold(pipeline, VT_AUTOMATIC, NULL);
    /* Otherwise it waits for the game's own script to end. */
    if (camera->requesters == 0 && !pipeline->now.sequence.name[0])
        vt_hold_script(pipeline, VT_AUTOMATIC, camera, chosen.name, NULL);
}

bool vt_choice_would_stand(const vt_pipeline *pipeline)
{
    for (size_t i = 0; i < pipeline->rules.count; i++)
        if (pipeline->rules.items[i].holds && pipeline->rules.items[i].settings.mode[0])
            return false;
    return vt_rules_are_idle(&pipeline->rules) && !pipeline->now.sequence.name[0] &&
           !vt_zones_get_report(&pipeline->zones).mode[0];
}

vt_status vt_pipeline_set_start_rig(vt_pipeline *pipeline, const char *rig, vt_error *error)
{
    if (!pipeline || !rig)
        return vt_missing(pipeline ? "rig's name" : "pipeline", error);
    vt_record_before(pipeline->recorder);
    vt_status status = VT_NOT_FOUND;
    for (size_t i = 0; i < pipeline->camera_count && status != VT_OK; i++) {
        vt_component *camera = pipeline->components[i];
        if (takes_rigs(camera))
            status = camera->type.select(camera->state, pipeline->settings, rig, error);
    }
    if (status != VT_OK)
        return status;
    vt_text_copy(pipeline->now.start_rig, sizeof pipeline->now.start_rig, rig);
    vt_text_lower(pipeline->now.start_rig);
    pipeline->now.start_rig_overridden = true;

    vt_rule_facts facts = {pipeline, 0.0f, pipeline->now.output.target};
    vt_rules_advance(&pipeline->rules, vt_facts_reader(&facts), pipeline->now.clock, 0.0f);
    vt_choose_rig(pipeline);
    for (size_t i = 0; i < pipeline->camera_count; i++)
        vt_give_rig(pipeline, pipeline->components[i]);
    vt_record_named(pipeline->recorder, VT_ENTRY_START_RIG, pipeline->now.start_rig, 0);
    return VT_OK;
}

bool vt_pipeline_rule_at(const vt_pipeline *pipeline, size_t index, vt_rule_report *report)
{
    if (!pipeline || !report || index >= pipeline->rules.count)
        return false;
    const vt_rule *rule = &pipeline->rules.items[index];
    bool wins = rule == choose(pipeline, CHOICE_OF_RIG).rule ||
                rule == choose(pipeline, CHOICE_OF_CAMERA).rule;
    vt_copy_sized(report, &(vt_rule_report){sizeof *report, rule->name, &rule->settings, rule->met,
                                            rule->holds, wins, rule->watching && !rule->in_sight});
    return true;
}
