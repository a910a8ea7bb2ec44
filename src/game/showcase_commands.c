#include "game/showcase_commands.h"

#include "game/controls.h"
#include "game/explain.h"
#include "game/modes.h"

static const map_sign *find_sign(const map *level, const char *name, vt_error *error)
{
    vt_suggestion suggestion = {.wrong = name};
    for (size_t i = 0; i < level->sign_count; i++) {
        if (vt_text_is(level->signs[i].name, name))
            return &level->signs[i];
        vt_suggestion_offer(&suggestion, level->signs[i].name);
    }
    vt_error_set(error, "the map has no sign called '%s'", name);
    vt_suggestion_append(&suggestion, error);
    return NULL;
}

static void travel_to_sign(player *who, const map_sign *sign)
{
    vt_view_state state = vt_topdown_capture(player_topdown(who));
    state.pivot = (vt_vec3){sign->go_to.x, sign->go_to.y, 0};
    state.yaw = sign->yaw;
    state.pitch = sign->pitch;
    state.ortho_width *= sign->zoom / state.zoom;
    state.zoom = sign->zoom;
    state.tracking = VT_TRACKING_MANUAL;
    vt_topdown_travel(player_topdown(who), &state, VT_AUTO);
}

static void bring_body_to_sign(game *self, player *who, const map_sign *sign)
{
    command cmd =
        command_named(COMMAND_RESPAWN, world_name(self->world, followed_in(self, who->mode)));
    const float place[] = {sign->go_to.x, sign->go_to.y, sign->go_to.z, sign->yaw};
    for (; cmd.count < VT_COUNT_OF(place); cmd.count++)
        cmd.numbers[cmd.count] = place[cmd.count];
    who->autopilot = false;
    who->impulses.cut = true;
    controls_issue(self, who, cmd);
}

static play_mode mode_of(const map_sign *sign)
{
    static const play_mode modes[] = {
        [SIGN_TOPDOWN] = MODE_TOPDOWN, [SIGN_CHASE] = MODE_CHASE, [SIGN_HERO] = MODE_HERO};
    return modes[sign->mode];
}

bool showcase_check_sign(const game *self, const char *name, vt_error *error)
{
    const map_sign *sign = find_sign(world_map(self->world), name, error);
    return sign && modes_check_play(self, mode_of(sign), error);
}

static void visit_sign(game *self, player *who, const char *name)
{
    const map_sign *sign = find_sign(world_map(self->world), name, NULL);
    if (!sign)
        return;
    modes_play(self, who, mode_of(sign));
    if (sign->set_key[0]) {
        command change = command_named(COMMAND_SET, sign->set_key);
        change.text = sign->set_value;
        game_perform(self, who, change);
    }
    if (who->mode == MODE_TOPDOWN)
        travel_to_sign(who, sign);
    else if (followed_in(self, who->mode) != VT_NO_ID)
        bring_body_to_sign(self, who, sign);
    explain(self, who, sign->label, sign->explanation);
}

command shared_focus_command(const vt_focus *focus)
{
    return (command){COMMAND_SHARED, .code = (int)focus->tracking, .count = 6,
                     .numbers = {focus->location.x, focus->location.y, focus->location.z,
                                 focus->has_zoom ? focus->zoom : 0,
                                 focus->has_ortho_width ? focus->ortho_width : 0,
                                 (float)focus->subject}};
}

static vt_focus shared_focus_of(const command *cmd)
{
    const float *numbers = cmd->numbers;
    vt_focus focus = vt_focus_defaults();
    focus.tracking = (vt_tracking)cmd->code;
    focus.location = (vt_vec3){numbers[0], numbers[1], numbers[2]};
    focus.zoom = numbers[3];
    focus.has_zoom = focus.zoom > 0;
    focus.ortho_width = numbers[4];
    focus.has_ortho_width = focus.ortho_width > 0;
    focus.subject = (vt_id)command_number_or(cmd, 5, 0);
    return focus;
}

static void receive_focus(game *self, vt_focus focus)
{
    self->now.sharing.latest = focus;
    self->now.sharing.has_latest = true;
    self->now.sharing.latest_age = 0;
    for (int i = 0; i < self->now.player_count; i++)
        player_add_event(&self->players[i], &(vt_event){VT_EVENT_FOCUS_CHANGED, focus.subject});
}

/* With nobody connected there is no server to answer, so the focus is the latest at once. */
static void share_focus(game *self, const player *who)
{
    vt_id subject = who->selected_count == 1 ? who->own.selected[0] : VT_NO_ID;
    sharing *board = &self->now.sharing;
    board->request = vt_focus_capture(player_topdown(who), subject);
    board->request_count++;
    if (!board->company)
        receive_focus(self, board->request);
}

static void go_to_shared_focus(game *self, player *who)
{
    vt_scene scene = world_scene(self->world);
    if (self->now.sharing.has_latest)
        vt_focus_apply(&self->now.sharing.latest, player_topdown(who), &scene, VT_AUTO);
    else
        explain(self, who, "Nothing shared yet",
                "When someone shares their focus, go there from here.");
}

static void set_company(game *self, bool company)
{
    self->now.sharing.company = company;
    for (int i = 0; i < self->now.player_count; i++)
        modes_refresh_bindings(self, &self->players[i]);
}

void showcase_command(game *self, player *who, const command *cmd)
{
    switch (cmd->kind) {
    case COMMAND_SIGN:
        visit_sign(self, who, cmd->name);
        break;
    case COMMAND_AUTOPILOT:
        who->autopilot = cmd->on;
        break;
    case COMMAND_AIM:
        who->aim_latched = cmd->on;
        break;
    case COMMAND_MUTE:
        self->now.muted = cmd->on;
        break;
    case COMMAND_SHARE:
        share_focus(self, who);
        break;
    case COMMAND_SHARED:
        receive_focus(self, shared_focus_of(cmd));
        break;
    case COMMAND_GOTO:
        go_to_shared_focus(self, who);
        break;
    default:
        set_company(self, cmd->on);
        break;
    }
}
