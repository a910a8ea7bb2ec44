#include "camera/cameras/rig/layer.h"

#include <string.h>

/* cm/s below which the lead's direction is mostly rounding. */
static const float least_lead = 1.0f;

/* The motion that a shift takes over from the running one of its name, if there is one. */
static vt_pacing inherited_pacing(const vt_layer *layer, const vt_named_shift *shift)
{
    for (size_t i = 0; i < layer->live_count; i++) {
        const vt_named_shift *running = &layer->setup.shifts[layer->live[i].index];
        if (strcmp(running->name, shift->name) == 0)
            return vt_pacing_after_edit(layer->live[i].pacing, &running->settings,
                                        &shift->settings);
    }
    return (vt_pacing){0};
}

void vt_layer_configure(vt_layer *layer, const vt_rig_setup *setup, const vt_numbers *numbers)
{
    vt_live_shift live[VT_MAX_SHIFTS];
    size_t count = 0;
    layer->watched = 0;
    for (size_t i = 0; i < setup->shift_count; i++) {
        const vt_named_shift *shift = &setup->shifts[i];
        if (!vt_shift_can_act(&shift->settings))
            continue;
        live[count++] = (vt_live_shift){.index = i, .pacing = inherited_pacing(layer, shift)};
        layer->watched |= VT_DRIVER_BIT(shift->settings.driver);
    }
    memcpy(layer->live, live, count * sizeof *live);
    layer->live_count = count;
    layer->setup = *setup;
    vt_layer_read_numbers(layer, numbers);

    vt_rig_framing framing = vt_framing_of(&setup->settings);
    framing.gap = layer->framing.gap;
    framing.framed_depth = glm_max(layer->framing.framed_depth, -0.5f * framing.distance);
    framing.shifts = layer->framing.shifts;
    layer->framing = framing;
}

void vt_layer_read_numbers(vt_layer *layer, const vt_numbers *numbers)
{
    for (size_t i = 0; i < layer->live_count; i++) {
        const vt_named_shift *shift = &layer->setup.shifts[layer->live[i].index];
        if (shift->settings.driver == VT_DRIVER_GAMEPLAY)
            layer->live[i].number = vt_numbers_get(
                numbers, shift->settings.name[0] ? shift->settings.name : shift->name);
    }
}

/* Speed is the one reading that differs between rigs, as each eases it out for its own return. */
static vt_reading read_lead(vt_layer *layer, const vt_basis *basis)
{
    float speed = v2_length(layer->follower.lead);
    if (speed > least_lead)
        layer->travel = v2_scale(layer->follower.lead, 1.0f / speed);
    vt_vec2 against = {-v2_dot(layer->travel, v3_planar(basis->right)),
                       v2_dot(layer->travel, v3_planar(basis->up))};
    return (vt_reading){speed, against};
}

static vt_reading reading_for(vt_layer *layer, const vt_live_shift *live,
                              const vt_shift_settings *shift, const vt_layer_input *input)
{
    if (shift->driver == VT_DRIVER_GAMEPLAY)
        return (vt_reading){live->number};
    if (shift->driver == VT_DRIVER_SPEED)
        return read_lead(layer, input->basis);
    return (vt_reading){input->readings.values[shift->driver],
                        input->readings.away_from_framing[shift->mode]};
}

void vt_layer_step(vt_layer *layer, const vt_layer_input *input)
{
    const vt_rig_settings *rig = &layer->setup.settings;
    vt_follower_step(&layer->follower, rig, &input->follow);
    layer->framing.gap = layer->follower.gap;
    layer->framing.framed_depth =
        vt_lags_in_depth(rig) ? v3_dot(layer->framing.gap, input->follow.forward) : 0.0f;

    vt_shift_sum sum = *input->pushed;
    for (size_t i = 0; i < layer->live_count; i++) {
        vt_live_shift *live = &layer->live[i];
        const vt_shift_settings *shift = &layer->setup.shifts[live->index].settings;
        vt_reading reading = reading_for(layer, live, shift, input);
        if (layer->is_fresh)
            vt_pacing_settle(&live->pacing, shift, reading);
        else if (!vt_pacing_is_at_rest(&live->pacing, reading))
            vt_pacing_step(&live->pacing, shift, reading, input->follow.motion.duration);
        vt_shift_sum_add(&sum, shift->mode, live->pacing.offset,
                         shift->slack * live->pacing.strength);
    }
    layer->is_fresh = false;
    layer->is_capped = vt_shift_sum_cap(&sum, rig->max_shift);
    layer->framing.shifts = sum;
}
