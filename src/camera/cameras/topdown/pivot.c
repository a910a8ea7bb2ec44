/* Where the pivot is, and the few ways in which it moves. Each keeps it within the boundary. */
#include "camera/cameras/topdown/camera.h"
#include "camera/cameras/topdown/ranges.h"
#include "math/vector.h"

/* cm above and below the level's Z 0 in which ground is looked for. */
static const float terrain_reach = 1e6f;

vt_ease vt_ease_over(vt_time_step step, float rate)
{
    if (step.at_once || rate <= 0.0f)
        return (vt_ease){1.0f, 1.0f};
    float decay = rate * step.duration;
    float share = -expm1f(-decay);
    /* The series takes over where the closed form would cancel. */
    return (vt_ease){share, decay < 0.1f ? 0.5f + decay / 12.0f : 1.0f / share - 1.0f / decay};
}

vt_vec3 vt_pivot(const vt_topdown *camera)
{
    return v2_at_height(v3_planar(camera->state.pivot), camera->state.pivot.z + camera->ground);
}

vt_lens vt_collided_lens(const vt_topdown *camera, const vt_view_state *state)
{
    const vt_topdown_settings *settings = &camera->settings;
    vt_lens pulled_in = vt_lens_of(settings, state, 1.0f - camera->arm.pulled_in, camera->viewport);
    return vt_lens_lifted(pulled_in, camera->lift, settings->min_pitch);
}

vt_lens vt_current_lens(const vt_topdown *camera)
{
    return vt_collided_lens(camera, &camera->state);
}

vt_footprint vt_held_footprint(const vt_topdown *camera, const vt_view_state *state)
{
    if (camera->confiner.holds == VT_HOLDS_PIVOT)
        return (vt_footprint){.count = 1};
    vt_lens lens = vt_lens_of(&camera->settings, state, 1.0f, camera->viewport);
    return vt_lens_footprint(&lens);
}

vt_vec2 vt_allowed_pivot(const vt_topdown *camera, const vt_view_state *state, vt_vec2 wanted)
{
    vt_footprint footprint = vt_held_footprint(camera, state);
    return vt_confiner_hold(&camera->confiner, &footprint, wanted);
}

void vt_place_pivot(vt_topdown *camera, vt_vec2 point)
{
    if (camera->state.pivot.x != point.x || camera->state.pivot.y != point.y)
        camera->carry = (vt_vec2){0};
    camera->state.pivot = v2_at_height(point, camera->state.pivot.z);
}

/* Compensated addition: kilometres out, a float drops most of a slow step. */
static void add_to_pivot(vt_topdown *camera, vt_vec2 offset)
{
    vt_vec2 from = v3_planar(camera->state.pivot);
    vt_vec2 owed = v2_add(offset, camera->carry);
    vt_vec2 to = v2_add(from, owed);
    camera->state.pivot = v2_at_height(to, camera->state.pivot.z);
    camera->carry = v2_sub(owed, v2_sub(to, from));
}

void vt_push_pivot(vt_topdown *camera, vt_vec2 offset)
{
    if (v2_is_zero(offset))
        return;
    vt_vec2 from = v3_planar(camera->state.pivot);
    add_to_pivot(camera, offset);
    vt_place_pivot(camera,
                   vt_confiner_slide(&camera->confiner, from, v3_planar(camera->state.pivot)));
}

void vt_hold_view(vt_topdown *camera, float squeezed_reach)
{
    if (camera->confiner.holds == VT_HOLDS_PIVOT)
        return;
    vt_vec2 pivot = v3_planar(camera->state.pivot);
    vt_vec2 held = vt_allowed_pivot(camera, &camera->state, pivot);
    camera->squeezed = camera->squeezed && v2_distance(pivot, held) > squeezed_reach;
    if (camera->squeezed)
        vt_push_pivot(camera, v2_limit(v2_sub(held, pivot), squeezed_reach));
    else
        vt_place_pivot(camera, held);
}

/* A way for the whole view if the boundary holds that and has one, else for the pivot alone. */
static vt_way find_way(vt_topdown *camera, vt_leg leg, vt_vec2 *end)
{
    vt_confiner *confiner = &camera->confiner;
    const vt_polygon *corners = &confiner->boundary.corners;
    if (confiner->holds == VT_HOLDS_VIEW && confiner->routes.tip_count > 0) {
        vt_footprint footprint = vt_held_footprint(camera, &camera->state);
        /* A travel's goal has room for the view that it ends with, which this is not yet. */
        vt_leg roomy = {leg.from, vt_confiner_hold(confiner, &footprint, leg.to), leg.share};
        vt_way way = vt_route_footprint(&confiner->route, &confiner->routes, corners, &footprint,
                                        roomy, end);
        camera->squeezed = way == VT_WAY_NONE;
        if (!camera->squeezed)
            return way;
    }
    return vt_route_point(&confiner->route, &confiner->routes, corners, leg, end);
}

void vt_approach(vt_topdown *camera, vt_vec2 goal, float share, float duration)
{
    const vt_confiner *confiner = &camera->confiner;
    /* Routing needs a view that starts clear, and it may just have turned or grown. */
    if (confiner->routes.tip_count > 0)
        vt_hold_view(camera, 0.0f);
    vt_vec2 from = v3_planar(camera->state.pivot);
    vt_vec2 offset = v2_scale(v2_sub(v2_sub(goal, from), camera->carry), share);
    vt_vec2 end = goal;
    vt_way way = share < 1.0f ? find_way(camera, (vt_leg){from, goal, share}, &end) : VT_WAY_BENT;
    if (way == VT_WAY_STRAIGHT) {
        add_to_pivot(camera, offset);
    } else {
        vt_place_pivot(camera, way == VT_WAY_BENT
                                   ? end
                                   : vt_confiner_slide(confiner, from, v2_add(from, offset)));
        offset = v2_sub(v3_planar(camera->state.pivot), from);
    }
    vt_place_pivot(camera, vt_confiner_clamp(confiner, v3_planar(camera->state.pivot)));
    camera->planar_speed = duration > 1e-6f ? v2_length(offset) / duration : 0.0f;
}

/* Lowers the probe from `reach` above `*height` to as far below, and writes where it stops. */
static bool drop_probe(const vt_scene *scene, const vt_trackers *trackers, vt_sweep probe,
                       float reach, float *height)
{
    probe.from.z = *height + reach;
    probe.to.z = *height - reach;
    vt_hit hits[VT_MAX_HITS];
    size_t count = vt_probe_untracked(scene, trackers, probe, hits);
    for (size_t i = 0; i < count; i++) {
        if (!hits[i].started_inside) {
            *height += reach * (1.0f - 2.0f * hits[i].fraction);
            return true;
        }
    }
    return false;
}

float vt_ground_at(const vt_topdown *camera, const vt_scene *scene, const vt_trackers *trackers,
                   vt_vec2 point)
{
    const vt_topdown_settings *settings = &camera->settings;
    float height = (float)camera->origin.z;
    if (!settings->terrain_follow)
        return height;
    vt_vec3 place = v2_at_height(point, 0.0f);
    vt_sweep probe = {place, place, settings->terrain_radius, settings->terrain_channel};
    if (!drop_probe(scene, trackers, probe, terrain_reach, &height))
        return camera->ground_goal;
    /* A fraction of so long a sweep is good to a millimetre only, which would show as shimmer. */
    drop_probe(scene, trackers, probe, 64.0f, &height);
    return height - settings->terrain_radius + settings->terrain_offset;
}
