#include "runner/fit/variables.h"

#include "game/game.h"
#include "text/number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* One setting, or one part of a vector. */
typedef struct named_setting {
    char key[VT_KEY_SIZE];
    const vt_setting *row;
    const void *values;
    int part; /* negative for the whole */
} named_setting;

static bool look_up(named_setting *setting, const vt_settings *present)
{
    char *dot = strrchr(setting->key, '.');
    if (!dot)
        return false;
    *dot = '\0';
    vt_section section = vt_settings_find(present, setting->key);
    *dot = '.';
    setting->row = section.table ? vt_table_find(section.table, dot + 1) : NULL;
    setting->values = section.values;
    return setting->row != NULL;
}

static bool find_setting(named_setting *setting, vt_span name, const vt_settings *present,
                         vt_error *error)
{
    static const char *const parts[] = {"x", "y", "z", NULL};
    vt_span_copy(setting->key, sizeof setting->key, name);
    vt_text_lower(setting->key);
    setting->part = -1;
    if (look_up(setting, present))
        return true;
    char *dot = strrchr(setting->key, '.');
    setting->part = dot ? vt_span_choice(vt_span_of(dot + 1), parts) : -1;
    if (setting->part >= 0) {
        *dot = '\0';
        if (look_up(setting, present))
            return true;
    }
    /* Setting an unknown key gives the nearest known one. Any other key is of an absent section. */
    vt_settings *copy = vt_settings_clone(present);
    if (!copy || vt_settings_set(copy, setting->key, "0", error) != VT_NOT_FOUND)
        vt_error_set(error, "the settings in force have no %s", setting->key);
    vt_settings_destroy(copy);
    return false;
}

static size_t count_numbers(const vt_setting *row)
{
    if (row->type == VT_SETTING_VEC2 || row->type == VT_SETTING_VEC3)
        return row->size / sizeof(float);
    return row->type == VT_SETTING_NUMBER || row->type == VT_SETTING_INTEGER;
}

static fit_variable variable_of(const named_setting *setting)
{
    const vt_setting *row = setting->row;
    fit_variable variable = {.count = count_numbers(row), .axis_of = {-1, -1, -1}};
    vt_text_copy(variable.key, sizeof variable.key, setting->key);
    vt_setting_format(row, setting->values, variable.before, sizeof variable.before);
    memcpy(variable.numbers, (const char *)setting->values + row->offset, row->size);
    if (row->type == VT_SETTING_INTEGER) {
        int whole = 0;
        memcpy(&whole, variable.numbers, sizeof whole);
        variable.numbers[0] = (float)whole;
    }
    return variable;
}

static bool parse_range(vt_span text, const vt_setting *row, float *low, float *high,
                        vt_error *error)
{
    const char *colon = memchr(text.start, ':', text.length);
    if (!colon)
        return vt_fail(error, "'%.*s' is not LOW:HIGH, such as 2:20", VT_SPAN_ARG(text));
    vt_span first = {text.start, (size_t)(colon - text.start)};
    vt_span second = {colon + 1, text.length - first.length - 1};
    if (!vt_parse_float(vt_span_trim(first), low, error) ||
        !vt_parse_float(vt_span_trim(second), high, error))
        return false;
    if (*low < row->min || *high > row->max)
        return vt_fail(error, "%s goes only from %s to %s", row->key,
                       vt_format_float(row->min).text, vt_format_float(row->max).text);
    if (row->type == VT_SETTING_INTEGER) {
        *low = ceilf(*low);
        *high = floorf(*high);
    }
    return *low < *high || vt_fail(error, "the low end must be below the high end");
}

/* `range` starts at NULL if none was given. */
static bool make_axis(search_axis *axis, const vt_setting *row, float present, vt_span range,
                      vt_error *error)
{
    bool is_auto = row->optional && present == VT_AUTO;
    bool has_slider = row->slider_min < row->slider_max;
    float low = fminf(has_slider ? row->slider_min : row->min, is_auto ? INFINITY : present);
    float high = fmaxf(has_slider ? row->slider_max : row->max, present);
    if (range.start && !parse_range(range, row, &low, &high, error))
        return false;
    float start = is_auto ? (low + high) / 2 : fminf(fmaxf(present, low), high);
    *axis =
        (search_axis){(double)low, (double)high, (double)start, row->type == VT_SETTING_INTEGER};
    return true;
}

bool fit_variables_add(fit_variables *variables, const char *text, const vt_settings *present,
                       vt_error *error)
{
    vt_span name = {text, strcspn(text, "=")};
    vt_span range = text[name.length] ? vt_span_of(text + name.length + 1) : (vt_span){0};
    named_setting setting;
    if (!find_setting(&setting, vt_span_trim(name), present, error))
        return false;
    size_t count = count_numbers(setting.row);
    if (game_is_world_key(setting.key))
        return vt_fail(error, "%s moves bodies, and a fit changes only cameras", setting.key);
    if (count == 0)
        return vt_fail(error, "only numbers can vary, and %s is of the type %s", setting.key,
                       vt_setting_type_name(setting.row->type));
    if (setting.part >= 0 && (count == 1 || setting.part >= (int)count))
        return vt_fail(error, "%s has no part %c", setting.key, 'x' + setting.part);

    size_t index = 0;
    while (index < variables->count && strcmp(variables->items[index].key, setting.key) != 0)
        index++;
    fit_variable variable =
        index < variables->count ? variables->items[index] : variable_of(&setting);
    for (int part = 0; part < (int)count; part++) {
        if (setting.part >= 0 && part != setting.part)
            continue;
        if (variable.axis_of[part] >= 0)
            return vt_fail(error, "%s is given twice", setting.key);
        if (variables->axis_count == SEARCH_MAX_AXES)
            return vt_fail(error, "at most %d numbers can vary at once", SEARCH_MAX_AXES);
        if (!make_axis(&variables->axes[variables->axis_count], setting.row, variable.numbers[part],
                       range, error))
            return false;
        variable.axis_of[part] = (int)variables->axis_count++;
    }
    variables->items[index] = variable;
    variables->count += index == variables->count;
    return true;
}

void fit_variables_format(const fit_variables *variables, const double *at, fit_values *values)
{
    for (size_t i = 0; i < variables->count; i++) {
        const fit_variable *variable = &variables->items[i];
        /* The middle of the range stands for `auto`, so that such a setting can stay as it is. */
        int first = variable->axis_of[0];
        if (vt_text_is(variable->before, "auto") && at[first] == variables->axes[first].start) {
            vt_text_copy(values->of[i], FIT_VALUE_SIZE, variable->before);
            continue;
        }
        size_t length = 0;
        for (size_t part = 0; part < variable->count; part++) {
            int axis = variable->axis_of[part];
            float number = axis < 0 ? variable->numbers[part] : (float)at[axis];
            length += (size_t)snprintf(values->of[i] + length, FIT_VALUE_SIZE - length, "%s%s",
                                       part > 0 ? " " : "", vt_format_float(number).text);
        }
    }
}
