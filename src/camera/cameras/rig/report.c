/* Reading the composition camera. Whatever only a report needs is worked out here, on request. */
#include "camera/cameras/rig/state.h"

#include <string.h>

vt_view vt_rig_view(const vt_rig *camera)
{
    return camera ? camera->view : vt_view_defaults();
}

void vt_rig_read_drivers(const vt_rig *camera, unsigned wanted, float values[VT_DRIVER_COUNT])
{
    vt_situation situation = vt_rig_situation(camera);
    situation.heading = camera->subject.heading;
    vt_readings readings;
    vt_read_drivers(&readings, &situation, wanted);
    memcpy(values, readings.values, sizeof readings.values);
    values[VT_DRIVER_LOOK_AWAY] = wrap_degrees(values[VT_DRIVER_LOOK_AWAY]);
}

vt_rig_report vt_rig_get_report(const vt_rig *camera)
{
    if (!camera)
        return (vt_rig_report){.problem = "there is no camera"};
    const vt_rig_blend *blend = &camera->blend;
    const vt_rig_framing *framing = vt_rig_blend_framing(blend);
    float shoulder = vt_shoulder_side(&camera->shoulder);
    vt_vec2 for_spot = vt_framing_slide(framing, camera->slope);
    vt_vec2 wanted = v2_add(for_spot, camera->correction.slide);
    vt_vec2 slide = vt_framing_within_reach(framing, wanted);
    vt_rig_report report = {
        .problem = camera->problem,
        .subject = vt_rig_subject_point(camera),
        .pivot = vt_rig_pivot(camera),
        .yaw = camera->look.yaw,
        .pitch = camera->look.pitch,
        .distance = vt_rig_distance(camera),
        .arm = vt_rig_distance(camera) * (1.0f - camera->arm.pulled_in),
        .target = vt_framing_target(framing, shoulder),
        .spot = vt_framing_spot(framing, shoulder),
        .dead_zone = vt_framing_dead_zone(framing),
        .soft_zone = vt_framing_soft_zone(framing),
        .slide = slide,
        .correction = v2_sub(slide, vt_framing_within_reach(framing, for_spot)),
        .shortfall = vt_framing_shortfall(framing, wanted),
        .turn = camera->turn,
        .phase = blend->layers[0].follower.phase,
        .lag = v3_length(framing->gap),
        .shoulder = shoulder,
        .swapped = vt_shoulder_is_swapped(&camera->shoulder),
        .avoiding_wall = camera->shoulder.avoiding_wall,
        .rig_count = blend->count,
        .probe_count = camera->log.count,
        .view_shift = framing->view_shift,
        .hard_zone = vt_framing_hard_zone(framing),
        .held_height = framing->held_height,
        .confined = framing->confined,
        .recentre = vt_rig_in_use(camera)->recentre,
        .snap_look = vt_rig_snap_look(camera, camera->subject.heading),
    };
    if (report.recentre != VT_RECENTRE_OFF) {
        report.recentring = camera->is_recentring;
        report.recentre_delay_left = (float)camera->recentring.delay_left;
    }
    for (size_t i = 0; i < blend->count; i++) {
        report.rigs[i] = (vt_rig_share){blend->layers[i].setup.name, blend->layers[i].weight};
        report.shifts_capped |= blend->layers[i].is_capped;
    }
    memcpy(report.probes, camera->log.probes, camera->log.count * sizeof *report.probes);

    vt_rig_read_drivers(camera, VT_ALL_DRIVERS, report.drivers);
    return report;
}

size_t vt_rig_get_shifts(const vt_rig *camera, vt_shift_report *shifts, size_t capacity)
{
    if (!camera || !shifts)
        return 0;
    size_t count = 0;
    for (size_t i = 0; i < camera->blend.count; i++) {
        const vt_layer *layer = &camera->blend.layers[i];
        count += vt_shift_set_report(&layer->shifts, layer->setup.shifts, layer->setup.name,
                                     layer->weight, shifts + count, capacity - count);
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

vt_occlusion_report vt_rig_occlusion(const vt_rig *camera)
{
    return camera ? vt_occluders_report(&camera->occluders) : (vt_occlusion_report){0};
}

bool vt_rig_poll_event(vt_rig *camera, vt_event *event)
{
    return camera && event && vt_event_pop(&camera->events, event);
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
