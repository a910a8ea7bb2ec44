/* Buttons under a setting, for values that would be hard to type: names and places. */
#include "ui/panel/pages.h"

#include "math/vector.h"

#include <vantage/vantage.h>

#include <string.h>

enum {
    MAX_OFFERED_NAMES = 40
};

/* The text settings that name a section of another table. */
static const struct naming_setting {
    const vt_table *table;
    const char *key;
    const vt_table *named;
} naming_settings[] = {
    {&vt_director_table, "start_rig", &vt_rig_table}, {&vt_rig_table, "inherits", &vt_rig_table},
    {&vt_rule_table, "rig", &vt_rig_table},           {&vt_zone_table, "rig", &vt_rig_table},
    {&vt_rule_table, "mode", &vt_rail_table},         {&vt_zone_table, "mode", &vt_rail_table},
    {&vt_rig_table, "region", &vt_region_table},      {&vt_zone_table, "region", &vt_region_table},
    {&vt_boundary_table, "region", &vt_region_table},
};

static bool is_setting(setting_ref setting, const vt_table *table, const char *key)
{
    return setting.section.table == table && strcmp(setting.row->key, key) == 0;
}

/* A click on the name in use clears it. */
static void offer_names(editor *e, ui_rect *column, setting_ref setting, const vt_table *named)
{
    const char *names[MAX_OFFERED_NAMES + 1] = {NULL};
    size_t count = 0;
    for (size_t i = 0; i < vt_settings_count(e->settings) && count < MAX_OFFERED_NAMES; i++) {
        vt_section section = vt_settings_at(e->settings, i);
        if (section.table == named && section.values != setting.section.values)
            names[count++] = strchr(section.name, '.') + 1;
    }
    char value[VT_NAME_SIZE];
    vt_setting_format(setting.row, setting.section.values, value, sizeof value);
    int chosen = vt_span_choice(vt_span_of(value), names);
    int clicked = gui_choice(e->frame->g, column, names, chosen);
    if (clicked >= 0)
        editor_set(e, setting_key(setting).text, clicked == chosen ? "" : names[clicked]);
}

static vt_vec3 whole_centimetres(vt_vec3 point)
{
    return (vt_vec3){roundf(point.x) + 0.0f, roundf(point.y) + 0.0f, roundf(point.z) + 0.0f};
}

/* The feet of the body being played, or else the view's pivot. */
static vt_vec3 players_place(const editor *e, const player_report *player)
{
    const body *followed = world_body(e->frame->report.world, player->followed);
    return whole_centimetres(followed ? followed->pose.position : player->output->pivot);
}

static void offer_eye(editor *e, ui_rect *column, setting_ref setting, vt_rail_points *points,
                      const player_report *player)
{
    const char *name = strchr(setting.section.name, '.') + 1;
    bool riding = player->rail_name && vt_text_is(player->rail_name, name);
    const char *const labels[] = {"Fix at this view", "Add this view", "Look through", NULL};
    int clicked = gui_choice(e->frame->g, column, labels, riding ? 2 : -1);
    if (clicked == 0)
        points->count = 0;
    if (clicked == 2)
        outbox_command(e->frame->out, e->player,
                       riding ? (command){COMMAND_RAIL_END} : command_named(COMMAND_RAIL, name));
    else if (clicked >= 0 && (size_t)points->count < VT_COUNT_OF(points->items))
        points->items[points->count++] = whole_centimetres(player->output->view.position);
}

void value_offers(editor *e, ui_rect *column, setting_ref setting)
{
    for (size_t i = 0; i < VT_COUNT_OF(naming_settings); i++)
        if (is_setting(setting, naming_settings[i].table, naming_settings[i].key))
            offer_names(e, column, setting, naming_settings[i].named);
    if (setting.section.table != &vt_rail_table && setting.section.table != &vt_region_table)
        return;
    void *draft = editor_draft(e, setting);
    if (!draft)
        return;
    player_report player = game_player(e->frame->sim, e->player);
    void *field = setting_field(setting, draft);
    if (is_setting(setting, &vt_rail_table, "points")) {
        offer_eye(e, column, setting, field, &player);
    } else if (is_setting(setting, &vt_rail_table, "look_points")) {
        const vt_rail_settings *rail = setting.section.values;
        vt_vec3 head = v3_raised(players_place(e, &player), rail->pivot_height);
        if (gui_choice(e->frame->g, column, (const char *const[]){"Face where I am", NULL}, -1) ==
            0)
            *(vt_rail_points *)field = (vt_rail_points){1, {head}};
    } else if (is_setting(setting, &vt_region_table, "position")) {
        if (gui_choice(e->frame->g, column, (const char *const[]){"Put it where I am", NULL}, -1) ==
            0)
            *(vt_vec3 *)field = players_place(e, &player);
    }
    editor_commit(e, setting, draft);
}
