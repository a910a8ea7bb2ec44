#include "game/cameras.h"

#include "game/rules.h"
#include "math/vector.h"

/* 1/s at which the autopilot looks where the hero is going. */
#define AUTOPILOT_LOOK_RATE 1.2f

/* A tour takes the player's hands off the camera beneath it. */
static bool takes_input(const player *who, play_mode mode)
{
    return who->mode == mode && (!who->rail_name[0] || who->rail_from_zone);
}

static vt_vec2 pair_of(const action_values *values, action first, action second)
{
    return (vt_vec2){values->of[first], values->of[second]};
}

/* As a rate, a mouse's travel counts as held for the frame in which it came. */
static float main_action(const player *who, action which, vt_value_mode mode)
{
    if (mode == VT_VALUE_DELTA)
        return who->impulses.actions.of[which];
    return who->levels.of[which] + who->impulses.motion.of[which];
}

/* A viewport leaves its far edges to its neighbour, but the window's have none. */
static float short_of(float position, int extent)
{
    return position == (float)extent ? nextafterf(position, 0) : position;
}

static void add_pointer(const game *self, const player *who, vt_topdown_input *input)
{
    const devices *held = &who->devices;
    input->pointer.position = (vt_vec2){short_of(held->pointer.x, self->now.width),
                                        short_of(held->pointer.y, self->now.height)};
    input->pointer.inside = held->pointer_inside;
    input->pointer.over_hud = held->pointer_over_hud;
    input->pointer.cursor_visible = !held->pointer_hidden;
    input->pointer.grab = who->levels.of[ACTION_PAN] > 0;
    for (int button = 0; button < MOUSE_BUTTON_COUNT; button++)
        input->pointer.buttons[button] = devices_level(held, INPUT_MOUSE_BUTTON + button) > 0;
    input->touch_count = held->finger_count;
    for (size_t i = 0; i < held->finger_count; i++)
        input->touches[i] = (vt_touch){held->fingers[i].id, held->fingers[i].position};
}

static void add_topdown_actions(const player *who, vt_topdown_input *input)
{
    const vt_topdown_settings *settings = player_topdown_settings(who);
    const float *level = who->levels.of;
    input->forward = level[ACTION_FORWARD];
    input->right = level[ACTION_RIGHT];
    input->vertical = level[ACTION_VERTICAL];
    input->move = who->move;
    input->yaw = main_action(who, ACTION_YAW, settings->yaw_mode);
    input->pitch = main_action(who, ACTION_PITCH, settings->pitch_mode);
    input->zoom = main_action(who, ACTION_ZOOM, settings->zoom_mode);
    input->yaw_rate = level[ACTION_YAW_RATE];
    input->pitch_rate = level[ACTION_PITCH_RATE];
    input->zoom_rate = level[ACTION_ZOOM_RATE];
    input->look = who->impulses.look;
}

static vt_topdown_input topdown_input(const game *self, const player *who, size_t slot)
{
    vt_topdown_input input = vt_topdown_input_defaults();
    input.viewport = viewport_of(self, who);
    input.trackers = self->subjects.trackers;
    input.name = who->slots[slot].name;
    input.owns_unnamed = slot == who->topdown;
    if (slot == who->topdown && takes_input(who, MODE_TOPDOWN)) {
        add_topdown_actions(who, &input);
        add_pointer(self, who, &input);
    }
    return input;
}

void cameras_catch_up(const game *self, player *who)
{
    if (!takes_input(who, MODE_TOPDOWN))
        return;
    vt_topdown_input input = topdown_input(self, who, who->topdown);
    vt_scene scene = world_scene(self->world);
    vt_topdown_nudge(player_topdown(who), &input, &scene);

    impulses *taken = &who->impulses;
    float *amount = taken->actions.of;
    taken->turned |= taken->look.x != 0 || taken->look.y != 0 || amount[ACTION_YAW] != 0 ||
                     amount[ACTION_PITCH] != 0;
    taken->look = (vt_vec2){0};
    amount[ACTION_YAW] = amount[ACTION_PITCH] = amount[ACTION_ZOOM] = 0;
}

static bool chase_input(const game *self, const player *who, vt_chase_input *input)
{
    *input = vt_chase_input_defaults();
    if (takes_input(who, MODE_CHASE)) {
        input->look = who->impulses.look;
        input->look_pixels = pair_of(&who->impulses.actions, ACTION_LOOK_X, ACTION_LOOK_Y);
        input->look_stick = pair_of(&who->levels, ACTION_LOOK_RATE_X, ACTION_LOOK_RATE_Y);
    }
    return subject_of(self, self->subjects.car, &input->subject);
}

static void set_framing_subject(const game *self, vt_id id, vt_rig_input *input)
{
    const body *target = world_body(self->world, id);
    input->has_framing_subject = target != NULL;
    input->framing_id = target ? id : VT_NO_ID;
    if (target)
        input->framing_point = aim_point_of(target);
}

static vt_rig_input rig_input(const game *self, const player *who)
{
    vt_rig_input input = vt_rig_input_defaults();
    input.has_subject = subject_of(self, self->subjects.hero, &input.subject);
    input.viewport = viewport_of(self, who);
    input.crouching = hero_holds(self, POSTURE_CROUCH);
    input.aiming = hero_holds(self, POSTURE_AIM);
    set_framing_subject(self, who->lock.target, &input);
    if (!takes_input(who, MODE_HERO))
        return input;
    input.look = who->impulses.look;
    input.mouse = pair_of(&who->impulses.actions, ACTION_LOOK_X, ACTION_LOOK_Y);
    input.stick = pair_of(&who->levels, ACTION_LOOK_RATE_X, ACTION_LOOK_RATE_Y);
    if (who->autopilot) {
        float away = wrap_degrees(input.subject.heading - vt_rig_get_report(who->own.rig).yaw);
        input.look_velocity.x = away * AUTOPILOT_LOOK_RATE;
    }
    return input;
}

vt_view cameras_foresee_rig(const game *self, const player *who, float dt)
{
    vt_rig_input input = rig_input(self, who);
    vt_scene scene = world_scene(self->world);
    return vt_rig_foresee(who->own.rig, &input, &scene, dt);
}

float cameras_coming_turn(const game *self, const player *who, float seconds)
{
    vt_rig_input input = rig_input(self, who);
    return vt_rig_coming_turn(who->own.rig, &input, seconds);
}

vt_rail_input cameras_rail_input(const game *self, const player *who)
{
    vt_rail_input input = vt_rail_input_defaults();
    if (!subject_of(self, followed_in(self, who->mode), &input.subject))
        input.subject.position = vt_topdown_get_report(player_topdown(who)).pivot;
    return input;
}

static bool is_live(const player *who, const char *id)
{
    return id[0] && vt_director_is_live(who->own.director, id);
}

static void feed(const player *who, const char *id, vt_view view)
{
    vt_director_feed(who->own.director, id, &view);
}

/* From here on, a `dt` of 0 settles the camera. */

static void run_topdown(const game *self, player *who, size_t slot, float dt)
{
    vt_topdown *camera = who->own.topdowns[slot];
    vt_topdown_input input = topdown_input(self, who, slot);
    vt_scene scene = world_scene(self->world);
    if (dt > 0)
        vt_topdown_update(camera, &input, &scene, dt);
    else
        vt_topdown_settle(camera, &input, &scene);
    feed(who, who->slots[slot].name, vt_topdown_view(camera));
}

/* Without its car, the camera holds its last view. */
static void run_chase(const game *self, player *who, float dt)
{
    vt_chase_input input;
    vt_scene scene = world_scene(self->world);
    if (!chase_input(self, who, &input))
        return;
    if (dt > 0)
        vt_chase_update(who->own.chase, &input, &scene, dt);
    else
        vt_chase_settle(who->own.chase, &input, &scene);
    feed(who, play_mode_names[MODE_CHASE], vt_chase_view(who->own.chase));
}

static void run_rig(const game *self, player *who, float dt, rig_cue cue)
{
    vt_rig_input input = rig_input(self, who);
    vt_scene scene = world_scene(self->world);
    if (cue.is_due) {
        vt_rig_update_part(who->own.rig, &input, &scene, &dt, cue.instant);
        rules_follow_lock(self, who, cue.target);
        set_framing_subject(self, cue.target, &input);
    }
    if (dt > 0)
        vt_rig_update(who->own.rig, &input, &scene, dt);
    else
        vt_rig_settle(who->own.rig, &input, &scene);
    feed(who, play_mode_names[MODE_HERO], vt_rig_view(who->own.rig));
}

static void run_rail(const game *self, player *who, float dt)
{
    vt_rail_input input = cameras_rail_input(self, who);
    vt_rail_update(who->own.rail, &input, dt);
    feed(who, play_mode_names[MODE_RAIL], vt_rail_view(who->own.rail));
}

void cameras_update(game *self, player *who, float dt, rig_cue cue)
{
    for (size_t slot = 0; slot < MAX_TOPDOWN_CAMERAS; slot++)
        if (is_live(who, who->slots[slot].name))
            run_topdown(self, who, slot, dt);
    who->chase_running = is_live(who, play_mode_names[MODE_CHASE]);
    if (who->chase_running)
        run_chase(self, who, dt);
    who->rig_running = is_live(who, play_mode_names[MODE_HERO]);
    if (who->rig_running)
        run_rig(self, who, dt, cue);
    if (who->rail_name[0])
        run_rail(self, who, dt);
}

/* The hero may have been placed after the mode was chosen, so the rig goes behind him afresh. */
void cameras_settle(game *self, player *who)
{
    vt_subject hero;
    if (subject_of(self, self->subjects.hero, &hero))
        vt_rig_set_look(who->own.rig, hero.heading, 0);
    cameras_update(self, who, 0, NO_CUE);
}

void cameras_reframe(game *self, player *who)
{
    if (who->rig_running)
        run_rig(self, who, 0, NO_CUE);
}

void cameras_snap(game *self, player *who, play_mode mode)
{
    vt_scene scene = world_scene(self->world);
    vt_chase_input car;
    if (who->mode == mode) {
        who->impulses.look = (vt_vec2){0};
        who->impulses.actions.of[ACTION_LOOK_X] = who->impulses.actions.of[ACTION_LOOK_Y] = 0;
    }
    if (mode == MODE_TOPDOWN) {
        vt_topdown_input input = topdown_input(self, who, who->topdown);
        vt_topdown_snap(player_topdown(who), &input, &scene);
        feed(who, who->slots[who->topdown].name, vt_topdown_view(player_topdown(who)));
    } else if (mode == MODE_HERO) {
        vt_rig_input input = rig_input(self, who);
        vt_rig_snap(who->own.rig, &input, &scene);
        feed(who, play_mode_names[MODE_HERO], vt_rig_view(who->own.rig));
    } else if (chase_input(self, who, &car)) {
        vt_chase_snap(who->own.chase, &car.subject, &scene);
        feed(who, play_mode_names[MODE_CHASE], vt_chase_view(who->own.chase));
    }
}
