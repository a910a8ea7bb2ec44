/* Whole view states: capturing one, cutting to one, and travelling to one. */
#include "camera/cameras/topdown/camera.h"
#include "camera/cameras/topdown/ranges.h"
#include "camera/core/checks.h"
#include "math/vector.h"

static bool is_valid(const vt_view_state *state)
{
    return state && v3_is_finite(state->pivot) && isfinite(state->yaw) &&
           v3_is_finite((vt_vec3){state->pitch, state->zoom, state->ortho_width}) &&
           (unsigned)state->projection <= VT_ORTHOGRAPHIC &&
           (unsigned)state->tracking <= VT_TRACKING_AUTO_FRAME;
}

vt_view_state vt_within_limits(const vt_topdown_settings *settings, vt_view_state state)
{
    state.pivot.x = glm_clamp(state.pivot.x, -VT_WORLD_EXTENT, VT_WORLD_EXTENT);
    state.pivot.y = glm_clamp(state.pivot.y, -VT_WORLD_EXTENT, VT_WORLD_EXTENT);
    state.pivot.z = glm_clamp(state.pivot.z, settings->min_height, settings->max_height);
    state.yaw = wrap_degrees(state.yaw);
    state.pitch = glm_clamp(state.pitch, settings->min_pitch, settings->max_pitch);
    state.zoom = vt_limit_zoom(settings, VT_PERSPECTIVE, state.zoom);
    state.ortho_width = vt_limit_zoom(settings, VT_ORTHOGRAPHIC, state.ortho_width);
    return state;
}

void vt_stop_zoom(vt_topdown *camera)
{
    camera->zoom_goal = *vt_zoom_in_use(&camera->state);
    camera->anchor.set = false;
}

static void stand_still(vt_topdown *camera)
{
    vt_stop_zoom(camera);
    camera->velocity = (vt_vec2){0};
    camera->planar_speed = camera->fit_growth = 0.0f;
    camera->dragging = false;
}

static void end_travel(vt_topdown *camera, vt_event_kind how)
{
    camera->travel.running = false;
    stand_still(camera);
    vt_event_push(&camera->events, how, VT_NO_ID, NULL);
}

vt_view_state vt_topdown_capture(const vt_topdown *camera)
{
    return camera ? camera->state : vt_view_state_defaults();
}

vt_status vt_topdown_cancel_travel(vt_topdown *camera)
{
    if (!camera)
        return VT_INVALID_ARGUMENT;
    if (!camera->travel.running)
        return VT_NOT_FOUND;
    end_travel(camera, VT_EVENT_TRAVEL_CANCELLED);
    return VT_OK;
}

vt_status vt_topdown_apply(vt_topdown *camera, const vt_view_state *state, bool clamp_to_boundary)
{
    if (!camera || !is_valid(state))
        return VT_INVALID_ARGUMENT;
    vt_topdown_cancel_travel(camera);
    camera->state = vt_within_limits(&camera->settings, *state);
    if (clamp_to_boundary)
        vt_place_pivot(camera,
                       vt_allowed_pivot(camera, &camera->state, v3_planar(camera->state.pivot)));
    stand_still(camera);
    camera->carry = (vt_vec2){0};
    camera->squeezed = false;
    camera->trail = (vt_vec3){0};
    camera->cut = true;
    camera->applied = true;
    return VT_OK;
}

vt_status vt_topdown_travel(vt_topdown *camera, const vt_view_state *state, float seconds)
{
    if (!camera || !is_valid(state) || (!vt_is_duration(seconds) && seconds != VT_AUTO))
        return VT_INVALID_ARGUMENT;
    if (seconds == VT_AUTO)
        seconds = camera->settings.travel_time;
    if (seconds == 0.0f || !camera->active) {
        vt_topdown_apply(camera, state, true);
        end_travel(camera, VT_EVENT_TRAVEL_COMPLETED);
        return VT_OK;
    }
    vt_topdown_cancel_travel(camera);
    stand_still(camera);
    camera->state.tracking = VT_TRACKING_MANUAL;
    camera->travel = (vt_travel){.running = true,
                                 .from = camera->state,
                                 .to = vt_within_limits(&camera->settings, *state),
                                 .duration = (double)seconds};
    return VT_OK;
}

static float progress_of(const vt_travel *travel)
{
    return ease_in_out((float)(travel->elapsed / travel->duration));
}

/* The pivot covers its share of the way that is left, so the boundary may change meanwhile. */
void vt_travel_on(vt_topdown *camera, vt_time_step step)
{
    vt_travel *travel = &camera->travel;
    vt_vec2 goal = vt_allowed_pivot(camera, &travel->to, v3_planar(travel->to.pivot));
    float done = progress_of(travel);
    travel->elapsed += (double)step.duration;
    if (travel->elapsed + (double)VT_TIME_SLACK >= travel->duration) {
        camera->state = vt_within_limits(&camera->settings, travel->to);
        vt_place_pivot(camera, goal);
        end_travel(camera, VT_EVENT_TRAVEL_COMPLETED);
        return;
    }

    /* All is mixed but the pivot's X and Y, which have to find a way round the boundary. */
    const vt_view_state *from = &travel->from;
    const vt_view_state *to = &travel->to;
    vt_view_state state = camera->state;
    float progress = progress_of(travel);
    state.pivot.z = glm_lerp(from->pivot.z, to->pivot.z, progress);
    state.yaw = lerp_degrees(from->yaw, to->yaw, progress);
    state.pitch = glm_lerp(from->pitch, to->pitch, progress);
    state.zoom = glm_lerp(from->zoom, to->zoom, progress);
    state.ortho_width = glm_lerp(from->ortho_width, to->ortho_width, progress);
    if (travel->elapsed + (double)VT_TIME_SLACK >= travel->duration / 2.0)
        state.projection = to->projection;
    camera->state = vt_within_limits(&camera->settings, state);
    vt_approach(camera, goal, ramp(progress, done, 1.0f), step.duration);
    vt_stop_zoom(camera);
}

/* The present framing over a point. A zoom that is still easing is taken as finished. */
static vt_view_state focused_on(const vt_topdown *camera, vt_vec2 point)
{
    vt_view_state state = camera->state;
    *vt_zoom_in_use(&state) = camera->zoom_goal;
    state.pivot = v2_at_height(point, state.pivot.z);
    state.tracking = VT_TRACKING_MANUAL;
    return state;
}

vt_status vt_topdown_focus_point(vt_topdown *camera, vt_vec2 point, float seconds)
{
    if (!camera)
        return VT_INVALID_ARGUMENT;
    vt_view_state state = focused_on(camera, point);
    return vt_topdown_travel(camera, &state, seconds);
}

vt_status vt_topdown_focus_bounds(vt_topdown *camera, vt_bounds bounds, bool fit,
                                  const vt_scene *scene, float seconds)
{
    if (!camera || !bounds_are_usable(bounds))
        return VT_INVALID_ARGUMENT;
    vt_view_state state = focused_on(camera, v3_planar(bounds_center(bounds)));
    if (fit) {
        vt_vec2 goal = vt_confiner_clamp(&camera->confiner, v3_planar(state.pivot));
        vt_vec3 pivot = v2_at_height(goal, state.pivot.z + vt_ground_at(camera, scene, NULL, goal));
        vt_bounds from_pivot = {v3_sub(bounds.min, pivot), v3_sub(bounds.max, pivot)};
        *vt_zoom_in_use(&state) =
            vt_fitted_zoom(&camera->settings, state, camera->viewport, from_pivot);
    }
    return vt_topdown_travel(camera, &state, seconds);
}

vt_status vt_topdown_recall(vt_topdown *camera, const vt_settings *bookmarks, const char *name,
                            float seconds)
{
    if (!camera || !bookmarks || !name)
        return VT_INVALID_ARGUMENT;
    const vt_view_state *bookmark = vt_bookmark_find(bookmarks, name);
    if (!bookmark)
        return VT_NOT_FOUND;
    vt_view_state state = *bookmark;
    v3_move(&state.pivot, (vt_vec3){(float)camera->origin.x, (float)camera->origin.y, 0.0f});
    return vt_topdown_travel(camera, &state, seconds);
}
