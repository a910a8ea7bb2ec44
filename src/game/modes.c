#include "game/modes.h"

#include "game/cameras.h"
#include "game/explain.h"

#include <stdio.h>

enum {
    RAIL_PRIORITY = 10
};

const char *const play_mode_names[] = {"topdown", "chase", "hero", "rail", NULL};

static vt_mode mode_of(play_mode kind, const char *id)
{
    vt_mode mode = vt_mode_defaults(id);
    vt_text_copy(mode.type, sizeof mode.type, play_mode_names[kind]);
    mode.exclusive = kind == MODE_TOPDOWN;
    mode.priority = kind == MODE_RAIL ? RAIL_PRIORITY : 0;
    return mode;
}

static void add_mode(player *who, play_mode kind)
{
    vt_mode mode = mode_of(kind, play_mode_names[kind]);
    vt_director_set_mode(who->own.director, &mode);
}

void modes_create(player *who)
{
    add_mode(who, MODE_CHASE);
    add_mode(who, MODE_HERO);
}

void modes_refresh_bindings(const game *self, player *who)
{
    static const unsigned mode_contexts[] = {
        [MODE_TOPDOWN] = CONTEXT_BIT(CONTEXT_TOPDOWN) | CONTEXT_BIT(CONTEXT_UNITS) |
                         CONTEXT_BIT(CONTEXT_TOUCHPAD),
        [MODE_CHASE] = CONTEXT_BIT(CONTEXT_CAR) | CONTEXT_BIT(CONTEXT_ARROWS),
        [MODE_HERO] = CONTEXT_BIT(CONTEXT_HERO) | CONTEXT_BIT(CONTEXT_ARROWS),
    };
    who->contexts = CONTEXT_BIT(CONTEXT_GLOBAL) | mode_contexts[who->mode];
    if (who->mode == MODE_TOPDOWN && self->now.sharing.company)
        who->contexts |= CONTEXT_BIT(CONTEXT_SHARING);
    who->levels = bindings_levels(&who->own.settings->bindings, who->contexts, &who->devices);
}

static void start_or_stop_camera(game *self, player *who, const char *id, bool active)
{
    size_t slot = player_find_topdown(who, id);
    if (slot < MAX_TOPDOWN_CAMERAS && active) {
        who->topdown = slot;
        vt_director_restart_mode(who->own.director, id);
        vt_topdown_activate(who->own.topdowns[slot]);
        if (self->now.started)
            who->move = (vt_vec2){0};
    } else if (slot < MAX_TOPDOWN_CAMERAS) {
        vt_topdown_deactivate(who->own.topdowns[slot]);
    } else if (active && vt_text_is(id, play_mode_names[MODE_CHASE]) && !who->chase_running) {
        cameras_snap(self, who, MODE_CHASE);
    } else if (active && vt_text_is(id, play_mode_names[MODE_HERO]) && !who->rig_running) {
        cameras_snap(self, who, MODE_HERO);
    }
}

static void take_events(game *self, player *who)
{
    for (vt_event event; vt_director_poll_event(who->own.director, &event);) {
        start_or_stop_camera(self, who, event.name, event.kind == VT_EVENT_MODE_ACTIVATED);
        modes_refresh_bindings(self, who);
        who->impulses.jolted = true; /* there may be no blend */
        if (self->now.started)
            player_add_event(who, &event);
    }
}

static const char *id_of(const player *who, play_mode mode, size_t slot)
{
    return mode == MODE_TOPDOWN ? who->slots[slot].name : play_mode_names[mode];
}

/* Input meant for the old camera must not reach the new one. */
static void drop_input(player *who)
{
    who->impulses = (impulses){.cut = who->impulses.cut};
    who->gesture.active = false;
    who->aim_latched = false;
}

static void change_to(game *self, player *who, play_mode mode, size_t slot)
{
    const char *old_id = id_of(who, who->mode, who->topdown);
    const char *new_id = id_of(who, mode, slot);
    bool new_kind = mode != who->mode;
    modes_end_rail(self, who);
    who->mode_chosen = true;
    if (old_id == new_id)
        return;
    who->mode = mode;
    drop_input(who);
    vt_director_activate(who->own.director, new_id);
    vt_director_deactivate(who->own.director, old_id);
    take_events(self, who);
    modes_refresh_bindings(self, who);
    if (new_kind)
        explain_mode(self, who);
}

static bool check_followed(const game *self, play_mode mode, vt_error *error)
{
    if (mode == MODE_TOPDOWN || followed_in(self, mode) != VT_NO_ID)
        return true;
    return vt_fail(error, "mode %s needs a %s to follow, and there is none", play_mode_names[mode],
                   body_kind_names[mode == MODE_CHASE ? BODY_CAR : BODY_HERO]);
}

/* While the stage is being set, the body may still be to come. */
bool modes_check_play(const game *self, play_mode mode, vt_error *error)
{
    return !self->now.started || check_followed(self, mode, error);
}

void modes_play(game *self, player *who, play_mode mode)
{
    change_to(self, who, mode, who->topdown);
}

static const vt_topdown_settings *settings_in(const player *who, size_t slot)
{
    return vt_settings_values(player_settings(who), who->slots[slot].section);
}

void modes_start(game *self, player *who)
{
    who->mode_chosen = settings_in(who, 0)->active_at_start;
    size_t first = 0;
    for (size_t slot = 1; slot < MAX_TOPDOWN_CAMERAS && who->slots[slot].name[0]; slot++) {
        const vt_topdown_settings *settings = settings_in(who, slot);
        if (settings->active_at_start && settings->player == who->index + 1) {
            first = slot;
            who->mode_chosen = true;
        }
    }
    vt_director_activate(who->own.director, who->slots[first].name);
    take_events(self, who);
}

bool modes_confirm_start(game *self, player *who, vt_error *error)
{
    for (play_mode mode = MODE_HERO; mode > MODE_TOPDOWN && !who->mode_chosen; mode--)
        if (followed_in(self, mode) != VT_NO_ID)
            change_to(self, who, mode, who->topdown);
    return check_followed(self, who->mode, error);
}

play_mode modes_next(const game *self, const player *who)
{
    for (play_mode mode = who->mode + 1; mode <= MODE_HERO; mode++)
        if (followed_in(self, mode) != VT_NO_ID)
            return mode;
    return MODE_TOPDOWN;
}

static bool refuse_camera(const player *who, const char *name, vt_error *error)
{
    vt_suggestion suggestion = {.wrong = name};
    for (size_t slot = 0; slot < MAX_TOPDOWN_CAMERAS; slot++)
        if (who->slots[slot].name[0])
            vt_suggestion_offer(&suggestion, who->slots[slot].name);
    vt_error_set(error, "there is no top-down camera called '%s'", name);
    vt_suggestion_append(&suggestion, error);
    return false;
}

static size_t find_camera(const player *who, const char *name)
{
    size_t slot = player_find_topdown(who, name);
    return slot == MAX_TOPDOWN_CAMERAS && vt_text_is(name, "default") ? 0 : slot;
}

/* Unless the line names a player, the camera goes to the one in its own `player` setting. */
static int owner_of_camera(const game *self, const command *cmd)
{
    const player *who = &self->players[command_player_index(cmd)];
    size_t slot = find_camera(who, cmd->name);
    if (cmd->player > 0 || slot == MAX_TOPDOWN_CAMERAS)
        return who->index;
    return settings_in(who, slot)->player - 1;
}

bool modes_check_camera(const game *self, const command *cmd, vt_error *error)
{
    int owner = owner_of_camera(self, cmd);
    if (owner >= self->now.player_count)
        return vt_fail(error, "camera '%s' belongs to player %d, who is not playing", cmd->name,
                       owner + 1);
    const player *who = &self->players[owner];
    return find_camera(who, cmd->name) < MAX_TOPDOWN_CAMERAS ||
           refuse_camera(who, cmd->name, error);
}

void modes_choose_camera(game *self, const command *cmd)
{
    player *who = &self->players[owner_of_camera(self, cmd)];
    change_to(self, who, MODE_TOPDOWN, find_camera(who, cmd->name));
}

bool modes_add_topdown(player *who, const char *name, const char *section, size_t *slot,
                       vt_error *error)
{
    *slot = player_find_topdown(who, "");
    if (*slot == MAX_TOPDOWN_CAMERAS)
        return vt_fail(error, "[%s]: a player has at most %d top-down cameras", section,
                       MAX_TOPDOWN_CAMERAS);
    vt_topdown *camera = vt_topdown_create();
    if (!camera)
        return vt_fail(error, "out of memory");
    vt_topdown_deactivate(camera);
    vt_topdown_destroy(who->own.topdowns[*slot]);
    who->own.topdowns[*slot] = camera;
    vt_text_copy(who->slots[*slot].name, sizeof who->slots->name, name);
    vt_text_copy(who->slots[*slot].section, sizeof who->slots->section, section);
    return true;
}

void modes_update_topdown(player *who, size_t slot, const vt_topdown_settings *settings)
{
    vt_mode mode = mode_of(MODE_TOPDOWN, who->slots[slot].name);
    mode.active = vt_topdown_get_report(who->own.topdowns[slot]).active;
    mode.blend_in = settings->blend_in;
    mode.blend_out = settings->blend_out;
    vt_director_set_mode(who->own.director, &mode);
}

void modes_remove_topdown(game *self, player *who, size_t slot)
{
    if (who->topdown == slot && who->mode == MODE_TOPDOWN)
        change_to(self, who, MODE_TOPDOWN, 0);
    vt_director_remove_mode(who->own.director, who->slots[slot].name);
    take_events(self, who);
    who->slots[slot] = (topdown_slot){{0}};
    if (who->topdown == slot)
        who->topdown = 0;
}

/* The rail's mode lasts for one journey, so that starting again blends from what is on screen. */
void modes_end_rail(game *self, player *who)
{
    if (!who->rail_name[0])
        return;
    who->rail_name[0] = '\0';
    who->rail_from_zone = false;
    vt_director_remove_mode(who->own.director, play_mode_names[MODE_RAIL]);
    take_events(self, who);
}

/* A new rail, ready to set off; NULL, with the reason, if there can be none. */
static vt_rail *lay_rail(const game *self, const player *who, const char *name, int stop,
                         vt_error *error)
{
    vt_rail *rail = vt_rail_create();
    vt_rail_input input = cameras_rail_input(self, who);
    bool laid = rail ? vt_rail_load(rail, player_settings(who), name, error) == VT_OK
                     : vt_fail(error, "out of memory");
    vt_rail_restart(rail, &input);
    if (laid && stop != NO_STOP && vt_rail_skip_to(rail, stop) != VT_OK)
        laid = vt_fail(error, "rail '%s' has no stop %d to wait at", name, stop + 1);
    if (laid)
        return rail;
    vt_rail_destroy(rail);
    return NULL;
}

bool modes_check_rail(const game *self, const player *who, const char *name, int stop,
                      vt_error *error)
{
    vt_rail *rail = lay_rail(self, who, name, stop, error);
    bool laid = rail != NULL;
    vt_rail_destroy(rail);
    return laid;
}

bool modes_start_rail(game *self, player *who, const char *name, int stop, vt_error *error)
{
    vt_rail *rail = lay_rail(self, who, name, stop, error);
    if (!rail)
        return false;
    vt_rail_destroy(who->own.rail);
    who->own.rail = rail;
    modes_end_rail(self, who);
    vt_text_copy(who->rail_name, sizeof who->rail_name, name);
    vt_text_lower(who->rail_name);
    add_mode(who, MODE_RAIL);
    vt_director_activate(who->own.director, play_mode_names[MODE_RAIL]);
    take_events(self, who);
    return true;
}

static bool has_section(const player *who, const char *kind, const char *name)
{
    char section[VT_KEY_SIZE];
    snprintf(section, sizeof section, "%s.%s", kind, name);
    return name[0] && vt_settings_values(player_settings(who), section);
}

/* A zone's `mode` may also name a rail, which the director knows only while it runs. */
void modes_follow_zones(game *self, player *who)
{
    const char *wanted = vt_zones_get_report(who->own.zones).mode;
    if (who->rail_from_zone && !vt_text_is(wanted, who->rail_name))
        modes_end_rail(self, who);
    if (!who->rail_name[0] && wanted[0] && has_section(who, "rail", wanted))
        who->rail_from_zone = modes_start_rail(self, who, wanted, NO_STOP, NULL);
    vt_zones_direct(who->own.zones, who->own.director);
    take_events(self, who);
}

play_mode modes_on_screen(const player *who)
{
    vt_mode_report top;
    for (size_t i = 0; vt_director_mode_at(who->own.director, i, &top); i++)
        if (top.mode.active)
            return (play_mode)vt_span_choice(vt_span_of(top.mode.type), play_mode_names);
    return who->mode;
}

bool modes_has_rig(const player *who, const char *name)
{
    return has_section(who, "rig", name);
}

const char *modes_usual_rig(const game *self, const player *who)
{
    return has_showcase_rules(self) && modes_has_rig(who, EXPLORE_RIG) ? EXPLORE_RIG : "default";
}
