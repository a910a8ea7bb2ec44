#include "audit/bot.h"

#include "math/vector.h"
#include "text/hash.h"

enum {
    GOAL_TRIES = 96,
    START_TRIES = 12,
    SHORTCUT_STEPS = 16, /* of a path that it looks along for a straight line */
    JUMP_FRAMES = BOT_FPS / 2,
    AIM_FRAMES = 3 * BOT_FPS / 4, /* a quicker change of aim would count as flicker */
    STUCK_FRAMES = 3 * BOT_FPS / 2,
    STRAYED_FRAMES = 3 * BOT_FPS
};

#define WALL_SHARE 0.4f      /* of its goals, that are by a wall however few walls there are */
#define TRIP_COST 1000.0f    /* cm that put it off as much as one visit */
#define SHORTEST_TRIP 400.0f /* cm */
#define REACHED 30.0f        /* cm from a step */
#define CAR_REACHED 300.0f
#define GAIN 80.0f             /* cm of travel that show it is not stuck */
#define FULL_LOCK_ERROR 30.0f  /* degrees off course */
#define CORNERING_SPEED 600.0f /* cm/s above which a car brakes for a sharp turn */

float bot_random(bot *self, float low, float high)
{
    return glm_lerp(low, high, random_at(self->stream, self->draws++));
}

size_t bot_pick(bot *self, size_t count)
{
    return (size_t)((double)bot_random(self, 0, 1) * (double)count);
}

bool bot_chance(bot *self, float chance)
{
    return bot_random(self, 0, 1) < chance;
}

float bot_round(float value, float steps)
{
    return roundf(value * steps) / steps + 0.0f;
}

int bot_frames(bot *self, float low, float high)
{
    return (int)(BOT_FPS * bot_random(self, low, high));
}

static void send(const bot *self, const body *own, command cmd)
{
    vt_text_copy(cmd.name, sizeof cmd.name, own->name);
    self->sink.take(self->sink.context, &cmd);
}

/* The best of a few random areas. `from` is NULL for a start, which may be anywhere. */
static const area *choose_area(bot *self, const vt_vec3 *from)
{
    const area_list *areas = self->areas;
    bool likes_walls = bot_chance(self, WALL_SHARE) && areas->wall_count > 0;
    size_t count = likes_walls ? areas->wall_count : areas->count;
    bool is_noted = self->choices_made < BOT_MAX_CHOICES;
    const area *best = areas->items;
    float best_score = -INFINITY;
    for (int i = 0; i < (from ? GOAL_TRIES : START_TRIES); i++) {
        size_t pick = bot_pick(self, count);
        const area *each = &areas->items[likes_walls ? areas->by_walls[pick] : pick];
        float score = bot_random(self, 0, 1) - (is_noted ? log2f(1 + (float)each->visits) : 0);
        float trip = from ? v3_distance(*from, each->open) : 0;
        if (from)
            score -= trip < SHORTEST_TRIP ? 10 : trip / TRIP_COST;
        else if (each->is_low)
            score -= 100;
        best = score > best_score ? each : best;
        best_score = fmaxf(score, best_score);
    }
    if (!is_noted)
        return best;
    bot_choices *choices = &self->choices;
    if (self->choices_made == choices->count)
        choices->areas[choices->count++] = (uint32_t)(best - areas->items);
    return &areas->items[choices->areas[self->choices_made++]];
}

static void begin_task(bot *self, bot_task task, int frames)
{
    self->task = task;
    self->frames_left = frames;
    self->stuck_frames = 0;
}

static void start_somewhere(bot *self, const body *own)
{
    vt_vec3 at = choose_area(self, NULL)->open;
    self->course = bot_round(bot_random(self, -180, 180), 1);
    send(self, own,
         (command){COMMAND_RESPAWN, .count = 4, .numbers = {at.x, at.y, at.z, self->course}});
    self->strayed_frames = 0;
    begin_task(self, TASK_REST, bot_frames(self, 0.1f, 0.5f));
}

static void set_off(bot *self, const body *own)
{
    vt_vec3 feet = own->pose.position;
    self->goal = choose_area(self, &feet);
    bool to_corner = own->kind == BODY_HERO && bot_chance(self, 0.5f);
    self->path = walk_graph_path(self->areas->graph, self->search, feet,
                                 (walk_goal){to_corner ? self->goal->corner : self->goal->open});
    self->target = 0;
    self->last_gain = feet;
    if (self->path.count > 1)
        begin_task(self, TASK_TRAVEL, bot_frames(self, 6, 15));
    else
        begin_task(self, TASK_BACK_UP, bot_frames(self, 0.5f, 1));
}

static void arrive(bot *self, const body *own)
{
    vt_vec2 to_wall = v3_planar(v3_sub(self->goal->corner, self->goal->open));
    if (self->goal->has_wall && bot_chance(self, 0.4f)) {
        /* It looks away from the wall, which puts the camera on the wall's side. */
        self->course = heading_of(to_wall);
        bot_look_at(self, self->course + 180);
        begin_task(self, TASK_BACK_UP, bot_frames(self, 1, 2.5f));
    } else if (bot_chance(self, 0.25f)) {
        begin_task(self, TASK_REST, bot_frames(self, 0.3f, 2.5f));
    } else {
        set_off(self, own);
    }
}

/* Chooses the farthest step of the next few that a straight walk reaches. */
static void take_next_step(bot *self, vt_vec3 feet)
{
    size_t first = self->target + 1;
    walk_path plain = {self->path.steps, first};
    while (plain.count < self->path.count && plain.count < first + SHORTCUT_STEPS &&
           plain.steps[plain.count].move == MOVE_WALK)
        plain.count++;
    self->target = walk_path_shortcut(self->areas->graph, plain, first, feet);
    if (self->path.steps[self->target].move == MOVE_JUMP)
        self->jump_frames = JUMP_FRAMES;
}

static void travel(bot *self, const body *own)
{
    vt_vec3 feet = own->pose.position;
    if (v2_distance(v3_planar(feet), v3_planar(self->last_gain)) > GAIN) {
        self->last_gain = feet;
        self->stuck_frames = 0;
    } else if (++self->stuck_frames > STUCK_FRAMES) {
        self->course += bot_random(self, 90, 270);
        begin_task(self, TASK_BACK_UP, bot_frames(self, 0.5f, 1.5f));
        return;
    }
    float reached = own->kind == BODY_CAR ? CAR_REACHED : REACHED;
    vt_vec2 way = v3_planar(v3_sub(self->path.steps[self->target].feet, feet));
    if (v2_length(way) >= reached)
        self->course = heading_of(way);
    else if (self->target + 1 < self->path.count)
        take_next_step(self, feet);
    else
        arrive(self, own);
}

static void choose_postures(bot *self, const body *own)
{
    static const int choices[] = {0,
                                  0,
                                  0,
                                  POSTURE_SPRINT,
                                  POSTURE_SPRINT,
                                  POSTURE_SPRINT,
                                  POSTURE_SPRINT,
                                  POSTURE_CROUCH,
                                  POSTURE_AIM};
    self->postures = choices[bot_pick(self, VT_COUNT_OF(choices))];
    self->posture_frames = bot_frames(self, 1, 4);
    if (bot_chance(self, own->kind == BODY_CAR ? 0.15f : 0.3f))
        self->jump_frames = JUMP_FRAMES;
}

static command hero_order(bot *self, const vt_view *view)
{
    vt_vec2 move = self->task == TASK_REST ? (vt_vec2){0} : heading_direction(self->course);
    int postures = self->postures;
    for (size_t i = self->target;
         self->task == TASK_TRAVEL && i < self->path.count && i <= self->target + 1; i++) {
        if (self->path.steps[i].move == MOVE_CROUCH)
            postures |= POSTURE_CROUCH;
        else if (self->path.steps[i].move != MOVE_WALK)
            postures = 0; /* links through the air are for a walking pace */
    }
    if (self->jump_frames > 0)
        postures |= POSTURE_JUMP;
    int aim_change = (postures ^ self->last_order.code) & POSTURE_AIM;
    if (--self->aim_frames > 0)
        postures ^= aim_change;
    else if (aim_change)
        self->aim_frames = AIM_FRAMES;
    float facing = postures & POSTURE_AIM ? bot_round(wrap_degrees(view->yaw), 1) : 0;
    return (command){COMMAND_STEER, .code = postures,
                     .numbers = {bot_round(move.x, 100), bot_round(move.y, 100), facing}};
}

static command car_order(const bot *self, const body_pose *pose)
{
    float error = wrap_degrees(self->course - pose->heading);
    float steer = glm_clamp(error / FULL_LOCK_ERROR, -1, 1);
    float throttle = self->postures & POSTURE_SPRINT ? 1 : 0.45f;
    if (self->task == TASK_BACK_UP)
        throttle = -1;
    else if (self->task == TASK_REST)
        throttle = 0;
    else if (fabsf(error) > FULL_LOCK_ERROR &&
             v2_dot(v3_planar(pose->velocity), heading_direction(pose->heading)) > CORNERING_SPEED)
        throttle = -0.6f;
    return (command){COMMAND_DRIVE, .on = self->jump_frames > 0 || self->task == TASK_REST,
                     .numbers = {throttle, bot_round(steer, 100)}};
}

static bool is_same_order(const command *a, const command *b)
{
    return a->kind == b->kind && a->code == b->code && a->on == b->on &&
           a->numbers[0] == b->numbers[0] && a->numbers[1] == b->numbers[1] &&
           a->numbers[2] == b->numbers[2];
}

void bot_act(bot *self, const game *sim)
{
    player_report player = game_player(sim, 0);
    const body *own = world_body(game_get_report(sim).world, player.followed);
    self->strayed_frames =
        areas_find(self->areas, own->pose.position) ? 0 : self->strayed_frames + 1;
    self->jump_frames -= self->jump_frames > 0;
    if (self->task == TASK_START || self->strayed_frames > STRAYED_FRAMES) {
        start_somewhere(self, own);
        return;
    }
    if (--self->frames_left <= 0)
        set_off(self, own);
    if (self->task == TASK_TRAVEL)
        travel(self, own);
    if (--self->posture_frames <= 0)
        choose_postures(self, own);

    const vt_view *view = &player.output->view;
    command order = own->kind == BODY_CAR ? car_order(self, &own->pose) : hero_order(self, view);
    if (!is_same_order(&order, &self->last_order))
        send(self, own, order);
    self->last_order = order;
    bot_look_act(self, view);
}
