#include "camera/cameras/rig/upgrade.h"

#include "camera/cameras/shifts/framing.h"
#include "math/vector.h"
#include "text/number.h"

#include <stdio.h>

/* After the first failure every further step does nothing. */
typedef struct conversion {
    vt_preset *preset;
    const char *section;
    vt_rig_settings rig; /* as far as the section has been read */
    const char *key;     /* the old key being converted, which errors name */
    int line;
    vt_status status;
    vt_error *error;
} conversion;

static void refuse(conversion *job)
{
    vt_error_prepend(job->error, "%s.%s: ", job->section, job->key);
    vt_error_locate(job->error, vt_preset_name(job->preset), job->line);
    if (job->status != VT_OUT_OF_MEMORY)
        job->status = VT_INVALID_SETTINGS;
}

/* Reads one number, or two, and removes the line. A single number may be written as a flag. */
static bool take(conversion *job, const char *key, vt_setting_type type, vt_vec2 *value)
{
    vt_preset_entry entry = vt_preset_find(job->preset, job->section, key);
    if (job->status != VT_OK || !entry.value)
        return false;
    job->key = key;
    job->line = entry.line;
    const vt_setting row = {key, type, 0, sizeof *value, VT_RANGE(-1e5f, 1e5f)};
    bool flag = false;
    *value = (vt_vec2){0};
    if (type == VT_SETTING_NUMBER && vt_parse_flag(vt_span_of(entry.value), &flag, NULL))
        value->x = flag ? 1.0f : 0.0f;
    else
        job->status = vt_setting_parse(&row, entry.value, value, job->error);
    if (job->status != VT_OK) {
        vt_error_prepend(job->error, "%s.", job->section);
        vt_error_locate(job->error, vt_preset_name(job->preset), job->line);
        return false;
    }
    vt_preset_remove(job->preset, job->section, key);
    return true;
}

static void write_text(conversion *job, const char *section, const char *key, const char *text)
{
    if (job->status != VT_OK)
        return;
    job->status = vt_preset_set(job->preset, section, key, text);
    if (job->status != VT_OK) {
        vt_error_set(job->error, "it cannot be converted: %s", vt_status_text(job->status));
        refuse(job);
    }
}

/* Checked here, so that a value out of range is blamed on the line that it came from. */
static void write_value(conversion *job, const char *section, const vt_setting *row, void *values,
                        vt_vec2 value)
{
    char text[2 * sizeof(vt_number_text)];
    bool is_pair = row->type == VT_SETTING_VEC2;
    snprintf(text, sizeof text, "%s%s%s", vt_format_float(value.x).text, is_pair ? " " : "",
             is_pair ? vt_format_float(value.y).text : "");
    if (job->status == VT_OK && vt_setting_parse(row, text, values, job->error) != VT_OK) {
        vt_error_prepend(job->error, "as ");
        refuse(job);
    }
    write_text(job, section, row->key, text);
}

static void put(conversion *job, const char *key, vt_vec2 value)
{
    write_value(job, job->section, vt_table_find(&vt_rig_table, key), &job->rig, value);
}

/* The old effects were smooth, so the shifts that replace them are paced. */
static void put_shift(conversion *job, vt_driver driver, vt_vec2 amount)
{
    if (v2_is_zero(amount))
        return;
    char section[VT_KEY_SIZE];
    snprintf(section, sizeof section, "%s.shift.%s", job->section, vt_driver_names[driver]);
    vt_shift_settings shift;
    write_text(job, section, "driver", vt_driver_names[driver]);
    write_value(job, section, vt_table_find(&vt_shift_table, "amount"), &shift, amount);
    write_text(job, section, "max_speed", "60");
    write_text(job, section, "ease_direction", "on");
}

static bool is_fraction(vt_vec2 value)
{
    return fabsf(value.x) <= 1.0f && fabsf(value.y) <= 1.0f;
}

/* Rounded, so that 0.3 is saved as 30 and not as 30.000002. */
static vt_vec2 percent_of(vt_vec2 fraction)
{
    return (vt_vec2){roundf(fraction.x * 1e6f) / 1e4f, roundf(fraction.y * 1e6f) / 1e4f};
}

/* A value beyond 1 can only be a percentage already. */
static vt_vec2 as_percent(vt_vec2 value)
{
    return is_fraction(value) ? percent_of(value) : value;
}

/* The share of the screen's width that a length covers at the subject. */
static float percent_across(const conversion *job, float length)
{
    return 50.0f * length / (vt_framing_lens(job->rig.fov, VT_WIDESCREEN).x * job->rig.distance);
}

static void convert_old_keys(conversion *job)
{
    vt_vec2 value;
    if (take(job, "screen_target", VT_SETTING_VEC2, &value))
        put(job, "target", percent_of(value));
    if (take(job, "correction_rate", VT_SETTING_NUMBER, &value))
        put(job, "recovery", value);
    if (take(job, "max_slide", VT_SETTING_NUMBER, &value))
        put(job, "reach", value);
    if (take(job, "dead_zone", VT_SETTING_VEC2, &value))
        put(job, "dead_zone", as_percent(value));
    if (take(job, "soft_zone", VT_SETTING_VEC2, &value))
        put(job, "soft_zone", as_percent(value));
    if (take(job, "mirror_limit", VT_SETTING_NUMBER, &value))
        put(job, "max_shift", as_percent(value));
    if (take(job, "shoulder_offset", VT_SETTING_NUMBER, &value)) {
        /* A camera offset to the right shows the character to the left. */
        put(job, "target", v2_sub(job->rig.target, (vt_vec2){percent_across(job, value.x), 0.0f}));
        if (job->rig.auto_shoulder &&
            !vt_preset_find(job->preset, job->section, "auto_shoulder_reach").value)
            put(job, "auto_shoulder_reach", (vt_vec2){fabsf(value.x), 0.0f});
    }

    if (take(job, "look_ahead", VT_SETTING_NUMBER, &value)) {
        float lead = is_fraction(value) ? percent_of(value).x : percent_across(job, value.x);
        put_shift(job, VT_DRIVER_SPEED, (vt_vec2){lead, 0.0f});
    }
    if (take(job, "mirror_framing_subject", VT_SETTING_NUMBER, &value))
        put_shift(job, VT_DRIVER_FRAMING_SUBJECT, as_percent((vt_vec2){value.x, value.x}));
    if (take(job, "pitch_room_frame_shift", VT_SETTING_NUMBER, &value))
        put_shift(job, VT_DRIVER_CEILING_ROOM, as_percent((vt_vec2){0.0f, value.x}));
    if (take(job, "gap_centring", VT_SETTING_NUMBER, &value))
        put_shift(job, VT_DRIVER_GAP_ROOM, as_percent(value));
}

vt_status vt_rig_upgrade(vt_preset *preset, const char *section, vt_error *error)
{
    conversion job = {preset, section, vt_rig_settings_defaults(), .error = error};
    vt_vec2 version;
    if (!take(&job, "version", VT_SETTING_NUMBER, &version) || version.x == 1.1f)
        return job.status;
    if (version.x != 1.0f) {
        vt_error_set(error, "there is no version %s; it takes 1.0 or 1.1",
                     vt_format_float(version.x).text);
        refuse(&job);
        return job.status;
    }
    /* Errors in the keys that are still current are left for the ordinary reading. */
    for (size_t i = 0; i < vt_rig_table.row_count; i++) {
        const vt_setting *row = &vt_rig_table.rows[i];
        const char *text = vt_preset_find(preset, section, row->key).value;
        if (text)
            vt_setting_parse(row, text, &job.rig, NULL);
    }
    convert_old_keys(&job);
    return job.status;
}
