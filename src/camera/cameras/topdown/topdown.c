/* Creating and configuring a top-down camera, and what can be read from it. */
#include "camera/cameras/topdown/camera.h"
#include "camera/cameras/topdown/polygon.h"
#include "camera/core/checks.h"
#include "camera/core/object.h"
#include "math/vector.h"
#include "text/text.h"

static vt_view_state start_state(const vt_topdown_settings *settings)
{
    return vt_within_limits(settings, (vt_view_state){.yaw = settings->yaw,
                                                      .pitch = settings->pitch,
                                                      .zoom = settings->zoom,
                                                      .ortho_width = settings->ortho_width,
                                                      .projection = settings->projection,
                                                      .tracking = settings->tracking});
}

void vt_topdown_init(vt_topdown *camera)
{
    camera->settings = vt_topdown_settings_defaults();
    camera->occluders.settings = vt_occlusion_settings_defaults();
    vt_boundary_settings boundary = vt_boundary_settings_defaults();
    vt_topdown_configure_boundary(camera, &boundary, NULL, NULL);
    camera->viewport = vt_viewport_defaults();
    camera->state = start_state(&camera->settings);
    camera->probe.free_share = 1.0f;
    vt_topdown_activate(camera);
}

VT_DEFINE_CREATE_COPY_DESTROY(vt_topdown)

vt_status vt_topdown_shift_origin(vt_topdown *camera, vt_vec3 offset)
{
    if (!camera || !vt_is_origin_shift(offset))
        return VT_INVALID_ARGUMENT;
    camera->origin = vt_origin_shifted(camera->origin, offset);
    vt_boundary_move(&camera->confiner.boundary, v3_planar(offset));
    vt_route_map_build(&camera->confiner.routes, &camera->confiner.boundary.corners);
    camera->confiner.route.count = 0;

    /* A pivot's Z is measured from `ground`, so only that takes the offset's Z. */
    vt_vec3 level = {offset.x, offset.y, 0.0f};
    v3_move(&camera->state.pivot, level);
    v3_move(&camera->travel.to.pivot, level);
    camera->ground += offset.z;
    camera->ground_goal += offset.z;
    camera->anchor.height += offset.z;

    if (camera->group.count > 0) {
        v3_move(&camera->group.center.position, offset);
        v3_move(&camera->group.bounds.min, offset);
        v3_move(&camera->group.bounds.max, offset);
    }
    v3_move(&camera->probe.from, offset);
    v3_move(&camera->probe.to, offset);
    for (size_t i = 0; i < camera->occluders.probe_count; i++) {
        v3_move(&camera->occluders.probes[i].from, offset);
        v3_move(&camera->occluders.probes[i].to, offset);
    }
    return VT_OK;
}

static vt_status restart_value(vt_topdown *camera, float *value, float start)
{
    vt_topdown_cancel_travel(camera);
    *value = start;
    if (value == vt_zoom_in_use(&camera->state))
        vt_stop_zoom(camera);
    return VT_OK;
}

vt_status vt_topdown_restart(vt_topdown *camera, const char *key)
{
    if (!camera || !key)
        return VT_INVALID_ARGUMENT;
    vt_view_state start = start_state(&camera->settings);
    if (vt_text_is(key, "yaw"))
        return restart_value(camera, &camera->state.yaw, start.yaw);
    if (vt_text_is(key, "pitch"))
        return restart_value(camera, &camera->state.pitch, start.pitch);
    if (vt_text_is(key, "zoom"))
        return restart_value(camera, &camera->state.zoom, start.zoom);
    if (vt_text_is(key, "ortho_width"))
        return restart_value(camera, &camera->state.ortho_width, start.ortho_width);
    if (vt_text_is(key, "projection"))
        return vt_topdown_set_projection(camera, start.projection);
    if (vt_text_is(key, "tracking"))
        return vt_topdown_set_tracking(camera, start.tracking);
    return VT_NOT_FOUND;
}

vt_status vt_topdown_configure(vt_topdown *camera, const vt_topdown_settings *settings,
                               vt_error *error)
{
    if (!camera)
        return vt_missing("camera", error);
    vt_status status = vt_topdown_settings_validate(settings, error);
    if (status != VT_OK)
        return status;
    const vt_topdown_settings old = camera->settings;
    camera->settings = *settings;

    /* A view that a limit held short of its start value moves on when the limit does, so that the
     * two can be set in either order. */
    vt_view_state was = start_state(&old);
    vt_view_state start = start_state(&camera->settings);
    vt_view_state *state = &camera->state;
    float zoom_before = *vt_zoom_in_use(state);
    if (state->pitch == was.pitch)
        state->pitch = start.pitch;
    if (state->zoom == was.zoom)
        state->zoom = start.zoom;
    if (state->ortho_width == was.ortho_width)
        state->ortho_width = start.ortho_width;
    *state = vt_within_limits(settings, *state);
    if (*vt_zoom_in_use(state) != zoom_before)
        vt_stop_zoom(camera);
    camera->zoom_goal = vt_limit_zoom(settings, state->projection, camera->zoom_goal);

    static const char *const start_keys[] = {"yaw",         "pitch",      "zoom",
                                             "ortho_width", "projection", "tracking"};
    for (size_t i = 0; i < VT_COUNT_OF(start_keys); i++)
        if (!vt_setting_equal(vt_table_find(&vt_topdown_table, start_keys[i]), &old, settings))
            vt_topdown_restart(camera, start_keys[i]);
    return VT_OK;
}

vt_status vt_topdown_configure_boundary(vt_topdown *camera, const vt_boundary_settings *settings,
                                        const vt_region *region, vt_error *error)
{
    if (!camera)
        return vt_missing("camera", error);
    vt_vec2 origin = v3_planar(vt_origin_position(camera->origin));
    return vt_confiner_configure(&camera->confiner, settings, region, origin, error);
}

vt_status vt_topdown_configure_occlusion(vt_topdown *camera, const vt_occlusion_settings *settings,
                                         vt_error *error)
{
    if (!camera)
        return vt_missing("camera", error);
    vt_status status = vt_table_validate(&vt_occlusion_table, settings, error);
    if (status != VT_OK)
        return status;
    camera->occluders.settings = *settings;
    if (settings->mode == VT_OCCLUSION_OFF)
        vt_occluders_restore(&camera->occluders, &camera->events);
    return VT_OK;
}

vt_status vt_topdown_activate(vt_topdown *camera)
{
    if (!camera)
        return VT_INVALID_ARGUMENT;
    vt_view_state state = start_state(&camera->settings);
    state.pivot = v2_at_height(v3_planar(camera->state.pivot), 0.0f);
    state.projection = camera->state.projection;
    state.tracking = camera->state.tracking;
    vt_topdown_apply(camera, &state, false);
    camera->applied = false;
    camera->gestures = (vt_gestures){0};
    camera->active = true;
    return VT_OK;
}

vt_status vt_topdown_deactivate(vt_topdown *camera)
{
    if (!camera)
        return VT_INVALID_ARGUMENT;
    vt_topdown_cancel_travel(camera);
    vt_occluders_restore(&camera->occluders, &camera->events);
    camera->gestures = (vt_gestures){0};
    camera->dragging = false;
    camera->active = false;
    return VT_OK;
}

size_t vt_topdown_default_owner(vt_topdown *const *cameras, size_t count)
{
    for (size_t i = 0; cameras && i < count; i++)
        if (cameras[i] && cameras[i]->active)
            return i;
    return 0;
}

vt_status vt_topdown_set_projection(vt_topdown *camera, vt_projection projection)
{
    if (!camera || (unsigned)projection > VT_ORTHOGRAPHIC)
        return VT_INVALID_ARGUMENT;
    vt_topdown_cancel_travel(camera);
    if (projection != camera->state.projection) {
        /* The projection left behind keeps the zoom that it was easing to. */
        *vt_zoom_in_use(&camera->state) = camera->zoom_goal;
        camera->state.projection = projection;
        vt_stop_zoom(camera);
    }
    return VT_OK;
}

vt_status vt_topdown_set_tracking(vt_topdown *camera, vt_tracking tracking)
{
    if (!camera || (unsigned)tracking > VT_TRACKING_AUTO_FRAME)
        return VT_INVALID_ARGUMENT;
    vt_topdown_cancel_travel(camera);
    camera->state.tracking = tracking;
    return VT_OK;
}

vt_status vt_topdown_set_viewport(vt_topdown *camera, vt_viewport viewport)
{
    if (!camera || !vt_viewport_is_usable(viewport))
        return VT_INVALID_ARGUMENT;
    camera->viewport = viewport;
    return VT_OK;
}

vt_view vt_topdown_view(const vt_topdown *camera)
{
    if (!camera)
        return vt_view_defaults();
    vt_view view = vt_current_lens(camera).view;
    view.position = v3_add(vt_pivot(camera), v3_add(camera->trail, view.position));
    return view;
}

vt_topdown_report vt_topdown_get_report(const vt_topdown *camera)
{
    if (!camera)
        return (vt_topdown_report){.phase = ""};
    const vt_view_state *state = &camera->state;
    vt_lens lens = vt_current_lens(camera);
    vt_topdown_report report = {
        .active = camera->active,
        .pivot = vt_pivot(camera),
        .zoom = state->zoom,
        .arm = fminf(lens.arm, state->zoom), /* a lifted one may round beyond it */
        .ortho_width = state->ortho_width,
        .projection = state->projection,
        .tracking = state->tracking,
        .phase = camera->travel.running ? "travel" : vt_tracking_names[state->tracking],
        .travelling = camera->travel.running,
        .dragging = camera->dragging,
        .velocity = camera->velocity,
        .planar_speed = camera->planar_speed,
        .tracked_count = camera->group.count,
        .tracked_center = camera->group.center.position,
        .tracked_bounds = camera->group.bounds,
        .collision = camera->settings.collision,
        .collision_probe = camera->probe,
    };
    vt_footprint footprint = vt_lens_footprint(&lens);
    for (int i = 0; i < footprint.count; i++)
        report.footprint[i] =
            v2_add(v3_planar(v3_add(report.pivot, camera->trail)), footprint.corners[i]);
    return report;
}

vt_occlusion_report vt_topdown_occlusion(const vt_topdown *camera)
{
    return camera ? vt_occluders_report(&camera->occluders) : (vt_occlusion_report){0};
}

const vt_boundary *vt_topdown_boundary(const vt_topdown *camera)
{
    return camera ? &camera->confiner.boundary : NULL;
}

bool vt_topdown_hides(const vt_topdown *camera, vt_id id)
{
    return camera && vt_occluders_hide(&camera->occluders, id);
}

vt_status vt_topdown_forget_solid(vt_topdown *camera, vt_id id)
{
    if (!camera)
        return VT_INVALID_ARGUMENT;
    vt_occluders_forget(&camera->occluders, id, &camera->events);
    return VT_OK;
}

bool vt_topdown_poll_event(vt_topdown *camera, vt_event *event)
{
    return camera && event && vt_event_pop(&camera->events, event);
}
