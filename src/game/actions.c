#include "game/actions.h"

#include "game/camera_commands.h"
#include "game/camera_frame.h"
#include "game/controls.h"
#include "game/explain.h"
#include "game/feature.h"
#include "game/gestures.h"
#include "game/modes.h"
#include "game/selection.h"

#include <stdio.h>

static bool is_between(action which, action first, action last)
{
    return which >= first && which <= last;
}

static void use_bookmark(game *self, player *who, int use, int number)
{
    command cmd = {COMMAND_BOOKMARK, .code = use};
    char title[VT_NAME_SIZE];
    snprintf(cmd.name, sizeof cmd.name, "%d", number);
    snprintf(title, sizeof title, "Bookmark %d", number);
    if (use == BOOKMARK_SAVE)
        explain(self, who, title, "This view is saved. Saving a preset keeps it for next time.");
    else if (!vt_bookmark_find(player_settings(who), cmd.name))
        explain(self, who, title, "Nothing is saved here yet. The help lists the keys that save.");
    game_perform(self, who, cmd);
}

static void cycle_tracking(game *self, const player *who)
{
    vt_tracking now = vt_topdown_capture(player_topdown(who)).tracking;
    int next = now == VT_TRACKING_AUTO_FRAME ? VT_TRACKING_MANUAL : (int)now + 1;
    game_perform(self, who, (command){COMMAND_TRACKING, .code = next});
}

static void focus_selection(game *self, player *who)
{
    vt_bounds bounds;
    if (selection_bounds(self, who, &bounds))
        focus_on_bounds(self, who, bounds, who->selected_count > 1, VT_AUTO);
    else
        explain(self, who, "Nothing selected", "Click a unit or drag a box, then focus on it.");
}

static void toggle_soft_lock(game *self, const player *who)
{
    command cmd = command_named(COMMAND_SET, "softlock.enabled");
    const vt_softlock_settings *settings = vt_settings_values(player_settings(who), "softlock");
    cmd.text = settings->enabled ? "off" : "on";
    game_perform(self, who, cmd);
}

static void respawn(game *self, const player *who)
{
    const char *name = world_name(self->world, followed_in(self, who->mode));
    if (name)
        controls_issue(self, who, command_named(COMMAND_RESPAWN, name));
}

/* Moving ends a tour, and takes the controls back from the autopilot. */
static void take_over(game *self, player *who)
{
    modes_end_rail(who);
    if (who->autopilot && who->mode != MODE_TOPDOWN)
        game_perform(self, who, (command){COMMAND_AUTOPILOT, .on = false});
}

/* The command that the action stands for, if it is as simple as that. */
static bool command_of(const game *self, const player *who, action which, command *cmd)
{
    if (is_between(which, ACTION_CONTROL_1, ACTION_CONTROL_7))
        *cmd = game_feature(self, who->index, which - ACTION_CONTROL_1).next;
    else if (which == ACTION_NEXT_MODE)
        *cmd = (command){COMMAND_MODE, .code = (int)modes_next(self, who)};
    else if (which == ACTION_TOGGLE_AIM)
        *cmd = (command){COMMAND_AIM, .on = !who->aim_latched};
    else if (which == ACTION_MUTE)
        *cmd = (command){COMMAND_MUTE, .on = !self->now.muted};
    else if (which == ACTION_SHARE)
        *cmd = (command){COMMAND_SHARE};
    else if (which == ACTION_GO_TO_SHARED)
        *cmd = (command){COMMAND_GOTO};
    else if (which == ACTION_SHOULDER)
        *cmd = (command){COMMAND_SHOULDER};
    else if (which == ACTION_RECENTRE)
        *cmd = (command){COMMAND_SNAP};
    else
        return false;
    return true;
}

static void fire(game *self, player *who, action which, int input)
{
    command cmd;
    if (command_of(self, who, which, &cmd))
        game_perform(self, who, cmd);
    else if (is_between(which, ACTION_RECALL_1, ACTION_RECALL_4))
        use_bookmark(self, who, BOOKMARK_RECALL, (int)which - ACTION_RECALL_1 + 1);
    else if (is_between(which, ACTION_SAVE_1, ACTION_SAVE_4))
        use_bookmark(self, who, BOOKMARK_SAVE, (int)which - ACTION_SAVE_1 + 1);
    else if (which == ACTION_SELECT || which == ACTION_ORDER)
        gestures_press(self, who, which, input);
    else if (which == ACTION_CYCLE_TRACKING)
        cycle_tracking(self, who);
    else if (which == ACTION_FOCUS)
        focus_selection(self, who);
    else if (which == ACTION_SOFT_LOCK)
        toggle_soft_lock(self, who);
    else if (which == ACTION_RESPAWN)
        respawn(self, who);
    else if (which == ACTION_FORWARD || which == ACTION_RIGHT)
        take_over(self, who);
}

static bool is_held_action(action which)
{
    return is_between(which, ACTION_FORWARD, ACTION_ZOOM_RATE) ||
           is_between(which, ACTION_LOOK_X, ACTION_AIM) || which == ACTION_ORBIT ||
           which == ACTION_PAN || which == ACTION_ADD_TO_SELECTION;
}

bool actions_fire_once(const player *who, int input)
{
    action_values fired = bindings_fire(&who->own.settings->bindings, who->contexts, &who->devices,
                                        (input_change){input, 1});
    for (action which = 0; which < ACTION_COUNT; which++)
        if (fired.of[which] != 0 && !is_held_action(which))
            return true;
    return false;
}

/* A button that drags the map is no modifier: it must not turn the view as well. */
static action_values fired_by(const player *who, input_change change)
{
    devices held = who->devices;
    held.levels[gestures_drag_input(who)] = 0;
    return bindings_fire(&who->own.settings->bindings, who->contexts, &held, change);
}

static void orbit(player *who, input_change change)
{
    const vt_topdown_settings *settings = player_topdown_settings(who);
    if (change.input == INPUT_MOUSE_X)
        who->impulses.look.x += change.amount * settings->yaw_sensitivity;
    if (change.input == INPUT_MOUSE_Y)
        who->impulses.look.y += change.amount * settings->pitch_sensitivity;
}

static void take_change(game *self, player *who, input_change change)
{
    action_values fired = fired_by(who, change);
    if (who->levels.of[ACTION_ORBIT] > 0)
        orbit(who, change);
    bool is_motion = input_is_motion(change.input);
    for (action which = 0; which < ACTION_COUNT; which++) {
        who->impulses.actions.of[which] += fired.of[which];
        who->impulses.motion.of[which] += is_motion ? fired.of[which] : 0;
    }
    for (action which = 0; which < ACTION_COUNT; which++)
        if (fired.of[which] > 0 || (fired.of[which] < 0 && is_held_action(which)))
            fire(self, who, which, change.input);
}

/* A pointer in another player's viewport, or a freed one behind the car or hero, moves nothing. */
static bool is_ignored(const game *self, const player *who, const command *cmd)
{
    vt_viewport area = viewport_of(self, who);
    const devices *held = &who->devices;
    if (cmd->kind == COMMAND_POINTER && who->mode != MODE_TOPDOWN)
        return held->cursor_free;
    return (cmd->kind == COMMAND_POINTER || cmd->kind == COMMAND_WHEEL) && held->pointer_inside &&
           self->now.player_count > 1 &&
           (held->pointer.x < area.x || held->pointer.x >= area.x + area.width);
}

/* A finger moves to where it lifts before it lets go. */
static void finish_stroke(const game *self, player *who, command lift)
{
    lift.code = TOUCH_MOVE;
    devices_apply(&who->devices, &lift);
    camera_nudge(self, who);
}

void actions_take(game *self, player *who, const command *cmd)
{
    if (cmd->kind == COMMAND_TOUCH)
        gestures_touch(self, who, cmd);
    if (cmd->kind == COMMAND_TOUCH && cmd->code == TOUCH_UP)
        finish_stroke(self, who, *cmd);
    input_changes changes = devices_apply(&who->devices, cmd);
    if (!input_is_motion(changes.items[0].input)) /* which changes nothing that is held */
        modes_refresh_bindings(self, who);
    for (size_t i = 0; i < VT_COUNT_OF(changes.items); i++)
        if (changes.items[i].amount != 0 && !is_ignored(self, who, cmd))
            take_change(self, who, changes.items[i]);
    gestures_follow(self, who);
}

void actions_release(game *self, player *who)
{
    devices_release(&who->devices);
    who->gesture.active = false;
    modes_refresh_bindings(self, who);
}
