#include "game/tuning.h"

#include "game/modes.h"
#include "game/scenery.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_NAMED_TOPDOWN_CAMERAS = 15
};

void tuning_apply_world(game *sim)
{
    world_settings settings = world_settings_from(player_settings(&sim->players[0]));
    world_configure(sim->world, &settings);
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
        vt_settings_register(settings, &input_table) == VT_OK &&
        bindings_register(settings) == VT_OK &&
        vt_settings_limit(settings, &vt_topdown_named_table, MAX_NAMED_TOPDOWN_CAMERAS) == VT_OK)
        return settings;
    vt_settings_destroy(settings);
    return NULL;
}

/* What a map's `showcase_rules` stands for. A player who picks a start rig of their own is left
 * with it, so that they can tune it. */
static const char *const showcase_settings[][2] = {
    {"director.start_rig", "explore"},
    {"rule.aim.when", "aim, start_rig explore"},
    {"rule.aim.rig", "aim"},
    {"rule.aim.priority", "10"},
    {"rule.combat.when", "lock, start_rig explore"},
    {"rule.combat.rig", "combat"},
    {"rule.combat.priority", "-10"},
};

vt_settings *game_settings_beneath(const map *level)
{
    vt_settings *settings = game_settings_create();
    for (size_t i = 0; settings && level->showcase_rules && i < VT_COUNT_OF(showcase_settings);
         i++) {
        if (vt_settings_set(settings, showcase_settings[i][0], showcase_settings[i][1], NULL) !=
            VT_OK) {
            vt_settings_destroy(settings);
            return NULL;
        }
    }
    return settings;
}

static bool has_rig(const vt_settings *settings, const char *name)
{
    char section[VT_KEY_SIZE];
    snprintf(section, sizeof section, "rig.%s", name);
    return vt_settings_values(settings, section) != NULL;
}

/* Whether the section is just as `implied` has it, and the map's file says nothing of it. */
static bool is_as_implied(vt_section implied, const vt_settings *settings, const map *level)
{
    const void *values = vt_settings_values(settings, implied.name);
    for (size_t i = 0; values && i < implied.table->row_count; i++) {
        const vt_setting *row = &implied.table->rows[i];
        if (!vt_setting_equal(row, implied.values, values) ||
            vt_preset_find(level->document, implied.name, row->key).value)
            return false;
    }
    return values != NULL;
}

bool game_drop_idle_rules(vt_settings *settings, const map *level)
{
    bool lacks_rig = false;
    for (size_t i = 0; level->showcase_rules && i < VT_COUNT_OF(showcase_settings); i++)
        lacks_rig |=
            strstr(showcase_settings[i][0], "rig") && !has_rig(settings, showcase_settings[i][1]);
    if (!lacks_rig)
        return true;
    vt_settings *implied = game_settings_beneath(level);
    if (!implied)
        return false;
    const vt_director_settings *wanted = vt_settings_values(implied, "director");
    const vt_director_settings *actual = vt_settings_values(settings, "director");
    bool can_start = has_rig(settings, wanted->start_rig);
    if (!can_start && vt_text_is(actual->start_rig, wanted->start_rig) &&
        !vt_preset_find(level->document, "director", "start_rig").value)
        vt_settings_set(settings, "director.start_rig", "", NULL);
    for (size_t i = 0; i < vt_settings_count(implied); i++) {
        vt_section section = vt_settings_at(implied, i);
        if (section.table != &vt_rule_table || !is_as_implied(section, settings, level) ||
            (can_start && has_rig(settings, ((const vt_rule_settings *)section.values)->rig)))
            continue;
        char key[VT_KEY_SIZE];
        snprintf(key, sizeof key, "%s.removed", section.name);
        vt_settings_set(settings, key, "on", NULL);
    }
    vt_settings_destroy(implied);
    return true;
}

static bool set_for(game *sim, player_state *player, const command *cmd, vt_error *error)
{
    vt_settings *settings = player_edit_settings(player);
    if (!settings)
        return vt_fail(error, "out of memory");
    if (vt_settings_set(settings, cmd->name, cmd->text, error) != VT_OK)
        return false;
    vt_pipeline_use_settings(player->own.pipeline, settings, cmd->name);
    vt_span section = first_word(cmd->name);
    if (vt_span_is(section, "bind") || vt_span_is(section, input_table.section)) {
        bindings_gather(&player->own.settings->bindings, settings);
        modes_refresh_bindings(sim, player);
    }
    if (vt_span_is(section, "boundary") || vt_span_is(section, "region"))
        scenery_follow_boundary(player);
    sim->now.settings_revision++;
    return true;
}

bool tuning_check_set(const game *sim, const command *cmd, vt_error *error)
{
    bool accepted = true;
    for (int i = 0; accepted && i < sim->now.player_count; i++) {
        if (!game_setting_reaches(cmd, i))
            continue;
        vt_settings *trial = vt_settings_clone(player_settings(&sim->players[i]));
        accepted = trial ? vt_settings_set(trial, cmd->name, cmd->text, error) == VT_OK
                         : vt_fail(error, "out of memory");
        vt_settings_destroy(trial);
    }
    return accepted;
}

bool tuning_set(game *sim, const command *cmd, vt_error *error)
{
    for (int i = 0; i < sim->now.player_count; i++)
        if (game_setting_reaches(cmd, i) && !set_for(sim, &sim->players[i], cmd, error))
            return false;
    if (game_is_world_key(cmd->name))
        tuning_apply_world(sim);
    return true;
}
