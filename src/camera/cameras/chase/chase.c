#include "camera/cameras/chase/state.h"

#include "camera/core/checks.h"
#include "camera/core/instant.h"
#include "camera/core/look_input.h"
#include "camera/core/object.h"
#include "camera/core/origin.h"
#include "camera/core/path.h"
#include "camera/core/probe.h"

static const float cos_reversing = -0.5f;  /* travel more than 120 degrees from the facing */
static const float standing_speed = 1e-3f; /* cm/s; slower travel has no direction */
static const float max_look = 1e9f;        /* keeps scaled look input finite */

/* s. Float frame times that add up to the delay may fall this short of it. */
static const double time_slack = 1e-6;

/* A speed that is exactly on a threshold comes out of the path a rounding error to either side. */
static const float speed_slack = 1.0001f;

enum {
    MAX_SWITCHES_IN_STEP = 3
};

/* What following asks for at one instant. */
typedef struct pull {
    float speed;
    bool eases; /* fast enough to be followed */
    bool goal_is_travel;
    float goal_yaw, rate;
} pull;

typedef struct frame {
    const vt_chase_settings *settings;
    vt_path path;
    vt_vec2 look_rate; /* degrees a second */
} frame;

typedef struct switch_search {
    const frame *frame;
    pull before;
} switch_search;

static pull pull_of(const vt_chase_settings *settings, vt_vec3 velocity, float heading)
{
    vt_vec2 travel = v3_planar(velocity);
    float speed = v2_length(travel);
    bool goal_is_travel =
        speed * speed_slack >= settings->min_follow_speed && speed > standing_speed &&
        v2_dot(travel, heading_direction(heading)) >= cos_reversing * speed * speed_slack;
    float pace = ramp(speed, settings->min_follow_speed, settings->full_follow_speed);
    return (pull){
        .speed = speed,
        .eases = speed * speed_slack >= settings->follow_start_speed,
        .goal_is_travel = goal_is_travel,
        .goal_yaw = goal_is_travel ? heading_of(travel) : wrap_degrees(heading),
        .rate = glm_lerp(settings->min_follow_rate, settings->max_follow_rate, pace),
    };
}

static pull pull_at(const frame *now, float t)
{
    return pull_of(now->settings, vt_path_velocity(&now->path, t), vt_path_heading(&now->path, t));
}

static bool has_switched(const void *context, float t)
{
    const switch_search *search = context;
    pull after = pull_at(search->frame, t);
    return after.eases != search->before.eases ||
           after.goal_is_travel != search->before.goal_is_travel;
}

static float limit_pitch(const vt_chase_settings *settings, float pitch)
{
    return glm_clamp(pitch, settings->min_pitch, settings->max_pitch);
}

static void turn(vt_chase *camera, vt_vec2 degrees)
{
    camera->yaw = wrap_degrees(camera->yaw + degrees.x);
    camera->pitch = limit_pitch(&camera->settings, camera->pitch + degrees.y);
}

/* One midpoint step, within which the pull does not switch. */
static void ease(vt_chase *camera, const frame *now, float from, float to)
{
    pull middle = pull_at(now, 0.5f * (from + to));
    float closed = middle.eases ? -expm1f(-middle.rate * (to - from)) : 0.0f;
    vt_vec2 half_look = v2_scale(now->look_rate, 0.5f * (to - from));
    float goal_pitch = limit_pitch(now->settings, now->settings->default_pitch);

    turn(camera, half_look);
    camera->yaw = lerp_degrees(camera->yaw, middle.goal_yaw, closed);
    camera->pitch += (goal_pitch - camera->pitch) * closed;
    turn(camera, half_look);
}

static void follow(vt_chase *camera, const frame *now, float from, float to)
{
    for (int switches = 0; switches < MAX_SWITCHES_IN_STEP; switches++) {
        switch_search search = {now, pull_at(now, from)};
        if (!has_switched(&search, to))
            break;
        float instant = vt_switch_instant(has_switched, &search, from, to);
        ease(camera, now, from, instant);
        from = instant;
    }
    ease(camera, now, from, to);
}

/* A stretch with no look in it: first what is left of the delay, then following. */
static void wait_then_follow(vt_chase *camera, const frame *now, float from, float to)
{
    float span = to - from;
    float waited = fminf((float)camera->delay_left, span);
    camera->delay_left = fmax(0.0, camera->delay_left - (double)span);
    turn(camera, v2_scale(now->look_rate, waited));
    if (waited < span)
        follow(camera, now, from + waited, to);
}

static void step(vt_chase *camera, const frame *now, float from, float to)
{
    vt_looks looks = vt_look_window_hold(&camera->looks, now->look_rate,
                                         now->settings->look_threshold, to - from);
    if (looks.any) {
        wait_then_follow(camera, now, from, from + looks.first);
        /* Looks within one step are so close that only a delay of 0 lets it follow between them. */
        camera->delay_left = (double)now->settings->follow_delay;
        wait_then_follow(camera, now, from + looks.first, from + looks.last);
        camera->delay_left = (double)now->settings->follow_delay;
        from += looks.last;
    }
    wait_then_follow(camera, now, from, to);
}

static void take_look_impulse(vt_chase *camera, const vt_chase_input *input)
{
    const vt_chase_settings *settings = &camera->settings;
    vt_vec2 impulse =
        v2_add(input->look, vt_mouse_turn(input->look_pixels, settings->look_sensitivity,
                                          settings->invert_pitch));
    turn(camera, impulse);
    if (vt_look_window_add(&camera->looks, impulse, settings->look_threshold))
        camera->delay_left = (double)settings->follow_delay;
}

/* `velocity` is the one that following went by, which the report must describe. */
static void place(vt_chase *camera, const vt_scene *scene, vt_vec3 velocity, float dt)
{
    const vt_chase_settings *settings = &camera->settings;
    camera->view = (vt_view){.yaw = camera->yaw, .pitch = camera->pitch, .fov = settings->fov};
    vt_basis axes = vt_view_basis(&camera->view);
    vt_vec3 pivot = v3_add(camera->subject.position, (vt_vec3){0, 0, settings->pivot_height});
    vt_vec3 socket = v3_add_scaled(pivot, axes.forward, settings->socket_offset.x - settings->arm);
    socket = v3_add_scaled(socket, axes.right, settings->socket_offset.y);
    socket = v3_add_scaled(socket, axes.up, settings->socket_offset.z);

    vt_sweep probe = {pivot, socket, settings->probe_radius, settings->probe_channel};
    vt_sweep past_car = vt_sweep_past(probe, &camera->subject);
    bool collides = settings->collision && !camera->arm.relieved;
    float free_share = collides ? vt_arm_free_share(scene, &past_car) : 1.0f;
    float share = vt_arm_update(&camera->arm, free_share, settings->collision_recovery, dt);
    camera->view.position = v3_lerp(probe.from, probe.to, share);

    pull now = pull_of(settings, velocity, camera->subject.heading);
    vt_chase_phase phase = now.eases ? VT_CHASE_FOLLOWING : VT_CHASE_HOLDING;
    camera->report = (vt_chase_report){
        .pivot = probe.from,
        .arm = settings->arm,
        .collided_arm = settings->arm * share,
        .phase = camera->delay_left > time_slack ? VT_CHASE_WAITING : phase,
        .delay_left = (float)camera->delay_left,
        .speed = now.speed,
        .goal_yaw = now.goal_yaw,
        .goal_is_travel = now.goal_is_travel,
        .rate = now.rate,
        .probe = probe,
    };
}

static void go_behind(vt_chase *camera, vt_subject subject)
{
    camera->started = true;
    camera->subject_lost = false;
    camera->subject = subject;
    camera->yaw = wrap_degrees(subject.heading);
    camera->pitch = limit_pitch(&camera->settings, camera->settings.default_pitch);
    camera->delay_left = 0.0;
    camera->looks.count = 0;
    camera->arm.pulled_in = 0.0f;
}

static bool look_is_valid(vt_vec2 look)
{
    return v3_is_within(v2_at_height(look, 0.0f), max_look);
}

static vt_status check_input(vt_chase *camera, const vt_chase_input *input)
{
    if (!camera || !input || !look_is_valid(input->look) || !look_is_valid(input->look_rate) ||
        !look_is_valid(input->look_pixels) || !look_is_valid(input->look_stick))
        return VT_INVALID_ARGUMENT;
    if (vt_subject_is_valid(&input->subject))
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
    if (dt == 0.0f)
        return camera->started ? VT_OK : vt_chase_snap(camera, &input->subject, scene);
    dt = vt_limit_duration(dt);
    if (!camera->started)
        go_behind(camera, vt_subject_rewound(input->subject, dt));
    take_look_impulse(camera, input);
    const vt_chase_settings *settings = &camera->settings;
    vt_subject subject = input->subject;
    subject.teleported |= camera->subject_lost;
    vt_vec2 stick =
        vt_stick_turn_rate(input->look_stick, settings->look_rate, settings->invert_pitch);
    frame now = {settings, vt_path_between(&camera->subject, &subject, dt),
                 v2_add(input->look_rate, stick)};
    int steps = vt_substep_count(dt);
    float length = dt / (float)steps;
    for (int i = 0; i < steps; i++)
        step(camera, &now, length * (float)i, length * (float)(i + 1));

    camera->subject = subject;
    camera->subject_lost = false;
    place(camera, scene, now.path.end_velocity, dt);
    return VT_OK;
}

vt_status vt_chase_settle(vt_chase *camera, const vt_chase_input *input, const vt_scene *scene)
{
    vt_status status = check_input(camera, input);
    if (status != VT_OK)
        return status;
    go_behind(camera, input->subject);
    take_look_impulse(camera, input);
    place(camera, scene, input->subject.velocity, 0.0f);
    return VT_OK;
}

vt_status vt_chase_snap(vt_chase *camera, const vt_subject *subject, const vt_scene *scene)
{
    if (!subject)
        return VT_INVALID_ARGUMENT;
    return vt_chase_settle(camera, &(vt_chase_input){.subject = *subject}, scene);
}

vt_chase_input vt_chase_input_defaults(void)
{
    return (vt_chase_input){.subject = vt_subject_defaults()};
}

void vt_chase_init(vt_chase *camera)
{
    camera->settings = vt_chase_settings_defaults();
    place(camera, NULL, (vt_vec3){0}, 0.0f);
}

VT_DEFINE_CREATE_COPY_DESTROY(vt_chase)

vt_status vt_chase_shift_origin(vt_chase *camera, vt_vec3 offset)
{
    if (!camera || !vt_is_origin_shift(offset))
        return VT_INVALID_ARGUMENT;
    v3_move(&camera->subject.position, offset);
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
    return VT_OK;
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
