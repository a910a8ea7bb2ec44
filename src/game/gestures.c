#include "game/gestures.h"

#include "game/selection.h"
#include "math/vector.h"

#define CLICK_SLOP 5.0f /* pixels that a click may wander */
#define TAP_SLOP 12.0f

int gestures_drag_input(const player *who)
{
    if (who->mode != MODE_TOPDOWN)
        return INPUT_NONE;
    const vt_topdown_settings *settings = player_topdown_settings(who);
    return settings->drag_pan ? INPUT_MOUSE_BUTTON + (int)settings->drag_button : INPUT_NONE;
}

static bool is_adding(const player *who)
{
    return who->levels.of[ACTION_ADD_TO_SELECTION] > 0;
}

static void click(game *self, const player *who, action which, vt_vec2 position)
{
    if (which == ACTION_SELECT)
        selection_click(self, who, position, is_adding(who));
    else
        selection_send(self, who, position);
}

void gestures_press(game *self, player *who, action which, int input)
{
    const devices *held = &who->devices;
    vt_viewport area = viewport_of(self, who);
    bool drags_map = input == gestures_drag_input(who);
    if (input_is_pad(input)) {
        click(self, who, which, (vt_vec2){area.x + area.width / 2, area.y + area.height / 2});
        return;
    }
    if (!held->pointer_inside || held->pointer_over_hud || !viewport_holds(area, held->pointer))
        return;
    if (which == ACTION_ORDER && !drags_map)
        click(self, who, which, held->pointer);
    else
        who->gesture = (gesture){true, which, drags_map, .start = held->pointer};
}

void gestures_follow(game *self, player *who)
{
    gesture *press = &who->gesture;
    if (!press->active)
        return;
    press->dragged |= v2_distance(press->start, who->devices.pointer) > CLICK_SLOP;
    if (who->levels.of[press->which] > 0)
        return;
    press->active = false;
    if (!press->dragged)
        click(self, who, press->which, press->start);
    else if (!press->drags_map)
        selection_box(self, who, press->start, who->devices.pointer, is_adding(who));
}

/* Behind the car or the hero, a finger in the viewport's right half looks. */
static void look_by_finger(const game *self, player *who, const finger *moved, vt_vec2 position)
{
    vt_viewport right = viewport_of(self, who);
    right.width /= 2;
    right.x += right.width;
    if (!viewport_holds(right, moved->start))
        return;
    who->impulses.actions.of[ACTION_LOOK_X] += position.x - moved->position.x;
    who->impulses.actions.of[ACTION_LOOK_Y] -= position.y - moved->position.y;
}

void gestures_touch(game *self, player *who, const command *cmd)
{
    const finger *known = devices_finger(&who->devices, (int)cmd->numbers[0]);
    vt_vec2 position = {cmd->numbers[1], cmd->numbers[2]};
    if (!known) {
        who->tap_spoiled = who->devices.finger_count > 0;
        return;
    }
    who->tap_spoiled |= v2_distance(known->start, position) > TAP_SLOP;
    if (who->mode != MODE_TOPDOWN)
        look_by_finger(self, who, known, position);
    else if (cmd->code == TOUCH_UP && !who->tap_spoiled &&
             viewport_holds(viewport_of(self, who), position))
        selection_tap(self, who, position);
}
