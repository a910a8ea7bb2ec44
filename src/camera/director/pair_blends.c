#include "camera/director/pair_blends.h"

#include "camera/core/checks.h"
#include "text/text.h"

#include <string.h>

/* The count if there is no such pair. */
static size_t index_of(const vt_pair_blends *pairs, const char *from, const char *to)
{
    size_t i = 0;
    while (i < pairs->count &&
           !(vt_text_is(pairs->items[i].from, from) && vt_text_is(pairs->items[i].to, to)))
        i++;
    return i;
}

vt_status vt_pair_blends_set(vt_pair_blends *pairs, const char *from, const char *to,
                             const vt_blend_settings *settings, vt_error *error)
{
    if (!vt_is_name(from) || !vt_is_name(to))
        return vt_fail_with(VT_INVALID_ARGUMENT, error, "a blend needs two ids of 1 to %d bytes",
                            VT_NAME_SIZE - 1);
    size_t index = index_of(pairs, from, to);
    if (!settings) {
        if (index < pairs->count)
            pairs->items[index] = pairs->items[--pairs->count];
        return VT_OK;
    }
    vt_status status = vt_table_validate(&vt_blend_table, settings, error);
    if (status != VT_OK)
        return status;
    if (index == VT_MAX_PAIR_BLENDS)
        return vt_fail_with(VT_FULL, error, "more than %d pairs have a blend of their own",
                            VT_MAX_PAIR_BLENDS);
    vt_pair_blend *pair = &pairs->items[index];
    vt_text_copy(pair->from, sizeof pair->from, from);
    vt_text_copy(pair->to, sizeof pair->to, to);
    pair->settings = *settings;
    pairs->count += index == pairs->count;
    return VT_OK;
}

vt_status vt_pair_blends_gather(vt_pair_blends *pairs, const vt_settings *settings, vt_error *error)
{
    vt_status status = VT_OK;
    for (size_t i = 0; i < vt_settings_count(settings) && status == VT_OK; i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table != &vt_blend_table)
            continue;
        const char *names = strchr(section.name, '.') + 1;
        size_t from_length = strcspn(names, ".");
        char from[VT_KEY_SIZE];
        vt_span_copy(from, sizeof from, (vt_span){names, from_length});
        status = vt_pair_blends_set(pairs, from, names + from_length + 1, section.values, error);
    }
    return status;
}

vt_blend_settings vt_pair_blends_find(const vt_pair_blends *pairs, const char *from, const char *to)
{
    const char *const closest_first[][2] = {
        {from, to}, {VT_ANY_MODE, to}, {from, VT_ANY_MODE}, {VT_ANY_MODE, VT_ANY_MODE}};
    vt_blend_settings blend = {VT_AUTO, VT_BLEND_AUTO, VT_PATH_AUTO};
    for (size_t i = 0; i < VT_COUNT_OF(closest_first); i++) {
        size_t index = index_of(pairs, closest_first[i][0], closest_first[i][1]);
        if (index == pairs->count)
            continue;
        if (blend.blend_time == VT_AUTO)
            blend.blend_time = pairs->items[index].settings.blend_time;
        if (blend.blend_curve == VT_BLEND_AUTO)
            blend.blend_curve = pairs->items[index].settings.blend_curve;
        if (blend.blend_path == VT_PATH_AUTO)
            blend.blend_path = pairs->items[index].settings.blend_path;
    }
    return blend;
}
