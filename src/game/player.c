#include "game/player.h"

#include <stdlib.h>
#include <string.h>

static void release_settings(shared_settings *settings)
{
    if (!settings || --settings->owners > 0)
        return;
    vt_settings_destroy(settings->values);
    free(settings);
}

static shared_settings *share_settings(const vt_settings *values)
{
    shared_settings *settings = malloc(sizeof *settings);
    if (!settings)
        return NULL;
    settings->owners = 1;
    settings->values = vt_settings_clone(values);
    if (!settings->values) {
        free(settings);
        return NULL;
    }
    bindings_gather(&settings->bindings, values);
    return settings;
}

static bool create_cameras(player_objects *own)
{
    own->director = vt_director_create();
    own->chase = vt_chase_create();
    own->rig = vt_rig_create();
    own->rail = vt_rail_create();
    own->shake = vt_shake_create();
    own->zones = vt_zones_create();
    return own->director && own->chase && own->rig && own->rail && own->shake && own->zones;
}

bool player_init(player *who, int index, const vt_settings *settings)
{
    *who = (player){.index = index, .own.settings = share_settings(settings)};
    who->lock.state = vt_softlock_state_defaults();
    who->output = (camera_output){.view = vt_view_defaults(), .phase = ""};
    return who->own.settings && create_cameras(&who->own);
}

void player_free(player *who)
{
    player_objects *own = &who->own;
    release_settings(own->settings);
    vt_director_destroy(own->director);
    for (size_t i = 0; i < MAX_TOPDOWN_CAMERAS; i++)
        vt_topdown_destroy(own->topdowns[i]);
    vt_chase_destroy(own->chase);
    vt_rig_destroy(own->rig);
    vt_rail_destroy(own->rail);
    vt_shake_destroy(own->shake);
    vt_zones_destroy(own->zones);
    free(own->selected);
    *own = (player_objects){0};
}

static bool copy_topdowns(player_objects *to, const player_objects *from)
{
    for (size_t i = 0; i < MAX_TOPDOWN_CAMERAS; i++) {
        if (!from->topdowns[i])
            continue;
        if (!to->topdowns[i])
            to->topdowns[i] = vt_topdown_create();
        if (vt_topdown_copy(to->topdowns[i], from->topdowns[i]) != VT_OK)
            return false;
    }
    return true;
}

static bool copy_cameras(player_objects *to, const player_objects *from)
{
    return (to->director || create_cameras(to)) && copy_topdowns(to, from) &&
           vt_director_copy(to->director, from->director) == VT_OK &&
           vt_chase_copy(to->chase, from->chase) == VT_OK &&
           vt_rig_copy(to->rig, from->rig) == VT_OK &&
           vt_rail_copy(to->rail, from->rail) == VT_OK &&
           vt_shake_copy(to->shake, from->shake) == VT_OK &&
           vt_zones_copy(to->zones, from->zones) == VT_OK;
}

static bool copy_selection(player_objects *to, const player *from)
{
    if (from->selected_count == 0)
        return true;
    vt_id *ids = vt_grow(to->selected, &to->selected_capacity, from->selected_count, sizeof *ids);
    if (!ids)
        return false;
    to->selected = memcpy(ids, from->own.selected, from->selected_count * sizeof *ids);
    return true;
}

bool player_copy(player *to, const player *from)
{
    player_objects own = to->own;
    from->own.settings->owners++;
    release_settings(own.settings);
    own.settings = from->own.settings;
    *to = *from;
    to->own = own;
    return copy_cameras(&to->own, &from->own) && copy_selection(&to->own, from);
}

const vt_settings *player_settings(const player *who)
{
    return who->own.settings->values;
}

vt_settings *player_edit_settings(player *who)
{
    shared_settings *shared = who->own.settings;
    if (shared->owners > 1) {
        shared_settings *alone = share_settings(shared->values);
        if (!alone)
            return NULL;
        shared->owners--;
        who->own.settings = alone;
    }
    return who->own.settings->values;
}

vt_topdown *player_topdown(const player *who)
{
    return who->own.topdowns[who->topdown];
}

const vt_topdown_settings *player_topdown_settings(const player *who)
{
    return vt_settings_values(player_settings(who), who->slots[who->topdown].section);
}

size_t player_find_topdown(const player *who, const char *name)
{
    size_t slot = 0;
    while (slot < MAX_TOPDOWN_CAMERAS && !vt_text_is(who->slots[slot].name, name))
        slot++;
    return slot;
}

int player_address(const player *who)
{
    return who->index > 0 ? who->index + 1 : 0;
}

static void open_events(player *who)
{
    if (who->events_reported)
        who->events.count = 0;
    who->events_reported = false;
}

void player_add_event(player *who, const vt_event *event)
{
    open_events(who);
    if (who->events.count < MAX_FRAME_EVENTS)
        who->events.items[who->events.count++] = *event;
}

void player_report_events(player *who)
{
    open_events(who);
    who->events_reported = true;
}
