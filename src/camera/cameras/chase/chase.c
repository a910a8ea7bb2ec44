#include "camera/cameras/chase/state.h"

#include "camera/core/checks.h"
#include "camera/core/look_input.h"
#include "camera/core/object.h"
#include "camera/core/origin.h"
#include "camera/core/trail.h"

#include <string.h>

static const float cos_reversing = -0.5f;  /* travel more than 120 degrees from the facing */
static const float standing_speed = 1e-3f; /* cm/s; slower travel has no direction */
static const float max_look = 1e9f;        /* keeps scaled look input finite */

/* The grade is read from the travel, fully from this speed on, and is at most this steep. */
static const float grade_speed = 200.0f; /* cm/s */
static const float steepest_grade = 2.0f;

/* A speed that is exactly on a threshold comes out of the path a rounding error to either side. */
static const float speed_slack = 1.0001f;

typedef struct frame {
    const vt_chase_settings *settings;
    vt_path path;
    vt_vec2 look_rate, stick; /* degrees a second asked for */
} frame;

static vt_pull pull_of(const vt_chase_settings *settings, vt_vec3 velocity, float heading,
                       bool with_goal)
{
    vt_vec2 travel = v3_planar(velocity);
    float speed = v2_length(travel);
    bool goal_is_travel =
        speed * speed_slack >= settings->min_follow_speed && speed > standing_speed &&
        v2_dot(travel, heading_direction(heading)) >= cos_reversing * speed * speed_slack;
    float pace = ramp(speed, settings->min_follow_speed, settings->full_follow_speed);
    return (vt_pull){
        .eases = speed * speed_slack >= settings->follow_start_speed,
        .is_travelling = goal_is_travel,
        .goal = {goal_is_travel && with_goal ? heading_of(travel) : wrap_degrees(heading),
                 settings->default_pitch},
        .rate = glm_lerp(settings->min_follow_rate, settings->max_follow_rate, pace),
    };
}

static vt_pull pull_at(const void *context, float t, bool with_goal)
{
    const frame *now = context;
    return pull_of(now->settings, vt_path_velocity(&now->path, t), vt_path_heading(&now->path, t),
                   with_goal);
}

static float limit_pitch(const vt_chase_settings *settings, float pitch)
{
    return glm_clamp(pitch, settings->min_pitch, settings->max_pitch);
}

/* The grade is kept through a stop. In the air it is the flight's, so the view goes over a crest
 * with the car. */
static void follow_grade(vt_chase *camera, vt_path motion)
{
    float dt = motion.duration;
    vt_vec3 moved = vt_path_offset(&motion, dt);
    float run = v2_length(v3_planar(moved));
    if (run <= standing_speed * dt || run < 1e-6f)
        return;
    float grade = glm_clamp(moved.z / run, -steepest_grade, steepest_grade);
    float time = dt * ramp(run / dt, 0.0f, grade_speed);
    camera->grade = v2_lerp(v2_scale(v3_planar(moved), grade / run), camera->grade,
                            gap_left(camera->settings.slope_rate, time));
}

static void step(vt_chase *camera, const frame *now, float from, float to)
{
    const vt_chase_settings *settings = now->settings;
    float dt = to - from;
    vt_vec2 stick = vt_stick_step(&camera->stick_speed, &VT_STICK_LAW(settings, settings),
                                  now->stick, camera->look.y, dt);
    vt_recentre_law law = {settings->follow_delay,
                           settings->look_threshold,
                           settings->min_pitch,
                           settings->max_pitch,
                           v2_add(now->look_rate, now->stick),
                           v2_add(now->look_rate, stick),
                           pull_at,
                           now};
    vt_recentring_step(&camera->recentring, &law, &camera->look, from, to);

    if (settings->lag_speed > 0.0f) {
        vt_path motion = vt_path_slice(&now->path, from, to);
        vt_vec3 gap = vt_trail_gap(camera->gap, &motion, settings->lag_speed, 1.0f);
        camera->gap = vt_tidy_gap(
            vt_limit_gap(camera->gap, gap, settings->lag_max_distance, settings->lag_speed, dt));
    }
    if (settings->follow_slope > 0.0f)
        follow_grade(camera, vt_path_slice(&now->path, from, to));
    if (camera->running.count > 0)
        vt_chase_step_shifts(camera, vt_velocity_at(&camera->velocity, to),
                             vt_path_heading(&now->path, to), now->path.turn_rate, dt);
}

/* Takes what acts at the frame's start. */
static void take_sudden_input(vt_chase *camera, const vt_chase_input *input)
{
    const vt_chase_settings *settings = &camera->settings;
    vt_vec2 impulse =
        v2_add(input->look, vt_mouse_turn(input->look_pixels, settings->look_sensitivity,
                                          settings->invert_pitch));
    camera->look = (vt_vec2){wrap_degrees(camera->look.x + impulse.x),
                             limit_pitch(settings, camera->look.y + impulse.y)};
    vt_recentring_jump(&camera->recentring, impulse, settings->look_threshold,
                       settings->follow_delay);

    if (input->look_behind != camera->looking_behind)
        camera->arm.pulled_in = 0.0f;
    camera->looking_behind = input->look_behind;
    vt_viewport screen = input->viewport;
    camera->aspect = screen.width >= 1.0f && screen.height >= 1.0f ? screen.width / screen.height
                                                                   : VT_WIDESCREEN;
}

/* Moves the camera as the platform moves in the frame. Returns the subject with its own velocity.
 */
static vt_subject ride(vt_chase *camera, const vt_chase_input *input, float dt)
{
    vt_subject subject = input->subject;
    vt_footing before = camera->footing;
    camera->footing = input->footing;
    if (!vt_has_platform(&input->footing))
        return subject;
    vt_carry carry = vt_carry_between(&before, &input->footing, dt);
    camera->subject = vt_carry_subject(&carry, camera->subject);
    camera->gap = vt_carry_direction(&carry, camera->gap);
    camera->grade = vt_carry_planar(&carry, camera->grade);
    camera->running.travel = vt_carry_planar(&carry, camera->running.travel);
    vt_velocity_ramp_carry(&camera->velocity, &carry);
    if (camera->settings.turn_with_platform) {
        camera->look.x = wrap_degrees(camera->look.x + carry.turn);
        camera->watched_look.yaw += carry.turn;
    }
    subject.velocity = vt_own_velocity(&carry, &subject);
    return subject;
}

/* `velocity` is the one that following went by, which the report must describe. */
static void finish(vt_chase *camera, const vt_scene *scene, vt_vec3 velocity, float dt)
{
    vt_pull now = pull_of(&camera->settings, velocity, camera->subject.heading, true);
    vt_chase_phase phase = now.eases ? VT_CHASE_FOLLOWING : VT_CHASE_HOLDING;
    camera->report = (vt_chase_report){
        .phase = vt_recentring_waits(&camera->recentring) ? VT_CHASE_WAITING : phase,
        .delay_left = (float)camera->recentring.delay_left,
        .speed = v2_length(v3_planar(velocity)),
        .goal_yaw = now.goal.x,
        .goal_is_travel = now.is_travelling,
        .rate = now.rate,
    };
    vt_chase_place(camera, scene, dt);
}

/* Starts afresh behind the subject, turned by the input's sudden look. */
static void go_behind(vt_chase *camera, const vt_chase_input *input, const vt_scene *scene)
{
    const vt_chase_settings *settings = &camera->settings;
    camera->started = true;
    camera->subject_lost = false;
    camera->footing = input->footing;
    camera->subject = ride(camera, input, 0.0f);
    camera->velocity = vt_steady_velocity(camera->subject.velocity);
    camera->look = (vt_vec2){wrap_degrees(input->subject.heading),
                             limit_pitch(settings, settings->default_pitch)};
    vt_recentring_restart(&camera->recentring, 0.0f);
    camera->gap = (vt_vec3){0};
    camera->arm.pulled_in = 0.0f;
    take_sudden_input(camera, input);

    vt_chase_probe(camera, scene, settings->follow_slope > 0.0f);
    camera->grade = v2_limit(camera->around.gradient, steepest_grade);
    camera->motion = (vt_motion){0};
    camera->watched_look.turning = (vt_smoothed_rate){0};
    camera->travel_angle = 0.0f;
    camera->running.is_fresh = true;
    vt_chase_step_shifts(camera, camera->subject.velocity, camera->subject.heading, 0.0f, 0.0f);
}

static bool look_is_valid(vt_vec2 look)
{
    return v3_is_within(v2_at_height(look, 0.0f), max_look);
}

static vt_status check_input(vt_chase *camera, const vt_chase_input *input)
{
    if (!camera || !input || !look_is_valid(input->look) || !look_is_valid(input->look_rate) ||
        !look_is_valid(input->look_pixels) || !look_is_valid(input->look_stick) ||
        !look_is_valid((vt_vec2){input->viewport.width, input->viewport.height}))
        return VT_INVALID_ARGUMENT;
    if (vt_subject_is_valid(&input->subject) && vt_footing_is_valid(&input->footing))
        return VT_OK;
    camera->subject_lost = true;
    return VT_INVALID_SUBJECT;
}

vt_status vt_chase_update(vt_chase *camera, const vt_chase_input *input, const vt_scene *scene,
                          float dt)
{
    vt_status status = vt_is_duration(dt) ? check_input(camera, input) : VT_INVALID_ARGUMENT;
    if (status != VT_OK)
        return status;
    dt = vt_limit_duration(dt);
    if (!camera->started) {
        vt_chase_input start = {input->subject, .viewport = input->viewport,
                                .footing = input->footing};
        vt_rewind(&start.subject, &start.footing, dt);
        go_behind(camera, &start, scene);
        if (dt == 0.0f)
            finish(camera, scene, camera->subject.velocity, 0.0f);
    }
    if (dt == 0.0f)
        return VT_OK;

    const vt_chase_settings *settings = &camera->settings;
    vt_subject subject = ride(camera, input, dt);
    subject.teleported |= camera->subject_lost;
    take_sudden_input(camera, input);
    frame now = {settings, vt_path_between(&camera->subject, &subject, dt),
                 .look_rate = input->look_rate,
                 .stick = vt_stick_goal(&VT_STICK_LAW(settings, settings), input->look_stick)};
    camera->subject = subject;
    camera->subject_lost = false;

    /* A step of no duration takes what changed at once, so timed steps see only smooth motion. */
    if (camera->running.count > 0) {
        camera->velocity = vt_velocity_ramp_after(&camera->velocity, &now.path);
        camera->motion.started &= !subject.teleported;
        vt_chase_probe(camera, scene, false);
        vt_chase_step_shifts(camera, camera->velocity.start, now.path.start_heading, 0.0f, 0.0f);
    }
    int steps = vt_substep_count(dt);
    float length = dt / (float)steps;
    for (int i = 0; i < steps; i++)
        step(camera, &now, length * (float)i, length * (float)(i + 1));
    finish(camera, scene, now.path.end_velocity, dt);
    return VT_OK;
}

vt_status vt_chase_settle(vt_chase *camera, const vt_chase_input *input, const vt_scene *scene)
{
    vt_status status = check_input(camera, input);
    if (status != VT_OK)
        return status;
    go_behind(camera, input, scene);
    finish(camera, scene, camera->subject.velocity, 0.0f);
    return VT_OK;
}

vt_status vt_chase_snap(vt_chase *camera, const vt_subject *subject, const vt_scene *scene)
{
    if (!camera || !subject)
        return VT_INVALID_ARGUMENT;
    vt_chase_input input = {*subject, .viewport = {.width = 1e3f * camera->aspect, .height = 1e3f}};
    return vt_chase_settle(camera, &input, scene);
}

vt_chase_input vt_chase_input_defaults(void)
{
    return (vt_chase_input){.subject = vt_subject_defaults()};
}

void vt_chase_init(vt_chase *camera)
{
    camera->settings = vt_chase_settings_defaults();
    camera->framing = vt_chase_framing(&camera->settings);
    camera->aspect = VT_WIDESCREEN;
    finish(camera, NULL, (vt_vec3){0}, 0.0f);
}

VT_DEFINE_CREATE_COPY_DESTROY(vt_chase)

vt_status vt_chase_shift_origin(vt_chase *camera, vt_vec3 offset)
{
    if (!camera || !vt_is_origin_shift(offset))
        return VT_INVALID_ARGUMENT;
    v3_move(&camera->subject.position, offset);
    v3_move(&camera->footing.platform.position, offset);
    v3_move(&camera->view.position, offset);
    v3_move(&camera->report.pivot, offset);
    v3_move(&camera->report.probe.from, offset);
    v3_move(&camera->report.probe.to, offset);
    return VT_OK;
}

vt_status vt_chase_configure(vt_chase *camera, const vt_chase_settings *settings, vt_error *error)
{
    if (!camera)
        return vt_missing("chase camera", error);
    vt_status status = vt_table_validate(&vt_chase_table, settings, error);
    if (status != VT_OK)
        return status;
    if (settings->min_pitch > settings->max_pitch)
        return vt_fail_with(VT_INVALID_SETTINGS, error,
                            "chase.min_pitch may not be above chase.max_pitch");
    camera->settings = *settings;
    camera->framing = vt_chase_framing(settings);
    if (settings->lag_speed == 0.0f)
        camera->gap = (vt_vec3){0};
    return VT_OK;
}

vt_status vt_chase_refresh(vt_chase *camera, const vt_settings *settings, vt_error *error)
{
    vt_status status = vt_chase_configure(camera, vt_settings_values(settings, "chase"), error);
    if (status != VT_OK)
        return status;
    vt_named_shift shifts[VT_MAX_SHIFTS];
    size_t count = 0;
    vt_shifts_gather(shifts, &count, settings, &vt_chase_shift_table, "chase");
    if (camera->running.count == 0) {
        /* The drivers have not been kept up. */
        camera->velocity = vt_steady_velocity(camera->subject.velocity);
        camera->motion = (vt_motion){0};
        camera->watched_look = (vt_rig_look){camera->look.x};
    }
    vt_shift_set_configure(&camera->running, camera->shifts, shifts, count);
    vt_shift_set_read_numbers(&camera->running, shifts, &camera->numbers);
    memcpy(camera->shifts, shifts, count * sizeof *shifts);
    return VT_OK;
}

vt_status vt_chase_set_driver(vt_chase *camera, const char *name, float value)
{
    if (!camera || !vt_is_name(name) || !isfinite(value))
        return VT_INVALID_ARGUMENT;
    if (vt_numbers_get(&camera->numbers, name) == value)
        return VT_OK;
    vt_status status = vt_numbers_set(&camera->numbers, name, value);
    vt_shift_set_read_numbers(&camera->running, camera->shifts, &camera->numbers);
    return status;
}

size_t vt_chase_get_shifts(const vt_chase *camera, vt_shift_report *shifts, size_t capacity)
{
    if (!camera || !shifts)
        return 0;
    return vt_shift_set_report(&camera->running, camera->shifts, "chase", 1.0f, shifts, capacity);
}

vt_view vt_chase_view(const vt_chase *camera)
{
    return camera ? camera->view : vt_view_defaults();
}

vt_chase_report vt_chase_get_report(const vt_chase *camera)
{
    return camera ? camera->report : (vt_chase_report){0};
}

const char *vt_chase_phase_name(vt_chase_phase phase)
{
    static const char *const names[] = {"waiting", "holding", "following"};
    return (unsigned)phase <= VT_CHASE_FOLLOWING ? names[phase] : "unknown";
}
