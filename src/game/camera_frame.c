#include "game/camera_frame.h"

#include "game/controls.h"
#include "game/scenery.h"
#include "math/vector.h"

/* 1/s at which the autopilot looks where the hero is going. */
#define AUTOPILOT_LOOK_RATE 1.2f

/* cm/s lost in a knock that does not shake, and in one of strength 1. */
#define SOFT_IMPACT 150.0f
#define HARD_IMPACT 1000.0f
#define SOFT_LANDING 650.0f
#define HARD_LANDING 1400.0f

/* A frame with the arrays that it points to. */
typedef struct camera_frame {
    vt_frame frame;
    vt_camera_subject subjects[MODE_RAIL];
    vt_touch touches[VT_MAX_TOUCHES];
} camera_frame;

/* As a rate, a mouse's travel counts as held for the frame in which it came. */
static float action_value(const player_state *player, action which, vt_value_mode mode)
{
    if (mode == VT_VALUE_DELTA)
        return player->impulses.actions.of[which];
    return player->levels.of[which] + player->impulses.motion.of[which];
}

/* A viewport leaves its far edges to its neighbour, but the window's edges have no neighbour. */
static float short_of(float position, int extent)
{
    return position == (float)extent ? nextafterf(position, 0) : position;
}

static void add_topdown_input(const game *sim, const player_state *player, camera_frame *filled)
{
    const vt_topdown_settings *settings = player_topdown_settings(player);
    const devices *held = &player->devices;
    const float *level = player->levels.of;
    filled->frame.look.mouse = (vt_vec2){action_value(player, ACTION_YAW, settings->yaw_mode),
                                         action_value(player, ACTION_PITCH, settings->pitch_mode)};
    vt_pan_input *pan = &filled->frame.pan;
    *pan = (vt_pan_input){.right = level[ACTION_RIGHT] + player->move.x,
                          .forward = level[ACTION_FORWARD] + player->move.y,
                          .up = level[ACTION_VERTICAL],
                          .zoom = action_value(player, ACTION_ZOOM, settings->zoom_mode),
                          .zoom_rate = level[ACTION_ZOOM_RATE],
                          .pointer = {.position = {short_of(held->pointer.x, sim->now.width),
                                                   short_of(held->pointer.y, sim->now.height)},
                                      .inside = held->pointer_inside,
                                      .cursor_visible = !held->pointer_hidden,
                                      .over_hud = held->pointer_over_hud,
                                      .grab = level[ACTION_PAN] > 0},
                          .touches = filled->touches,
                          .touch_count = held->finger_count};
    for (int button = 0; button < MOUSE_BUTTON_COUNT; button++)
        pan->pointer.buttons[button] = devices_level(held, INPUT_MOUSE_BUTTON + button) > 0;
    for (size_t i = 0; i < held->finger_count; i++)
        filled->touches[i] = (vt_touch){held->fingers[i].id, held->fingers[i].position};
}

static vt_footing footing_of(const game *sim, vt_id id)
{
    const body *followed = world_body(sim->world, id);
    vt_footing footing = {.airborne = followed && followed->pose.airborne};
    platform_pose pose;
    if (followed && world_platform(sim->world, followed->platform, &pose)) {
        footing.platform = (vt_subject){.position = pose.position,
                                        .heading = pose.heading,
                                        .velocity = pose.velocity,
                                        .id = followed->platform};
        footing.turn_rate = pose.turn;
    }
    return footing;
}

/* With a `dt` of 0, the bodies' `teleported` belongs to the last frame and is left out. */
static const vt_frame *fill(const game *sim, const player_state *player, float dt,
                            camera_frame *filled)
{
    vt_frame *frame = &filled->frame;
    vt_frame_init(frame, sizeof *frame);
    frame->dt = dt;
    frame->viewport = viewport_of(sim, player);
    frame->cut = player->impulses.cut;
    frame->crouching = hero_holds(sim, POSTURE_CROUCH);
    frame->aiming = hero_holds(sim, POSTURE_AIM);
    frame->trackers = sim->subjects.trackers;
    frame->targets = sim->subjects.candidates;
    frame->target_count = sim->subjects.candidate_count;
    frame->target_driver = has_showcase_rules(sim) ? TENSION_DRIVER : NULL;
    frame->target_values = sim->subjects.tensions;

    for (play_mode mode = 0; mode < MODE_RAIL; mode++) {
        vt_camera_subject *own = &filled->subjects[mode];
        own->camera = play_modes[mode].name;
        own->has_subject = subject_of(sim, followed_in(sim, mode), &own->subject);
        own->subject.teleported &= dt > 0;
        own->footing = footing_of(sim, own->subject.id);
    }
    frame->camera_subjects = filled->subjects;
    frame->camera_subject_count = MODE_RAIL;
    frame->has_subject = filled->subjects[player->mode].has_subject;
    frame->subject = filled->subjects[player->mode].subject;
    frame->footing = filled->subjects[player->mode].footing;

    const play_mode_info *mode = &play_modes[player->mode];
    const float *sudden = player->impulses.actions.of;
    frame->look.degrees = player->impulses.look;
    frame->look.behind = player->levels.of[ACTION_LOOK_BEHIND] > 0;
    frame->look.mouse = (vt_vec2){sudden[mode->look_x], sudden[mode->look_y]};
    frame->look.stick =
        (vt_vec2){player->levels.of[mode->stick_x], player->levels.of[mode->stick_y]};
    if (!mode->follows_body)
        add_topdown_input(sim, player, filled);
    if (player->mode == MODE_HERO)
        frame->move = controls_move(sim, player);
    if (player->mode == MODE_HERO && player->autopilot) {
        float yaw = vt_rig_get_report(vt_pipeline_rig(player->own.pipeline)).yaw;
        frame->look.rate.x = wrap_degrees(frame->subject.heading - yaw) * AUTOPILOT_LOOK_RATE;
    }
    return frame;
}

/* A lost target may be gone from the world, so its name is kept from when it was acquired. */
static void take_events(const game *sim, player_state *player)
{
    for (vt_event event; vt_pipeline_poll_event(player->own.pipeline, &event);) {
        const char *name =
            event.kind == VT_EVENT_LOCK_LOST ? player->lock_name : world_name(sim->world, event.id);
        if (name && !sim->external) /* whose ids are not the world's */
            vt_text_copy(event.name, sizeof event.name, name);
        if (event.kind == VT_EVENT_LOCK_ACQUIRED)
            vt_text_copy(player->lock_name, sizeof player->lock_name, event.name);
        player->impulses.jolted |=
            event.kind == VT_EVENT_MODE_ACTIVATED || event.kind == VT_EVENT_MODE_DEACTIVATED;
        player_add_event(player, &event);
    }
}

void camera_take_result(const game *sim, player_state *player, const vt_result *result)
{
    take_events(sim, player);
    player_report_events(player);
    bool asks_to_move = player->levels.of[ACTION_FORWARD] != 0 ||
                        player->levels.of[ACTION_RIGHT] != 0 || player->move.x != 0 ||
                        player->move.y != 0;
    player->output = (camera_output){.mode = (play_mode)play_mode_find(result->type),
                                     .view = result->view,
                                     .pivot = result->pivot,
                                     .has_arm = result->has_arm,
                                     .zoom = result->zoom,
                                     .arm = result->arm,
                                     .has_subject = result->has_focus,
                                     .has_screen = result->has_screen,
                                     .has_spot = result->has_spot,
                                     .subject = result->focus,
                                     .screen = result->screen,
                                     .spot = result->spot,
                                     .phase = result->phase,
                                     .subject_alpha = result->subject_alpha,
                                     .near_depth = result->near_depth,
                                     .cut = result->cut || player->impulses.jolted,
                                     .moving = result->moving || asks_to_move,
                                     .steer_held = result->steer_held,
                                     .steer_yaw = result->steer_yaw};
    player->impulses = (impulses){0};
}

/* Seconds from the frame's start to the last tick of a 60 Hz clock before the event. */
static float shake_delay(const game *sim, const world_event *event)
{
    if (!world_map(sim->world)->timed_shake)
        return 0;
    int64_t time = sim->now.ticks + event->ticks;
    int64_t delay = event->ticks - time % (GAME_TICKS_PER_SECOND / 60);
    return (float)delay / (float)GAME_TICKS_PER_SECOND;
}

static void shake_on_knocks(const game *sim, player_state *player)
{
    size_t count = 0;
    const world_event *events = world_events(sim->world, &count);
    for (const world_event *event = events; event < events + count; event++) {
        float strength = 0;
        if (event->kind == WORLD_IMPACT)
            strength = ramp(event->strength, SOFT_IMPACT, HARD_IMPACT);
        else if (event->kind == WORLD_LANDING)
            strength = ramp(event->strength, SOFT_LANDING, HARD_LANDING);
        if (strength > 0)
            vt_pipeline_shake(player->own.pipeline, &event->position, strength,
                              shake_delay(sim, event));
    }
}

void camera_update(game *sim, player_state *player, float dt)
{
    if (has_showcase_rules(sim))
        shake_on_knocks(sim, player);
    camera_frame filled;
    vt_result result = {sizeof result};
    vt_pipeline_update(player->own.pipeline, fill(sim, player, dt, &filled), &result);
    camera_take_result(sim, player, &result);
    scenery_update(player, &result, dt);
}

/* Chase and hero open from behind their subject, so opening again needs the same look again. */
void camera_open(game *sim, player_state *player)
{
    if (!sim->now.started)
        player->opening = player->impulses;
    else if (play_modes[player->mode].follows_body)
        player->impulses = player->opening;
    camera_frame filled;
    vt_result result = {sizeof result};
    vt_pipeline_open(player->own.pipeline, fill(sim, player, 0, &filled), &result);
    camera_take_result(sim, player, &result);
    scenery_settle(player, &result);
}

static void drop_look(player_state *player)
{
    const play_mode_info *mode = &play_modes[player->mode];
    player->impulses.look = (vt_vec2){0};
    player->impulses.actions.of[mode->look_x] = player->impulses.actions.of[mode->look_y] = 0;
}

void camera_snap(game *sim, player_state *player)
{
    camera_frame filled;
    drop_look(player);
    vt_pipeline_snap(player->own.pipeline, fill(sim, player, 0, &filled), NULL);
}

void camera_restart(game *sim, player_state *player)
{
    camera_frame filled;
    drop_look(player);
    vt_pipeline_restart(player->own.pipeline, fill(sim, player, 0, &filled));
}

void camera_nudge(const game *sim, player_state *player)
{
    camera_frame filled;
    if (vt_pipeline_nudge(player->own.pipeline, fill(sim, player, 0, &filled)) != VT_OK)
        return;
    drop_look(player);
    player->impulses.actions.of[ACTION_ZOOM] = 0;
}

float camera_coming_turn(const game *sim, const player_state *player, float seconds)
{
    camera_frame filled;
    return vt_pipeline_coming_turn(player->own.pipeline, fill(sim, player, 0, &filled), seconds);
}

void camera_forget(const game *sim, player_state *player, vt_id id)
{
    vt_topdown_forget_solid(player_topdown(player), id);
    take_events(sim, player);
}
