#include "game/camera_commands.h"

#include "game/explain.h"
#include "game/film.h"
#include "game/modes.h"
#include "game/rules.h"

static bool succeeded(vt_status status, const char *what, vt_error *error)
{
    return status == VT_OK || vt_fail(error, "%s: %s", what, vt_status_text(status));
}

/* X Y YAW PITCH ZOOM, over the view as it is. */
static vt_view_state view_from(const player *who, const float *numbers)
{
    vt_view_state state = vt_topdown_capture(player_topdown(who));
    state.pivot.x = numbers[0];
    state.pivot.y = numbers[1];
    state.yaw = numbers[2];
    state.pitch = numbers[3];
    *(state.projection == VT_ORTHOGRAPHIC ? &state.ortho_width : &state.zoom) = numbers[4];
    return state;
}

static bool apply_view(player *who, const command *order, vt_error *error)
{
    vt_view_state state = view_from(who, order->numbers);
    state.pivot.z = command_number_or(order, 5, state.pivot.z);
    if (who->mode == MODE_TOPDOWN)
        who->impulses = (impulses){.cut = true};
    return succeeded(vt_topdown_apply(player_topdown(who), &state, true), "view", error);
}

static bool travel(player *who, const command *order, vt_error *error)
{
    vt_view_state state = view_from(who, order->numbers);
    return succeeded(vt_topdown_travel(player_topdown(who), &state, order->numbers[5]), "travel",
                     error);
}

void focus_on_bounds(game *self, player *who, vt_bounds bounds, bool fit, float seconds)
{
    vt_scene scene = world_scene(self->world);
    vt_topdown_set_viewport(player_topdown(who), viewport_of(self, who));
    vt_topdown_focus_bounds(player_topdown(who), bounds, fit, &scene, seconds);
}

static bool focus_on_name(game *self, player *who, const command *order, vt_error *error)
{
    vt_scene scene = world_scene(self->world);
    vt_id id = world_require(self->world, order->name, error);
    vt_bounds bounds;
    if (id == VT_NO_ID || !scene.bounds(scene.context, id, &bounds))
        return false;
    focus_on_bounds(self, who, bounds, order->on, command_number_or(order, 0, VT_AUTO));
    return true;
}

static bool refuse_bookmark(const player *who, const char *name, vt_error *error)
{
    vt_suggestion suggestion = {.wrong = name};
    for (size_t i = 0; vt_bookmark_name_at(player_settings(who), i); i++)
        vt_suggestion_offer(&suggestion, vt_bookmark_name_at(player_settings(who), i));
    vt_error_set(error, "there is no bookmark called '%s'", name);
    vt_suggestion_append(&suggestion, error);
    return false;
}

static bool use_bookmark(game *self, player *who, const command *order, vt_error *error)
{
    if (order->code != BOOKMARK_SAVE && !vt_bookmark_find(player_settings(who), order->name))
        return refuse_bookmark(who, order->name, error);
    if (order->code == BOOKMARK_RECALL)
        return succeeded(vt_topdown_recall(player_topdown(who), player_settings(who), order->name,
                                           command_number_or(order, 0, VT_AUTO)),
                         "bookmark", error);

    vt_settings *settings = player_edit_settings(who);
    if (!settings)
        return vt_fail(error, "out of memory");
    self->now.settings_revision++;
    if (order->code == BOOKMARK_REMOVE)
        return succeeded(vt_bookmark_remove(settings, order->name), "bookmark", error);
    vt_view_state state = vt_topdown_capture(player_topdown(who));
    return vt_bookmark_save(settings, order->name, &state, error) == VT_OK;
}

static bool topdown_command(game *self, player *who, const command *order, vt_error *error)
{
    vt_topdown *camera = player_topdown(who);
    vt_vec2 point = {order->numbers[0], order->numbers[1]};
    switch (order->kind) {
    case COMMAND_VIEW:
        return apply_view(who, order, error);
    case COMMAND_TRAVEL:
        return travel(who, order, error);
    case COMMAND_CANCEL:
        vt_topdown_cancel_travel(camera);
        return true;
    case COMMAND_FOCUS_POINT:
        return succeeded(
            vt_topdown_focus_point(camera, point, command_number_or(order, 2, VT_AUTO)), "focus",
            error);
    case COMMAND_FOCUS:
        return focus_on_name(self, who, order, error);
    case COMMAND_PROJECTION:
        vt_topdown_set_projection(camera, (vt_projection)order->code);
        return true;
    case COMMAND_TRACKING:
        vt_topdown_set_tracking(camera, (vt_tracking)order->code);
        explain_tracking(self, who, (vt_tracking)order->code);
        return true;
    default:
        return use_bookmark(self, who, order, error);
    }
}

static bool choose_rig(const game *self, player *who, const char *name, vt_error *error)
{
    if (!rules_switch_rig(who, name, error))
        return false;
    vt_text_copy(who->base_rig, sizeof who->base_rig, vt_rig_name(who->own.rig));
    rules_choose_rig(self, who);
    return true;
}

static bool push_shift(player *who, const command *order, vt_error *error)
{
    vt_shift_push push = vt_shift_push_defaults();
    push.amount = (vt_vec2){order->numbers[0], order->numbers[1]};
    push.blend_time = order->numbers[2];
    push.mode = (vt_shift_mode)order->code;
    push.slack = command_number_or(order, 3, 0);
    push.duration = command_number_or(order, 4, 0);
    vt_status status = vt_rig_push_shift(who->own.rig, order->name, &push);
    if (status == VT_FULL)
        return vt_fail(error, "at most %d shifts can be pushed at once", VT_MAX_PUSHED_SHIFTS);
    return status == VT_OK ||
           vt_fail(error, "shift push takes a SOURCE under %d bytes, and X and Y from -200 to 200",
                   VT_NAME_SIZE);
}

bool camera_command(game *self, player *who, const command *order, vt_error *error)
{
    const float *numbers = order->numbers;
    switch (order->kind) {
    case COMMAND_LOOK:
        who->impulses.look.x += numbers[0];
        who->impulses.look.y += numbers[1];
        return true;
    case COMMAND_MOVE:
        who->move = (vt_vec2){numbers[0], numbers[1]};
        return true;
    case COMMAND_SNAP:
        film_snap(self, who);
        return true;
    case COMMAND_RIG:
        return choose_rig(self, who, order->name, error);
    case COMMAND_SHOULDER:
        return succeeded(vt_rig_swap_shoulder(who->own.rig), "shoulder", error);
    case COMMAND_DRIVER:
        return succeeded(vt_rig_set_driver(who->own.rig, order->name, numbers[0]), "driver", error);
    case COMMAND_SHIFT_PUSH:
        return push_shift(who, order, error);
    case COMMAND_SHIFT_CLEAR: /* a timed shift may have left already */
        vt_rig_clear_shift(who->own.rig, order->name, numbers[0]);
        return true;
    case COMMAND_RAIL_END:
        modes_end_rail(self, who);
        return true;
    case COMMAND_RAIL:
        return modes_start_rail(self, who, order->name, (int)command_number_or(order, 0, 0) - 1,
                                error);
    default:
        return topdown_command(self, who, order, error);
    }
}
