#include "game/external.h"

#include "camera/record/replay.h"
#include "game/camera_frame.h"
#include "game/scenery.h"
#include "game/tuning.h"
#include "math/vector.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool external_create(game *sim, external_level level, bool retuned)
{
    external *self = sim->external = calloc(1, sizeof *self);
    if (self)
        self->replay = calloc(1, sizeof *self->replay);
    if (!self || !self->replay)
        return false;
    self->sim = sim;
    self->now.has_level = level != EXTERNAL_NO_LEVEL;
    self->replay->level = external_level_scene(self);
    self->replay->state.ignores_answers = level == EXTERNAL_CHANGED_LEVEL;
    self->replay->state.strict = retuned;
    vt_result_init(&self->replay->result, sizeof self->replay->result);
    return true;
}

bool external_copy(game *to, const game *from)
{
    if (!from->external)
        return true;
    if (!to->external && !external_create(to, EXTERNAL_NO_LEVEL, false))
        return false;
    to->external->now = from->external->now;
    to->external->replay->state = from->external->replay->state;
    return true;
}

void external_destroy(external *self)
{
    if (self && self->replay) {
        vt_replay_free(self->replay);
        free(self->replay);
    }
    free(self);
}

vt_scene camera_scene(const game *sim)
{
    return sim->external ? vt_replay_scene(sim->external->replay) : world_scene(sim->world);
}

/* The world is drawn where the level has it, so the origin's shifts are taken off the view. */
static void show(game *sim, float dt)
{
    external *self = sim->external;
    player_state *player = &sim->players[0];
    const vt_frame *frame = &self->replay->frame;
    vt_result result = self->replay->result;
    vt_vec3 origin = self->replay->state.origin;
    result.view.position = v3_sub(result.view.position, origin);
    result.pivot = v3_sub(result.pivot, origin);
    result.focus = v3_sub(result.focus, origin);
    result.moving |= frame->move.x != 0 || frame->move.y != 0 || frame->pan.right != 0 ||
                     frame->pan.forward != 0;

    vt_occluding_solid occluders[VT_MAX_OCCLUDERS];
    result.occluders = occluders;
    result.occluder_count = 0;
    for (size_t i = 0; i < self->replay->result.occluder_count; i++) {
        vt_occluding_solid each = self->replay->result.occluders[i];
        each.id = external_solid_for(self, each.id);
        if (each.id != VT_NO_ID)
            occluders[result.occluder_count++] = each;
    }

    const char *held = vt_pipeline_requested(player->own.pipeline, VT_PLAYER);
    int mode = play_mode_find(held);
    player->mode = mode >= 0 ? (play_mode)mode : MODE_TOPDOWN;
    if (play_mode_find(result.type) < 0)
        result.type = play_modes[player->mode].name;
    camera_take_result(sim, player, &result);
    if (self->now.has_shown)
        scenery_update(player, &result, dt);
    else
        scenery_settle(player, &result);
    self->now.has_shown = true;
}

static void take_frame(game *sim, vt_entry_kind kind)
{
    const vt_frame *frame = &sim->external->replay->frame;
    float seconds = frame->look_dt > 0 ? frame->look_dt : frame->dt;
    if (kind != VT_ENTRY_UPDATE || !(seconds > 0))
        return;
    if (!sim->now.started && frame->viewport.width >= 1 && frame->viewport.height >= 1) {
        sim->now.width = (int)fminf(frame->viewport.width, EXTERNAL_MAX_SIDE);
        sim->now.height = (int)fminf(frame->viewport.height, EXTERNAL_MAX_SIDE);
    }
    external_place_stand_ins(sim->external);
    subjects_gather(sim);
    show(sim, fminf(seconds, 1));
}

static bool set_later(player_state *player, const vt_setting_entry *setting, vt_error *error)
{
    vt_settings *settings = player_edit_settings(player);
    if (!settings)
        return vt_fail(error, "out of memory");
    return vt_settings_set(settings, setting->key, setting->value, error) == VT_OK;
}

static void note_own(external *self, const char *name)
{
    size_t used = strlen(self->now.own);
    snprintf(self->now.own + used, sizeof self->now.own - used, "%s%s", used ? ", " : "", name);
}

static bool take_call(game *sim, const char *text, vt_error *error)
{
    external *self = sim->external;
    player_state *player = &sim->players[0];
    vt_entry_kind kind;
    vt_entry entry;
    if (!vt_entry_parse(vt_span_of(text), &kind, &entry, error))
        return false;
    if (kind == VT_ENTRY_SETTING)
        return set_later(player, &entry.setting, error);
    if (!vt_replay_play(self->replay, player->own.pipeline, kind, &entry))
        return vt_fail(error, "out of memory");

    if (kind == VT_ENTRY_OWN) {
        note_own(self, entry.named.name);
    } else if (kind == VT_ENTRY_BOX) {
        external_place_box(self, &entry.box);
    } else if (kind == VT_ENTRY_CONFIGURE) {
        scenery_follow_boundary(player);
        sim->now.settings_revision++;
    } else if (kind == VT_ENTRY_ORIGIN) {
        player->impulses.jolted = true; /* the feel figures see the pipeline's own places */
    } else if (vt_entry_is_frame(kind)) {
        take_frame(sim, kind);
    }
    return true;
}

bool external_apply(game *sim, const command *cmd, vt_error *error)
{
    if (cmd->kind == COMMAND_CALL)
        return take_call(sim, cmd->text, error);
    if (cmd->kind != COMMAND_SET)
        return vt_fail(error, "another game's recording takes only 'call' and 'set' commands");
    bool accepted = tuning_set(sim, cmd, error);
    sim->external->now.retuned |= accepted && sim->now.started;
    sim->external->replay->state.strict |= accepted;
    return accepted;
}

void external_settle(game *sim)
{
    if (sim->now.started)
        vt_replay_settle(sim->external->replay, sim->players[0].own.pipeline);
    sim->now.started = true;
    sim->external->replay->state.strict |= sim->external->now.has_level;
    if (!sim->external->now.has_shown)
        show(sim, 0);
}
