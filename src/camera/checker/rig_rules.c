/* The checker's rules for a rig and its shifts. */
#include "camera/checker/inspection.h"

#include "camera/cameras/rig/framing.h"
#include "camera/cameras/rig/pacing.h"
#include "camera/core/checks.h"

#include <stdio.h>
#include <string.h>

/* cm. Falling short by less than this is rounding. */
static const float unnoticed = 0.05f;

/* The shift being checked, with its rig. */
typedef struct shift_check {
    vt_inspection *job;
    const vt_shift_settings *shift;
    const vt_rig_settings *rig;
    const char *rig_section;
} shift_check;

typedef struct full_key {
    char text[VT_KEY_SIZE];
} full_key;

static full_key rig_key(const shift_check *check, const char *key)
{
    full_key full;
    snprintf(full.text, sizeof full.text, "%s.%s", check->rig_section, key);
    return full;
}

/* cm on the axis that needs more, for the spot that this slide shift leads to. */
static float slide_needed(const vt_rig_settings *rig, vt_vec2 offset, float shoulder)
{
    vt_rig_framing framing = vt_framing_of(rig);
    framing.shifts.slide = v2_limit(offset, rig->max_shift);
    vt_vec2 slope =
        vt_framing_slide_slope(&framing, shoulder, vt_framing_lens(rig->fov, VT_WIDESCREEN));
    vt_vec2 slide = vt_framing_slide(&framing, slope);
    return glm_max(fabsf(slide.x), fabsf(slide.y));
}

static bool is_within_reach(const vt_rig_settings *rig, float slide)
{
    return slide <= rig->reach + unnoticed;
}

static vt_number_text whole(float value)
{
    return vt_format_fixed((double)ceilf(value), 0);
}

void vt_check_rig(vt_inspection *job)
{
    const vt_rig_settings *rig = job->values;
    vt_check_order(job, "min_pitch", rig->min_pitch, "max_pitch", rig->max_pitch);
    float slide = slide_needed(rig, (vt_vec2){0}, 1.0f);
    if (!is_within_reach(rig, slide))
        vt_flag(job, "reach", "target", " (%s) falls short of the spot: target needs %s cm",
                vt_format_float(rig->reach).text, whole(slide).text);
    if (rig->soft_zone.x < rig->dead_zone.x || rig->soft_zone.y < rig->dead_zone.y)
        vt_flag(job, "soft_zone", "dead_zone",
                " is inside dead_zone, so correction cannot ease in");
    if (rig->auto_shoulder && rig->target.x == 50.0f)
        vt_flag(job, "auto_shoulder", "target",
                " has no side to swap to, as target is in the middle");

    vt_check_order(job, "lag_start_speed", rig->lag_start_speed, "lag_full_speed",
                   rig->lag_full_speed);
    if (!rig->lag)
        return;
    vt_check_order(job, "lag_tolerance", rig->lag_tolerance, "lag_max_distance",
                   rig->lag_max_distance);
    if (rig->follow_speed > 0.0f &&
        (rig->lag_follow_speed == 0.0f || rig->lag_follow_speed > rig->follow_speed))
        vt_flag(job, "lag_follow_speed", "follow_speed",
                " is tighter than follow_speed, so a run brings the camera closer");
}

static float largest_reading(const shift_check *check)
{
    if (check->shift->driver == VT_DRIVER_LOOK_UP)
        return glm_max(check->rig->max_pitch, 0.0f);
    if (check->shift->driver == VT_DRIVER_LOOK_DOWN)
        return glm_max(-check->rig->min_pitch, 0.0f);
    return vt_driver_describe(check->shift->driver).limit;
}

static float highest_point(const vt_shift_settings *shift)
{
    float highest = vt_shift_strength(shift, glm_max(shift->start, vt_shift_full(shift)) + 1.0f);
    for (int i = 0; i < shift->curve.count; i++)
        highest = glm_max(highest, shift->curve.items[i].y);
    return highest;
}

/* This and the next report one finding at most, and return whether all is well. */
static bool check_ramp(const shift_check *check)
{
    const vt_shift_settings *shift = check->shift;
    float largest = largest_reading(check);
    if (shift->start >= largest && vt_shift_strength(shift, largest) == 0.0f) {
        vt_flag(check->job, "start", "driver",
                " (%s) is never passed, as %s reads at most %s: the shift can never act",
                vt_format_float(shift->start).text, vt_driver_names[shift->driver],
                vt_format_float(largest).text);
        return false;
    }
    if (shift->start >= vt_shift_full(shift) && !vt_driver_describe(shift->driver).is_flag) {
        vt_flag(check->job, "start", "full",
                " (%s) is not below full (%s), so the shift is all or nothing",
                vt_format_float(shift->start).text, vt_format_float(vt_shift_full(shift)).text);
        return false;
    }
    if (highest_point(shift) == 0.0f) {
        vt_flag(check->job, "curve", NULL, " never leaves 0: the shift can never act");
        return false;
    }
    return true;
}

static bool check_budget(const shift_check *check)
{
    const vt_rig_settings *rig = check->rig;
    vt_vec2 amount = check->shift->amount;
    bool turns = check->shift->mode == VT_SHIFT_TURN;
    vt_vec2 budget = turns ? rig->look_limit : (vt_vec2){rig->reach, rig->reach};
    bool can_move = (amount.x != 0.0f && budget.x > 0.0f) || (amount.y != 0.0f && budget.y > 0.0f);
    if ((can_move && rig->max_shift > 0.0f) || (amount.x == 0.0f && amount.y == 0.0f))
        return true;
    const char *spent = turns ? "look_limit" : "reach";
    full_key limit = rig_key(check, can_move ? "max_shift" : spent);
    vt_flag(check->job, "amount", limit.text, " can never move the character, as %s is 0",
            limit.text);
    return false;
}

/* The two drivers that measure the screen itself hardly ever reach full strength. */
static void check_reach(const shift_check *check)
{
    const vt_shift_settings *shift = check->shift;
    if (shift->mode != VT_SHIFT_SLIDE || shift->driver == VT_DRIVER_FRAMING_SUBJECT ||
        shift->driver == VT_DRIVER_GAP_ROOM ||
        !is_within_reach(check->rig, slide_needed(check->rig, (vt_vec2){0}, 1.0f)))
        return;
    float slide = 0.0f;
    for (int sign = vt_driver_describe(shift->driver).is_signed ? -1 : 1; sign <= 1; sign += 2) {
        vt_pacing pacing = {0};
        vt_pacing_settle(&pacing, shift,
                         (vt_reading){(float)sign * largest_reading(check), {(float)sign, 0.0f}});
        slide = glm_max(slide, slide_needed(check->rig, pacing.offset, 1.0f));
        if (check->rig->auto_shoulder)
            slide = glm_max(slide, slide_needed(check->rig, pacing.offset, -1.0f));
    }
    if (is_within_reach(check->rig, slide))
        return;
    full_key reach = rig_key(check, "reach");
    vt_flag(check->job, "amount", reach.text, " takes the spot beyond %s (%s): it needs %s cm",
            reach.text, vt_format_float(check->rig->reach).text, whole(slide).text);
}

void vt_check_shift(vt_inspection *job)
{
    if (!job->rig.table || !vt_is_within_section(job->section, job->rig.name)) {
        /* The section is "rig.RIG.shift.SHIFT", and names hold no dot. */
        const char *end = strchr(strchr(job->section, '.') + 1, '.');
        char name[VT_KEY_SIZE];
        vt_span_copy(name, sizeof name, (vt_span){job->section, (size_t)(end - job->section)});
        job->rig = vt_settings_find(job->settings, name);
    }
    if (job->rig.table != &vt_rig_table)
        return;

    const vt_shift_settings *shift = job->values;
    const shift_check check = {job, shift, job->rig.values, job->rig.name};
    if (shift->name[0] && shift->driver != VT_DRIVER_GAMEPLAY)
        vt_flag(job, "name", "driver", " is read only by the gameplay driver");
    if (vt_shift_can_act(shift)) {
        if (check_ramp(&check) && check_budget(&check))
            check_reach(&check);
    } else if (job->removable) {
        vt_flag(job, "amount", NULL, " is 0 0 and there is no slack: the shift can never act");
    } else {
        /* Every rig has the four standard shifts, so they may stay unused. */
        vt_check_order(job, "start", shift->start, "full", vt_shift_full(shift));
    }
}
