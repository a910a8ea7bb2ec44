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

static void use_bookmark(game *sim, player_state *player, int use, int number)
{
    command cmd = {COMMAND_BOOKMARK, .code = use};
    char title[VT_NAME_SIZE];
    snprintf(cmd.name, sizeof cmd.name, "%d", number);
    snprintf(title, sizeof title, "Bookmark %d", number);
    if (use == BOOKMARK_SAVE)
        explain(sim, player, title, "This view is saved. Saving a preset keeps it for next time.");
    else if (!vt_bookmark_find(player_settings(player), cmd.name))
        explain(sim, player, title,
                "Nothing is saved here yet. The help lists the keys that save.");
    game_perform(sim, player, cmd);
}

static void recall_next_bookmark(game *sim, player_state *player)
{
    if (!vt_bookmark_name_at(player_settings(player), player->next_bookmark))
        player->next_bookmark = 0;
    const char *name = vt_bookmark_name_at(player_settings(player), player->next_bookmark);
    if (!name) {
        explain(sim, player, "No bookmarks", "Open the list of bookmarks to save this view.");
        return;
    }
    player->next_bookmark++;
    command cmd = command_named(COMMAND_BOOKMARK, name);
    cmd.code = BOOKMARK_RECALL;
    char title[sizeof player->explanation.title];
    snprintf(title, sizeof title, "Bookmark: %s", name);
    explain(sim, player, title, "A bookmark keeps a place, its angles, its zoom and its tracking.");
    game_perform(sim, player, cmd);
}

static void cycle_tracking(game *sim, const player_state *player)
{
    vt_tracking now = vt_topdown_capture(player_topdown(player)).tracking;
    int next = now == VT_TRACKING_AUTO_FRAME ? VT_TRACKING_MANUAL : (int)now + 1;
    game_perform(sim, player, (command){COMMAND_TRACKING, .code = next});
}

static void focus_selection(game *sim, player_state *player)
{
    vt_bounds bounds;
    if (selection_bounds(sim, player, &bounds))
        focus_on_bounds(sim, player, bounds, player->selected_count > 1, VT_AUTO);
    else
        explain(sim, player, "Nothing selected", "Click a unit or drag a box, then focus on it.");
}

static void toggle_soft_lock(game *sim, const player_state *player)
{
    command cmd = command_named(COMMAND_SET, "softlock.enabled");
    const vt_softlock_settings *settings = vt_settings_values(player_settings(player), "softlock");
    cmd.text = settings->enabled ? "off" : "on";
    game_perform(sim, player, cmd);
}

static void respawn(game *sim, const player_state *player)
{
    const char *name = world_name(sim->world, followed_in(sim, player->mode));
    if (name)
        controls_issue(sim, player, command_named(COMMAND_RESPAWN, name));
}

/* Moving ends a tour or a sequence, and takes the controls back from the autopilot. */
static void take_over(game *sim, player_state *player)
{
    modes_end_rail(player);
    if (player->autopilot && player->mode != MODE_TOPDOWN)
        game_perform(sim, player, (command){COMMAND_AUTOPILOT, .on = false});
}

/* The command that the action stands for, if it is as simple as that. */
static bool command_of(const game *sim, const player_state *player, action which, command *cmd)
{
    if (is_between(which, ACTION_CONTROL_1, ACTION_CONTROL_9))
        *cmd = game_feature(sim, player->index, which - ACTION_CONTROL_1).next;
    else if (which == ACTION_NEXT_MODE)
        *cmd = (command){COMMAND_MODE, .code = (int)modes_next(sim, player)};
    else if (is_between(which, ACTION_TRACK, ACTION_HEAVIER))
        *cmd = game_weigh_command(sim, player->index, which);
    else if (which == ACTION_TOGGLE_AIM)
        *cmd = (command){COMMAND_AIM, .on = !player->aim_latched};
    else if (which == ACTION_MUTE)
        *cmd = (command){COMMAND_MUTE, .on = !sim->now.muted};
    else if (which == ACTION_SHARE)
        *cmd = (command){COMMAND_SHARE};
    else if (which == ACTION_GO_TO_SHARED)
        *cmd = (command){COMMAND_GOTO};
    else if (which == ACTION_SHOULDER)
        *cmd = (command){COMMAND_SHOULDER};
    else if (which == ACTION_LOCK_LEFT || which == ACTION_LOCK_RIGHT)
        *cmd = (command){COMMAND_LOCK, .code = which == ACTION_LOCK_LEFT ? LOCK_LEFT : LOCK_RIGHT};
    else if (which == ACTION_LOCK_HOLD)
        *cmd = (command){COMMAND_LOCK, .code = vt_pipeline_lock(player->own.pipeline)->state.held
                                                   ? LOCK_RELEASE
                                                   : LOCK_HOLD};
    else if (which == ACTION_RECENTRE)
        *cmd = (command){COMMAND_SNAP};
    else
        return false;
    return true;
}

static void fire(game *sim, player_state *player, action which, int input)
{
    command cmd;
    if (command_of(sim, player, which, &cmd))
        game_perform(sim, player, cmd);
    else if (is_between(which, ACTION_RECALL_1, ACTION_RECALL_4))
        use_bookmark(sim, player, BOOKMARK_RECALL, (int)which - ACTION_RECALL_1 + 1);
    else if (is_between(which, ACTION_SAVE_1, ACTION_SAVE_4))
        use_bookmark(sim, player, BOOKMARK_SAVE, (int)which - ACTION_SAVE_1 + 1);
    else if (which == ACTION_NEXT_BOOKMARK)
        recall_next_bookmark(sim, player);
    else if (which == ACTION_SELECT || which == ACTION_ORDER)
        gestures_press(sim, player, which, input);
    else if (which == ACTION_CYCLE_TRACKING)
        cycle_tracking(sim, player);
    else if (which == ACTION_FOCUS)
        focus_selection(sim, player);
    else if (which == ACTION_SOFT_LOCK)
        toggle_soft_lock(sim, player);
    else if (which == ACTION_RESPAWN)
        respawn(sim, player);
    else if (which == ACTION_FORWARD || which == ACTION_RIGHT)
        take_over(sim, player);
}

static bool is_held_action(action which)
{
    return is_between(which, ACTION_FORWARD, ACTION_ZOOM_RATE) ||
           is_between(which, ACTION_LOOK_X, ACTION_AIM) || which == ACTION_ORBIT ||
           which == ACTION_PAN || which == ACTION_ADD_TO_SELECTION;
}

bool actions_fire_once(const player_state *player, int input)
{
    action_values fired = bindings_fire(&player->own.settings->bindings, player->contexts,
                                        &player->devices, (input_change){input, 1});
    for (action which = 0; which < ACTION_COUNT; which++)
        if (fired.of[which] != 0 && !is_held_action(which))
            return true;
    return false;
}

/* A button that drags the map is no modifier: it must not turn the view as well. */
static action_values fired_by(const player_state *player, input_change change)
{
    devices held = player->devices;
    held.levels[gestures_drag_input(player)] = 0;
    return bindings_fire(&player->own.settings->bindings, player->contexts, &held, change);
}

static void orbit(player_state *player, input_change change)
{
    const vt_topdown_settings *settings = player_topdown_settings(player);
    if (change.input == INPUT_MOUSE_X)
        player->impulses.look.x += change.amount * settings->yaw_sensitivity;
    if (change.input == INPUT_MOUSE_Y)
        player->impulses.look.y += change.amount * settings->pitch_sensitivity;
}

static void take_change(game *sim, player_state *player, input_change change)
{
    action_values fired = fired_by(player, change);
    if (player->levels.of[ACTION_ORBIT] > 0)
        orbit(player, change);
    bool is_motion = input_is_motion(change.input);
    for (action which = 0; which < ACTION_COUNT; which++) {
        player->impulses.actions.of[which] += fired.of[which];
        player->impulses.motion.of[which] += is_motion ? fired.of[which] : 0;
    }
    for (action which = 0; which < ACTION_COUNT; which++)
        if (fired.of[which] > 0 || (fired.of[which] < 0 && is_held_action(which)))
            fire(sim, player, which, change.input);
}

/* A pointer in another player's viewport, or a freed one behind the car or hero, moves nothing. */
static bool is_ignored(const game *sim, const player_state *player, const command *cmd)
{
    vt_viewport area = viewport_of(sim, player);
    const devices *held = &player->devices;
    if (cmd->kind == COMMAND_POINTER && player->mode != MODE_TOPDOWN)
        return held->cursor_free;
    return (cmd->kind == COMMAND_POINTER || cmd->kind == COMMAND_WHEEL) && held->pointer_inside &&
           sim->now.player_count > 1 &&
           (held->pointer.x < area.x || held->pointer.x >= area.x + area.width);
}

/* A finger moves to where it lifts before it lets go. */
static void finish_stroke(const game *sim, player_state *player, command lift)
{
    lift.code = TOUCH_MOVE;
    devices_apply(&player->devices, &lift);
    camera_nudge(sim, player);
}

void actions_take(game *sim, player_state *player, const command *cmd)
{
    if (cmd->kind == COMMAND_TOUCH)
        gestures_touch(sim, player, cmd);
    if (cmd->kind == COMMAND_TOUCH && cmd->code == TOUCH_UP)
        finish_stroke(sim, player, *cmd);
    input_changes changes = devices_apply(&player->devices, cmd);
    if (!input_is_motion(changes.items[0].input)) /* which changes nothing that is held */
        modes_refresh_bindings(sim, player);
    for (size_t i = 0; i < VT_COUNT_OF(changes.items); i++)
        if (changes.items[i].amount != 0 && !is_ignored(sim, player, cmd))
            take_change(sim, player, changes.items[i]);
    gestures_follow(sim, player);
}

void actions_release(game *sim, player_state *player)
{
    devices_release(&player->devices);
    player->gesture.active = false;
    modes_refresh_bindings(sim, player);
}
