#include "game/tuning.h"

#include "game/modes.h"
#include "game/scenery.h"

#include <string.h>

typedef bool part_applier(game *self, player *who, vt_error *error);

static const void *values_of(const player *who, const char *section)
{
    return vt_settings_values(player_settings(who), section);
}

static void drop_removed_topdowns(game *self, player *who)
{
    for (size_t slot = 0; slot < MAX_TOPDOWN_CAMERAS; slot++)
        if (who->slots[slot].name[0] && !values_of(who, who->slots[slot].section))
            modes_remove_topdown(self, who, slot);
}

static bool apply_topdown(player *who, vt_section section, vt_error *error)
{
    const char *dot = strchr(section.name, '.');
    const char *name = dot ? dot + 1 : section.name;
    if (dot && vt_span_choice(vt_span_of(name), play_mode_names) >= 0)
        return vt_fail(error, "[%s]: '%s' is the name of a mode", section.name, name);
    size_t slot = player_find_topdown(who, name);
    if (slot == MAX_TOPDOWN_CAMERAS && !modes_add_topdown(who, name, section.name, &slot, error))
        return false;
    modes_update_topdown(who, slot, section.values);
    return vt_topdown_configure(who->own.topdowns[slot], section.values, error) == VT_OK &&
           vt_topdown_configure_occlusion(who->own.topdowns[slot], values_of(who, "occlusion"),
                                          error) == VT_OK;
}

static bool apply_topdowns(game *self, player *who, vt_error *error)
{
    const vt_settings *settings = player_settings(who);
    bool good = true;
    drop_removed_topdowns(self, who);
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table == &vt_topdown_table || section.table == &vt_topdown_named_table)
            good &= apply_topdown(who, section, good ? error : NULL);
    }
    return good;
}

static bool apply_boundary(game *self, player *who, vt_error *error)
{
    (void)self;
    const vt_boundary_settings *settings = values_of(who, "boundary");
    const vt_region *region = vt_region_find(player_settings(who), settings->region);
    bool good = true;
    for (size_t slot = 0; slot < MAX_TOPDOWN_CAMERAS; slot++)
        if (who->slots[slot].name[0])
            good &= vt_topdown_configure_boundary(who->own.topdowns[slot], settings, region,
                                                  error) == VT_OK;
    scenery_follow_boundary(who);
    return good;
}

static bool apply_chase(game *self, player *who, vt_error *error)
{
    (void)self;
    return vt_chase_configure(who->own.chase, values_of(who, "chase"), error) == VT_OK;
}

static bool apply_rig(game *self, player *who, vt_error *error)
{
    if (!modes_has_rig(who, who->base_rig))
        vt_text_copy(who->base_rig, sizeof who->base_rig, modes_usual_rig(self, who));
    return vt_rig_refresh(who->own.rig, player_settings(who), error) == VT_OK;
}

static bool apply_director(game *self, player *who, vt_error *error)
{
    (void)self;
    return vt_director_load(who->own.director, player_settings(who), error) == VT_OK;
}

static bool apply_layers(game *self, player *who, vt_error *error)
{
    (void)self;
    who->lock_settings = *(const vt_softlock_settings *)values_of(who, "softlock");
    return vt_shake_configure(who->own.shake, values_of(who, "shake"), error) == VT_OK;
}

static bool apply_bindings(game *self, player *who, vt_error *error)
{
    (void)error;
    bindings_gather(&who->own.settings->bindings, player_settings(who));
    modes_refresh_bindings(self, who);
    return true;
}

static bool apply_zones(game *self, player *who, vt_error *error)
{
    (void)self;
    return vt_zones_load(who->own.zones, player_settings(who), error) == VT_OK;
}

static bool apply_rail(game *self, player *who, vt_error *error)
{
    if (!who->rail_name[0])
        return true;
    vt_status status = vt_rail_load(who->own.rail, player_settings(who), who->rail_name, error);
    if (status == VT_NOT_FOUND)
        modes_end_rail(self, who);
    return status == VT_OK || status == VT_NOT_FOUND;
}

static const struct {
    part_applier *apply;
    const char *const sections[4]; /* the first words of the keys that it depends on */
} parts[PART_COUNT] = {
    [PART_TOPDOWN] = {apply_topdowns, {"topdown", "occlusion"}},
    [PART_CHASE] = {apply_chase, {"chase"}},
    [PART_RIG] = {apply_rig, {"rig"}},
    [PART_DIRECTOR] = {apply_director, {"director", "blend"}},
    [PART_LAYERS] = {apply_layers, {"softlock", "shake"}},
    [PART_BINDINGS] = {apply_bindings, {"bind"}},
    [PART_BOUNDARY] = {apply_boundary, {"boundary", "region", "topdown"}},
    [PART_ZONES] = {apply_zones, {"zone", "region"}},
    [PART_RAIL] = {apply_rail, {"rail"}},
};

static void apply_part(game *self, player *who, settings_part part)
{
    vt_error error;
    bool good = parts[part].apply(self, who, &error);
    vt_text_copy(who->problems[part], PROBLEM_SIZE, good ? "" : error.message);
}

static void apply_world(game *self)
{
    world_settings settings = world_settings_from(player_settings(&self->players[0]));
    world_configure(self->world, &settings);
}

void tuning_apply_all(game *self, player *who)
{
    for (settings_part part = 0; part < PART_COUNT; part++)
        apply_part(self, who, part);
    apply_world(self);
}

const char *tuning_problem(const player *who, settings_part end)
{
    for (settings_part part = 0; part < end; part++)
        if (who->problems[part][0])
            return who->problems[part];
    return "";
}

static vt_span first_word(const char *key)
{
    return (vt_span){key, strcspn(key, ".")};
}

bool game_is_world_key(const char *key)
{
    const char *const sections[] = {unit_table.section, car_table.section, hero_table.section,
                                    NULL};
    return vt_span_choice(first_word(key), sections) >= 0;
}

bool game_setting_reaches(const command *cmd, int player_index)
{
    return command_reaches(cmd, player_index) || game_is_world_key(cmd->name);
}

vt_settings *game_settings_create(void)
{
    vt_settings *settings = vt_settings_create();
    if (settings && world_settings_register(settings) == VT_OK &&
        bindings_register(settings) == VT_OK &&
        vt_settings_limit(settings, &vt_topdown_named_table, MAX_TOPDOWN_CAMERAS - 1) == VT_OK)
        return settings;
    vt_settings_destroy(settings);
    return NULL;
}

/* A camera moves its view only when a start value differs from the last one that it was given, but
 * the player may have turned or zoomed since. Setting the same value again must bring it back. */
static void restore_start_values(player *who, const char *key)
{
    const char *field = strrchr(key, '.');
    vt_span section = {key, (size_t)(field - key)};
    for (size_t slot = 0; slot < MAX_TOPDOWN_CAMERAS; slot++)
        if (who->slots[slot].name[0] && vt_span_is(section, who->slots[slot].section))
            vt_topdown_restart(who->own.topdowns[slot], field + 1);
}

static bool set_for(game *self, player *who, const command *cmd, vt_error *error)
{
    vt_settings *settings = player_edit_settings(who);
    if (!settings)
        return vt_fail(error, "out of memory");
    if (vt_settings_set(settings, cmd->name, cmd->text, error) != VT_OK)
        return false;
    for (settings_part part = 0; part < PART_COUNT; part++)
        if (vt_span_choice(first_word(cmd->name), parts[part].sections) >= 0)
            apply_part(self, who, part);
    restore_start_values(who, cmd->name);
    self->now.settings_revision++;
    return true;
}

bool tuning_check_set(const game *self, const command *cmd, vt_error *error)
{
    bool accepted = true;
    for (int i = 0; accepted && i < self->now.player_count; i++) {
        if (!game_setting_reaches(cmd, i))
            continue;
        vt_settings *trial = vt_settings_clone(player_settings(&self->players[i]));
        accepted = trial ? vt_settings_set(trial, cmd->name, cmd->text, error) == VT_OK
                         : vt_fail(error, "out of memory");
        vt_settings_destroy(trial);
    }
    return accepted;
}

bool tuning_set(game *self, const command *cmd, vt_error *error)
{
    for (int i = 0; i < self->now.player_count; i++)
        if (game_setting_reaches(cmd, i) && !set_for(self, &self->players[i], cmd, error))
            return false;
    if (game_is_world_key(cmd->name))
        apply_world(self);
    return true;
}
