/* One frame, from the trackers to the occluders. Impulses act at its start; what is held is
 * integrated in short steps, cut wherever a timer runs out. */
#include "camera/cameras/topdown/camera.h"
#include "camera/cameras/topdown/ranges.h"
#include "camera/core/checks.h"
#include "math/vector.h"

/* cm/s at which a view that stops on a way too narrow for it backs into the boundary. */
static const float unsqueeze_speed = 3000.0f;

/* A step in which motions interact is cut into parts of about the same length at every frame rate.
 */
static const float parts_a_second = 960.0f;

enum {
    MOST_PARTS = 8,
    MOST_CORNERS_FOR_PARTS = 32 /* beyond this, holding a view so often would cost the frame */
};

/* Reads the tracked group, and its path through the frame. */
static void track(vt_topdown *camera, vt_topdown_frame *frame, float dt)
{
    const vt_topdown_input *input = frame->input;
    const vt_topdown_hooks *hooks = &input->hooks;
    const vt_group before = camera->group;
    vt_group *group = &camera->group;
    vt_bounds bounds = {0};
    const vt_subject *subject = input->subject;
    if (subject && vt_subject_is_valid(subject))
        *group = (vt_group){1, *subject, {subject->position, subject->position}, subject->id};
    else if (!hooks->tracking_bounds)
        *group = vt_trackers_group(input->trackers, input->name, input->owns_unnamed);
    else if (hooks->tracking_bounds(hooks->context, &bounds) && bounds_are_usable(bounds))
        *group = (vt_group){.count = 1, .center.position = bounds_center(bounds), .bounds = bounds};
    else
        *group = (vt_group){0};

    /* When the members change, the centre's jump is not motion, any more than a teleport is. */
    if (group->count != before.count || group->members != before.members)
        group->center.teleported = true;
    if (dt > 0.0f)
        frame->path = vt_path_between(&before.center, &group->center, dt);
    const vt_group *start = group->center.teleported ? group : &before;
    frame->start_reach = (vt_bounds){v3_sub(start->bounds.min, start->center.position),
                                     v3_sub(start->bounds.max, start->center.position)};
}

static vt_intent read_input(vt_topdown *camera, const vt_topdown_input *input, float dt)
{
    return camera->active ? vt_read_intent(&camera->gestures, &camera->settings, input, dt)
                          : (vt_intent){0};
}

static void follow_terrain(vt_topdown *camera, const vt_topdown_frame *frame, vt_time_step step)
{
    vt_ease ease = vt_ease_over(step, camera->settings.terrain_smoothing);
    float goal =
        vt_ground_at(camera, frame->scene, frame->input->trackers, v3_planar(camera->state.pivot));
    float passing = glm_lerp(goal, camera->ground_goal, 1.0f - ease.moment);
    camera->ground = glm_lerp(passing, camera->ground, 1.0f - ease.share);
    camera->ground_goal = goal;
}

/* Order matters: the terrain is sampled where the boundary lets the pivot stand, and the fit is
 * made from that height. */
static void take_step(vt_topdown *camera, const vt_topdown_frame *frame, vt_time_step step)
{
    const vt_step_start before = {vt_pivot(camera), camera->state.yaw, camera->state.pitch};
    bool travelling = camera->travel.running;
    if (travelling)
        vt_travel_on(camera, step);
    else
        vt_steer(camera, frame, step);
    bool on_its_way = camera->travel.running || vt_is_following(camera);
    vt_hold_view(camera, on_its_way ? 0.0f : unsqueeze_speed * step.duration);
    follow_terrain(camera, frame, step);
    if (!travelling)
        vt_fit(camera, frame, &before, step);

    /* Position lag eases the gap that the pivot has opened in this step. */
    vt_ease ease = vt_ease_over(step, camera->settings.position_lag);
    vt_vec3 moved = v3_sub(vt_pivot(camera), before.pivot);
    camera->trail = v3_add_scaled(v3_scale(camera->trail, 1.0f - ease.share), moved,
                                  ease.share * ease.moment - 1.0f);
}

/* Whether turning, zooming, panning and the boundary act on each other. They are applied in turn,
 * and the error of that shrinks only in step with the time. */
static bool motions_interact(const vt_topdown *camera, const vt_intent *intent, float duration)
{
    const vt_confiner *confiner = &camera->confiner;
    vt_view_state state = camera->state;
    bool at_rest = !camera->travel.running && !vt_is_following(camera) && !vt_is_fitting(camera) &&
                   !vt_intent_steers(intent) && v2_is_zero(intent->edge_move) &&
                   v2_is_zero(camera->velocity) && *vt_zoom_in_use(&state) == camera->zoom_goal;
    if (at_rest)
        return false;
    if (confiner->holds == VT_HOLDS_VIEW)
        return confiner->boundary.corners.count <= MOST_CORNERS_FOR_PARTS;
    return camera->dragging || camera->anchor.set || vt_pan_may_meet_edge(camera, intent, duration);
}

static void take_steps(vt_topdown *camera, const vt_topdown_frame *frame, float from, float to)
{
    int count = to > from ? vt_substep_count(to - from) : 0;
    for (int i = 0; i < count; i++) {
        float duration = (to - from) / (float)count;
        float start = from + duration * (float)i;
        int parts = 1;
        if (motions_interact(camera, &frame->intent, duration))
            parts = (int)glm_clamp(roundf(duration * parts_a_second), 1.0f, MOST_PARTS);
        duration /= (float)parts;
        for (int part = 0; part < parts; part++) {
            vt_time_step step = {start + duration * (float)part, duration};
            float leap;
            if (vt_goal_leaps(camera, frame, step, &leap)) {
                take_step(camera, frame, (vt_time_step){step.start, leap - step.start});
                step = (vt_time_step){leap, step.start + duration - leap};
            }
            take_step(camera, frame, step);
        }
    }
}

/* Runs from one moment of the frame to another, with a cut where a travel arrives. */
static void run_stretch(vt_topdown *camera, const vt_topdown_frame *frame, float from, float to)
{
    const vt_travel *travel = &camera->travel;
    float arrival = from + (travel->running ? (float)(travel->duration - travel->elapsed) : 0.0f);
    if (travel->running && arrival > to - VT_TIME_SLACK)
        arrival = to;
    take_steps(camera, frame, from, arrival);
    take_steps(camera, frame, arrival, to);
}

/* Everything that happens in no time: a new boundary, a cut, and the input's impulses. */
static void begin_frame(vt_topdown *camera, vt_topdown_frame *frame, float dt)
{
    camera->viewport = frame->input->viewport;
    track(camera, frame, dt);
    vt_vec3 before = vt_pivot(camera);
    vt_place_pivot(camera, vt_confiner_clamp(&camera->confiner, v3_planar(before)));
    if (camera->cut) {
        follow_terrain(camera, frame, (vt_time_step){.at_once = true});
        vt_free_arm(camera);
        before = vt_pivot(camera);
    }

    if (camera->settings.input_cancels_travel && vt_intent_steers(&frame->intent))
        vt_topdown_cancel_travel(camera);
    if (frame->intent.cycle_tracking)
        vt_topdown_set_tracking(
            camera, (vt_tracking)((camera->state.tracking + 1) % (VT_TRACKING_AUTO_FRAME + 1)));
    if (!camera->travel.running)
        vt_take_impulses(camera, frame);
    vt_hold_view(camera, 0.0f);
    camera->trail = v3_sub(camera->trail, v3_sub(vt_pivot(camera), before));
    /* A drag or a setting may have changed the ground since the last step. */
    if (camera->settings.terrain_smoothing > 0.0f)
        camera->ground_goal = vt_ground_at(camera, frame->scene, frame->input->trackers,
                                           v3_planar(camera->state.pivot));
}

static void end_frame(vt_topdown *camera, const vt_topdown_frame *frame, float dt)
{
    vt_collide(camera, frame->scene, dt);
    if (camera->active) {
        vt_bounds pivot = {vt_pivot(camera), vt_pivot(camera)};
        vt_occlusion_query sight = {vt_topdown_view(camera), camera->viewport,
                                    vt_is_following(camera) ? camera->group.bounds : pivot,
                                    frame->scene, frame->input->trackers};
        vt_occluders_update(&camera->occluders, &sight, dt, &camera->events);
    }
    camera->cut = false;
    camera->started = true;
}

vt_status vt_topdown_update(vt_topdown *camera, const vt_topdown_input *input,
                            const vt_scene *scene, float dt)
{
    if (!camera || !vt_input_is_valid(input) || !vt_is_duration(dt))
        return VT_INVALID_ARGUMENT;
    vt_topdown_frame frame = {.input = input, .scene = scene};
    if (dt == 0.0f) {
        if (!camera->started) {
            begin_frame(camera, &frame, 0.0f);
            vt_collide(camera, scene, 0.0f);
            camera->started = true;
        }
        return VT_OK;
    }
    dt = vt_limit_duration(dt);
    frame.intent = read_input(camera, input, dt);
    begin_frame(camera, &frame, dt);

    /* Edge scrolling starts, and ends a travel, at the instant when its delay runs out. */
    float scroll_start =
        v2_is_zero(frame.intent.edge_move) ? dt : fminf(frame.intent.edge_start, dt);
    run_stretch(camera, &frame, 0.0f, scroll_start);
    if (scroll_start < dt && camera->settings.input_cancels_travel)
        vt_topdown_cancel_travel(camera);
    run_stretch(camera, &frame, scroll_start, dt);
    end_frame(camera, &frame, dt);
    camera->applied = false;
    return VT_OK;
}

vt_status vt_topdown_nudge(vt_topdown *camera, const vt_topdown_input *input, const vt_scene *scene)
{
    if (!camera || !vt_input_is_valid(input))
        return VT_INVALID_ARGUMENT;
    vt_intent impulses = read_input(camera, input, 0.0f);
    impulses.move = impulses.edge_move = impulses.turn_rate = (vt_vec2){0};
    impulses.vertical = impulses.magnify_rate = 0.0f;
    vt_topdown_frame frame = {.input = input, .scene = scene, .intent = impulses};
    if (vt_intent_steers(&impulses) || impulses.dragging || impulses.cycle_tracking)
        begin_frame(camera, &frame, 0.0f);
    return VT_OK;
}

static void arrive(vt_topdown *camera, const vt_topdown_frame *frame)
{
    camera->velocity = (vt_vec2){0};
    take_step(camera, frame, (vt_time_step){.at_once = true});
    vt_free_arm(camera);
    camera->occluders.until_query = 0.0f;
    end_frame(camera, frame, 0.0f);
}

vt_status vt_topdown_snap(vt_topdown *camera, const vt_topdown_input *input, const vt_scene *scene)
{
    if (!camera || !input || !vt_viewport_is_usable(input->viewport))
        return VT_INVALID_ARGUMENT;
    vt_topdown_frame frame = {.input = input, .scene = scene};
    begin_frame(camera, &frame, 0.0f);
    if (camera->travel.running) {
        camera->travel.elapsed = camera->travel.duration;
        vt_travel_on(camera, (vt_time_step){0});
    }
    camera->dragging = false;
    arrive(camera, &frame);
    vt_occluders_skip_delays(&camera->occluders, &camera->events);
    return VT_OK;
}

vt_status vt_topdown_settle(vt_topdown *camera, const vt_topdown_input *input,
                            const vt_scene *scene)
{
    if (!camera || !vt_input_is_valid(input))
        return VT_INVALID_ARGUMENT;
    vt_topdown_frame frame = {.input = input, .scene = scene, .keeps_view = camera->applied};
    frame.intent = read_input(camera, input, 0.0f);
    begin_frame(camera, &frame, 0.0f);
    arrive(camera, &frame);
    return VT_OK;
}
