/* The checker's rules for a rig and its shifts, and for the chase camera's shifts. */
#include "camera/checker/inspection.h"

#include "camera/cameras/shifts/framing.h"
#include "camera/cameras/shifts/pacing.h"
#include "camera/core/checks.h"

#include <vantage/rig_preview.h>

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
        vt_framing_slide_slope(&framing, shoulder, vt_framing_fit(&framing, VT_WIDESCREEN));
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

static void check_parent(vt_inspection *job)
{
    vt_rig_setup setup;
    vt_error error;
    if (vt_rig_setup_gather(&setup, job->settings, strchr(job->section, '.') + 1, &error) == VT_OK)
        return;
    /* The message opens with a key, which vt_flag gives too. */
    const char *cause = strstr(error.message, ": ");
    vt_flag(job, "inherits", NULL, " makes the rig unusable: %s",
            cause ? cause + 2 : error.message);
}

static void check_confinement(vt_inspection *job, const vt_rig_settings *rig)
{
    vt_vec2 zone = rig->hard_zone;
    if ((zone.x > 0.0f && fabsf(rig->target.x - 50.0f) > zone.x) ||
        (zone.y > 0.0f && fabsf(rig->target.y - 50.0f) > zone.y))
        vt_flag(job, "hard_zone", "target",
                " leaves out target, so the character never reaches the spot");
    vt_check_order(job, "min_height", rig->min_height, "max_height", rig->max_height);
}

static void check_turning(vt_inspection *job, const vt_rig_settings *rig)
{
    if (rig->recentre != VT_RECENTRE_OFF && rig->min_pitch <= rig->max_pitch &&
        (rig->fixed_pitch < rig->min_pitch || rig->fixed_pitch > rig->max_pitch))
        vt_flag(job, "fixed_pitch", rig->fixed_pitch < rig->min_pitch ? "min_pitch" : "max_pitch",
                " (%s) is beyond the pitch limits", vt_format_float(rig->fixed_pitch).text);
    if (!rig->look && rig->recentre == VT_RECENTRE_OFF)
        vt_flag(job, "look", "recentre",
                " and recentre are both off, so the view keeps whatever angles it had");
}

void vt_check_rig(vt_inspection *job)
{
    const vt_rig_settings *rig = job->values;
    char parent[VT_KEY_SIZE];
    snprintf(parent, sizeof parent, "rig.%s", rig->inherits);
    if (rig->inherits[0] &&
        vt_settings_values(job->settings, parent)) /* else vt_check_names reports it */
        check_parent(job);
    check_confinement(job, rig);
    check_turning(job, rig);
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

/* A reading of this size that the shift answers. */
static float answered(const vt_shift_settings *shift, float size)
{
    return shift->sign == VT_SIGN_NEGATIVE ? -size : size;
}

static float highest_point(const vt_shift_settings *shift)
{
    float highest = vt_shift_strength(
        shift, answered(shift, glm_max(shift->start, vt_shift_full(shift)) + 1.0f));
    for (int i = 0; i < shift->curve.count; i++)
        highest = glm_max(highest, shift->curve.items[i].y);
    return highest;
}

/* This and the next report one finding at most, and return whether all is well. */
static bool check_ramp(const shift_check *check)
{
    const vt_shift_settings *shift = check->shift;
    float largest = largest_reading(check);
    bool can_be_negative =
        shift->driver == VT_DRIVER_GAMEPLAY ||
        (shift->driver != VT_DRIVER_SPEED && vt_driver_describe(shift->driver).is_signed);
    if (shift->sign == VT_SIGN_NEGATIVE && !can_be_negative) {
        vt_flag(check->job, "sign", "driver",
                " is negative, which %s never is: the shift can never act",
                vt_driver_names[shift->driver]);
        return false;
    }
    if (shift->start >= largest && vt_shift_strength(shift, answered(shift, largest)) == 0.0f) {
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
    if ((can_move && rig->max_shift > 0.0f) || v2_is_zero(amount))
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
        vt_pacing pacing = vt_pacing_of(shift);
        vt_pacing_settle(&pacing, shift,
                         &(vt_reading){(float)sign * largest_reading(check), {(float)sign, 0.0f}});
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

static void check_view(const shift_check *check)
{
    const vt_shift_settings *shift = check->shift;
    const vt_rig_settings *rig = check->rig;
    const char *name = strrchr(check->job->section, '.') + 1;
    if (shift->driver == VT_DRIVER_GAMEPLAY && !shift->name[0] &&
        vt_span_choice(vt_span_of(name), vt_driver_names) > VT_DRIVER_GAMEPLAY)
        vt_flag(
            check->job, "driver", NULL,
            " is gameplay, so it reads the game's own number; set it to %s to have that measured",
            name);
    if (shift->fov != 0.0f && rig->projection == VT_ORTHOGRAPHIC)
        vt_flag(check->job, "fov", rig_key(check, "projection").text,
                " does nothing to an orthographic picture; distance widens it");
    else if (rig->fov + shift->fov < 1.0f || rig->fov + shift->fov > 170.0f)
        vt_flag(check->job, "fov", rig_key(check, "fov").text,
                " takes the lens beyond 1 to 170 degrees");
    if (rig->distance + shift->distance < 1.0f)
        vt_flag(check->job, "distance", NULL, " takes the camera in to the pivot");
}

/* A shift may be left with no effect if it is a standard one, or is there to undo an inherited one.
 */
static void check_shift(const shift_check *check, bool may_be_idle)
{
    vt_inspection *job = check->job;
    const vt_shift_settings *shift = check->shift;
    if (shift->name[0] && shift->driver != VT_DRIVER_GAMEPLAY)
        vt_flag(job, "name", "driver", " is read only by the gameplay driver");
    if (vt_shift_moves_view(shift))
        check_view(check);
    if (vt_shift_can_act(shift)) {
        if (check_ramp(check) && check_budget(check))
            check_reach(check);
    } else if (may_be_idle) {
        vt_check_order(job, "start", shift->start, "full", vt_shift_full(shift));
    } else {
        vt_flag(job, "amount", NULL, " is 0 0, and nothing else moves: the shift can never act");
    }
}

void vt_check_chase_shift(vt_inspection *job)
{
    const vt_shift_settings *shift = job->values;
    vt_rig_setup chase;
    if (shift->driver == VT_DRIVER_CROUCH || shift->driver == VT_DRIVER_AIM ||
        shift->driver == VT_DRIVER_LOCK_DISTANCE || shift->driver == VT_DRIVER_FRAMING_SUBJECT)
        vt_flag(job, "driver", NULL, " (%s) reads 0 in the chase camera: the shift can never act",
                vt_driver_names[shift->driver]);
    else if (vt_rig_setup_of_chase(&chase, job->settings) == VT_OK)
        check_shift(&(shift_check){job, shift, &chase.settings, "chase"}, false);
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

    const vt_rig_settings *rig = job->rig.values;
    bool undoes = rig->inherits[0] &&
                  vt_shift_can_act(vt_settings_find(job->settings, job->section).defaults);
    check_shift(&(shift_check){job, job->values, rig, job->rig.name}, !job->removable || undoes);
}
