#include "camera/cameras/rig/pushes.h"

#include "camera/core/checks.h"
#include "text/text.h"

static vt_pushed *find(vt_pushes *pushes, const char *source)
{
    for (size_t i = 0; i < pushes->count; i++)
        if (vt_text_is(pushes->items[i].source, source))
            return &pushes->items[i];
    return NULL;
}

vt_shift_sum vt_pushed_value(const vt_pushed *pushed)
{
    float arrived = ease_in_out(pushed->progress);
    vt_shift_sum value = {0};
    vt_shift_sum_mix(&value, &pushed->from, 1.0f - arrived);
    if (!pushed->leaving)
        vt_shift_sum_add(&value, pushed->push.mode, v2_scale(pushed->push.amount, arrived),
                         pushed->push.slack * arrived);
    return value;
}

static void begin_ease(vt_pushed *pushed)
{
    pushed->from = vt_pushed_value(pushed);
    pushed->progress = 0.0f;
}

static void leave(vt_pushed *pushed, float blend_time)
{
    begin_ease(pushed);
    pushed->leaving = true;
    pushed->push.blend_time = blend_time;
    pushed->push.duration = 0.0f;
}

static bool has_same_goal(const vt_pushed *pushed, const vt_shift_push *push)
{
    const vt_shift_push *held = &pushed->push;
    return !pushed->leaving && held->amount.x == push->amount.x &&
           held->amount.y == push->amount.y && held->mode == push->mode &&
           held->slack == push->slack;
}

vt_status vt_pushes_add(vt_pushes *pushes, const char *source, const vt_shift_push *push)
{
    bool is_valid = fabsf(push->amount.x) <= 200.0f && fabsf(push->amount.y) <= 200.0f &&
                    push->slack >= 0.0f && push->slack <= 100.0f &&
                    vt_is_duration(push->blend_time) && vt_is_duration(push->duration) &&
                    (unsigned)push->mode <= VT_SHIFT_TURN;
    if (!is_valid)
        return VT_INVALID_ARGUMENT;
    vt_pushed *pushed = find(pushes, source);
    if (!pushed) {
        if (pushes->count == VT_MAX_PUSHED_SHIFTS)
            return VT_FULL;
        pushed = &pushes->items[pushes->count++];
        *pushed = (vt_pushed){0};
        vt_text_copy(pushed->source, sizeof pushed->source, source);
    }
    /* Code that repeats its push every frame must not restart the ease for ever. */
    if (!has_same_goal(pushed, push))
        begin_ease(pushed);
    pushed->push = *push;
    pushed->leaving = false;
    return VT_OK;
}

vt_status vt_pushes_clear(vt_pushes *pushes, const char *source, float blend_time)
{
    if (!vt_is_duration(blend_time))
        return VT_INVALID_ARGUMENT;
    vt_pushed *pushed = find(pushes, source);
    if (!pushed)
        return VT_NOT_FOUND;
    if (!pushed->leaving || blend_time != pushed->push.blend_time)
        leave(pushed, blend_time);
    return VT_OK;
}

static void ease(vt_pushed *pushed, float dt)
{
    float time = pushed->push.blend_time;
    pushed->progress = time > 0.0f ? glm_min(pushed->progress + dt / time, 1.0f) : 1.0f;
}

void vt_pushes_step(vt_pushes *pushes, float dt)
{
    size_t kept = 0;
    pushes->sum = (vt_shift_sum){0};
    for (size_t i = 0; i < pushes->count; i++) {
        vt_pushed *pushed = &pushes->items[i];
        float time_left = pushed->push.duration;
        bool expires = time_left > 0.0f && time_left <= dt;
        if (expires) {
            ease(pushed, time_left);
            leave(pushed, pushed->push.blend_time);
        } else if (time_left > 0.0f) {
            pushed->push.duration -= dt;
        }
        ease(pushed, expires ? dt - time_left : dt);
        if (pushed->leaving && pushed->progress == 1.0f)
            continue;
        vt_shift_sum value = vt_pushed_value(pushed);
        vt_shift_sum_mix(&pushes->sum, &value, 1.0f);
        pushes->items[kept++] = *pushed;
    }
    pushes->count = kept;
}

void vt_pushes_settle(vt_pushes *pushes)
{
    for (size_t i = 0; i < pushes->count; i++)
        pushes->items[i].progress = 1.0f;
    vt_pushes_step(pushes, 0.0f);
}
