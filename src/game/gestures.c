#include "game/gestures.h"

#include "game/selection.h"
#include "math/vector.h"

#define CLICK_SLOP 5.0f /* pixels that a click may wander */
#define TAP_SLOP 12.0f

int gestures_drag_input(const player_state *player)
{
    if (player->mode != MODE_TOPDOWN)
        return INPUT_NONE;
    const vt_topdown_settings *settings = player_topdown_settings(player);
    return settings->drag_pan ? INPUT_MOUSE_BUTTON + (int)settings->drag_button : INPUT_NONE;
}

static bool is_adding(const player_state *player)
{
    return player->levels.of[ACTION_ADD_TO_SELECTION] > 0;
}

static void click(game *sim, const player_state *player, action which, vt_vec2 position)
{
    if (which == ACTION_SELECT)
        selection_click(sim, player, position, is_adding(player));
    else
        selection_send(sim, player, position);
}

void gestures_press(game *sim, player_state *player, action which, int input)
{
    const devices *held = &player->devices;
    vt_viewport area = viewport_of(sim, player);
    bool drags_map = input == gestures_drag_input(player);
    if (input_is_pad(input)) {
        click(sim, player, which, (vt_vec2){area.x + area.width / 2, area.y + area.height / 2});
        return;
    }
    if (!held->pointer_inside || held->pointer_over_hud || !viewport_holds(area, held->pointer))
        return;
    if (which == ACTION_ORDER && !drags_map)
        click(sim, player, which, held->pointer);
    else
        player->gesture = (gesture){true, which, drags_map, .start = held->pointer};
}

void gestures_follow(game *sim, player_state *player)
{
    gesture *press = &player->gesture;
    if (!press->active)
        return;
    press->dragged |= v2_distance(press->start, player->devices.pointer) > CLICK_SLOP;
    if (player->levels.of[press->which] > 0)
        return;
    press->active = false;
    if (!press->dragged)
        click(sim, player, press->which, press->start);
    else if (!press->drags_map)
        selection_box(sim, player, press->start, player->devices.pointer, is_adding(player));
}

/* Behind the car or the hero, a finger in the viewport's right half looks. */
static void look_by_finger(const game *sim, player_state *player, const finger *moved,
                           vt_vec2 position)
{
    vt_viewport right = viewport_of(sim, player);
    right.width /= 2;
    right.x += right.width;
    if (!viewport_holds(right, moved->start))
        return;
    player->impulses.actions.of[ACTION_LOOK_X] += position.x - moved->position.x;
    player->impulses.actions.of[ACTION_LOOK_Y] -= position.y - moved->position.y;
}

void gestures_touch(game *sim, player_state *player, const command *cmd)
{
    const finger *known = devices_finger(&player->devices, (int)cmd->numbers[0]);
    vt_vec2 position = {cmd->numbers[1], cmd->numbers[2]};
    if (!known) {
        player->tap_cancelled = player->devices.finger_count > 0;
        return;
    }
    player->tap_cancelled |= v2_distance(known->start, position) > TAP_SLOP;
    if (player->mode != MODE_TOPDOWN)
        look_by_finger(sim, player, known, position);
    else if (cmd->code == TOUCH_UP && !player->tap_cancelled &&
             viewport_holds(viewport_of(sim, player), position))
        selection_tap(sim, player, position);
}
