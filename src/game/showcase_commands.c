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

static void travel_to_sign(player_state *player, const map_sign *sign)
{
    vt_view_state state = vt_topdown_capture(player_topdown(player));
    state.pivot = (vt_vec3){sign->go_to.x, sign->go_to.y, 0};
    state.yaw = sign->yaw;
    state.pitch = sign->pitch;
    state.ortho_width *= sign->zoom / state.zoom;
    state.zoom = sign->zoom;
    state.tracking = (vt_tracking)sign->tracking;
    vt_topdown_travel(player_topdown(player), &state, VT_AUTO);
}

static void bring_body_to_sign(game *sim, player_state *player, const map_sign *sign)
{
    command cmd =
        command_named(COMMAND_RESPAWN, world_name(sim->world, followed_in(sim, player->mode)));
    const float place[] = {sign->go_to.x, sign->go_to.y, sign->go_to.z, sign->yaw};
    for (; cmd.count < VT_COUNT_OF(place); cmd.count++)
        cmd.numbers[cmd.count] = place[cmd.count];
    player->autopilot = false;
    player->impulses.cut = true;
    controls_issue(sim, player, cmd);
}

static play_mode mode_of(const map_sign *sign)
{
    static const play_mode modes[] = {
        [SIGN_TOPDOWN] = MODE_TOPDOWN, [SIGN_CHASE] = MODE_CHASE, [SIGN_HERO] = MODE_HERO};
    return modes[sign->mode];
}

bool showcase_check_sign(const game *sim, const char *name, vt_error *error)
{
    const map_sign *sign = find_sign(world_map(sim->world), name, error);
    return sign && modes_check_play(sim, mode_of(sign), error);
}

static void visit_sign(game *sim, player_state *player, const char *name)
{
    const map_sign *sign = find_sign(world_map(sim->world), name, NULL);
    if (!sign)
        return;
    modes_play(sim, player, mode_of(sign));
    if (sign->camera[0] && player->mode == MODE_TOPDOWN)
        game_perform(sim, player, command_named(COMMAND_CAMERA, sign->camera));
    if (sign->set_key[0]) {
        command change = command_named(COMMAND_SET, sign->set_key);
        change.text = sign->set_value;
        game_perform(sim, player, change);
    }
    if (player->mode == MODE_TOPDOWN)
        travel_to_sign(player, sign);
    else if (followed_in(sim, player->mode) != VT_NO_ID)
        bring_body_to_sign(sim, player, sign);
    explain_at_length(sim, player, sign->label, sign->explanation);
}

static void weigh_selection(game *sim, player_state *player, float weight)
{
    for (size_t i = 0; i < player->selected_count; i++) {
        command cmd = command_named(COMMAND_TRACK, world_name(sim->world, player->own.selected[i]));
        cmd.numbers[0] = weight;
        controls_issue(sim, player, cmd);
    }
    explain_weight(sim, player, weight);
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

static void receive_focus(game *sim, vt_focus focus)
{
    sim->now.sharing.latest = focus;
    sim->now.sharing.has_latest = true;
    sim->now.sharing.latest_age = 0;
    for (int i = 0; i < sim->now.player_count; i++)
        player_add_event(&sim->players[i], &(vt_event){VT_EVENT_FOCUS_CHANGED, focus.subject});
}

/* With nobody connected there is no server to answer, so the focus is the latest at once. */
static void share_focus(game *sim, const player_state *player)
{
    vt_id subject = player->selected_count == 1 ? player->own.selected[0] : VT_NO_ID;
    sharing *shared = &sim->now.sharing;
    shared->request = vt_focus_capture(player_topdown(player), subject);
    shared->request_count++;
    if (!shared->company)
        receive_focus(sim, shared->request);
}

static void go_to_shared_focus(game *sim, player_state *player)
{
    vt_scene scene = world_scene(sim->world);
    if (sim->now.sharing.has_latest)
        vt_focus_apply(&sim->now.sharing.latest, player_topdown(player), &scene, VT_AUTO);
    else
        explain(sim, player, "Nothing shared yet",
                "When someone shares their focus, go there from here.");
}

static void set_company(game *sim, bool company)
{
    sim->now.sharing.company = company;
    for (int i = 0; i < sim->now.player_count; i++)
        modes_refresh_bindings(sim, &sim->players[i]);
}

void showcase_command(game *sim, player_state *player, const command *cmd)
{
    switch (cmd->kind) {
    case COMMAND_SIGN:
        visit_sign(sim, player, cmd->name);
        break;
    case COMMAND_SAY:
        explain_at_length(sim, player, cmd->name, cmd->text);
        break;
    case COMMAND_AUTOPILOT:
        player->autopilot = cmd->on;
        break;
    case COMMAND_AIM:
        player->aim_latched = cmd->on;
        break;
    case COMMAND_WEIGH:
        weigh_selection(sim, player, cmd->numbers[0]);
        break;
    case COMMAND_MUTE:
        sim->now.muted = cmd->on;
        break;
    case COMMAND_SHARE:
        share_focus(sim, player);
        break;
    case COMMAND_SHARED:
        receive_focus(sim, shared_focus_of(cmd));
        break;
    case COMMAND_GOTO:
        go_to_shared_focus(sim, player);
        break;
    default:
        set_company(sim, cmd->on);
        break;
    }
}
