#include "game/controls.h"

#include "game/camera_frame.h"
#include "math/vector.h"

#define TOUCH_STICK_RADIUS 80.0f /* pixels from where the finger landed */

void controls_issue(game *sim, const player_state *player, command cmd)
{
    if (sim->now.controls.disabled)
        return;
    command_queue *queue = &sim->issued;
    command *items = vt_grow(queue->items, &queue->capacity, queue->count + 1, sizeof *items);
    if (!items)
        return;
    cmd.player = player ? player_address(player) : 0;
    items[queue->count++] = cmd;
    queue->items = items;
}

/* A finger in the viewport's left half is a stick. */
static vt_vec2 touch_stick(const game *sim, const player_state *player)
{
    vt_viewport area = viewport_of(sim, player);
    for (size_t i = 0; i < player->devices.finger_count; i++) {
        const finger *each = &player->devices.fingers[i];
        vt_vec2 pushed = v2_scale(v2_sub(each->position, each->start), 1 / TOUCH_STICK_RADIUS);
        if (each->start.x >= area.x && each->start.x < area.x + area.width / 2)
            return (vt_vec2){pushed.x, -pushed.y};
    }
    return (vt_vec2){0};
}

vt_vec2 controls_move(const game *sim, const player_state *player)
{
    vt_vec2 keys = {player->levels.of[ACTION_RIGHT], player->levels.of[ACTION_FORWARD]};
    return v2_add(v2_add(keys, player->move), touch_stick(sim, player));
}

/* A tap that came and went between two frames counts for the next one. */
static bool is_pressed(const player_state *player, action which)
{
    return player->levels.of[which] > 0 || player->impulses.actions.of[which] > 0;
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

static car_controls car_controls_of(game *sim, const player_state *player)
{
    if (player->autopilot)
        return world_car_autopilot(sim->world, sim->subjects.car, &sim->now.controls.car_leg);
    vt_vec2 move = controls_move(sim, player);
    sim->now.controls.car_leg = -1;
    return (car_controls){move.y, move.x, is_pressed(player, ACTION_HANDBRAKE)};
}

/* Seconds from the frame's start to the middle of the physics steps that it will run. */
static float middle_of_steps(const game *sim, int64_t ticks)
{
    const int64_t step = GAME_TICKS_PER_SECOND / WORLD_STEPS_PER_SECOND;
    int64_t start = sim->now.ticks;
    int64_t first = (start + step - 1) / step;
    int64_t end = (start + ticks + step - 1) / step;
    int64_t middle = (first + end) * step / 2;
    return (float)(middle - start) / (float)GAME_TICKS_PER_SECOND;
}

/* He moves before the camera does. So he is steered by the yaw that it will have while he moves,
 * or a turn would take him along another path at each frame rate. */
static hero_controls hero_controls_of(game *sim, const player_state *player, int64_t ticks)
{
    if (player->autopilot)
        return world_hero_autopilot(sim->world, sim->subjects.hero, &sim->now.controls.hero_leg);
    vt_vec2 move = controls_move(sim, player);
    float yaw = player->output.view.yaw;
    float turn = 0;
    if (player->output.steer_held) {
        yaw = player->output.steer_yaw;
    } else if (player->output.mode == MODE_HERO) {
        turn = camera_coming_turn(sim, player, middle_of_steps(sim, ticks));
        yaw = vt_rig_get_report(vt_pipeline_rig(player->own.pipeline)).yaw + turn;
    }
    sim->now.controls.hero_leg = -1;
    return (hero_controls){.move = v2_add_scaled(v2_scale(heading_direction(yaw), move.y),
                                                 heading_direction(yaw + 90), move.x),
                           .sprint = is_pressed(player, ACTION_SPRINT),
                           .crouch = is_pressed(player, ACTION_CROUCH),
                           .jump = is_pressed(player, ACTION_JUMP),
                           .aim = is_pressed(player, ACTION_AIM) || player->aim_latched,
                           .facing = wrap_degrees(player->output.view.yaw + turn)};
}

static command drive_command(game *sim)
{
    car_controls all = {0};
    for (int i = 0; i < sim->now.player_count; i++) {
        if (sim->players[i].mode != MODE_CHASE)
            continue;
        car_controls wanted = car_controls_of(sim, &sim->players[i]);
        all.throttle += wanted.throttle;
        all.steer += wanted.steer;
        all.handbrake |= wanted.handbrake;
    }
    return (command){COMMAND_DRIVE, .on = all.handbrake,
                     .numbers = {rounded_share(all.throttle), rounded_share(all.steer)}};
}

static int postures_of(hero_controls wanted)
{
    return (wanted.sprint ? POSTURE_SPRINT : 0) | (wanted.crouch ? POSTURE_CROUCH : 0) |
           (wanted.jump ? POSTURE_JUMP : 0) | (wanted.aim ? POSTURE_AIM : 0);
}

static command steer_command(game *sim, int64_t ticks)
{
    vt_vec2 move = {0};
    float facing = 0;
    int postures = 0;
    for (int i = 0; i < sim->now.player_count; i++) {
        if (sim->players[i].mode != MODE_HERO)
            continue;
        hero_controls wanted = hero_controls_of(sim, &sim->players[i], ticks);
        move = v2_add(move, wanted.move);
        postures |= postures_of(wanted);
        facing = wanted.aim ? wanted.facing : facing;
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

static void issue_if_changed(game *sim, vt_id id, last_controls *last, command cmd)
{
    if (!last->stale && asks_the_same(&cmd, &last->cmd))
        return;
    vt_text_copy(cmd.name, sizeof cmd.name, world_name(sim->world, id));
    *last = (last_controls){cmd};
    controls_issue(sim, NULL, cmd);
}

void controls_run(game *sim, int64_t ticks)
{
    controls *state = &sim->now.controls;
    if (state->disabled)
        return;
    if (sim->subjects.car != VT_NO_ID)
        issue_if_changed(sim, sim->subjects.car, &state->drive, drive_command(sim));
    if (sim->subjects.hero != VT_NO_ID)
        issue_if_changed(sim, sim->subjects.hero, &state->steer, steer_command(sim, ticks));
}

void controls_mark_stale(game *sim)
{
    sim->now.controls.drive.stale = sim->now.controls.steer.stale = true;
}

void controls_forget(game *sim, vt_id id)
{
    if (id == sim->subjects.car) {
        sim->now.drive = (command){0};
        sim->now.controls.drive = (last_controls){0};
    }
    if (id == sim->subjects.hero) {
        sim->now.steer = (command){0};
        sim->now.controls.steer = (last_controls){0};
    }
}

void controls_settle(game *sim)
{
    for (int i = 0; i < sim->now.player_count && !sim->now.steer.name[0]; i++) {
        const player_state *player = &sim->players[i];
        if (player->mode != MODE_HERO)
            continue;
        sim->now.steer.code |= postures_of(
            (hero_controls){.crouch = player->levels.of[ACTION_CROUCH] > 0,
                            .aim = player->levels.of[ACTION_AIM] > 0 || player->aim_latched});
    }
    if (sim->now.steer.code != 0)
        sim->now.controls.steer.stale = true;
}
