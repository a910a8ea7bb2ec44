#include "camera/record/replay.h"

#include "camera/pipeline/state.h"
#include "camera/record/parts.h"

#include <vantage/pipeline_parts.h>

/* cm by which a sweep may differ from a recorded one, and get its answer. Cameras that
 * start from a summary are not quite where the game's were, so they take the nearest answer. */
static const float usual_slack = 0.5f;
static const float lead_in_slack = 300.0f;

static float gap_between(const vt_sweep *sweep, const vt_sweep_entry *recorded)
{
    if (sweep->channel != recorded->channel)
        return INFINITY;
    return fmaxf(
        fmaxf(v3_distance(sweep->from, recorded->from), v3_distance(sweep->to, recorded->to)),
        fabsf(sweep->radius - recorded->radius));
}

/* Order comes before nearness: two sweeps of a frame may differ only in what they ignore. */
static const vt_answer *find_answer(vt_replay *replay, const vt_sweep *sweep)
{
    const vt_answer *answers = replay->answers.items;
    const vt_answer *nearest = NULL;
    float least =
        replay->state.begin.lead_in && !replay->state.strict ? lead_in_slack : usual_slack;
    for (size_t i = 0; i < replay->answers.count; i++) {
        const vt_answer *each = &answers[(replay->next_answer + i) % replay->answers.count];
        float gap = gap_between(sweep, &each->sweep);
        if (gap < least) {
            least = gap;
            nearest = each;
        }
        if (i == 0 && gap < usual_slack)
            break;
    }
    if (nearest)
        replay->next_answer = (size_t)(nearest - answers) + 1;
    return nearest;
}

static size_t sweep_replay(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    vt_replay *replay = context;
    if (replay->state.begin.blind)
        return 0;
    const vt_answer *answer =
        replay->playing && !replay->state.ignores_answers ? find_answer(replay, sweep) : NULL;
    if (answer) {
        size_t count = answer->hit_count < capacity ? answer->hit_count : capacity;
        for (size_t i = 0; i < count; i++)
            hits[i] = ((const vt_hit *)replay->hits.items)[answer->first_hit + i];
        return count;
    }
    if (!replay->level.sweep)
        return 0;
    vt_sweep unshifted = *sweep;
    unshifted.from = v3_sub(sweep->from, replay->state.origin);
    unshifted.to = v3_sub(sweep->to, replay->state.origin);
    return replay->level.sweep(replay->level.context, &unshifted, hits, capacity);
}

static bool bounds_in_replay(void *context, vt_id id, vt_bounds *bounds)
{
    const vt_replay *replay = context;
    const vt_bounds_entry *answers = replay->bounds.items;
    for (size_t i = 0; !replay->state.ignores_answers && i < replay->bounds.count; i++) {
        if (answers[i].id == id) {
            *bounds = answers[i].bounds;
            return answers[i].found;
        }
    }
    if (!replay->level.bounds || !replay->level.bounds(replay->level.context, id, bounds))
        return false;
    v3_move(&bounds->min, replay->state.origin);
    v3_move(&bounds->max, replay->state.origin);
    return true;
}

vt_scene vt_replay_scene(vt_replay *replay)
{
    return (vt_scene){replay, sweep_replay, bounds_in_replay};
}

static bool append(vt_replay_list *list, const void *item, size_t size)
{
    char *items = vt_grow(list->items, &list->capacity, list->count + 1, size);
    if (!items)
        return false;
    list->items = items;
    memcpy(items + size * list->count++, item, size);
    return true;
}

static bool add_tracker(vt_replay *replay, const vt_tracker_entry *entry)
{
    vt_tracker tracker = entry->tracker;
    tracker.camera = entry->camera;
    return vt_trackers_set(replay->trackers, &tracker) != VT_OUT_OF_MEMORY;
}

static bool add_hit(vt_replay *replay, const vt_hit *hit)
{
    if (replay->answers.count == 0)
        return true;
    if (!append(&replay->hits, hit, sizeof *hit))
        return false;
    ((vt_answer *)replay->answers.items)[replay->answers.count - 1].hit_count++;
    return true;
}

static void add_subject(vt_replay *replay, const vt_subject_entry *entry)
{
    if (replay->subject_count == VT_MAX_MODES)
        return;
    size_t index = replay->subject_count++;
    replay->subjects[index] = entry->own;
    replay->subjects[index].camera = memcpy(replay->cameras[index], entry->camera, VT_NAME_SIZE);
}

static void play_frame(vt_replay *replay, vt_pipeline *pipeline, vt_entry_kind kind,
                       const vt_frame_entry *entry)
{
    vt_frame *frame = &replay->frame;
    *frame = entry->frame;
    frame->size = sizeof *frame;
    frame->camera_subjects = replay->subjects;
    frame->camera_subject_count = replay->subject_count;
    frame->pan.touches = replay->touches;
    frame->pan.touch_count = replay->touch_count;
    frame->trackers = entry->has_trackers ? replay->trackers : NULL;
    frame->targets = replay->targets.items;
    frame->target_count = replay->targets.count;
    frame->target_driver = entry->target_driver[0] ? entry->target_driver : NULL;
    frame->target_values = replay->values.items;

    vt_result_init(&replay->result, sizeof replay->result);
    replay->playing = true;
    if (kind == VT_ENTRY_UPDATE)
        vt_pipeline_update(pipeline, frame, NULL);
    else if (kind == VT_ENTRY_OPEN)
        vt_pipeline_open(pipeline, frame, NULL);
    else if (kind == VT_ENTRY_SNAP)
        vt_pipeline_snap(pipeline, frame, NULL);
    else if (kind == VT_ENTRY_RESTART)
        vt_pipeline_restart(pipeline, frame);
    else
        vt_pipeline_nudge(pipeline, frame);
    vt_write_result(pipeline, &replay->result);
    frame->target_driver = NULL;
    replay->playing = false;
    replay->played = true;
}

static void forget_frame(vt_replay *replay)
{
    replay->played = false;
    replay->subject_count = replay->touch_count = replay->next_answer = 0;
    replay->targets.count = replay->values.count = 0;
    replay->answers.count = replay->hits.count = replay->bounds.count = 0;
    vt_trackers_clear(replay->trackers);
}

static void play_lock(vt_pipeline *pipeline, const vt_softlock_request *request)
{
    if (request->release)
        vt_pipeline_release_target(pipeline);
    else if (request->hold)
        vt_pipeline_hold_target(pipeline, request->target);
    else
        vt_pipeline_switch_target(pipeline, request->steps);
}

static void play_sequence(vt_pipeline *pipeline, const vt_sequence_entry *sequence)
{
    memcpy(pipeline->now.raised, sequence->raised, sizeof pipeline->now.raised);
    if (sequence->requester > VT_PLAYER && sequence->requester <= VT_AUTOMATIC &&
        sequence->time >= 0 && vt_sequence_named(pipeline, sequence->name))
        vt_resume_sequence(pipeline, sequence->requester, sequence->name,
                           sequence->shot % VT_MAX_SHOTS, sequence->time);
}

static void play_call(vt_pipeline *pipeline, vt_entry_kind kind, const void *entry)
{
    const vt_named_entry *named = entry;
    const vt_configure_entry *configure = entry;
    const vt_shake_entry *shake = entry;
    switch (kind) {
    case VT_ENTRY_CONFIGURE:
        vt_configure(pipeline, configure->all ? NULL : configure->key);
        break;
    case VT_ENTRY_EASE:
        pipeline->now.ease.waiting = pipeline->now.started;
        break;
    case VT_ENTRY_REQUEST:
        vt_pipeline_request(pipeline, named->requester, named->name, NULL);
        break;
    case VT_ENTRY_RELEASE:
        vt_pipeline_release(pipeline, named->requester);
        break;
    case VT_ENTRY_PLAYED:
        if (named->name[0])
            vt_numbers_set(&pipeline->now.played, named->name, 1.0f);
        break;
    case VT_ENTRY_SEQUENCE:
        play_sequence(pipeline, entry);
        break;
    case VT_ENTRY_SKIP:
        vt_pipeline_skip(pipeline);
        break;
    case VT_ENTRY_START_RIG:
        vt_pipeline_set_start_rig(pipeline, named->name, NULL);
        break;
    case VT_ENTRY_DRIVER:
        vt_pipeline_set_driver(pipeline, named->name, named->value);
        break;
    case VT_ENTRY_LOCK:
        play_lock(pipeline, entry);
        break;
    case VT_ENTRY_SHAKE:
        vt_pipeline_shake(pipeline, &shake->position, shake->strength, shake->delay);
        break;
    case VT_ENTRY_ORIGIN:
        vt_pipeline_shift_origin(pipeline, &((const vt_origin_entry *)entry)->offset);
        break;
    default:
        break;
    }
}

bool vt_replay_play(vt_replay *replay, vt_pipeline *pipeline, vt_entry_kind kind, const void *entry)
{
    if (replay->played)
        forget_frame(replay);
    bool needs_trackers =
        kind == VT_ENTRY_TRACKER ||
        (vt_entry_is_frame(kind) && ((const vt_frame_entry *)entry)->has_trackers);
    if (needs_trackers && !replay->trackers)
        replay->trackers = vt_trackers_create();
    if (needs_trackers && !replay->trackers)
        return false;

    const vt_target_entry *target = entry;
    switch (kind) {
    case VT_ENTRY_BEGIN:
        replay->state.begin = *(const vt_begin_entry *)entry;
        return true;
    case VT_ENTRY_SUBJECT:
        add_subject(replay, entry);
        return true;
    case VT_ENTRY_TARGET:
        return append(&replay->values, &target->value, sizeof target->value) &&
               append(&replay->targets, &target->target, sizeof target->target);
    case VT_ENTRY_TOUCH:
        if (replay->touch_count < VT_MAX_TOUCHES)
            replay->touches[replay->touch_count++] = *(const vt_touch *)entry;
        return true;
    case VT_ENTRY_TRACKER:
        return add_tracker(replay, entry);
    case VT_ENTRY_SWEEP:
        return append(&replay->answers,
                      &(vt_answer){*(const vt_sweep_entry *)entry, replay->hits.count},
                      sizeof(vt_answer));
    case VT_ENTRY_HIT:
        return add_hit(replay, entry);
    case VT_ENTRY_BOUNDS:
        return append(&replay->bounds, entry, sizeof(vt_bounds_entry));
    default:
        break;
    }
    if (vt_entry_is_frame(kind))
        play_frame(replay, pipeline, kind, entry);
    else if (vt_entry_is_for_part(kind))
        vt_parts_play(pipeline, kind, entry);
    else
        play_call(pipeline, kind, entry);
    replay->state.origin = vt_origin_position(pipeline->zones.origin);
    return true;
}

void vt_replay_free(vt_replay *replay)
{
    free(replay->targets.items);
    free(replay->values.items);
    free(replay->answers.items);
    free(replay->hits.items);
    free(replay->bounds.items);
    vt_trackers_destroy(replay->trackers);
}
