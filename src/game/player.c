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

static vt_pipeline *create_pipeline(const shared_settings *settings, vt_scene scene)
{
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.scene = scene;
    desc.camera = play_modes[MODE_TOPDOWN].name;
    desc.settings = settings->values;
    return vt_pipeline_create(&desc, NULL);
}

bool player_init(player *who, int index, const vt_settings *settings, vt_scene scene)
{
    *who = (player){.index = index, .own.settings = share_settings(settings)};
    who->output = (camera_output){.view = vt_view_defaults(), .phase = ""};
    if (who->own.settings)
        who->own.pipeline = create_pipeline(who->own.settings, scene);
    return who->own.pipeline != NULL;
}

void player_free(player *who)
{
    vt_pipeline_destroy(who->own.pipeline);
    release_settings(who->own.settings);
    free(who->own.selected);
    who->own = (player_objects){0};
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

bool player_copy(player *to, const player *from, vt_scene scene)
{
    player_objects own = to->own;
    from->own.settings->owners++;
    release_settings(own.settings);
    own.settings = from->own.settings;
    if (!own.pipeline)
        own.pipeline = create_pipeline(own.settings, scene);
    *to = *from;
    to->own = own;
    return vt_pipeline_copy(own.pipeline, from->own.pipeline) == VT_OK &&
           copy_selection(&to->own, from);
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
        vt_pipeline_use_settings(who->own.pipeline, alone->values, ""); /* no key has changed */
    }
    return who->own.settings->values;
}

vt_pipeline_report player_pipeline_report(const player *who)
{
    vt_pipeline_report report = {sizeof report};
    vt_pipeline_get_report(who->own.pipeline, &report);
    return report;
}

const char *player_topdown_name(const player *who)
{
    return vt_pipeline_primary(who->own.pipeline, play_modes[MODE_TOPDOWN].name);
}

vt_topdown *player_topdown(const player *who)
{
    return vt_pipeline_topdown(who->own.pipeline, player_topdown_name(who));
}

const char *player_topdown_section(const player *who)
{
    return vt_pipeline_section(who->own.pipeline, player_topdown_name(who));
}

const vt_topdown_settings *player_topdown_settings(const player *who)
{
    return vt_settings_values(player_settings(who), player_topdown_section(who));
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
