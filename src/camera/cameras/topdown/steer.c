/* The view while no travel owns it: the player's turning, zooming and dragging, and the group's
 * following and fitting. */
#include "camera/cameras/topdown/camera.h"
#include "camera/cameras/topdown/ranges.h"
#include "camera/core/instant.h"
#include "math/vector.h"

/* cm. How far a zoom anchor is looked for, besides the arm's length. */
static const float anchor_reach = 1e5f;

bool vt_is_following(const vt_topdown *camera)
{
    return camera->state.tracking != VT_TRACKING_MANUAL && camera->group.count > 0;
}

/* Whether the player's movement reaches the pivot. */
static bool pans_by_hand(const vt_topdown *camera)
{
    return camera->state.tracking != VT_TRACKING_AUTO_FRAME && !vt_is_following(camera);
}

bool vt_is_fitting(const vt_topdown *camera)
{
    return camera->group.count > 0 &&
           (camera->state.tracking == VT_TRACKING_AUTO_FRAME || camera->settings.zoom_to_fit);
}

static bool zooms_by_hand(const vt_topdown *camera)
{
    return camera->state.tracking != VT_TRACKING_AUTO_FRAME && !vt_is_fitting(camera);
}

/* The pan that brings the ground which a pixel showed in one view back under it in another. It
 * fades out toward the horizon, where a switch would fall on different steps at different rates. */
static vt_vec2 slippage(const vt_topdown *camera, const vt_view_state *before,
                        const vt_view_state *after, vt_vec2 pixel, float height)
{
    vt_lens then = vt_collided_lens(camera, before);
    vt_lens now = vt_collided_lens(camera, after);
    vt_vec2 shown;
    vt_vec2 showing;
    float trust_then = vt_lens_ground(&then, pixel, height, &shown);
    float trust_now = vt_lens_ground(&now, pixel, height, &showing);
    return v2_scale(v2_sub(shown, showing), sqrtf(trust_then * trust_now));
}

static void turn(vt_topdown *camera, vt_vec2 degrees)
{
    if (degrees.x != 0.0f) {
        /* Compensated addition: a held turn rounds the same way in each step, which would add up.
         */
        float owed = wrap_degrees(degrees.x) + camera->yaw_carry;
        float yaw = camera->state.yaw + owed;
        camera->yaw_carry = owed - (yaw - camera->state.yaw);
        camera->state.yaw = wrap_degrees(yaw);
    }
    camera->state.pitch = glm_clamp(camera->state.pitch + degrees.y, camera->settings.min_pitch,
                                    camera->settings.max_pitch);
}

static float magnified_goal(const vt_topdown *camera, float logarithm)
{
    return vt_limit_zoom(&camera->settings, camera->state.projection,
                         camera->zoom_goal * expf(-logarithm));
}

static vt_zoom_anchor find_anchor(const vt_topdown *camera, const vt_scene *scene, vt_vec2 pixel)
{
    vt_view view = vt_topdown_view(camera);
    vt_ray ray = vt_view_ray(&view, camera->viewport, pixel);
    /* An orthographic picture also shows what lies behind its eye. */
    vt_sweep sweep = {v3_add_scaled(ray.origin, ray.direction, -4.0f * view.ortho_width),
                      v3_add_scaled(ray.origin, ray.direction, camera->state.zoom + anchor_reach),
                      .channel = camera->settings.zoom_anchor_channel};
    vt_zoom_anchor anchor = {.set = true, .pixel = pixel};
    vt_hit hit;
    anchor.on_solid = vt_probe_first(scene, &sweep, &hit);
    if (anchor.on_solid)
        anchor.height = glm_lerp(sweep.from.z, sweep.to.z, hit.fraction);
    return anchor;
}

static void aim_zoom(vt_topdown *camera, const vt_topdown_frame *frame)
{
    const vt_intent *intent = &frame->intent;
    if (intent->magnify == 0.0f && intent->magnify_rate == 0.0f)
        return;
    camera->zoom_goal = magnified_goal(camera, intent->magnify);
    vt_zoom_anchor *anchor = &camera->anchor;
    /* A held zoom keeps its anchor until the pointer moves, however many frames that takes. */
    bool still_held = anchor->set && intent->magnify == 0.0f &&
                      v2_is_zero(v2_sub(anchor->pixel, intent->zoom_pixel));
    if (!camera->settings.zoom_to_pointer || !intent->has_zoom_pixel)
        anchor->set = false;
    else if (!still_held)
        *anchor = find_anchor(camera, frame->scene, intent->zoom_pixel);
}

void vt_take_impulses(vt_topdown *camera, const vt_topdown_frame *frame)
{
    const vt_view_state before = camera->state;
    const vt_intent *intent = &frame->intent;
    turn(camera, intent->look);
    camera->dragging = intent->dragging && pans_by_hand(camera);
    if (camera->dragging) {
        vt_push_pivot(camera, slippage(camera, &before, &camera->state, intent->drag_from, 0.0f));
        vt_lens lens = vt_current_lens(camera);
        vt_vec2 grabbed;
        vt_vec2 under_pointer;
        vt_lens_ground(&lens, intent->drag_from, 0.0f, &grabbed);
        vt_lens_ground(&lens, intent->drag_to, 0.0f, &under_pointer);
        vt_push_pivot(camera, v2_sub(grabbed, under_pointer));
        if (v2_is_zero(intent->move))
            camera->velocity = (vt_vec2){0};
    }
    if (zooms_by_hand(camera))
        aim_zoom(camera, frame);
}

static void ease_zoom(vt_topdown *camera, float goal, float share)
{
    float *zoom = vt_zoom_in_use(&camera->state);
    float gap = (*zoom - goal) * (1.0f - share);
    /* The last of the gap is too small for a float to close step by step. */
    bool arrived = fabsf(gap) < goal * 1e-5f;
    *zoom = vt_limit_zoom(&camera->settings, camera->state.projection, arrived ? goal : goal + gap);
}

/* An anchor holds only while the eye is above it. If the eye passes its height between two views,
 * this moves the lower one to just above that. */
static void keep_above(const vt_topdown *camera, vt_view_state *before, vt_view_state *after,
                       float height)
{
    float then = vt_collided_lens(camera, before).view.position.z - height;
    float now = vt_collided_lens(camera, after).view.position.z - height;
    if ((then > 0.0f) == (now > 0.0f))
        return;
    float zoom = glm_lerp(before->zoom, after->zoom, glm_clamp_zo((then - 0.1f) / (then - now)));
    (now > 0.0f ? before : after)->zoom = zoom;
}

/* The pan that keeps the grabbed ground, or else a zoom's anchor, under the pointer. */
static vt_vec2 pointed_slippage(const vt_topdown *camera, const vt_intent *intent,
                                vt_view_state before)
{
    const vt_zoom_anchor *anchor = &camera->anchor;
    vt_view_state after = camera->state;
    if (camera->dragging)
        return slippage(camera, &before, &after, intent->drag_to, 0.0f);
    if (!anchor->set)
        return (vt_vec2){0};

    /* An anchor holds against zooming but not turning, so both views get the step's mean turn. */
    before.yaw = after.yaw = lerp_degrees(before.yaw, after.yaw, 0.5f);
    before.pitch = after.pitch = (before.pitch + after.pitch) / 2.0f;
    float height = anchor->on_solid ? anchor->height - vt_pivot(camera).z : 0.0f;
    if (anchor->on_solid)
        keep_above(camera, &before, &after, height);
    return v2_scale(slippage(camera, &before, &after, anchor->pixel, height),
                    camera->settings.zoom_anchor_strength);
}

static vt_vec3 group_center(const vt_topdown *camera, const vt_topdown_frame *frame, float time)
{
    return v3_sub(camera->group.center.position, vt_path_remaining(&frame->path, time));
}

static vt_vec2 follow_goal(const vt_topdown *camera, const vt_topdown_frame *frame, float time)
{
    vt_vec2 wanted = vt_hooked_pivot(frame, v3_planar(group_center(camera, frame, time)));
    return vt_allowed_pivot(camera, &camera->state, wanted);
}

typedef struct leap_search {
    const vt_topdown *camera;
    const vt_topdown_frame *frame;
    vt_vec2 before, after; /* the centre, held within the boundary, at the step's ends */
} leap_search;

static bool has_leapt(const void *context, float t)
{
    const leap_search *search = context;
    vt_vec2 held = vt_confiner_clamp(&search->camera->confiner,
                                     v3_planar(group_center(search->camera, search->frame, t)));
    return v2_distance(held, search->after) < v2_distance(held, search->before);
}

bool vt_goal_leaps(const vt_topdown *camera, const vt_topdown_frame *frame, vt_time_step step,
                   float *instant)
{
    const vt_confiner *confiner = &camera->confiner;
    if (confiner->routes.tip_count == 0 || !vt_is_following(camera) || camera->travel.running)
        return false;
    float end = step.start + step.duration;
    vt_vec2 from = v3_planar(group_center(camera, frame, step.start));
    vt_vec2 to = v3_planar(group_center(camera, frame, end));
    leap_search search = {camera, frame, vt_confiner_clamp(confiner, from),
                          vt_confiner_clamp(confiner, to)};
    /* Along one stretch of edge, the closest point never moves further than the centre does. */
    if (v2_distance(search.before, search.after) <= v2_distance(from, to) + 1.0f)
        return false;
    *instant = vt_switch_instant(has_leapt, &search, step.start, end);
    return *instant < end;
}

void vt_steer(vt_topdown *camera, const vt_topdown_frame *frame, vt_time_step step)
{
    const vt_intent *intent = &frame->intent;
    const vt_topdown_settings *settings = &camera->settings;
    const vt_view_state before = camera->state;
    camera->dragging = intent->dragging && pans_by_hand(camera); /* a travel may just have ended */
    turn(camera, v2_scale(intent->turn_rate, step.duration));
    float rise = intent->vertical * settings->vertical_speed * step.duration;
    camera->state.pivot.z =
        glm_clamp(camera->state.pivot.z + rise, settings->min_height, settings->max_height);

    if (zooms_by_hand(camera)) {
        vt_ease ease = vt_ease_over(step, settings->zoom_smoothing);
        float held = intent->magnify_rate * step.duration;
        ease_zoom(camera, magnified_goal(camera, held * ease.moment), ease.share);
        camera->zoom_goal = magnified_goal(camera, held);
    } else {
        vt_stop_zoom(camera);
    }

    if (pans_by_hand(camera)) {
        vt_pan(camera, frame, &before, pointed_slippage(camera, intent, before), step);
    } else {
        camera->velocity = (vt_vec2){0};
        camera->planar_speed = 0.0f;
    }
    if (vt_is_following(camera) && !frame->keeps_view) {
        vt_ease ease = vt_ease_over(step, settings->follow_speed);
        vt_vec2 goal = follow_goal(camera, frame, step.start + step.duration * ease.moment);
        vt_approach(camera, goal, ease.share, step.duration);
    }
    if (*vt_zoom_in_use(&camera->state) == camera->zoom_goal && intent->magnify_rate == 0.0f)
        camera->anchor.set = false;
}

/* The group's bounds at a time within the frame, measured from `origin`. */
static vt_bounds group_bounds(const vt_topdown *camera, const vt_topdown_frame *frame, float time,
                              vt_vec3 origin)
{
    const vt_group *group = &camera->group;
    float progress = ramp(time, 0.0f, frame->path.duration);
    vt_vec3 low = v3_sub(group->bounds.min, group->center.position);
    vt_vec3 high = v3_sub(group->bounds.max, group->center.position);
    vt_vec3 center = v3_sub(group_center(camera, frame, time), origin);
    return (vt_bounds){v3_add(center, v3_lerp(frame->start_reach.min, low, progress)),
                       v3_add(center, v3_lerp(frame->start_reach.max, high, progress))};
}

/* The fit is made for the moment that the ease asks for, by winding back what the step changed. */
void vt_fit(vt_topdown *camera, const vt_topdown_frame *frame, const vt_step_start *before,
            vt_time_step step)
{
    camera->fit_growth = 0.0f;
    if (!vt_is_fitting(camera) || frame->keeps_view)
        return;
    vt_ease ease = vt_ease_over(step, camera->settings.fit_speed);
    float time = step.start + step.duration * ease.moment;
    vt_view_state state = camera->state;
    state.yaw = lerp_degrees(before->yaw, state.yaw, ease.moment);
    state.pitch = glm_lerp(before->pitch, state.pitch, ease.moment);
    vt_vec3 goal = v3_lerp(before->pivot, vt_pivot(camera), ease.moment);
    if (vt_is_following(camera))
        goal = v2_at_height(follow_goal(camera, frame, time), goal.z);

    vt_bounds bounds = group_bounds(camera, frame, time, goal);
    vt_view_state unfitted = camera->state;
    ease_zoom(camera, vt_fitted_zoom(&camera->settings, state, camera->viewport, bounds),
              ease.share);
    /* A fit that arrives at once is a jump, which says nothing of the next step. */
    if (ease.share < 1.0f && step.duration > 1e-6f)
        camera->fit_growth =
            logf(*vt_zoom_in_use(&camera->state) / *vt_zoom_in_use(&unfitted)) / step.duration;
    vt_stop_zoom(camera);
    vt_push_pivot(camera, pointed_slippage(camera, &frame->intent, unfitted));
    vt_hold_view(camera, 0.0f);
}
