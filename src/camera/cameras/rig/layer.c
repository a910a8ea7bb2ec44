#include "camera/cameras/rig/layer.h"

static void read_follower(vt_layer *layer)
{
    layer->framing.gap = vt_follower_gap(&layer->follower);
    layer->framing.held_height = vt_follower_held(&layer->follower);
}

void vt_layer_configure(vt_layer *layer, const vt_rig_setup *setup, const vt_numbers *numbers)
{
    const vt_rig_settings *rig = &setup->settings;
    vt_shift_set_configure(&layer->shifts, layer->setup.shifts, setup->shifts, setup->shift_count);
    vt_shift_set_read_numbers(&layer->shifts, setup->shifts, numbers);
    vt_follower_retune(&layer->follower, &layer->setup.settings, rig);
    layer->setup = *setup;

    vt_rig_framing framing = vt_framing_of(rig);
    if (layer->shifts.moves_view)
        vt_framing_shift_view(&framing, layer->framing.view_shift);
    framing.framed_depth = glm_max(layer->framing.framed_depth, -0.5f * framing.distance);
    framing.shifts = layer->framing.shifts;
    layer->framing = framing;
    read_follower(layer);

    layer->steers = !rig->look || rig->recentre != VT_RECENTRE_OFF || rig->stick_curve.count > 0 ||
                    rig->stick_acceleration > 0.0f || rig->pitch_ease > 0.0f;
    bool only_trails = !layer->steers && rig->follow_ease == VT_EASE_EXPONENTIAL &&
                       !vt_follows_height_apart(rig) && rig->look_ahead_threshold == 0.0f;
    layer->is_basic = only_trails && layer->shifts.is_basic && !rig->lag;
    layer->glides = only_trails && layer->shifts.takes_double_steps;
    layer->has_extras = setup->boundary.shape != VT_BOUNDARY_NONE ||
                        vt_framing_has_hard_zone(&framing) ||
                        !vt_framing_has_plain_lens(&framing) || rig->occlusion != VT_OCCLUSION_OFF;
}

void vt_layer_push(vt_layer *layer, vt_vec3 by)
{
    vt_follower_push(&layer->follower, &layer->setup.settings, by);
    read_follower(layer);
}

void vt_layer_shift(vt_layer *layer, vt_layer_input *input)
{
    const vt_rig_settings *rig = &layer->setup.settings;
    const vt_follower *follower = &layer->follower;
    vt_rig_framing *framing = &layer->framing;

    /* Speed is the one reading that differs between rigs, as each eases it out for its return. */
    vt_shift_input shifting = {&input->readings,
                               input->basis,
                               follower->lead,
                               follower->leash.ahead,
                               follower->leash.flipped_at,
                               input->follow.motion.duration,
                               input->half_way};
    vt_view_shift view = {0};
    framing->shifts = *input->pushed;
    bool had_shifted_view = layer->has_shifted_view;
    layer->has_shifted_view =
        vt_shift_set_step(&layer->shifts, layer->setup.shifts, &shifting, &framing->shifts, &view);
    if (had_shifted_view || layer->has_shifted_view) {
        view.fov *= 1.0f - input->calm;
        vt_framing_unshift(framing, rig);
        vt_framing_shift_view(framing, view);
    }
    layer->is_capped = vt_shift_sum_cap(&framing->shifts, rig->max_shift);
}

void vt_layer_step(vt_layer *layer, vt_layer_input *input)
{
    const vt_rig_framing *framing = &layer->framing;
    vt_follower_step(&layer->follower, &layer->setup.settings, &input->follow);
    vt_layer_shift(layer, input);

    read_follower(layer);
    float too_near = vt_too_near(framing->gap, framing->distance, input->follow.forward);
    if (too_near > 0.0f)
        vt_layer_push(layer, v3_scale(input->follow.forward, too_near));
    vt_layer_frame_depth(layer, input->follow.forward);
}
