/* The present state of a game as commands, which is how a recording can start at any moment. */
#include "game/actions.h"
#include "game/modes.h"
#include "math/vector.h"

#include <string.h>

typedef struct command_writer {
    command_sink sink;
    int player; /* as a command has it */
} command_writer;

/* A camera can roam beyond the numbers that a line may hold, and the line must still read back. */
static void write_command(const command_writer *writer, command cmd)
{
    cmd.player = writer->player;
    command_clamp(&cmd);
    writer->sink.take(writer->sink.context, &cmd);
}

static void write_named(const command_writer *writer, const char *name, command cmd)
{
    vt_text_copy(cmd.name, sizeof cmd.name, name);
    write_command(writer, cmd);
}

static command command_of_edit(const world_edit *change)
{
    vt_vec3 at = change->position;
    vt_vec3 size = change->size;
    switch (change->kind) {
    case EDIT_SPAWN:
        return (command){COMMAND_SPAWN, .code = (int)change->body_kind, .numbers = {at.x, at.y}};
    case EDIT_BOX:
        return (command){COMMAND_BOX, .code = (int)change->channels,
                         .numbers = {at.x, at.y, at.z, size.x, size.y, size.z}};
    case EDIT_PLACE:
        return (command){COMMAND_PLACE, .numbers = {at.x, at.y, at.z, change->value}};
    case EDIT_GLIDE:
        return (command){COMMAND_GLIDE, .count = 4, .numbers = {at.x, at.y, at.z, change->value}};
    case EDIT_TRACK:
        return (command){COMMAND_TRACK, .numbers = {change->value}};
    case EDIT_PRIORITY:
        return (command){COMMAND_PRIORITY, .numbers = {change->value}};
    default:
        return (command){COMMAND_REMOVE};
    }
}

static void write_world_edit(void *writer, const world_edit *change)
{
    write_named(writer, change->name, command_of_edit(change));
}

static void write_state(const game *sim, vt_id id, command_sink sink)
{
    body_state state = world_body_state(sim->world, id);
    command cmd = {COMMAND_STATE, .count = state.count};
    memcpy(cmd.numbers, state.values, state.count * sizeof *state.values);
    write_named(&(command_writer){sink}, world_name(sim->world, id), cmd);
}

void game_describe_bodies(const game *sim, command_sink sink)
{
    size_t count = 0;
    const solid *solids = world_solids(sim->world, &count);
    for (size_t i = 0; i < count; i++)
        if (solids[i].moving)
            write_state(sim, solids[i].id, sink);
    const body *bodies = world_bodies(sim->world, &count);
    for (size_t i = 0; i < count; i++)
        write_state(sim, bodies[i].id, sink);
}

static void write_view(const command_writer *writer, vt_view_state state, vt_projection projection)
{
    float zoom = projection == VT_ORTHOGRAPHIC ? state.ortho_width : state.zoom;
    write_command(writer, (command){COMMAND_PROJECTION, .code = (int)projection});
    write_command(writer, (command){COMMAND_VIEW, .count = 6,
                                    .numbers = {state.pivot.x, state.pivot.y, state.yaw,
                                                state.pitch, zoom, state.pivot.z}});
}

/* `view` sets the zoom of the projection in use, and the camera keeps one for each. */
static void describe_topdown(const command_writer *writer, const player_state *player)
{
    vt_view_state state = vt_topdown_capture(player_topdown(player));
    write_named(&(command_writer){writer->sink, player->index + 1}, player_topdown_name(player),
                (command){COMMAND_CAMERA});
    write_view(writer, state,
               state.projection == VT_PERSPECTIVE ? VT_ORTHOGRAPHIC : VT_PERSPECTIVE);
    write_view(writer, state, state.projection);
    write_command(writer, (command){COMMAND_TRACKING, .code = (int)state.tracking});
}

static void describe_rig(const command_writer *writer, const game *sim, const player_state *player)
{
    write_named(writer, player_pipeline_report(player).start_rig, (command){COMMAND_RIG});
    vt_rig_report report = vt_rig_get_report(vt_pipeline_rig(player->own.pipeline));
    if (report.swapped && !report.avoiding_wall)
        write_command(writer, (command){COMMAND_SHOULDER});

    const char *name = NULL;
    float value = 0;
    for (size_t i = 0; (name = vt_rig_driver_at(vt_pipeline_rig(player->own.pipeline), i, &value));
         i++)
        if (!has_showcase_rules(sim) || !vt_text_is(name, TENSION_DRIVER) ||
            value != tension_of(sim, vt_pipeline_lock(player->own.pipeline)->target))
            write_named(writer, name, (command){COMMAND_DRIVER, .numbers = {value}});
    vt_shift_push push;
    for (size_t i = 0; (name = vt_rig_push_at(vt_pipeline_rig(player->own.pipeline), i, &push));
         i++)
        write_named(writer, name,
                    (command){COMMAND_SHIFT_PUSH, .code = (int)push.mode, .count = 5,
                              .numbers = {push.amount.x, push.amount.y, push.blend_time, push.slack,
                                          push.duration}});
}

/* The chase and hero cameras start behind their subject, and a look turns them from there. */
static void describe_look(const command_writer *writer, const game *sim, const player_state *player)
{
    const body *followed = world_body(sim->world, followed_in(sim, player->mode));
    if (!followed)
        return;
    vt_rig_report rig = vt_rig_get_report(vt_pipeline_rig(player->own.pipeline));
    vt_vec2 look = {
        rig.yaw - (rig.recentre == VT_RECENTRE_FIXED ? rig.snap_look.x : followed->pose.heading),
        rig.pitch - rig.snap_look.y};
    if (player->mode == MODE_CHASE) {
        const vt_chase_settings *settings = vt_settings_values(player_settings(player), "chase");
        vt_chase_report chase = vt_chase_get_report(vt_pipeline_chase(player->own.pipeline));
        look = (vt_vec2){chase.yaw - followed->pose.heading, chase.pitch - settings->default_pitch};
    }
    write_command(writer, (command){COMMAND_MODE, .code = (int)player->mode});
    write_command(writer, (command){COMMAND_LOOK, .numbers = {wrap_degrees(look.x), look.y}});
}

static void describe_rail(const command_writer *writer, const player_state *player)
{
    const char *sequence = vt_pipeline_requested(player->own.pipeline, SEQUENCE_REQUESTER);
    if (sequence[0])
        write_named(writer, sequence, (command){COMMAND_SEQUENCE});
    const char *name = vt_pipeline_requested(player->own.pipeline, RAIL_REQUESTER);
    if (!name[0])
        return;
    int stop = vt_rail_get_report(vt_pipeline_rail(player->own.pipeline)).stop;
    write_named(writer, name,
                (command){COMMAND_RAIL, .count = stop >= 0, .numbers = {(float)stop + 1}});
}

/* A key that has already done its one job, such as Tab, must not do it again. */
static void describe_devices(const command_writer *writer, const player_state *player)
{
    devices held = player->devices;
    for (int input = 0; input < INPUT_COUNT; input++)
        if (held.levels[input] != 0 && actions_fire_once(player, input))
            held.levels[input] = 0;
    devices_describe(&held, writer->player, writer->sink);
    if (player->move.x != 0 || player->move.y != 0)
        write_command(writer, (command){COMMAND_MOVE, .numbers = {player->move.x, player->move.y}});
    if (player->autopilot)
        write_command(writer, (command){COMMAND_AUTOPILOT, .on = true});
    if (player->aim_latched)
        write_command(writer, (command){COMMAND_AIM, .on = true});
}

static void describe_player(const game *sim, const player_state *player, command_sink sink)
{
    command_writer writer = {sink, player_address(player)};
    describe_topdown(&writer, player);
    describe_rig(&writer, sim, player);
    describe_look(&writer, sim, player);
    describe_devices(&writer, player);
    describe_rail(&writer, player);
    const vt_softlock_result *lock = vt_pipeline_lock(player->own.pipeline);
    if (lock->state.held && world_name(sim->world, lock->target))
        write_named(&writer, world_name(sim->world, lock->target), (command){COMMAND_LOCK_TARGET});
    for (size_t i = 0; i < player->selected_count; i++)
        write_named(&writer, world_name(sim->world, player->own.selected[i]),
                    (command){COMMAND_SELECT});
}

void game_describe(const game *sim, command_sink sink)
{
    command_writer writer = {sink};
    world_describe(sim->world, write_world_edit, &writer);
    game_describe_bodies(sim, sink);
    if (sim->now.drive.name[0])
        write_command(&writer, sim->now.drive);
    if (sim->now.steer.name[0])
        write_command(&writer, sim->now.steer);
    if (sim->now.muted)
        write_command(&writer, (command){COMMAND_MUTE, .on = true});
    if (sim->now.sharing.company)
        write_command(&writer, (command){COMMAND_COMPANY, .on = true});
    if (sim->now.sharing.has_latest)
        write_command(&writer, shared_focus_command(&sim->now.sharing.latest));
    for (int i = 0; i < sim->now.player_count; i++)
        describe_player(sim, &sim->players[i], sink);
}
