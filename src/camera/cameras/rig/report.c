/* Reading the composition camera. Whatever only a report needs is worked out here, on request. */
#include "camera/cameras/rig/state.h"

#include <string.h>

vt_view vt_rig_view(const vt_rig *camera)
{
    if (!camera)
        return vt_view_defaults();
    return (vt_view){camera->eye, camera->yaw, camera->pitch, .fov = camera->fov};
}

vt_rig_report vt_rig_get_report(const vt_rig *camera)
{
    if (!camera)
        return (vt_rig_report){.problem = "there is no camera"};
    const vt_rig_blend *blend = &camera->blend;
    const vt_rig_framing *framing = vt_rig_blend_framing(blend);
    vt_situation situation = vt_rig_situation(camera);
    vt_vec2 for_spot = vt_framing_slide(framing, camera->slope);
    vt_vec2 wanted = v2_add(for_spot, camera->correction.slide);
    vt_vec2 slide = vt_framing_within_reach(framing, wanted);
    vt_rig_report report = {
        .problem = camera->problem,
        .subject = vt_rig_subject_point(camera),
        .pivot = v3_sub(vt_rig_subject_point(camera), framing->gap),
        .yaw = camera->look.yaw,
        .pitch = camera->look.pitch,
        .distance = framing->distance,
        .arm = framing->distance * (1.0f - camera->arm.pulled_in),
        .target = vt_framing_target(framing, situation.shoulder),
        .spot = vt_framing_spot(framing, situation.shoulder),
        .dead_zone = vt_framing_dead_zone(framing),
        .soft_zone = vt_framing_soft_zone(framing),
        .slide = slide,
        .correction = v2_sub(slide, vt_framing_within_reach(framing, for_spot)),
        .shortfall = vt_framing_shortfall(framing, wanted),
        .turn = camera->turn,
        .phase = blend->layers[0].follower.phase,
        .lag = v3_length(framing->gap),
        .shoulder = situation.shoulder,
        .swapped = vt_shoulder_is_swapped(&camera->shoulder),
        .avoiding_wall = camera->shoulder.avoiding_wall,
        .rig_count = blend->count,
        .probe_count = camera->log.count,
    };
    for (size_t i = 0; i < blend->count; i++) {
        report.rigs[i] = (vt_rig_share){blend->layers[i].setup.name, blend->layers[i].weight};
        report.shifts_capped |= blend->layers[i].is_capped;
    }
    memcpy(report.probes, camera->log.probes, camera->log.count * sizeof *report.probes);

    vt_readings readings;
    vt_read_drivers(&readings, &situation, VT_ALL_DRIVERS);
    memcpy(report.drivers, readings.values, sizeof report.drivers);
    report.drivers[VT_DRIVER_LOOK_AWAY] = wrap_degrees(readings.values[VT_DRIVER_LOOK_AWAY]);
    return report;
}

size_t vt_rig_get_shifts(const vt_rig *camera, vt_shift_report *shifts, size_t capacity)
{
    if (!camera || !shifts)
        return 0;
    size_t count = 0;
    for (size_t i = 0; i < camera->blend.count; i++) {
        const vt_layer *layer = &camera->blend.layers[i];
        for (size_t j = 0; j < layer->live_count && count < capacity; j++) {
            const vt_named_shift *shift = &layer->setup.shifts[layer->live[j].index];
            const vt_pacing *pacing = &layer->live[j].pacing;
            shifts[count++] = (vt_shift_report){.name = shift->name,
                                                .rig = layer->setup.name,
                                                .driver = shift->settings.driver,
                                                .mode = shift->settings.mode,
                                                .reading = pacing->reading,
                                                .strength = pacing->strength,
                                                .offset = v2_scale(pacing->offset, layer->weight)};
        }
    }
    for (size_t i = 0; i < camera->pushes.count && count < capacity; i++) {
        const vt_pushed *pushed = &camera->pushes.items[i];
        vt_shift_sum value = vt_pushed_value(pushed);
        float arrived = ease_in_out(pushed->progress);
        shifts[count++] = (vt_shift_report){.name = pushed->source,
                                            .driver = VT_DRIVER_GAMEPLAY,
                                            .mode = pushed->push.mode,
                                            .strength = pushed->leaving ? 1.0f - arrived : arrived,
                                            .offset = v2_add(value.slide, value.turn)};
    }
    return count;
}

const char *vt_rig_driver_at(const vt_rig *camera, size_t index, float *value)
{
    if (!camera || index >= camera->numbers.count)
        return NULL;
    if (value)
        *value = camera->numbers.items[index].value;
    return camera->numbers.items[index].name;
}

const char *vt_rig_push_at(const vt_rig *camera, size_t index, vt_shift_push *push)
{
    for (size_t i = 0; camera && i < camera->pushes.count; i++) {
        const vt_pushed *pushed = &camera->pushes.items[i];
        if (pushed->leaving || index-- > 0)
            continue;
        if (push)
            *push = pushed->push;
        return pushed->source;
    }
    return NULL;
}
