/* How a bot turns the view. It goes by the picture, as a player does, so it needs no settings. */
#include "audit/bot.h"

#include "math/vector.h"

#define FULL_STICK_ERROR 40.0f /* degrees off at which it pushes the stick all the way */
#define STICK_NOTCHES 10.0f    /* each way, so that few frames need a command */
#define PIXELS_PER_DEGREE 4.0f /* at the usual sensitivity */
#define SLOWEST_MOUSE 0.03f    /* share of the turn that is left, each frame */
#define FASTEST_MOUSE 0.25f    /* a flick */
#define MOUSE_SWEEP 4.0f       /* degrees a frame at the full pace */
#define CLOSE_ENOUGH 4.0f      /* degrees */

static void begin(bot *self, look_style style, float yaw)
{
    bot_look *look = &self->look;
    look->style = style;
    look->yaw = yaw;
    look->by_mouse = bot_chance(self, 0.5f);
    look->frames_left = bot_frames(self, 1, style == LOOK_AROUND ? 2.5f : 4);
    look->pitch = bot_chance(self, 0.2f) ? bot_random(self, -55, 30) : bot_random(self, -25, -5);
    look->pace = bot_random(self, 0.2f, 1);
    look->pace *= bot_chance(self, 0.5f) ? -1 : 1;
}

void bot_look_at(bot *self, float yaw)
{
    begin(self, LOOK_AT, yaw);
}

static float unless_close(float error)
{
    return fabsf(error) < CLOSE_ENOUGH ? 0 : error;
}

static float notched(float push)
{
    return bot_round(glm_clamp(push, -1, 1), STICK_NOTCHES);
}

void bot_look_act(bot *self, const vt_view *view)
{
    static const look_style styles[] = {LOOK_NOT,   LOOK_NOT,    LOOK_AHEAD, LOOK_AHEAD,
                                        LOOK_AHEAD, LOOK_AROUND, LOOK_AT};
    bot_look *look = &self->look;
    if (--look->frames_left <= 0) {
        look_style style = styles[bot_pick(self, VT_COUNT_OF(styles))];
        begin(self, style, bot_random(self, -180, 180));
    }
    float yaw = look->style == LOOK_AHEAD ? self->course : look->yaw;
    vt_vec2 error = {unless_close(wrap_degrees(yaw - view->yaw)),
                     unless_close(look->pitch - view->pitch)};

    vt_vec2 stick = {0};
    if (look->style != LOOK_NOT && !look->by_mouse) {
        stick.x = notched(look->style == LOOK_AROUND ? look->pace : error.x / FULL_STICK_ERROR);
        stick.y = notched(error.y / FULL_STICK_ERROR);
    }
    if (stick.x != look->stick.x || stick.y != look->stick.y)
        self->sink.take(self->sink.context, &(command){COMMAND_STICK, .code = SIDE_RIGHT,
                                                       .numbers = {stick.x, stick.y}});
    look->stick = stick;
    if (look->style == LOOK_NOT || !look->by_mouse)
        return;

    float haste = look->style == LOOK_AT ? fabsf(look->pace) : 0;
    vt_vec2 turn = v2_scale(error, glm_lerp(SLOWEST_MOUSE, FASTEST_MOUSE, haste));
    if (look->style == LOOK_AROUND)
        turn.x = look->pace * MOUSE_SWEEP;
    vt_vec2 pixels = {bot_round(turn.x * PIXELS_PER_DEGREE, 1),
                      bot_round(-turn.y * PIXELS_PER_DEGREE, 1)};
    if (pixels.x != 0 || pixels.y != 0)
        self->sink.take(self->sink.context,
                        &(command){COMMAND_MOUSE, .numbers = {pixels.x, pixels.y}});
}
