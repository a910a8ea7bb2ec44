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

static bool remove_thing(game *self, vt_id id, vt_error *error)
{
    for (int i = 0; i < self->now.player_count; i++)
        camera_forget(self, &self->players[i], id);
    if (!world_remove(self->world, id, error))
        return false;
    for (int i = 0; i < self->now.player_count; i++)
        selection_remove(&self->players[i], id);
    controls_forget(self, id);
    return true;
}

static bool change_thing(game *self, vt_id id, const command *cmd, vt_error *error)
{
    switch (cmd->kind) {
    case COMMAND_PLACE:
        return world_place(self->world, id, vector_at(cmd, 0), cmd->numbers[3], error);
    case COMMAND_GLIDE:
        return world_glide(self->world, id, vector_at(cmd, 0), command_number_or(cmd, 3, 0), error);
    case COMMAND_RELEASE:
        return world_release(self->world, id, error);
    case COMMAND_TRACK:
        return world_track(self->world, id, cmd->numbers[0], error);
    case COMMAND_PRIORITY:
        return world_prioritise(self->world, id, cmd->numbers[0], error);
    default:
        return remove_thing(self, id, error);
    }
}

static bool change_stage(game *self, const command *cmd, vt_error *error)
{
    vt_vec2 place = {cmd->numbers[0], cmd->numbers[1]};
    unsigned channels = cmd->code ? (unsigned)cmd->code : DEFAULT_CHANNELS;
    switch (cmd->kind) {
    case COMMAND_SPAWN:
        return world_spawn(self->world, (body_kind)cmd->code, cmd->name, place, error) != VT_NO_ID;
    case COMMAND_CROWD:
        return world_crowd(self->world, (size_t)cmd->numbers[0], error);
    case COMMAND_BOX:
        return world_box(self->world, cmd->name, vector_at(cmd, 0), vector_at(cmd, 3), channels,
                         error) != VT_NO_ID;
    default: {
        vt_id id = world_require(self->world, cmd->name, error);
        return id != VT_NO_ID && change_thing(self, id, cmd, error);
    }
    }
}

bool stage_command(game *self, const command *cmd, vt_error *error)
{
    self->subjects.stale = true;
    return change_stage(self, cmd, error);
}

static const body *require_body(const game *self, const char *name, vt_error *error)
{
    vt_id id = world_require(self->world, name, error);
    const body *figure = world_body(self->world, id);
    if (id != VT_NO_ID && !figure)
        vt_error_set(error, "'%s' is a solid, not a body", name);
    return figure;
}

static bool is_kind(const body *figure, body_kind kind, vt_error *error)
{
    return figure->kind == kind || vt_fail(error, "'%s' is a %s, not a %s", figure->name,
                                           body_kind_names[figure->kind], body_kind_names[kind]);
}

static bool drive(game *self, const body *car, const command *cmd, vt_error *error)
{
    if (!is_kind(car, BODY_CAR, error))
        return false;
    if (car->id == self->subjects.car)
        self->now.drive = *cmd;
    world_drive(self->world, car->id, (car_controls){cmd->numbers[0], cmd->numbers[1], cmd->on});
    return true;
}

static bool steer(game *self, const body *hero, const command *cmd, vt_error *error)
{
    if (!is_kind(hero, BODY_HERO, error))
        return false;
    if (hero->id == self->subjects.hero)
        self->now.steer = *cmd;
    world_steer(self->world, hero->id,
                (hero_controls){.move = {cmd->numbers[0], cmd->numbers[1]},
                                .facing = cmd->numbers[2],
                                .sprint = cmd->code & POSTURE_SPRINT,
                                .crouch = cmd->code & POSTURE_CROUCH,
                                .jump = cmd->code & POSTURE_JUMP,
                                .aim = cmd->code & POSTURE_AIM});
    return true;
}

static void snap_followers(game *self, vt_id id)
{
    for (int i = 0; i < self->now.player_count; i++) {
        player *who = &self->players[i];
        if (followed_in(self, who->mode) == id)
            camera_restart(self, who);
    }
}

static bool respawn(game *self, vt_id id, const command *cmd, vt_error *error)
{
    if (cmd->count == 0)
        world_respawn(self->world, id);
    else if (cmd->count < 4)
        return vt_fail(error, "respawn takes all of X Y Z HEADING, or none of them");
    else if (!world_place(self->world, id, vector_at(cmd, 0), cmd->numbers[3], error) ||
             !world_release(self->world, id, error))
        return false;
    self->subjects.stale = true;
    snap_followers(self, id);
    return true;
}

static bool adopt_state(game *self, vt_id id, const command *cmd, vt_error *error)
{
    _Static_assert((int)COMMAND_MAX_NUMBERS <= (int)BODY_STATE_SIZE, "a state holds every number");
    body_state state = {.count = cmd->count};
    memcpy(state.values, cmd->numbers, cmd->count * sizeof *cmd->numbers);
    float drift = 0;
    if (!world_adopt(self->world, id, &state, &drift, error))
        return false;
    if (self->now.started)
        self->now.drift = fmaxf(self->now.drift, drift);
    else
        controls_overrule(self);
    self->subjects.stale = true;
    return true;
}

static bool command_unit(game *self, player *who, const body *unit, const command *cmd,
                         vt_error *error)
{
    if (!is_kind(unit, BODY_UNIT, error))
        return false;
    if (cmd->kind == COMMAND_SELECT) {
        self->now.coming_cues |= CUE_SELECT;
        return selection_add(who, unit->id) || vt_fail(error, "out of memory");
    }
    self->now.coming_cues |= CUE_ORDER;
    world_order(self->world, unit->id, (vt_vec2){cmd->numbers[0], cmd->numbers[1]});
    return true;
}

bool world_space_command(game *self, player *who, const command *cmd, vt_error *error)
{
    if (cmd->kind == COMMAND_DESELECT) {
        who->selected_count = 0;
        return true;
    }
    const body *figure = require_body(self, cmd->name, error);
    if (!figure)
        return false;
    switch (cmd->kind) {
    case COMMAND_DRIVE:
        return drive(self, figure, cmd, error);
    case COMMAND_STEER:
        return steer(self, figure, cmd, error);
    case COMMAND_RESPAWN:
        return respawn(self, figure->id, cmd, error);
    case COMMAND_STATE:
        return adopt_state(self, figure->id, cmd, error);
    default:
        return command_unit(self, who, figure, cmd, error);
    }
}
