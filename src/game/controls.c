#include "game/controls.h"

#include "game/camera_frame.h"
#include "math/vector.h"

#define TOUCH_STICK_RADIUS 80.0f /* pixels from where the finger landed */

void controls_issue(game *self, const player *who, command cmd)
{
    if (self->now.controls.disabled)
        return;
    command_queue *queue = &self->issued;
    command *items = vt_grow(queue->items, &queue->capacity, queue->count + 1, sizeof *items);
    if (!items)
        return;
    cmd.player = who ? player_address(who) : 0;
    items[queue->count++] = cmd;
    queue->items = items;
}

/* A finger in the viewport's left half is a stick. */
static vt_vec2 touch_stick(const game *self, const player *who)
{
    vt_viewport area = viewport_of(self, who);
    for (size_t i = 0; i < who->devices.finger_count; i++) {
        const finger *each = &who->devices.fingers[i];
        vt_vec2 pushed = v2_scale(v2_sub(each->position, each->start), 1 / TOUCH_STICK_RADIUS);
        if (each->start.x >= area.x && each->start.x < area.x + area.width / 2)
            return (vt_vec2){pushed.x, -pushed.y};
    }
    return (vt_vec2){0};
}

/* Right and forward. */
static vt_vec2 wanted_move(const game *self, const player *who)
{
    vt_vec2 keys = {who->levels.of[ACTION_RIGHT], who->levels.of[ACTION_FORWARD]};
    return v2_add(v2_add(keys, who->move), touch_stick(self, who));
}

/* A tap that came and went between two frames counts for the next one. */
static bool is_pressed(const player *who, action which)
{
    return who->levels.of[which] > 0 || who->impulses.actions.of[which] > 0;
}

/* Three decimals keep a recording short, and nobody can feel the difference. Adding 0 turns -0 into
 * 0, so that a command equals what it reads back as. */
static float rounded(float value)
{
    return roundf(value * 1000) / 1000 + 0.0f;
}

static float rounded_share(float value)
{
    return rounded(glm_clamp(value, -1, 1));
}

static car_controls car_wish(game *self, const player *who)
{
    if (who->autopilot)
        return world_car_autopilot(self->world, self->subjects.car, &self->now.controls.car_leg);
    vt_vec2 move = wanted_move(self, who);
    self->now.controls.car_leg = -1;
    return (car_controls){move.y, move.x, is_pressed(who, ACTION_HANDBRAKE)};
}

/* Seconds from the frame's start to the middle of the physics steps that it will run. */
static float middle_of_steps(const game *self, int64_t ticks)
{
    const int64_t step = GAME_TICKS_PER_SECOND / WORLD_STEPS_PER_SECOND;
    int64_t start = self->now.ticks;
    int64_t first = (start + step - 1) / step;
    int64_t end = (start + ticks + step - 1) / step;
    int64_t middle = (first + end) * step / 2;
    return (float)(middle - start) / (float)GAME_TICKS_PER_SECOND;
}

/* He moves before the camera does. So he is steered by the yaw that it will have while he moves,
 * or a turn would take him along another path at each frame rate. */
static hero_controls hero_wish(game *self, const player *who, int64_t ticks)
{
    if (who->autopilot)
        return world_hero_autopilot(self->world, self->subjects.hero, &self->now.controls.hero_leg);
    vt_vec2 move = wanted_move(self, who);
    float yaw = who->output.view.yaw;
    float turn = 0;
    if (who->output.mode == MODE_HERO) {
        turn = camera_coming_turn(self, who, middle_of_steps(self, ticks));
        yaw = vt_rig_get_report(vt_pipeline_rig(who->own.pipeline)).yaw + turn;
    }
    self->now.controls.hero_leg = -1;
    return (hero_controls){.move = v2_add_scaled(v2_scale(heading_direction(yaw), move.y),
                                                 heading_direction(yaw + 90), move.x),
                           .sprint = is_pressed(who, ACTION_SPRINT),
                           .crouch = is_pressed(who, ACTION_CROUCH),
                           .jump = is_pressed(who, ACTION_JUMP),
                           .aim = is_pressed(who, ACTION_AIM) || who->aim_latched,
                           .facing = wrap_degrees(who->output.view.yaw + turn)};
}

static command drive_command(game *self)
{
    car_controls all = {0};
    for (int i = 0; i < self->now.player_count; i++) {
        if (self->players[i].mode != MODE_CHASE)
            continue;
        car_controls wish = car_wish(self, &self->players[i]);
        all.throttle += wish.throttle;
        all.steer += wish.steer;
        all.handbrake |= wish.handbrake;
    }
    return (command){COMMAND_DRIVE, .on = all.handbrake,
                     .numbers = {rounded_share(all.throttle), rounded_share(all.steer)}};
}

static int postures_of(hero_controls wish)
{
    return (wish.sprint ? POSTURE_SPRINT : 0) | (wish.crouch ? POSTURE_CROUCH : 0) |
           (wish.jump ? POSTURE_JUMP : 0) | (wish.aim ? POSTURE_AIM : 0);
}

static command steer_command(game *self, int64_t ticks)
{
    vt_vec2 move = {0};
    float facing = 0;
    int postures = 0;
    for (int i = 0; i < self->now.player_count; i++) {
        if (self->players[i].mode != MODE_HERO)
            continue;
        hero_controls wish = hero_wish(self, &self->players[i], ticks);
        move = v2_add(move, wish.move);
        postures |= postures_of(wish);
        facing = wish.aim ? wish.facing : facing;
    }
    move = v2_limit(move, 1);
    return (command){COMMAND_STEER, .code = postures,
                     .numbers = {rounded_share(move.x), rounded_share(move.y), rounded(facing)}};
}

static bool asks_the_same(const command *a, const command *b)
{
    return a->on == b->on && a->code == b->code && a->numbers[0] == b->numbers[0] &&
           a->numbers[1] == b->numbers[1] && a->numbers[2] == b->numbers[2];
}

static void issue_if_changed(game *self, vt_id id, last_word *last, command cmd)
{
    if (!last->overruled && asks_the_same(&cmd, &last->cmd))
        return;
    vt_text_copy(cmd.name, sizeof cmd.name, world_name(self->world, id));
    *last = (last_word){cmd};
    controls_issue(self, NULL, cmd);
}

void controls_run(game *self, int64_t ticks)
{
    controls *state = &self->now.controls;
    if (state->disabled)
        return;
    if (self->subjects.car != VT_NO_ID)
        issue_if_changed(self, self->subjects.car, &state->drive, drive_command(self));
    if (self->subjects.hero != VT_NO_ID)
        issue_if_changed(self, self->subjects.hero, &state->steer, steer_command(self, ticks));
}

void controls_overrule(game *self)
{
    self->now.controls.drive.overruled = self->now.controls.steer.overruled = true;
}

void controls_forget(game *self, vt_id id)
{
    if (id == self->subjects.car) {
        self->now.drive = (command){0};
        self->now.controls.drive = (last_word){0};
    }
    if (id == self->subjects.hero) {
        self->now.steer = (command){0};
        self->now.controls.steer = (last_word){0};
    }
}

void controls_settle(game *self)
{
    for (int i = 0; i < self->now.player_count && !self->now.steer.name[0]; i++) {
        const player *who = &self->players[i];
        if (who->mode != MODE_HERO)
            continue;
        self->now.steer.code |=
            postures_of((hero_controls){.crouch = who->levels.of[ACTION_CROUCH] > 0,
                                        .aim = who->levels.of[ACTION_AIM] > 0 || who->aim_latched});
    }
    if (self->now.steer.code != 0)
        self->now.controls.steer.overruled = true;
}
