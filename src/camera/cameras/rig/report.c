/* Reading the composition camera. Whatever only a report needs is worked out here, on request. */
#include "camera/cameras/rig/state.h"

#include <string.h>

vt_view vt_rig_view(const vt_rig *camera)
{
    if (!camera)
        return vt_view_defaults();
    return (vt_view){camera->eye, camera->yaw, camera->pitch, .fov = camera->fov};
}

static void report_arm(vt_rig_report *report, const vt_rig *camera, const vt_rig_framing *framing)
{
    report->subject = vt_rig_subject_point(camera);
    report->pivot = v3_sub(report->subject, framing->gap);
    report->lag = v3_length(framing->gap);
    report->phase = camera->blend.layers[0].follower.phase;
    report->yaw = camera->look.yaw;
    report->pitch = camera->look.pitch;
    report->distance = framing->distance;
    report->arm = framing->distance * (1.0f - camera->arm.pulled_in);
}

static void report_framing(vt_rig_report *report, const vt_rig *camera,
                           const vt_rig_framing *framing)
{
    report->shoulder = vt_shoulder_side(&camera->shoulder);
    report->swapped = vt_shoulder_is_swapped(&camera->shoulder);
    report->avoiding_wall = camera->shoulder.avoiding_wall;
    report->target = vt_framing_target(framing, report->shoulder);
    report->spot = vt_framing_spot(framing, report->shoulder);
    report->dead_zone = vt_framing_dead_zone(framing);
    report->soft_zone = vt_framing_soft_zone(framing);
    report->turn = camera->turn;

    vt_vec2 for_spot = vt_framing_slide(framing, camera->slope);
    vt_vec2 wanted = v2_add(for_spot, camera->correction.slide);
    report->slide = vt_framing_within_reach(framing, wanted);
    report->correction = v2_sub(report->slide, vt_framing_within_reach(framing, for_spot));
    report->shortfall = vt_framing_shortfall(framing, wanted);
}

static void report_rigs(vt_rig_report *report, const vt_rig_blend *blend)
{
    report->rig_count = blend->count;
    for (size_t i = 0; i < blend->count; i++) {
        report->rigs[i] = (vt_rig_share){blend->layers[i].setup.name, blend->layers[i].weight};
        report->shifts_capped |= blend->layers[i].is_capped;
    }
}

static void report_senses(vt_rig_report *report, const vt_rig *camera)
{
    vt_situation situation = vt_rig_situation(camera);
    vt_readings readings;
    vt_read_drivers(&readings, &situation, VT_ALL_DRIVERS);
    memcpy(report->drivers, readings.values, sizeof report->drivers);
    report->drivers[VT_DRIVER_LOOK_AWAY] = wrap_degrees(readings.values[VT_DRIVER_LOOK_AWAY]);
    report->probe_count = camera->log.count;
    memcpy(report->probes, camera->log.probes, camera->log.count * sizeof *report->probes);
}

vt_rig_report vt_rig_get_report(const vt_rig *camera)
{
    vt_rig_report report = {.problem = "there is no camera"};
    if (!camera)
        return report;
    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    report.problem = camera->problem;
    report_arm(&report, camera, framing);
    report_framing(&report, camera, framing);
    report_rigs(&report, &camera->blend);
    report_senses(&report, camera);
    return report;
}

static vt_shift_report report_shift(const vt_layer *layer, const vt_live_shift *live)
{
    const vt_named_shift *shift = &layer->setup.shifts[live->index];
    return (vt_shift_report){.name = shift->name,
                             .rig = layer->setup.name,
                             .driver = shift->settings.driver,
                             .mode = shift->settings.mode,
                             .reading = live->pacing.reading,
                             .strength = live->pacing.strength,
                             .offset = v2_scale(live->pacing.offset, layer->weight)};
}

static vt_shift_report report_push(const vt_pushed *pushed)
{
    vt_shift_sum value = vt_pushed_value(pushed);
    float arrived = ease_in_out(pushed->progress);
    return (vt_shift_report){.name = pushed->source,
                             .driver = VT_DRIVER_GAMEPLAY,
                             .mode = pushed->push.mode,
                             .strength = pushed->leaving ? 1.0f - arrived : arrived,
                             .offset = v2_add(value.slide, value.turn)};
}

size_t vt_rig_get_shifts(const vt_rig *camera, vt_shift_report *shifts, size_t capacity)
{
    if (!camera || !shifts)
        return 0;
    size_t count = 0;
    for (size_t i = 0; i < camera->blend.count; i++) {
        const vt_layer *layer = &camera->blend.layers[i];
        for (size_t j = 0; j < layer->live_count && count < capacity; j++)
            shifts[count++] = report_shift(layer, &layer->live[j]);
    }
    for (size_t i = 0; i < camera->pushes.count && count < capacity; i++)
        shifts[count++] = report_push(&camera->pushes.items[i]);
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
