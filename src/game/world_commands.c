#include "game/world_commands.h"

#include "game/camera_frame.h"
#include "game/controls.h"
#include "game/selection.h"

#include <math.h>
#include <string.h>

static vt_vec3 vector_at(const command *cmd, size_t index)
{
    return (vt_vec3){cmd->numbers[index], cmd->numbers[index + 1], cmd->numbers[index + 2]};
}

static bool remove_thing(game *sim, vt_id id, vt_error *error)
{
    for (int i = 0; i < sim->now.player_count; i++)
        camera_forget(sim, &sim->players[i], id);
    if (!world_remove(sim->world, id, error))
        return false;
    for (int i = 0; i < sim->now.player_count; i++)
        selection_remove(&sim->players[i], id);
    controls_forget(sim, id);
    return true;
}

static bool change_thing(game *sim, vt_id id, const command *cmd, vt_error *error)
{
    switch (cmd->kind) {
    case COMMAND_PLACE:
        return world_place(sim->world, id, vector_at(cmd, 0), cmd->numbers[3], error);
    case COMMAND_GLIDE:
        return world_glide(sim->world, id, vector_at(cmd, 0), command_number_or(cmd, 3, 0), error);
    case COMMAND_RELEASE:
        return world_release(sim->world, id, error);
    case COMMAND_TRACK:
        return world_track(sim->world, id, cmd->numbers[0], error);
    case COMMAND_PRIORITY:
        return world_prioritise(sim->world, id, cmd->numbers[0], error);
    default:
        return remove_thing(sim, id, error);
    }
}

static bool edit_world(game *sim, const command *cmd, vt_error *error)
{
    vt_vec2 place = {cmd->numbers[0], cmd->numbers[1]};
    unsigned channels = cmd->code ? (unsigned)cmd->code : DEFAULT_CHANNELS;
    switch (cmd->kind) {
    case COMMAND_SPAWN:
        return world_spawn(sim->world, (body_kind)cmd->code, cmd->name, place, error) != VT_NO_ID;
    case COMMAND_CROWD:
        return world_crowd(sim->world, (size_t)cmd->numbers[0], error);
    case COMMAND_BOX:
        return world_box(sim->world, cmd->name, vector_at(cmd, 0), vector_at(cmd, 3), channels,
                         error) != VT_NO_ID;
    default: {
        vt_id id = world_require(sim->world, cmd->name, error);
        return id != VT_NO_ID && change_thing(sim, id, cmd, error);
    }
    }
}

bool world_edit_command(game *sim, const command *cmd, vt_error *error)
{
    sim->subjects.stale = true;
    return edit_world(sim, cmd, error);
}

static const body *require_body(const game *sim, const char *name, vt_error *error)
{
    vt_id id = world_require(sim->world, name, error);
    const body *figure = world_body(sim->world, id);
    if (id != VT_NO_ID && !figure)
        vt_error_set(error, "'%s' is a solid, not a body", name);
    return figure;
}

static bool is_kind(const body *figure, body_kind kind, vt_error *error)
{
    return figure->kind == kind || vt_fail(error, "'%s' is a %s, not a %s", figure->name,
                                           body_kind_names[figure->kind], body_kind_names[kind]);
}

static bool drive(game *sim, const body *car, const command *cmd, vt_error *error)
{
    if (!is_kind(car, BODY_CAR, error))
        return false;
    if (car->id == sim->subjects.car)
        sim->now.drive = *cmd;
    world_drive(sim->world, car->id, (car_controls){cmd->numbers[0], cmd->numbers[1], cmd->on});
    return true;
}

static bool steer(game *sim, const body *hero, const command *cmd, vt_error *error)
{
    if (!is_kind(hero, BODY_HERO, error))
        return false;
    if (hero->id == sim->subjects.hero)
        sim->now.steer = *cmd;
    world_steer(sim->world, hero->id,
                (hero_controls){.move = {cmd->numbers[0], cmd->numbers[1]},
                                .facing = cmd->numbers[2],
                                .sprint = cmd->code & POSTURE_SPRINT,
                                .crouch = cmd->code & POSTURE_CROUCH,
                                .jump = cmd->code & POSTURE_JUMP,
                                .aim = cmd->code & POSTURE_AIM});
    return true;
}

static void snap_followers(game *sim, vt_id id)
{
    for (int i = 0; i < sim->now.player_count; i++) {
        player_state *player = &sim->players[i];
        if (followed_in(sim, player->mode) == id)
            camera_restart(sim, player);
    }
}

static bool respawn(game *sim, vt_id id, const command *cmd, vt_error *error)
{
    if (cmd->count == 0)
        world_respawn(sim->world, id);
    else if (cmd->count < 4)
        return vt_fail(error, "respawn takes all of X Y Z HEADING, or none of them");
    else if (!world_place(sim->world, id, vector_at(cmd, 0), cmd->numbers[3], error) ||
             !world_release(sim->world, id, error))
        return false;
    sim->subjects.stale = true;
    snap_followers(sim, id);
    return true;
}

static bool adopt_state(game *sim, vt_id id, const command *cmd, vt_error *error)
{
    _Static_assert((int)COMMAND_MAX_NUMBERS <= (int)BODY_STATE_SIZE, "a state holds every number");
    body_state state = {.count = cmd->count};
    memcpy(state.values, cmd->numbers, cmd->count * sizeof *cmd->numbers);
    float drift = 0;
    if (!world_adopt(sim->world, id, &state, &drift, error))
        return false;
    if (sim->now.started)
        sim->now.drift = fmaxf(sim->now.drift, drift);
    else
        controls_mark_stale(sim);
    sim->subjects.stale = true;
    return true;
}

static bool command_unit(game *sim, player_state *player, const body *unit, const command *cmd,
                         vt_error *error)
{
    if (!is_kind(unit, BODY_UNIT, error))
        return false;
    if (cmd->kind == COMMAND_SELECT) {
        sim->now.coming_cues |= CUE_SELECT;
        return selection_add(player, unit->id) || vt_fail(error, "out of memory");
    }
    sim->now.coming_cues |= CUE_ORDER;
    world_order(sim->world, unit->id, (vt_vec2){cmd->numbers[0], cmd->numbers[1]});
    return true;
}

bool world_space_command(game *sim, player_state *player, const command *cmd, vt_error *error)
{
    if (cmd->kind == COMMAND_DESELECT) {
        player->selected_count = 0;
        return true;
    }
    const solid *named = world_solid(sim->world, world_find(sim->world, cmd->name));
    if (cmd->kind == COMMAND_STATE && named && named->moving)
        return adopt_state(sim, named->id, cmd, error);
    const body *figure = require_body(sim, cmd->name, error);
    if (!figure)
        return false;
    switch (cmd->kind) {
    case COMMAND_DRIVE:
        return drive(sim, figure, cmd, error);
    case COMMAND_STEER:
        return steer(sim, figure, cmd, error);
    case COMMAND_RESPAWN:
        return respawn(sim, figure->id, cmd, error);
    case COMMAND_STATE:
        return adopt_state(sim, figure->id, cmd, error);
    default:
        return command_unit(sim, player, figure, cmd, error);
    }
}
