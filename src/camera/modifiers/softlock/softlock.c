#include <vantage/softlock.h>

#include "camera/core/checks.h"
#include "camera/core/instant.h"
#include "camera/core/origin.h"
#include "camera/modifiers/softlock/scoring.h"
#include "text/text.h"

#include <string.h>

enum {
    MODE_PRIORITY = 100
};

static const float steepest_full_lean = 75.0f; /* degrees from level */

static vt_id id_of(const vt_choice *choice)
{
    return choice->candidate ? choice->candidate->id : VT_NO_ID;
}

static bool is_share(float value)
{
    return value >= 0.0f && value <= 1.0f;
}

static bool are_angles(vt_vec2 angles)
{
    return fabsf(angles.x) <= 360.0f && fabsf(angles.y) <= 360.0f;
}

static bool state_is_valid(const vt_softlock_state *state)
{
    return state && is_share(state->alpha) && is_share(state->held_share) &&
           are_angles(state->offset) && are_angles(state->held_offset) &&
           are_angles(state->rotation) && fabsf(state->target_yaw) <= 360.0f &&
           vt_is_moderate(state->eye) && vt_is_moderate(state->origin) &&
           vt_is_duration(state->unseen) && fabsf(state->heading) <= 360.0f;
}

static bool input_is_valid(const vt_softlock_input *input)
{
    return input && vt_is_moderate_view(&input->view) && fabsf(input->view.pitch) <= 180.0f &&
           (!input->has_origin || vt_is_moderate(input->origin)) &&
           (!input->has_subject || (vt_is_moderate(input->subject) && isfinite(input->heading))) &&
           (!input->has_change_at || vt_is_duration(input->change_at)) &&
           (input->candidates || input->candidate_count == 0) &&
           (input->ignore || input->ignore_count == 0);
}

static unsigned blocking_issues(const vt_lock_query *query)
{
    unsigned issues = 0;
    if (!query->is_own && vt_table_validate(&vt_softlock_table, query->settings, NULL) != VT_OK)
        issues |= VT_SOFTLOCK_BAD_SETTINGS;
    if (!query->is_own && !state_is_valid(query->state))
        issues |= VT_SOFTLOCK_BAD_STATE;
    if (!input_is_valid(query->input) || !vt_is_duration(query->dt))
        issues |= VT_SOFTLOCK_BAD_INPUT;
    return issues;
}

static const char *reason_for(unsigned issues)
{
    if (issues & VT_SOFTLOCK_BAD_SETTINGS)
        return "a soft lock-on setting is out of range";
    if (issues & VT_SOFTLOCK_BAD_STATE)
        return "the state is not one that an evaluation gave";
    if (issues & VT_SOFTLOCK_BAD_INPUT)
        return "the view, origin, lists or frame time cannot be used";
    return issues ? "a candidate has no id, or a number that is not finite" : "";
}

/* If the query cannot be evaluated, writes the result that says why. */
static vt_status check_query(const vt_lock_query *query, vt_softlock_result *result)
{
    if (!result)
        return VT_INVALID_ARGUMENT;
    unsigned issues = blocking_issues(query);
    result->changed_at = 0.0f;
    if (!issues)
        return VT_OK;
    bool has_view = query->input && vt_view_is_valid(&query->input->view);
    vt_view view = has_view ? query->input->view : vt_view_defaults();
    *result = (vt_softlock_result){
        .state = issues & VT_SOFTLOCK_BAD_STATE ? vt_softlock_state_defaults() : *query->state,
        .view = view,
        .wanted = {view.yaw, view.pitch},
        .issues = issues,
        .reason = reason_for(issues),
        .mode = vt_mode_defaults(VT_SOFTLOCK_MODE_ID),
    };
    return issues & VT_SOFTLOCK_BAD_SETTINGS ? VT_INVALID_SETTINGS : VT_INVALID_ARGUMENT;
}

static void blend(vt_softlock_state *state, float speed, float seconds)
{
    float step = speed > 0.0f ? speed * seconds : 1.0f;
    state->alpha = move_toward(state->alpha, state->target != VT_NO_ID ? 1.0f : 0.0f, step);
    state->held_share = move_toward(state->held_share, 0.0f, step);
}

/* A target's heading reverses as it passes under or over the eye, so its yaw fades out there. */
static void aim(vt_softlock_state *state, float view_pitch, vt_vec2 offset)
{
    offset.x *= 1.0f - ramp(fabsf(view_pitch + offset.y), steepest_full_lean, 90.0f);
    state->offset = v2_lerp(offset, state->held_offset, state->held_share);
}

static void start_cross_fade(vt_softlock_state *state, vt_id target)
{
    state->target = target;
    state->held_offset = state->offset;
    state->held_share = state->alpha > 0.0f ? 1.0f : 0.0f;
}

static bool target_has_changed(const void *context, float t)
{
    const vt_lock_query *query = context;
    vt_lock_pose pose;
    vt_lock_query_pose(query, t, &pose);
    vt_choice choice;
    vt_lock_query_pick(query, &pose, &choice);
    return id_of(&choice) != query->state->target;
}

/* Runs the old target up to the instant at which it is given up, and returns that instant. */
static float run_to_change(const vt_lock_query *query, vt_softlock_state *state)
{
    const vt_softlock_candidate *old = vt_lock_query_find(query, state->target);
    if (old && old->teleported)
        return 0.0f;
    float instant = 0.0f;
    if (query->input->has_change_at)
        instant = glm_min(query->input->change_at, query->dt);
    else if (!target_has_changed(query, 0.0f))
        instant = vt_switch_instant(target_has_changed, query, 0.0f, query->dt);
    if (instant == 0.0f)
        return 0.0f;
    vt_lock_pose pose;
    vt_lock_query_pose(query, instant, &pose);
    blend(state, query->settings->blend_speed, instant);
    if (old)
        aim(state, pose.rotation.y, vt_lock_pose_offset(&pose, old));
    return instant;
}

/* A target that passes behind the eye, as one beneath a top-down camera does, goes from 180 degrees
 * on one side to 180 on the other. This runs up to that instant, and returns it. */
static float run_to_seam(const vt_lock_query *query, vt_softlock_state *state, vt_vec2 offset)
{
    if (query->input->jumped)
        return 0.0f;
    float seam = copysignf(180.0f, state->target_yaw);
    float share = ramp(180.0f, fabsf(state->target_yaw), 360.0f - fabsf(offset.x));
    blend(state, query->settings->blend_speed, share * query->dt);
    aim(state, query->input->view.pitch, (vt_vec2){seam, offset.y});
    return share * query->dt;
}

/* The yaw and pitch from the unbiased view to the choice; zero if there is none. */
static vt_vec2 offset_of(const vt_choice *choice, const vt_lock_pose *pose)
{
    return choice->candidate ? vt_lock_pose_offset(pose, choice->candidate) : (vt_vec2){0};
}

/* Moves a copy of the query's state through the frame. Returns the instant at which the target
 * changed; else 0. */
static float advance(const vt_lock_query *query, const vt_choice *choice, vt_vec2 offset,
                     vt_softlock_state *state)
{
    const vt_softlock_candidate *chosen = choice->candidate;
    float changed_at = 0.0f;
    float done = 0.0f;
    if (id_of(choice) != state->target || (chosen && chosen->teleported)) {
        changed_at = done = run_to_change(query, state);
        start_cross_fade(state, id_of(choice));
    } else if (chosen && fabsf(offset.x - state->target_yaw) > 180.0f) {
        done = run_to_seam(query, state, offset);
        start_cross_fade(state, state->target);
    }
    blend(state, query->settings->blend_speed, query->dt - done);
    if (chosen) /* otherwise the last offset is held */
        aim(state, query->input->view.pitch, offset);
    return changed_at;
}

/* Fills in the rest of a result that has its `state` and `changed_at`. `before` is the target at
 * the frame's start. */
static void describe(const vt_lock_query *query, const vt_lock_pose *end, const vt_choice *choice,
                     vt_vec2 offset, vt_id before, vt_softlock_result *result)
{
    const vt_softlock_settings *settings = query->settings;
    const vt_softlock_state *state = &result->state;

    /* Adding 0 turns -0 into 0, which is what a trace should show. */
    vt_vec2 bias = v2_scale(state->offset, settings->strength * state->alpha);
    result->bias = (vt_vec2){glm_clamp(bias.x, -settings->max_yaw, settings->max_yaw) + 0.0f,
                             glm_clamp(bias.y, -settings->max_pitch, settings->max_pitch) + 0.0f};
    result->view = query->input->view;
    result->view.yaw = wrap_degrees(query->input->view.yaw + result->bias.x);
    result->view.pitch = query->input->view.pitch + result->bias.y;
    result->target = state->target;
    result->target_position = choice->candidate ? choice->candidate->position : (vt_vec3){0};
    result->score = choice->score;
    result->wanted = v2_add(end->rotation, offset);
    result->wanted.x = wrap_degrees(result->wanted.x);
    result->alpha = state->alpha;
    result->lost = before != state->target ? before : VT_NO_ID;
    result->acquired = before != state->target ? state->target : VT_NO_ID;
    result->issues = choice->skipped > 0 ? VT_SOFTLOCK_BAD_CANDIDATE : 0;
    result->skipped = choice->skipped;
    result->reason = reason_for(result->issues);

    /* The pipeline keeps its result from frame to frame, so the mode's names are mostly right. */
    const char *type = query->input->base_type ? query->input->base_type : "";
    vt_mode *mode = &result->mode;
    if (!query->is_own || mode->priority != MODE_PRIORITY || strcmp(mode->type, type) != 0) {
        *mode = (vt_mode){VT_SOFTLOCK_MODE_ID, .priority = MODE_PRIORITY};
        vt_text_copy(mode->type, sizeof mode->type, type);
    }
    mode->active = state->target != VT_NO_ID || state->alpha > 0.0f;
    mode->blend_in = mode->blend_out = settings->mode_blend_time;
}

/* A target that is not chosen but given, described as it stands. */
static vt_choice given_choice(const vt_lock_query *query, const vt_lock_pose *end, vt_id target)
{
    vt_choice choice = {vt_lock_query_find(query, target)};
    if (choice.candidate)
        choice.score = vt_lock_query_judge(query, end, choice.candidate).score;
    return choice;
}

/* s for which a target has been out of sight as the frame ends, given its count at the start. */
static float time_unseen(const vt_lock_query *query, vt_id target, float before)
{
    const vt_softlock_candidate *candidate =
        query->settings->keep_time > 0.0f ? vt_lock_query_find(query, target) : NULL;
    if (!candidate)
        return 0.0f;
    float since = vt_lock_query_hidden_since(query, candidate);
    return since > 0.0f ? query->dt - since : before + query->dt;
}

/* Sets how long the current target may stay hidden, if at the frame's end it has been `unseen` s.
 */
static void allow_grace(vt_lock_query *query, float unseen)
{
    if (query->settings->keep_time > 0.0f)
        query->grace_until = query->dt - unseen + query->settings->keep_time;
}

/* Gives the state the unbiased view at the frame's end, which the next frame starts from. */
static void keep_view(vt_softlock_state *state, const vt_lock_query *query, const vt_lock_pose *end,
                      vt_vec2 offset)
{
    const vt_softlock_input *input = query->input;
    state->has_view = true;
    state->has_origin = input->has_origin || vt_lock_query_from_subject(query);
    state->heading = input->has_subject ? wrap_degrees(input->heading) : 0.0f;
    state->eye = end->eye;
    state->origin = end->origin;
    state->rotation = (vt_vec2){wrap_degrees(end->rotation.x), end->rotation.y};
    state->target_yaw = offset.x;
}

void vt_lock_query_outcome(vt_lock_query *query, vt_lock_outcome *outcome)
{
    outcome->unseen = time_unseen(query, query->state->target, query->state->unseen);
    allow_grace(query, outcome->unseen);
    outcome->held = query->held = vt_lock_query_requested(query);
    vt_lock_query_pose(query, query->dt, &outcome->end);
    if (query->input->has_change_to)
        outcome->choice = given_choice(query, &outcome->end, query->input->change_to);
    else
        vt_lock_query_pick(query, &outcome->end, &outcome->choice);
}

/* A frame with no time changes nothing. */
static void describe_as_it_stands(vt_lock_query *query, vt_softlock_result *result)
{
    const vt_softlock_state *state = query->state;
    allow_grace(query, state->unseen);
    query->held = state->held ? state->target : VT_NO_ID;
    vt_lock_pose end;
    vt_lock_query_pose(query, 0.0f, &end);
    vt_choice choice = given_choice(query, &end, state->target);
    result->state = *state;
    describe(query, &end, &choice, offset_of(&choice, &end), state->target, result);
}

vt_status vt_lock_query_evaluate(vt_lock_query *query, const vt_lock_outcome *known,
                                 vt_softlock_result *result)
{
    vt_status status = check_query(query, result);
    if (status != VT_OK)
        return status;
    if (query->dt == 0.0f) {
        describe_as_it_stands(query, result);
        return VT_OK;
    }

    vt_lock_outcome found;
    if (!known)
        vt_lock_query_outcome(query, &found);
    const vt_lock_outcome *outcome = known ? known : &found;
    allow_grace(query, outcome->unseen);
    query->held = outcome->held;
    vt_vec2 offset = offset_of(&outcome->choice, &outcome->end);

    /* The query's state may be the result's own, so that is written last. */
    vt_softlock_state next = *query->state;
    vt_id before = next.target;
    result->changed_at = advance(query, &outcome->choice, offset, &next);
    next.held = next.target != VT_NO_ID && next.target == query->held;
    next.unseen = outcome->unseen;
    if (next.target != before)
        next.unseen = fminf(time_unseen(query, next.target, 0.0f), query->dt - result->changed_at);
    result->state = next;
    keep_view(&result->state, query, &outcome->end, offset);
    describe(query, &outcome->end, &outcome->choice, offset, before, result);
    return VT_OK;
}

vt_status vt_softlock_evaluate(const vt_softlock_settings *settings, const vt_softlock_state *state,
                               const vt_softlock_input *input, const vt_scene *scene, float dt,
                               vt_softlock_result *result)
{
    vt_lock_query query = {settings, state, input, scene,
                           isfinite(dt) ? vt_limit_duration(dt) : dt};
    return vt_lock_query_evaluate(&query, NULL, result);
}

vt_status vt_softlock_settle(const vt_softlock_settings *settings, const vt_softlock_state *state,
                             const vt_softlock_input *input, const vt_scene *scene,
                             vt_softlock_result *result)
{
    vt_lock_query query = {settings, state, input, scene, 0.0f};
    vt_status status = check_query(&query, result);
    if (status != VT_OK)
        return status;
    vt_lock_pose end;
    vt_lock_query_pose(&query, 0.0f, &end);
    query.held = vt_lock_query_requested(&query);
    vt_choice choice;
    vt_lock_query_pick(&query, &end, &choice);
    vt_vec2 offset = offset_of(&choice, &end);
    vt_id before = state->target;
    result->state = (vt_softlock_state){id_of(&choice), choice.candidate ? 1.0f : 0.0f};
    result->state.held = choice.candidate && id_of(&choice) == query.held;
    aim(&result->state, input->view.pitch, offset);
    keep_view(&result->state, &query, &end, offset);
    describe(&query, &end, &choice, offset, before, result);
    return VT_OK;
}

vt_softlock_verdict vt_softlock_judge(const vt_softlock_settings *settings,
                                      const vt_softlock_state *state,
                                      const vt_softlock_input *input, const vt_scene *scene,
                                      size_t index)
{
    vt_lock_query query = {settings, state, input, scene, 0.0f};
    if (!input || blocking_issues(&query) || index >= input->candidate_count)
        return (vt_softlock_verdict){VT_SOFTLOCK_INVALID};
    allow_grace(&query, state->unseen);
    query.held = state->held ? state->target : VT_NO_ID;
    vt_lock_pose pose;
    vt_lock_query_pose(&query, 0.0f, &pose);
    return vt_lock_query_judge(&query, &pose, &input->candidates[index]);
}

const char *vt_softlock_gate_name(vt_softlock_gate gate)
{
    static const char *const names[] = {"passed",  "invalid",   "ineligible",
                                        "too far", "off angle", "out of sight"};
    return (size_t)gate < VT_COUNT_OF(names) ? names[gate] : "unknown";
}

vt_mode vt_softlock_mode(const vt_softlock_result *result, const char *id, int priority,
                         bool active)
{
    vt_mode named = vt_mode_defaults(id);
    vt_mode mode = result ? result->mode : named;
    memcpy(mode.id, named.id, sizeof mode.id);
    mode.priority = priority;
    mode.active = active;
    return mode;
}

vt_softlock_input vt_softlock_input_defaults(void)
{
    return (vt_softlock_input){.view = vt_view_defaults(), .enabled = true};
}

vt_softlock_state vt_softlock_state_defaults(void)
{
    return (vt_softlock_state){.target = VT_NO_ID};
}

vt_status vt_softlock_shift_origin(vt_softlock_state *state, vt_vec3 offset)
{
    if (!state || !vt_is_origin_shift(offset))
        return VT_INVALID_ARGUMENT;
    v3_move(&state->eye, offset);
    v3_move(&state->origin, offset);
    return VT_OK;
}

vt_softlock_candidate vt_softlock_candidate_defaults(void)
{
    return (vt_softlock_candidate){.eligible = true, .in_sight = true};
}
