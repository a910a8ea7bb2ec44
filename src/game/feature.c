#include "game/feature_rules.h"
#include "game/state.h"

#include <stdio.h>
#include <string.h>

#define RIG_PREFIX "rig."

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
static const char *running_value(const game *sim, const player_state *player, feature_source source)
{
    switch (source) {
    case FROM_PROJECTION: /* a bookmark may have changed it from the setting */
        return vt_projection_names[vt_topdown_capture(player_topdown(player)).projection];
    case FROM_SHOULDER:
        return vt_rig_get_report(vt_pipeline_rig(player->own.pipeline)).swapped ? "swapped"
                                                                                : "usual";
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
    const char *running = running_value(sim, player, rule->source);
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

static const char *rig_after(const vt_settings *settings, const char *name)
{
    const char *first = NULL;
    bool passed = false;
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table != &vt_rig_table)
            continue;
        const char *each = section.name + strlen(RIG_PREFIX);
        if (passed)
            return each;
        passed = strcmp(each, name) == 0;
        first = first ? first : each;
    }
    return first ? first : name;
}

static feature rig_feature(const player_state *player, const feature_rule *rule)
{
    feature result = {.label = rule->label, .on = true, .explanation = rule->options->explanation};
    vt_text_copy(result.value, sizeof result.value, player_pipeline_report(player).start_rig);
    if (result.value[0] >= 'a' && result.value[0] <= 'z')
        result.value[0] += 'A' - 'a';
    result.next = command_named(
        COMMAND_RIG, rig_after(player_settings(player), player_pipeline_report(player).start_rig));
    return result;
}

feature game_feature(const game *sim, int index, size_t slot)
{
    const player_state *player = &sim->players[index];
    const feature_rule *rule = play_modes[player->mode].features[slot];
    feature result = rule->source == FROM_RIG_NAME ? rig_feature(player, rule)
                                                   : listed_feature(sim, player, rule);
    result.next.player = sim->now.player_count > 1 ? index + 1 : 0;
    return result;
}
