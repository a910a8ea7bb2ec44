#include "camera/cameras/shifts/shift_set.h"

#include "camera/core/checks.h"
#include "text/text.h"

#include <string.h>

/* cm/s below which the lead's direction is mostly rounding. */
static const float least_lead = 1.0f;

bool vt_shifts_gather(vt_named_shift shifts[VT_MAX_SHIFTS], size_t *count,
                      const vt_settings *settings, const vt_table *table, const char *owner)
{
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table != table || !vt_is_within_section(section.name, owner))
            continue;
        const char *name = strrchr(section.name, '.') + 1;
        size_t index = 0;
        while (index < *count && strcmp(shifts[index].name, name) != 0)
            index++;
        if (index < *count)
            continue;
        if (index == VT_MAX_SHIFTS)
            return false;
        vt_text_copy(shifts[index].name, sizeof shifts[index].name, name);
        shifts[index].settings = *(const vt_shift_settings *)section.values;
        ++*count;
    }
    return true;
}

/* The motion that a shift takes over from the running one of its name, if there is one. */
static vt_pacing kept_pacing(const vt_shift_set *set, const vt_named_shift *was,
                             const vt_named_shift *shift)
{
    for (const vt_live_shift *live = set->live; live < set->live + set->count; live++)
        if (strcmp(was[live->index].name, shift->name) == 0)
            return vt_pacing_after_edit(live->pacing, &was[live->index].settings, &shift->settings);
    return (vt_pacing){0};
}

void vt_shift_set_configure(vt_shift_set *set, const vt_named_shift *was,
                            const vt_named_shift *shifts, size_t count)
{
    vt_shift_set fresh = {.is_fresh = set->is_fresh, .travel = set->travel};
    for (size_t i = 0; i < count; i++) {
        const vt_shift_settings *shift = &shifts[i].settings;
        if (!vt_shift_can_act(shift))
            continue;
        fresh.live[fresh.count++] = (vt_live_shift){i, vt_shift_moves_view(shift),
                                                    .pacing = kept_pacing(set, was, &shifts[i])};
        fresh.watched |= VT_DRIVER_BIT(shift->driver);
        fresh.moves_view |= vt_shift_moves_view(shift);
    }
    *set = fresh;
}

void vt_shift_set_read_numbers(vt_shift_set *set, const vt_named_shift *shifts,
                               const vt_numbers *numbers)
{
    for (vt_live_shift *live = set->live; live < set->live + set->count; live++) {
        const vt_named_shift *shift = &shifts[live->index];
        if (shift->settings.driver == VT_DRIVER_GAMEPLAY)
            live->number = vt_numbers_get(numbers, shift->settings.name[0] ? shift->settings.name
                                                                           : shift->name);
    }
}

/* The direction is against the travel as it appears on screen. */
static vt_reading read_lead(vt_shift_set *set, const vt_shift_input *input)
{
    float speed = v2_length(input->lead);
    if (input->ahead.x != 0.0f || input->ahead.y != 0.0f)
        set->travel = input->ahead;
    else if (speed > least_lead)
        set->travel = v2_scale(input->lead, 1.0f / speed);
    vt_vec2 against = {-v2_dot(set->travel, v3_planar(input->basis->right)),
                       v2_dot(set->travel, v3_planar(input->basis->up))};
    return (vt_reading){speed, against, input->flipped_at};
}

static vt_reading reading_for(vt_shift_set *set, const vt_live_shift *live,
                              const vt_shift_settings *shift, const vt_shift_input *input)
{
    if (shift->driver == VT_DRIVER_GAMEPLAY)
        return (vt_reading){live->number};
    if (shift->driver == VT_DRIVER_SPEED)
        return read_lead(set, input);
    return (vt_reading){input->readings->values[shift->driver],
                        input->readings->away_from_framing[shift->mode]};
}

void vt_shift_set_step(vt_shift_set *set, const vt_named_shift *shifts, const vt_shift_input *input,
                       vt_shift_sum *spot, vt_view_shift *view)
{
    for (vt_live_shift *live = set->live; live < set->live + set->count; live++) {
        const vt_shift_settings *shift = &shifts[live->index].settings;
        vt_reading reading = reading_for(set, live, shift, input);
        if (set->is_fresh)
            vt_pacing_settle(&live->pacing, shift, reading);
        else if (!vt_pacing_is_at_rest(&live->pacing, reading))
            vt_pacing_step(&live->pacing, shift, reading, input->dt);
        vt_shift_sum_add(spot, shift->mode, live->pacing.offset,
                         shift->slack * live->pacing.strength);
        if (live->moves_view) {
            vt_view_shift part = vt_pacing_view(&live->pacing, shift);
            vt_view_shift_mix(view, &part, 1.0f);
        }
    }
    set->is_fresh = false;
}

size_t vt_shift_set_report(const vt_shift_set *set, const vt_named_shift *shifts, const char *owner,
                           float weight, vt_shift_report *reports, size_t capacity)
{
    size_t count = 0;
    for (; count < set->count && count < capacity; count++) {
        const vt_named_shift *shift = &shifts[set->live[count].index];
        const vt_pacing *pacing = &set->live[count].pacing;
        reports[count] = (vt_shift_report){.name = shift->name,
                                           .rig = owner,
                                           .driver = shift->settings.driver,
                                           .mode = shift->settings.mode,
                                           .reading = pacing->reading,
                                           .strength = pacing->strength,
                                           .offset = v2_scale(pacing->offset, weight)};
        vt_view_shift view = vt_pacing_view(pacing, &shift->settings);
        vt_view_shift_mix(&reports[count].view, &view, weight);
    }
    return count;
}
