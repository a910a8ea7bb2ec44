/* From the chase camera's look angles to its view: shifts, the hill, looking behind, the arm. */
#include "camera/cameras/chase/state.h"

#include "camera/core/probe.h"

#include <vantage/rig_preview.h>

/* A rig that frames as the chase camera does, and whose limits cut no shift short. The socket's
 * offset across the view is left out. */
static void describe_as_rig(vt_rig_settings *rig, const vt_chase_settings *settings)
{
    rig->distance = glm_clamp(settings->arm - settings->socket_offset.x, 1.0f, 1e5f);
    rig->fov = settings->fov;
    rig->fov_axis = settings->fov_axis;
    rig->pivot_height = settings->pivot_height;
    rig->min_pitch = settings->min_pitch;
    rig->max_pitch = settings->max_pitch;
    rig->target = (vt_vec2){50.0f, 50.0f};
    rig->dead_zone = rig->soft_zone = (vt_vec2){0};
    rig->reach = 1e5f;
    rig->max_shift = 200.0f;
    rig->look_limit = (vt_vec2){90.0f, 90.0f};
}

vt_rig_framing vt_chase_framing(const vt_chase_settings *settings)
{
    vt_rig_settings rig = {0};
    describe_as_rig(&rig, settings);
    return vt_framing_of(&rig);
}

vt_status vt_rig_setup_of_chase(vt_rig_setup *setup, const vt_settings *settings)
{
    vt_section section = vt_settings_find(settings, vt_chase_table.section);
    if (!setup || section.table != &vt_chase_table)
        return VT_INVALID_ARGUMENT;
    const vt_chase_settings *chase = section.values;
    *setup = (vt_rig_setup){"chase", vt_rig_settings_defaults()};
    describe_as_rig(&setup->settings, chase);
    vt_shifts_gather(setup->shifts, &setup->shift_count, settings, &vt_chase_shift_table,
                     section.name);

    vt_rig_framing framing = vt_framing_of(&setup->settings);
    vt_vec2 socket = {chase->socket_offset.y, chase->socket_offset.z};
    vt_vec2 target = vt_percent_of(v2_scale(socket, -1.0f / framing.distance),
                                   vt_framing_fit(&framing, VT_WIDESCREEN));
    setup->settings.target =
        (vt_vec2){glm_clamp(target.x, 0.0f, 100.0f), glm_clamp(target.y, 0.0f, 100.0f)};
    return VT_OK;
}

void vt_chase_probe(vt_chase *camera, const vt_scene *scene, bool for_grade)
{
    unsigned wanted = camera->running.watched | (for_grade ? VT_DRIVER_BIT(VT_DRIVER_SLOPE) : 0);
    camera->around = (vt_surroundings){0};
    if (!wanted || !scene || !scene->sweep)
        return;
    vt_basis basis = vt_view_basis(&(vt_view){.yaw = camera->look.x, .pitch = camera->look.y});
    vt_prober prober = vt_prober_of(scene, NULL, &camera->subject, camera->settings.probe_channel,
                                    &camera->framing, &basis);
    camera->around = vt_probe_for_drivers(&prober, &prober, wanted);
}

void vt_chase_step_shifts(vt_chase *camera, vt_vec3 velocity, float heading, float turn_rate,
                          float dt)
{
    vt_rig_framing framing = vt_chase_framing(&camera->settings);
    vt_rig_look *look = &camera->watched_look;
    if (!camera->running.is_fresh)
        vt_rate_add(&look->turning, wrap_degrees(camera->look.x - look->yaw), dt);
    vt_look_set(look, camera->look.x, camera->look.y, &framing);
    vt_motion_step(&camera->motion, velocity, turn_rate, dt);

    vt_situation situation = {&(vt_activity){velocity},
                              &camera->around,
                              look,
                              &framing,
                              vt_framing_fit(&framing, camera->aspect),
                              1.0f,
                              camera->travel_angle,
                              &camera->motion,
                              heading};
    vt_readings readings;
    vt_read_drivers(&readings, &situation, camera->running.watched);
    camera->travel_angle = readings.travel_angle;

    vt_shift_input input = {&readings, &look->basis, v3_planar(velocity), .dt = dt};
    vt_view_shift view = {0};
    vt_shift_set_step(&camera->running, camera->shifts, &input, &framing.shifts, &view);
    view.fov *= 1.0f - camera->calm;
    vt_framing_shift_view(&framing, view);
    camera->framing = framing;
}

/* Looking behind goes by the car's nose, and leaves out whatever serves the road ahead. */
static vt_rig_framing aim(vt_chase *camera)
{
    const vt_chase_settings *settings = &camera->settings;
    vt_rig_framing framing = camera->framing;
    vt_vec2 look = camera->look;
    if (camera->looking_behind) {
        framing = vt_chase_framing(settings);
        look =
            (vt_vec2){camera->subject.heading + 180.0f,
                      glm_clamp(settings->default_pitch, settings->min_pitch, settings->max_pitch)};
    }
    camera->report.tilt = 0.0f;
    if (settings->follow_slope > 0.0f) {
        vt_vec2 way = heading_direction(look.x + framing.view_shift.yaw);
        camera->report.tilt = settings->follow_slope * glm_deg(atanf(v2_dot(camera->grade, way)));
    }
    camera->view = vt_framing_angles(&framing, look.x, look.y + camera->report.tilt);
    return framing;
}

/* Gives the view its lens and its turn shifts. Returns the cm that it slides right and up. */
static vt_vec2 compose(const vt_rig_framing *framing, float aspect, vt_view *view)
{
    vt_vec2 lens = vt_framing_fit(framing, aspect);
    vt_framing_project(framing, lens, view);
    if (!v2_is_zero(framing->shifts.turn)) {
        vt_vec2 turn = vt_framing_turn(framing, 1.0f, lens, view->pitch);
        view->yaw = wrap_degrees(view->yaw + turn.x);
        view->pitch += turn.y;
    }
    return vt_framing_slide(framing, vt_framing_slide_slope(framing, 1.0f, lens));
}

void vt_chase_place(vt_chase *camera, const vt_scene *scene, float dt)
{
    const vt_chase_settings *settings = &camera->settings;
    vt_rig_framing framing = aim(camera);
    vt_view *view = &camera->view;
    vt_basis axes = vt_view_basis(view);
    vt_vec2 slide = {0};
    view->fov = framing.fov;
    if (camera->running.count > 0 || !vt_framing_has_plain_lens(&framing))
        slide = compose(&framing, camera->aspect, view);

    float arm = glm_max(settings->arm + framing.view_shift.distance, 0.0f);
    vt_vec3 gap = camera->looking_behind ? (vt_vec3){0} : camera->gap;
    vt_vec3 focus = v3_add(camera->subject.position, (vt_vec3){0, 0, framing.pivot_height});
    vt_vec3 pivot = v3_sub(focus, gap);
    vt_vec3 socket = v3_add_scaled(pivot, axes.forward, settings->socket_offset.x - arm);
    socket = v3_add_scaled(socket, axes.right, settings->socket_offset.y + slide.x);
    socket = v3_add_scaled(socket, axes.up, settings->socket_offset.z + slide.y);

    /* The sweep starts at the car, since a lagging pivot may have cut a corner. */
    vt_sweep probe = {focus, socket, settings->probe_radius, settings->probe_channel};
    vt_sweep past_car = vt_sweep_past(probe, &camera->subject);
    bool collides = settings->collision && !camera->arm.relieved;
    float free_share = collides ? vt_arm_free_share(scene, &past_car) : 1.0f;
    float share = vt_arm_update(&camera->arm, free_share, settings->collision_recovery, dt);
    view->position = v3_lerp(probe.from, probe.to, share);

    vt_chase_report *report = &camera->report;
    report->pivot = pivot;
    report->arm = arm;
    report->collided_arm = arm * share;
    report->probe = probe;
    report->yaw = camera->look.x;
    report->pitch = camera->look.y;
    report->lag = v3_length(gap);
    report->looking_behind = camera->looking_behind;
    report->view_shift = framing.view_shift;
}
