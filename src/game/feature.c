#include "game/feature_rules.h"
#include "game/state.h"

#include <stdio.h>
#include <string.h>

#define RIG_PREFIX "rig."
#define SHIFT_AMOUNT 22.0f /* percent of the screen, to the right */
#define SHIFT_SECONDS 0.6f

static command setting_command(const player_state *player, const feature_rule *rule)
{
    command cmd = {COMMAND_SET};
    if (rule->source == FROM_SETTING)
        vt_text_copy(cmd.name, sizeof cmd.name, rule->key);
    else if (rule->source == FROM_RIG)
        snprintf(cmd.name, sizeof cmd.name, RIG_PREFIX "%s.%s",
                 player_pipeline_report(player).start_rig, rule->key);
    else
        snprintf(cmd.name, sizeof cmd.name, "%s.%s", player_topdown_section(player), rule->key);
    return cmd;
}

/* The value as its option spells it; NULL if it is a setting's. */
static const char *running_value(const game *sim, const player_state *player,
                                 const feature_rule *rule)
{
    switch (rule->source) {
    case FROM_PROJECTION: /* a bookmark may have changed it from the setting */
        return vt_projection_names[vt_topdown_capture(player_topdown(player)).projection];
    case FROM_SHOULDER:
        return vt_rig_get_report(vt_pipeline_rig(player->own.pipeline)).swapped ? "swapped"
                                                                                : "usual";
    case FROM_SHIFT:
        return player_pushed_shift(player, rule->key, NULL) ? "on" : "off";
    case FROM_AUTOPILOT:
        return player->autopilot ? "on" : "off";
    case FROM_SOUND:
        return sim->now.muted ? "off" : "on";
    default:
        return NULL;
    }
}

static command command_for(const player_state *player, const feature_rule *rule,
                           const feature_option *option)
{
    bool on = vt_text_is(option->value, "on");
    switch (rule->source) {
    case FROM_SHOULDER:
        return (command){COMMAND_SHOULDER};
    case FROM_SHIFT: {
        command cmd = {COMMAND_SHIFT_CLEAR, .numbers = {SHIFT_SECONDS}};
        if (on)
            cmd = (command){COMMAND_SHIFT_PUSH, .numbers = {SHIFT_AMOUNT, 0, SHIFT_SECONDS}};
        vt_text_copy(cmd.name, sizeof cmd.name, rule->key);
        return cmd;
    }
    case FROM_AUTOPILOT:
        return (command){COMMAND_AUTOPILOT, .on = on};
    case FROM_SOUND:
        return (command){COMMAND_MUTE, .on = !on};
    default: {
        command cmd = setting_command(player, rule);
        cmd.text = option->value;
        return cmd;
    }
    }
}

/* A value from the panel may be none of the options. A click then goes to the first. */
static feature listed_feature(const game *sim, const player_state *player, const feature_rule *rule)
{
    feature result = {.label = rule->label, .on = true, .explanation = ""};
    const char *running = running_value(sim, player, rule);
    if (running)
        vt_text_copy(result.value, sizeof result.value, running);
    else
        vt_settings_get(player_settings(player), setting_command(player, rule).name, result.value,
                        sizeof result.value);

    const feature_option *option = rule->options;
    while (option->value && strcmp(option->value, result.value) != 0)
        option++;
    vt_text_copy(result.value, sizeof result.value, option->value ? option->label : "Custom");
    if (option->value) {
        result.on = strcmp(option->label, "Off") != 0 && strcmp(option->label, "None") != 0;
        result.explanation = option->explanation;
        option++;
    }
    result.next = command_for(player, rule, option->value ? option : rule->options);
    return result;
}

/* The NAME of the table's section [KIND.NAME] that follows `name`, or with NULL of its first; NULL
 * if there is none. */
static const char *name_after(const vt_settings *settings, const vt_table *table, const char *name)
{
    bool passed = !name;
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table != table)
            continue;
        const char *each = strchr(section.name, '.') + 1;
        if (passed)
            return each;
        passed = strcmp(each, name) == 0;
    }
    return NULL;
}

static feature named_feature(const feature_rule *rule, const char *name, command next)
{
    feature result = {rule->label, .on = true, .explanation = rule->options->explanation,
                      .next = next};
    vt_text_copy(result.value, sizeof result.value, name);
    if (result.value[0] >= 'a' && result.value[0] <= 'z')
        result.value[0] += 'A' - 'a';
    return result;
}

static feature rig_feature(const player_state *player, const feature_rule *rule)
{
    const char *name = player_pipeline_report(player).start_rig;
    const char *next = name_after(player_settings(player), &vt_rig_table, name);
    next = next ? next : name_after(player_settings(player), &vt_rig_table, NULL);
    return named_feature(rule, name, command_named(COMMAND_RIG, next ? next : name));
}

/* The camera of [topdown] comes first, and then each [topdown.NAME]. */
static feature camera_feature(const player_state *player, const feature_rule *rule)
{
    const char *main_name = play_modes[MODE_TOPDOWN].name;
    const char *name = player_topdown_name(player);
    bool is_main = strcmp(name, main_name) == 0;
    const char *next =
        name_after(player_settings(player), &vt_topdown_named_table, is_main ? NULL : name);
    feature result = named_feature(rule, is_main ? "main" : name,
                                   command_named(COMMAND_CAMERA, next ? next : main_name));
    result.on = !is_main;
    return result;
}

static bool has_automatic_rig(const player_state *player)
{
    return !vt_text_is(vt_rig_name(vt_pipeline_rig(player->own.pipeline)),
                       player_pipeline_report(player).start_rig);
}

feature game_feature(const game *sim, int index, size_t slot)
{
    const player_state *player = &sim->players[index];
    const feature_rule *rule = play_modes[player->mode].features[slot];
    feature result;
    if (rule->source == FROM_RIG_NAME)
        result = rig_feature(player, rule);
    else if (rule->source == FROM_CAMERA)
        result = camera_feature(player, rule);
    else
        result = listed_feature(sim, player, rule);
    result.demonstration = rule->demonstration;
    if (rule->source == FROM_RIG && has_automatic_rig(player)) {
        result.explanation =
            "This changes the rig that you chose. The game has put another in its place, for "
            "aiming, a lock or a zone, so you may see no change until yours is back.";
        result.demonstration = DEMONSTRATE_NOTHING;
    }
    /* A camera that names no player goes to the one in its settings. */
    bool names_player = sim->now.player_count > 1 || rule->source == FROM_CAMERA;
    result.next.player = names_player ? index + 1 : 0;
    return result;
}
