#include <vantage/rig_preview.h>

#include "camera/cameras/shifts/framing.h"
#include "camera/cameras/shifts/pacing.h"

#include <vantage/view.h>

vt_rig_preview_input vt_rig_preview_input_defaults(void)
{
    return (vt_rig_preview_input){.aspect = VT_WIDESCREEN};
}

/* Slides and turns a view as the camera would, and sees where that shows the subject. */
static vt_vec2 landing(const vt_rig_framing *framing, float shoulder,
                       const vt_rig_preview_input *input)
{
    float pitch = input->drivers[VT_DRIVER_LOOK_UP] - input->drivers[VT_DRIVER_LOOK_DOWN];
    vt_view view =
        vt_framing_angles(framing, 0.0f, glm_clamp(pitch, framing->min_pitch, framing->max_pitch));
    vt_vec2 lens = vt_framing_fit(framing, input->aspect);
    view.fov = 2.0f * glm_deg(atanf(lens.y));
    view.aspect = input->aspect;
    vt_vec2 slope = vt_framing_slid_slope(framing, shoulder, lens);
    vt_basis basis = vt_view_basis(&view);
    vt_vec3 subject =
        v3_add_scaled(v3_add_scaled(basis.forward, basis.right, slope.x), basis.up, slope.y);
    vt_vec2 place = vt_percent_of(slope, lens);
    if (!v2_is_zero(framing->shifts.turn)) {
        vt_vec2 turn = vt_framing_turn(framing, shoulder, lens, view.pitch);
        view.yaw += turn.x;
        view.pitch += turn.y;
        vt_view_project(&view, (vt_viewport){.width = 1e4f, .height = 1e4f}, subject, &place);
    }
    vt_vec2 zone = vt_framing_hard_zone(framing);
    if (zone.x > 0.0f)
        place.x = glm_clamp(place.x, 50.0f - zone.x, 50.0f + zone.x);
    if (zone.y > 0.0f)
        place.y = glm_clamp(place.y, 50.0f - zone.y, 50.0f + zone.y);
    return place;
}

vt_status vt_rig_preview_compute(vt_rig_preview *preview, const vt_rig_setup *setup,
                                 const vt_rig_preview_input *input)
{
    if (!preview || !input || !(input->aspect >= 0.01f && input->aspect <= 100.0f))
        return VT_INVALID_ARGUMENT;
    for (size_t i = 0; i < VT_DRIVER_COUNT; i++)
        if (!isfinite(input->drivers[i]))
            return VT_INVALID_ARGUMENT;
    vt_status status = vt_rig_setup_validate(setup, NULL);
    if (status != VT_OK)
        return status;

    *preview = (vt_rig_preview){0};
    vt_rig_framing framing = vt_framing_of(&setup->settings);
    vt_view_shift view_shift = {0};
    for (size_t i = 0; i < setup->shift_count; i++) {
        const vt_shift_settings *shift = &setup->shifts[i].settings;
        float value = input->drivers[shift->driver];
        vt_pacing pacing = vt_pacing_of(shift);
        vt_pacing_settle(&pacing, shift, &(vt_reading){value, {value < 0.0f ? 1.0f : -1.0f, 0.0f}});
        vt_shift_sum_add(&framing.shifts, shift->mode, pacing.offset,
                         shift->slack * pacing.strength);
        vt_view_shift part = vt_pacing_view(&pacing, shift);
        vt_view_shift_mix(&view_shift, &part, 1.0f);
        preview->arrows[i] = pacing.offset;
        preview->watched[shift->driver] |= vt_shift_can_act(shift);
    }
    vt_framing_shift_view(&framing, view_shift);
    preview->view_shift = framing.view_shift;
    preview->hard_zone = vt_framing_hard_zone(&framing);
    preview->shifts_capped = vt_shift_sum_cap(&framing.shifts, setup->settings.max_shift);

    float shoulder = input->swapped ? -1.0f : 1.0f;
    vt_vec2 lens = vt_framing_fit(&framing, input->aspect);
    preview->target = vt_framing_target(&framing, shoulder);
    preview->spot = vt_framing_spot(&framing, shoulder);
    preview->landing = landing(&framing, shoulder, input);
    preview->dead_zone = vt_framing_dead_zone(&framing);
    preview->soft_zone = vt_framing_soft_zone(&framing);
    preview->shortfall = vt_framing_shortfall(
        &framing, vt_framing_slide(&framing, vt_framing_slide_slope(&framing, shoulder, lens)));
    preview->frame_height = 2.0f * lens.y * framing.distance;
    return VT_OK;
}
