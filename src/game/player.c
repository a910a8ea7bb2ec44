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

static vt_pipeline *create_pipeline(const shared_settings *settings, vt_scene scene,
                                    const char *camera)
{
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.scene = scene;
    desc.camera = camera;
    desc.settings = settings->values;
    return vt_pipeline_create(&desc, NULL);
}

bool player_init(player_state *player, int index, const vt_settings *settings, vt_scene scene,
                 const char *camera)
{
    *player = (player_state){.index = index, .own.settings = share_settings(settings)};
    player->output = (camera_output){.view = vt_view_defaults(), .phase = ""};
    if (player->own.settings)
        player->own.pipeline = create_pipeline(player->own.settings, scene, camera);
    return player->own.pipeline != NULL;
}

void player_free(player_state *player)
{
    vt_pipeline_destroy(player->own.pipeline);
    release_settings(player->own.settings);
    free(player->own.selected);
    player->own = (player_objects){0};
}

static bool copy_selection(player_objects *to, const player_state *from)
{
    if (from->selected_count == 0)
        return true;
    vt_id *ids = vt_grow(to->selected, &to->selected_capacity, from->selected_count, sizeof *ids);
    if (!ids)
        return false;
    to->selected = memcpy(ids, from->own.selected, from->selected_count * sizeof *ids);
    return true;
}

bool player_copy(player_state *to, const player_state *from, vt_scene scene)
{
    player_objects own = to->own;
    from->own.settings->owners++;
    release_settings(own.settings);
    own.settings = from->own.settings;
    if (!own.pipeline)
        own.pipeline = create_pipeline(own.settings, scene, play_modes[MODE_TOPDOWN].name);
    *to = *from;
    to->own = own;
    return vt_pipeline_copy(own.pipeline, from->own.pipeline) == VT_OK &&
           copy_selection(&to->own, from);
}

const vt_settings *player_settings(const player_state *player)
{
    return player->own.settings->values;
}

vt_settings *player_edit_settings(player_state *player)
{
    shared_settings *shared = player->own.settings;
    if (shared->owners > 1) {
        shared_settings *alone = share_settings(shared->values);
        if (!alone)
            return NULL;
        player->own.settings = alone;
        vt_pipeline_use_settings(player->own.pipeline, alone->values, ""); /* no key has changed */
        release_settings(shared);
    }
    return player->own.settings->values;
}

vt_pipeline_report player_pipeline_report(const player_state *player)
{
    vt_pipeline_report report = {sizeof report};
    vt_pipeline_get_report(player->own.pipeline, &report);
    return report;
}

const char *player_topdown_name(const player_state *player)
{
    return vt_pipeline_primary(player->own.pipeline, play_modes[MODE_TOPDOWN].name);
}

vt_topdown *player_topdown(const player_state *player)
{
    return vt_pipeline_topdown(player->own.pipeline, player_topdown_name(player));
}

const char *player_topdown_section(const player_state *player)
{
    return vt_pipeline_section(player->own.pipeline, player_topdown_name(player));
}

const vt_topdown_settings *player_topdown_settings(const player_state *player)
{
    return vt_settings_values(player_settings(player), player_topdown_section(player));
}

bool player_pushed_shift(const player_state *player, const char *source, vt_shift_push *push)
{
    const char *each = NULL;
    for (size_t i = 0; (each = vt_rig_push_at(vt_pipeline_rig(player->own.pipeline), i, push)); i++)
        if (vt_text_is(each, source))
            return true;
    return false;
}

int player_address(const player_state *player)
{
    return player->index > 0 ? player->index + 1 : 0;
}

static void open_events(player_state *player)
{
    if (player->events_reported)
        player->events.count = 0;
    player->events_reported = false;
}

void player_add_event(player_state *player, const vt_event *event)
{
    open_events(player);
    if (player->events.count < MAX_FRAME_EVENTS)
        player->events.items[player->events.count++] = *event;
}

void player_report_events(player_state *player)
{
    open_events(player);
    player->events_reported = true;
}
