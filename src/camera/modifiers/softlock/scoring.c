#include "camera/modifiers/softlock/scoring.h"

#include "camera/core/angle.h"
#include "camera/core/checks.h"
#include "camera/core/instant.h"
#include "camera/core/probe.h"
#include "math/vector.h"

static const float max_priority = 1e12f;
static const float touching = 1e-3f; /* cm; anything nearer has no direction */

/* The cosine, from the subject's facing, at which a target is wholly behind them. The loss of score
 * grows from a right angle to here, so that stickiness steadies a target at their side. */
static const float wholly_behind = -0.25f;

static inline bool is_valid(const vt_softlock_candidate *candidate)
{
    return candidate->id != VT_NO_ID && vt_is_moderate(candidate->position) &&
           vt_is_moderate(candidate->velocity) && fabsf(candidate->priority) <= max_priority;
}

/* Whether the view `t` seconds into the frame lies between the last one and the input's. */
static bool is_on_the_way(const vt_lock_query *query, float t)
{
    return t < query->dt && query->state->has_view && !query->input->jumped;
}

/* Sets the two fields of a pose that sight goes by. */
static void place_eye(const vt_lock_query *query, float t, vt_lock_pose *pose)
{
    vt_vec3 eye = query->input->view.position;
    pose->rewind = query->dt - t;
    pose->eye = is_on_the_way(query, t) ? v3_lerp(query->state->eye, eye, t / query->dt) : eye;
}

void vt_lock_query_pose(const vt_lock_query *query, float t, vt_lock_pose *pose)
{
    const vt_softlock_input *input = query->input;
    const vt_softlock_state *last = query->state;
    bool from_subject = vt_lock_query_from_subject(query);
    float heading = input->heading;
    vt_vec3 origin = from_subject ? input->subject : input->origin;
    vt_vec2 rotation = {input->view.yaw, input->view.pitch};
    if (is_on_the_way(query, t)) {
        float share = t / query->dt;
        if (last->has_origin)
            origin = v3_lerp(last->origin, origin, share);
        rotation.x = lerp_degrees(last->rotation.x, rotation.x, share);
        rotation.y = glm_lerp(last->rotation.y, rotation.y, share);
        heading = lerp_degrees(last->heading, heading, share);
    }
    place_eye(query, t, pose);
    pose->origin = from_subject || input->has_origin ? origin : pose->eye;
    pose->rotation = rotation;
    pose->facing = from_subject ? heading_direction(heading) : (vt_vec2){0};
    float pitch = glm_rad(rotation.y);
    pose->forward = v2_at_height(v2_scale(heading_direction(rotation.x), cosf(pitch)), sinf(pitch));
}

static vt_vec3 position_of(const vt_lock_pose *pose, const vt_softlock_candidate *candidate)
{
    return pose->rewind > 0.0f
               ? v3_add_scaled(candidate->position, candidate->velocity, -pose->rewind)
               : candidate->position;
}

static float angle_to(const vt_lock_pose *pose, vt_vec3 position)
{
    vt_vec3 sight = v3_sub(position, pose->eye);
    if (v3_dot(sight, sight) < touching * touching)
        return 0.0f;
    return vt_angle_of(v3_length(v3_cross(sight, pose->forward)), v3_dot(sight, pose->forward));
}

/* At its full, it is more than distance, angle and stickiness can make up. */
static float loss_behind(const vt_lock_query *query, const vt_lock_pose *pose, vt_vec3 position)
{
    const vt_softlock_settings *settings = query->settings;
    vt_vec2 offset = v3_planar(v3_sub(position, pose->origin));
    float ahead = v2_dot(offset, pose->facing);
    if (ahead >= 0.0f)
        return 0.0f;
    return (1.0f + settings->distance_weight + settings->angle_weight + settings->stickiness) *
           (1.0f - ramp(ahead / v2_length(offset), wholly_behind, 0.0f));
}

/* Every gate but sight, which costs a sweep. */
static inline vt_softlock_verdict score(const vt_lock_query *query, const vt_lock_pose *pose,
                                        const vt_softlock_candidate *candidate)
{
    const vt_softlock_settings *settings = query->settings;
    if (!is_valid(candidate))
        return (vt_softlock_verdict){VT_SOFTLOCK_INVALID};
    if (!candidate->eligible)
        return (vt_softlock_verdict){VT_SOFTLOCK_INELIGIBLE};
    vt_vec3 position = position_of(pose, candidate);
    float distance = v3_distance(position, pose->origin);
    bool is_current = candidate->id == query->state->target;
    if (distance > settings->max_distance + (is_current ? settings->keep_distance : 0.0f))
        return (vt_softlock_verdict){VT_SOFTLOCK_TOO_FAR};
    float angle = angle_to(pose, position);
    if (angle > settings->max_angle + (is_current ? settings->keep_angle : 0.0f) &&
        candidate->id != query->held)
        return (vt_softlock_verdict){VT_SOFTLOCK_OFF_ANGLE};
    float nearness = settings->distance_weight * (1.0f - distance / settings->max_distance);
    float centring = settings->angle_weight * (1.0f - angle / settings->max_angle);
    float stickiness = is_current ? settings->stickiness : 0.0f;
    return (vt_softlock_verdict){VT_SOFTLOCK_PASSED, candidate->priority + nearness + centring +
                                                         stickiness -
                                                         loss_behind(query, pose, position)};
}

static bool is_in_sight(const vt_lock_query *query, const vt_lock_pose *pose,
                        const vt_softlock_candidate *candidate)
{
    if (!query->settings->require_sight)
        return true;
    if (!candidate->in_sight)
        return false;
    vt_sweep ray = {
        .from = pose->eye,
        .to = position_of(pose, candidate),
        .channel = query->settings->sight_channel,
        .ignore = query->input->ignore,
        .ignore_count = query->input->ignore_count,
    };
    vt_hit hit;
    return !vt_probe_first(query->scene, &ray, &hit) || hit.id == candidate->id;
}

static bool passes_sight(const vt_lock_query *query, const vt_lock_pose *pose,
                         const vt_softlock_candidate *candidate)
{
    bool in_grace =
        candidate->id == query->state->target && query->dt - pose->rewind < query->grace_until;
    return in_grace || is_in_sight(query, pose, candidate);
}

typedef struct sight_search {
    const vt_lock_query *query;
    const vt_softlock_candidate *candidate;
} sight_search;

static bool is_hidden_at(const void *context, float t)
{
    const sight_search *search = context;
    vt_lock_pose pose;
    place_eye(search->query, t, &pose);
    return !is_in_sight(search->query, &pose, search->candidate);
}

float vt_lock_query_hidden_since(const vt_lock_query *query, const vt_softlock_candidate *candidate)
{
    const sight_search search = {query, candidate};
    if (!is_hidden_at(&search, query->dt))
        return query->dt;
    return is_hidden_at(&search, 0.0f) ? 0.0f
                                       : vt_switch_instant(is_hidden_at, &search, 0.0f, query->dt);
}

vt_softlock_verdict vt_lock_query_judge(const vt_lock_query *query, const vt_lock_pose *pose,
                                        const vt_softlock_candidate *candidate)
{
    vt_softlock_verdict verdict = score(query, pose, candidate);
    if (verdict.gate == VT_SOFTLOCK_PASSED && !passes_sight(query, pose, candidate))
        return (vt_softlock_verdict){VT_SOFTLOCK_OUT_OF_SIGHT};
    return verdict;
}

static bool beats(const vt_softlock_candidate *candidate, float its_score, const vt_choice *best)
{
    return !best->candidate || its_score > best->score ||
           (its_score == best->score && candidate->id < best->candidate->id);
}

/* `best` starts zeroed. */
static void find_best(const vt_lock_query *query, const vt_lock_pose *pose, vt_choice *best)
{
    const vt_softlock_input *input = query->input;
    for (size_t i = 0; i < input->candidate_count; i++) {
        const vt_softlock_candidate *candidate = &input->candidates[i];
        vt_softlock_verdict verdict = score(query, pose, candidate);
        best->skipped += verdict.gate == VT_SOFTLOCK_INVALID;
        if (verdict.gate == VT_SOFTLOCK_PASSED && beats(candidate, verdict.score, best) &&
            passes_sight(query, pose, candidate)) {
            best->candidate = candidate;
            best->score = verdict.score;
        }
    }
}

void vt_lock_query_pick(const vt_lock_query *query, const vt_lock_pose *pose, vt_choice *choice)
{
    *choice = (vt_choice){0};
    if (!query->settings->enabled || !query->input->enabled)
        return;
    find_best(query, pose, choice);
    if (query->settings->on_request)
        *choice = (vt_choice){.skipped = choice->skipped};
    const vt_softlock_candidate *held = vt_lock_query_find(query, query->held);
    if (held) {
        vt_softlock_verdict verdict = vt_lock_query_judge(query, pose, held);
        if (verdict.gate == VT_SOFTLOCK_PASSED)
            *choice = (vt_choice){held, verdict.score, choice->skipped};
    }
}

/* Candidates in line with each other are ordered by id, so that steps reach them all. */
static bool is_beyond(const vt_lock_pose *pose, const vt_softlock_candidate *candidate,
                      const vt_softlock_candidate *other, bool rightward)
{
    float gap = vt_lock_pose_offset(pose, candidate).x - vt_lock_pose_offset(pose, other).x;
    return candidate->id != other->id &&
           (gap != 0.0f ? gap > 0.0f : candidate->id > other->id) == rightward;
}

/* The next candidate to one side that passes every gate; or NULL. */
static const vt_softlock_candidate *neighbour(const vt_lock_query *query, const vt_lock_pose *pose,
                                              const vt_softlock_candidate *from, bool rightward)
{
    const vt_softlock_candidate *nearest = NULL;
    for (size_t i = 0; i < query->input->candidate_count; i++) {
        const vt_softlock_candidate *each = &query->input->candidates[i];
        if (is_valid(each) && is_beyond(pose, each, from, rightward) &&
            (!nearest || is_beyond(pose, nearest, each, rightward)) &&
            vt_lock_query_judge(query, pose, each).gate == VT_SOFTLOCK_PASSED)
            nearest = each;
    }
    return nearest;
}

vt_id vt_lock_query_requested(const vt_lock_query *query)
{
    const vt_softlock_request *request = &query->input->request;
    vt_id present = query->state->target;
    if (!request->hold && request->steps == 0)
        return query->state->held && !request->release ? present : VT_NO_ID;

    vt_lock_pose pose;
    vt_lock_query_pose(query, 0.0f, &pose);
    const vt_softlock_candidate *target =
        vt_lock_query_find(query, request->target != VT_NO_ID ? request->target : present);
    if (!target && request->target == VT_NO_ID) {
        vt_choice best = {0};
        find_best(query, &pose, &best);
        target = best.candidate;
    }
    for (int left = request->steps; target && left != 0; left += left > 0 ? -1 : 1) {
        const vt_softlock_candidate *next = neighbour(query, &pose, target, left > 0);
        if (!next)
            break;
        target = next;
    }
    return target ? target->id : VT_NO_ID;
}

const vt_softlock_candidate *vt_lock_query_find(const vt_lock_query *query, vt_id id)
{
    for (size_t i = 0; id != VT_NO_ID && i < query->input->candidate_count; i++) {
        const vt_softlock_candidate *candidate = &query->input->candidates[i];
        if (candidate->id == id && is_valid(candidate))
            return candidate;
    }
    return NULL;
}

vt_vec2 vt_lock_pose_offset(const vt_lock_pose *pose, const vt_softlock_candidate *candidate)
{
    vt_vec3 sight = v3_sub(position_of(pose, candidate), pose->eye);
    if (v3_length(sight) < touching)
        return (vt_vec2){0};
    float level = v2_length(v3_planar(sight));
    float heading = level < touching ? pose->rotation.x : vt_angle_of(sight.x, sight.y);
    return (vt_vec2){wrap_degrees(heading - pose->rotation.x),
                     vt_angle_of(sight.z, level) - pose->rotation.y};
}
