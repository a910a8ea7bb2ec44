/* The checker, and its rules for every section but those of rigs, rails and sequences. */
#include "camera/checker/inspection.h"

#include "camera/settings/references.h"

#include <vantage/vantage.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void qualify(char full[VT_KEY_SIZE], const vt_inspection *job, const char *key)
{
    if (!key || strchr(key, '.'))
        vt_text_copy(full, VT_KEY_SIZE, key ? key : "");
    else
        snprintf(full, VT_KEY_SIZE, "%s.%s", job->section, key);
}

void vt_flag(vt_inspection *job, const char *key, const char *other_key, const char *format, ...)
{
    job->count++;
    if (!job->report)
        return;
    char full_key[VT_KEY_SIZE];
    char full_other_key[VT_KEY_SIZE];
    qualify(full_key, job, key);
    qualify(full_other_key, job, other_key);

    char message[VT_ERROR_SIZE];
    vt_text_copy(message, sizeof message, full_key);
    size_t used = strlen(message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message + used, sizeof message - used, format, arguments);
    va_end(arguments);
    job->report(job->context, &(vt_finding){full_key, full_other_key, message, job->missing});
}

bool vt_check_order(vt_inspection *job, const char *low_key, float low, const char *high_key,
                    float high)
{
    if (low > high)
        vt_flag(job, low_key, high_key, " (%s) is above %s (%s)", vt_format_float(low).text,
                high_key, vt_format_float(high).text);
    return low <= high;
}

/* A start value and the limits `min_KEY` and `max_KEY`. */
static void check_limits(vt_inspection *job, const char *name, float min, float max,
                         const char *start_key, float start)
{
    char min_key[VT_NAME_SIZE];
    char max_key[VT_NAME_SIZE];
    snprintf(min_key, sizeof min_key, "min_%s", name);
    snprintf(max_key, sizeof max_key, "max_%s", name);
    if (!vt_check_order(job, min_key, min, max_key, max) ||
        !vt_check_order(job, start_key, start, max_key, max))
        return;
    if (start < min)
        vt_flag(job, start_key, min_key, " (%s) is below %s (%s)", vt_format_float(start).text,
                min_key, vt_format_float(min).text);
}

static void check_topdown(vt_inspection *job)
{
    const vt_topdown_settings *s = job->values;
    check_limits(job, "pitch", s->min_pitch, s->max_pitch, "pitch", s->pitch);
    check_limits(job, "zoom", s->min_zoom, s->max_zoom, "zoom", s->zoom);
    check_limits(job, "ortho_width", s->min_ortho_width, s->max_ortho_width, "ortho_width",
                 s->ortho_width);
    vt_check_order(job, "min_height", s->min_height, "max_height", s->max_height);
}

static void check_chase(vt_inspection *job)
{
    const vt_chase_settings *s = job->values;
    check_limits(job, "pitch", s->min_pitch, s->max_pitch, "default_pitch", s->default_pitch);
    vt_check_order(job, "min_follow_speed", s->min_follow_speed, "full_follow_speed",
                   s->full_follow_speed);
    if (s->lag_speed > 0.0f && s->lag_max_distance == 0.0f)
        vt_flag(job, "lag_speed", "lag_max_distance", " does nothing, as lag_max_distance is 0");
    else if (s->lag_speed > 0.0f && s->lag_max_distance >= s->arm)
        vt_flag(job, "lag_max_distance", "arm",
                " is not below arm, so a car can reverse past the camera");
}

static void check_boundary(vt_inspection *job)
{
    const vt_boundary_settings *s = job->values;
    const vt_region *region = vt_region_find(job->settings, s->region);
    bool lacks_region = s->shape == VT_BOUNDARY_REGION && s->region[0] && !region;
    vt_boundary boundary;
    vt_error error;
    /* vt_check_names reports a missing region. */
    if (lacks_region || vt_boundary_from_settings(&boundary, s, region, &error) == VT_OK)
        return;
    static const char *const keys[] = {[VT_BOUNDARY_NONE] = "shape",
                                       [VT_BOUNDARY_CIRCLE] = "radius",
                                       [VT_BOUNDARY_RECTANGLE] = "size",
                                       [VT_BOUNDARY_POLYGON] = "points",
                                       [VT_BOUNDARY_REGION] = "region"};
    /* The message opens with the key, which vt_flag gives too. */
    const char *cause = strstr(error.message, ": ");
    vt_flag(job, keys[s->shape], "shape", " is unusable, so the boundary holds nothing: %s",
            cause ? cause + 2 : error.message);
}

static void check_region(vt_inspection *job)
{
    const vt_region *region = job->values;
    vt_boundary boundary;
    vt_error error;
    if (vt_boundary_from_region(&boundary, region, &error) != VT_OK)
        vt_flag(job, region->shape == VT_REGION_SPLINE ? "points" : "size", "shape",
                " is unusable, so the region holds nothing: %s", error.message);
}

static bool has_hard_lock(const vt_settings *settings)
{
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table == &vt_rig_table &&
            ((const vt_rig_settings *)section.values)->recentre == VT_RECENTRE_LOCK)
            return true;
    }
    return false;
}

static void check_softlock(vt_inspection *job)
{
    const vt_softlock_settings *s = job->values;
    if (s->enabled && s->max_yaw == 0.0f && s->max_pitch == 0.0f && !has_hard_lock(job->settings))
        vt_flag(job, "max_yaw", "max_pitch",
                " and max_pitch are both 0, so a lock never turns the view");
}

static void check_sight(vt_inspection *job)
{
    const vt_rule_settings *s = job->values;
    if (s->needs_sight && !s->mode[0])
        vt_flag(job, "needs_sight", "mode", " has no effect, since the rule names no camera");
}

static void check_blend(vt_inspection *job)
{
    const vt_blend_settings *s = job->values;
    if (s->blend_path == VT_PATH_ARC && (s->blend_curve == VT_BLEND_CUT || s->blend_time == 0.0f))
        vt_flag(job, "blend_path", s->blend_curve == VT_BLEND_CUT ? "blend_curve" : "blend_time",
                " has no effect, since this pair cuts");
}

static void check_comfort(vt_inspection *job)
{
    const vt_comfort_settings *s = job->values;
    if (s->max_turn_rate > 0.0f && s->max_turn_rate < 10.0f)
        vt_flag(job, "max_turn_rate", NULL,
                " is so low that a half turn takes over 18 s; 0 is no limit");
}

static void check_zone(vt_inspection *job)
{
    const vt_zone_settings *s = job->values;
    vt_check_order(job, "min_height", s->min_height, "max_height", s->max_height);
}

static const struct {
    const vt_table *table;
    void (*check)(vt_inspection *job);
} rules[] = {
    {&vt_topdown_table, check_topdown},
    {&vt_topdown_named_table, check_topdown},
    {&vt_boundary_table, check_boundary},
    {&vt_region_table, check_region},
    {&vt_chase_table, check_chase},
    {&vt_rig_table, vt_check_rig},
    {&vt_softlock_table, check_softlock},
    {&vt_rail_table, vt_check_rail},
    {&vt_zone_table, check_zone},
    {&vt_shift_table, vt_check_shift},
    {&vt_comfort_table, check_comfort},
    {&vt_rule_table, check_sight},
    {&vt_blend_table, check_blend},
    {&vt_chase_shift_table, vt_check_chase_shift},
    {&vt_sequence_table, vt_check_sequence},
    {&vt_shot_table, vt_check_shot},
};

size_t vt_settings_check_in(const vt_settings *settings, const vt_check_scope *scope,
                            vt_finding_fn *report, void *context)
{
    vt_inspection job = {settings, scope, report, context, .missing = ""};
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        job.section = section.name;
        job.values = section.values;
        job.removable = section.removable;
        for (size_t j = 0; j < VT_COUNT_OF(rules); j++)
            if (rules[j].table == section.table)
                rules[j].check(&job);
        vt_check_names(&job, section);
    }
    return job.count;
}

size_t vt_settings_check(const vt_settings *settings, vt_finding_fn *report, void *context)
{
    return vt_settings_check_in(settings, NULL, report, context);
}
