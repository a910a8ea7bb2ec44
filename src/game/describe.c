/* The present state of a game as commands, which is how a recording can start at any moment. */
#include "game/actions.h"
#include "game/modes.h"
#include "math/vector.h"

#include <string.h>

typedef struct narrator {
    command_sink sink;
    int player; /* as a command has it */
} narrator;

/* A camera can roam beyond the numbers that a line may hold, and the line must still read back. */
static void say(const narrator *voice, command cmd)
{
    cmd.player = voice->player;
    command_clamp(&cmd);
    voice->sink.take(voice->sink.context, &cmd);
}

static void say_named(const narrator *voice, const char *name, command cmd)
{
    vt_text_copy(cmd.name, sizeof cmd.name, name);
    say(voice, cmd);
}

static command stage_command_of(const world_edit *change)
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
    case EDIT_TRACK:
        return (command){COMMAND_TRACK, .numbers = {change->value}};
    case EDIT_PRIORITY:
        return (command){COMMAND_PRIORITY, .numbers = {change->value}};
    default:
        return (command){COMMAND_REMOVE};
    }
}

static void say_stage_change(void *voice, const world_edit *change)
{
    say_named(voice, change->name, stage_command_of(change));
}

void game_describe_bodies(const game *self, command_sink sink)
{
    size_t count = 0;
    const body *bodies = world_bodies(self->world, &count);
    for (size_t i = 0; i < count; i++) {
        body_state state = world_body_state(self->world, bodies[i].id);
        command cmd = {COMMAND_STATE, .count = state.count};
        memcpy(cmd.numbers, state.values, state.count * sizeof *state.values);
        say_named(&(narrator){sink}, bodies[i].name, cmd);
    }
}

static void say_view(const narrator *voice, vt_view_state state, vt_projection projection)
{
    float zoom = projection == VT_ORTHOGRAPHIC ? state.ortho_width : state.zoom;
    say(voice, (command){COMMAND_PROJECTION, .code = (int)projection});
    say(voice, (command){COMMAND_VIEW, .count = 6,
                         .numbers = {state.pivot.x, state.pivot.y, state.yaw, state.pitch, zoom,
                                     state.pivot.z}});
}

/* `view` sets the zoom of the projection in use, and the camera keeps one for each. */
static void describe_topdown(const narrator *voice, const player *who)
{
    vt_view_state state = vt_topdown_capture(player_topdown(who));
    say_named(&(narrator){voice->sink, who->index + 1}, player_topdown_name(who),
              (command){COMMAND_CAMERA});
    say_view(voice, state, state.projection == VT_PERSPECTIVE ? VT_ORTHOGRAPHIC : VT_PERSPECTIVE);
    say_view(voice, state, state.projection);
    say(voice, (command){COMMAND_TRACKING, .code = (int)state.tracking});
}

static void describe_rig(const narrator *voice, const game *self, const player *who)
{
    say_named(voice, player_pipeline_report(who).start_rig, (command){COMMAND_RIG});
    vt_rig_report report = vt_rig_get_report(vt_pipeline_rig(who->own.pipeline));
    if (report.swapped && !report.avoiding_wall)
        say(voice, (command){COMMAND_SHOULDER});

    const char *name = NULL;
    float value = 0;
    for (size_t i = 0; (name = vt_rig_driver_at(vt_pipeline_rig(who->own.pipeline), i, &value));
         i++)
        if (!has_showcase_rules(self) || !vt_text_is(name, TENSION_DRIVER) ||
            value != tension_of(self, vt_pipeline_lock(who->own.pipeline)->target))
            say_named(voice, name, (command){COMMAND_DRIVER, .numbers = {value}});
    vt_shift_push push;
    for (size_t i = 0; (name = vt_rig_push_at(vt_pipeline_rig(who->own.pipeline), i, &push)); i++)
        say_named(voice, name,
                  (command){COMMAND_SHIFT_PUSH, .code = (int)push.mode, .count = 5,
                            .numbers = {push.amount.x, push.amount.y, push.blend_time, push.slack,
                                        push.duration}});
}

/* The chase and hero cameras start behind their subject, and a look turns them from there. */
static void describe_look(const narrator *voice, const game *self, const player *who)
{
    const body *followed = world_body(self->world, followed_in(self, who->mode));
    if (!followed)
        return;
    vt_rig_report rig = vt_rig_get_report(vt_pipeline_rig(who->own.pipeline));
    vt_vec2 look = {rig.yaw, rig.pitch};
    if (who->mode == MODE_CHASE) {
        const vt_chase_settings *settings = vt_settings_values(player_settings(who), "chase");
        vt_view view = vt_chase_view(vt_pipeline_chase(who->own.pipeline));
        look = (vt_vec2){view.yaw, view.pitch - settings->default_pitch};
    }
    say(voice, (command){COMMAND_MODE, .code = (int)who->mode});
    say(voice, (command){COMMAND_LOOK,
                         .numbers = {wrap_degrees(look.x - followed->pose.heading), look.y}});
}

static void describe_rail(const narrator *voice, const player *who)
{
    const char *name = vt_pipeline_requested(who->own.pipeline, RAIL_REQUESTER);
    if (!name[0])
        return;
    int stop = vt_rail_get_report(vt_pipeline_rail(who->own.pipeline)).stop;
    say_named(voice, name,
              (command){COMMAND_RAIL, .count = stop >= 0, .numbers = {(float)stop + 1}});
}

/* A key that has already done its one job, such as Tab, must not do it again. */
static void describe_devices(const narrator *voice, const player *who)
{
    devices held = who->devices;
    for (int input = 0; input < INPUT_COUNT; input++)
        if (held.levels[input] != 0 && actions_fire_once(who, input))
            held.levels[input] = 0;
    devices_describe(&held, voice->player, voice->sink);
    if (who->move.x != 0 || who->move.y != 0)
        say(voice, (command){COMMAND_MOVE, .numbers = {who->move.x, who->move.y}});
    if (who->autopilot)
        say(voice, (command){COMMAND_AUTOPILOT, .on = true});
    if (who->aim_latched)
        say(voice, (command){COMMAND_AIM, .on = true});
}

static void describe_player(const game *self, const player *who, command_sink sink)
{
    narrator voice = {sink, player_address(who)};
    describe_topdown(&voice, who);
    describe_rig(&voice, self, who);
    describe_look(&voice, self, who);
    describe_devices(&voice, who);
    describe_rail(&voice, who);
    for (size_t i = 0; i < who->selected_count; i++)
        say_named(&voice, world_name(self->world, who->own.selected[i]), (command){COMMAND_SELECT});
}

void game_describe(const game *self, command_sink sink)
{
    narrator voice = {sink};
    world_describe(self->world, say_stage_change, &voice);
    game_describe_bodies(self, sink);
    if (self->now.drive.name[0])
        say(&voice, self->now.drive);
    if (self->now.steer.name[0])
        say(&voice, self->now.steer);
    if (self->now.muted)
        say(&voice, (command){COMMAND_MUTE, .on = true});
    if (self->now.sharing.company)
        say(&voice, (command){COMMAND_COMPANY, .on = true});
    if (self->now.sharing.has_latest)
        say(&voice, shared_focus_command(&self->now.sharing.latest));
    for (int i = 0; i < self->now.player_count; i++)
        describe_player(self, &self->players[i], sink);
}
