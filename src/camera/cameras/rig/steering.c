/* What turns a rig's look: the player's input, recentring and the hard lock. */
#include "camera/cameras/rig/input.h"

#include "camera/core/checks.h"

static const float least_speed = 50.0f; /* cm/s; slower travel is not followed */
static const float at_once = 1e4f;      /* 1/s that stand for a rate of 0 */
static const float limit_fade = 20.0f;  /* degrees beyond `recentre_limit` */

/* cm across the ground. A target nearer than the first has no bearing, and up to the second the
 * lock turns more slowly, so that passing close by does not whip the view round. */
static const float on_top = 20.0f;
static const float well_apart = 100.0f;

/* The lock keeps its target within this share of the picture, and may turn this fast to do so. */
static const float kept_share = 0.8f;
static const float fastest_keeping = 540.0f; /* degrees a second */

typedef struct steering {
    const vt_rig *camera;
    const vt_rig_frame *frame;
    float from;     /* s: the step's start */
    float yaw_rate; /* degrees a second that the look is expected to turn in it */
} steering;

static void note_look(vt_rig *camera, vt_vec2 degrees)
{
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    if (rig->recentre != VT_RECENTRE_OFF)
        vt_recentring_jump(&camera->recentring, degrees, rig->look_threshold, rig->recentre_delay);
}

void vt_rig_turn(vt_rig *camera, vt_vec2 degrees)
{
    vt_look_jump(&camera->look, degrees, vt_rig_blend_framing(&camera->blend));
    note_look(camera, degrees);
}

void vt_rig_look_apart(vt_rig *camera, const vt_frame *frame, bool has_framing_subject)
{
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    if (!vt_rig_takes_look(rig, has_framing_subject))
        return;
    vt_stick_law law = stick_law(camera);
    vt_vec2 turn =
        vt_frame_turn(frame, rig->look_sensitivity, &camera->stick_speed, &law, camera->look.pitch);
    vt_rig_set_look(camera, camera->look.yaw + turn.x, camera->look.pitch + turn.y);
    note_look(camera, turn);
}

float vt_rig_coming_turn(const vt_rig *camera, const vt_rig_input *input, float seconds)
{
    if (!camera || !input || !is_usable(input) || !vt_is_duration(seconds) ||
        !vt_footing_is_valid(&input->footing))
        return 0.0f;
    seconds = vt_limit_duration(seconds);
    vt_rig_frame frame = {0};
    take_look(camera, input, &frame);
    vt_stick_law law = stick_law(camera);
    vt_vec2 speed = camera->stick_speed;
    float rate = frame.look_velocity.x + vt_stick_step(&speed, &law, frame.stick, 0.0f, seconds).x;
    if (vt_has_platform(&input->footing) && vt_turns_with_platform(vt_rig_in_use(camera)))
        rate += input->footing.turn_rate;
    return frame.look.x + (rate + camera->own_turn_rate) * seconds;
}

static vt_pull pull_at(const void *context, float t, bool with_goal)
{
    const steering *step = context;
    const vt_rig *camera = step->camera;
    const vt_rig_frame *frame = step->frame;
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    vt_pull pull = {true, .goal = {rig->fixed_yaw, rig->fixed_pitch},
                    .rate = rig->recentre_rate > 0.0f ? rig->recentre_rate : at_once};
    if (rig->recentre == VT_RECENTRE_FIXED)
        return pull;
    if (rig->recentre == VT_RECENTRE_LOCK) {
        vt_vec2 to_it =
            v3_planar(v3_lerp(frame->framing_from, frame->framing_to, t / frame->path->duration));
        pull.eases = camera->activity.has_framing_subject;
        pull.goal.x = with_goal ? heading_of(to_it) : 0.0f;
        pull.rate *= ramp(v2_length(to_it), on_top, well_apart);
        return pull;
    }

    /* With controls that go by the view, following travel toward the camera would spin for ever. */
    vt_vec2 travel = v3_planar(vt_velocity_at(&frame->velocity, t));
    float bearing = with_goal ? heading_of(travel) : 0.0f;
    bool goes_by_travel = rig->recentre == VT_RECENTRE_TRAVEL;
    if (v2_length(travel) >= least_speed) {
        float yaw = camera->look.yaw + step->yaw_rate * (t - step->from);
        pull.rate *= 1.0f - ramp(fabsf(wrap_degrees(bearing - yaw)), rig->recentre_limit,
                                 rig->recentre_limit + limit_fade);
        pull.is_travelling = true;
    }
    pull.eases = pull.is_travelling || !goes_by_travel;
    pull.goal.x = goes_by_travel ? bearing : vt_path_heading(frame->path, t);
    return pull;
}

/* Degrees that the view must turn for a target to be inside two edges of the picture. The target is
 * `range` cm from the pivot and `angle` off the view. At the pivot the edges are `half_size` cm
 * either side of `middle`, and they spread by `spread` for each cm beyond it. */
static float turn_needed(float angle, float range, float middle, float half_size, float spread)
{
    float side = angle < 0.0f ? -1.0f : 1.0f;
    float sine = (half_size + side * middle) / (range * hypotf(1.0f, spread));
    if (!(fabsf(sine) < 1.0f))
        return 0.0f;
    return side * glm_max(fabsf(angle) - glm_deg(atanf(spread) + asinf(sine)), 0.0f);
}

/* Turns the look, by at most `most` degrees on each axis, to have the target in the picture. */
static void keep_target_in_picture(const vt_rig *camera, vt_vec2 *look, float most)
{
    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    vt_vec3 to_it = v3_add(camera->activity.to_framing_subject, framing->gap);
    to_it.z -= framing->pivot_height;
    vt_vec2 middle = vt_rig_slide(camera);
    vt_vec2 edge = v2_scale(camera->lens, kept_share);
    vt_view view = vt_framing_angles(framing, look->x, look->y);

    /* Depth gained by pitching is not counted on, or the view would tip ever further to keep a high
     * target that it should turn to. */
    float rise = sinf(glm_rad(view.pitch));
    float yaw = turn_needed(wrap_degrees(heading_of(v3_planar(to_it)) - view.yaw),
                            v2_length(v3_planar(to_it)), middle.x,
                            edge.x * vt_framing_scale(framing, glm_min(to_it.z * rise, 0.0f)),
                            edge.x * framing->perspective * cosf(glm_rad(view.pitch)));
    look->x += glm_clamp(yaw, -most, most);

    float ahead = v2_dot(v3_planar(to_it), heading_direction(view.yaw + yaw));
    float pitch = turn_needed(glm_deg(atan2f(to_it.z, ahead)) - view.pitch, hypotf(ahead, to_it.z),
                              middle.y, edge.y * framing->distance, edge.y * framing->perspective);
    if (ahead > 0.0f)
        look->y += glm_clamp(pitch, -most, most);
}

void vt_rig_steer(vt_rig *camera, const vt_rig_frame *frame, float from, float to)
{
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    vt_rig_look *look = &camera->look;
    float dt = to - from;
    vt_stick_law stick = stick_law(camera);
    vt_vec2 rate = v2_add(frame->look_velocity, vt_stick_step(&camera->stick_speed, &stick,
                                                              frame->stick, look->pitch, dt));
    if (rig->recentre == VT_RECENTRE_OFF) {
        vt_look_step(look, rate, framing, dt);
        return;
    }

    steering context = {camera, frame, from, rate.x + camera->own_turn_rate};
    vt_recentre_law law = {rig->recentre_delay,
                           rig->look_threshold,
                           framing->min_pitch,
                           framing->max_pitch,
                           v2_add(frame->look_velocity, frame->stick),
                           rate,
                           pull_at,
                           &context};
    bool is_held = !vt_rig_takes_look(rig, camera->activity.has_framing_subject);
    camera->recentring.delay_left =
        is_held ? 0.0 : fmin(camera->recentring.delay_left, (double)law.delay);
    vt_vec2 angles = {look->yaw, look->pitch};
    vt_recentring_step(&camera->recentring, &law, &angles, from, to);
    if (rig->recentre == VT_RECENTRE_LOCK && camera->activity.has_framing_subject)
        keep_target_in_picture(camera, &angles, fastest_keeping * dt);

    float turn = wrap_degrees(angles.x - look->yaw);
    vt_pull pull = pull_at(&context, to, true);
    camera->is_recentring =
        !vt_recentring_waits(&camera->recentring) && pull.eases && pull.rate > 0.0f;
    if (dt > 1e-5f)
        camera->own_turn_rate =
            camera->is_recentring && rig->recentre_rate > 0.0f ? turn / dt - rate.x : 0.0f;
    vt_rate_add(&look->turning, turn, dt);
    vt_look_set(look, angles.x, angles.y, framing);
}

vt_vec2 vt_rig_snap_look(const vt_rig *camera, float heading)
{
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    const vt_rig_framing *framing = &camera->blend.layers[0].framing;
    float pitch = rig->recentre == VT_RECENTRE_OFF ? 0.0f : rig->fixed_pitch;
    return (vt_vec2){rig->recentre == VT_RECENTRE_FIXED ? rig->fixed_yaw : heading,
                     glm_clamp(pitch, framing->min_pitch, framing->max_pitch)};
}

void vt_rig_settle_look(vt_rig *camera)
{
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    bool is_locked = rig->recentre == VT_RECENTRE_LOCK && camera->activity.has_framing_subject;
    camera->own_turn_rate = 0.0f;
    camera->is_recentring = false;
    if (!is_locked && (rig->look || rig->recentre != VT_RECENTRE_FIXED))
        return;
    vt_vec2 look =
        vt_rig_snap_look(camera, heading_of(v3_planar(camera->activity.to_framing_subject)));
    vt_look_set(&camera->look, look.x, look.y, &camera->blend.layers[0].framing);
}
