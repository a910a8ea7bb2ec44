/* One player: their settings, cameras, devices and selection. */
#ifndef VANTAGE_GAME_PLAYER_H
#define VANTAGE_GAME_PLAYER_H

#include "game/report.h"

#include <stdatomic.h>

/* Copies of a game share these until one of them changes a setting: a ten-minute replay keeps
 * hundreds of copies. */
typedef struct shared_settings {
    atomic_int owners; /* the copies may be on several threads */
    vt_settings *values;
    binding_set bindings;
} shared_settings;

/* A press of `select` or `order` whose meaning waits for its release. */
typedef struct gesture {
    bool active;
    action which;
    bool drags_map; /* its button also pans, so only a click counts */
    bool dragged;
    vt_vec2 start;
} gesture;

/* What has come in since the last frame, and acts at the next one's start. */
typedef struct impulses {
    action_values actions;
    action_values motion; /* the part of `actions` that came from the mouse or the wheel */
    vt_vec2 look;         /* degrees */
    bool cut;
    bool jolted; /* a command moved the view at once; unlike a cut, no camera hears of it */
} impulses;

typedef struct event_list {
    size_t count;
    vt_event items[MAX_FRAME_EVENTS];
} event_list;

/* What a player owns on the heap. */
typedef struct player_objects {
    shared_settings *settings;
    vt_pipeline *pipeline;
    vt_id *selected; /* in order of id */
    size_t selected_capacity;
} player_objects;

typedef struct player_state {
    player_objects own;
    int index;

    play_mode mode;               /* the one being played; a rail or a zone may have the view */
    bool mode_chosen;             /* by a command or by `active_at_start` */
    char lock_name[VT_NAME_SIZE]; /* kept for the event that says it is lost: it may be gone */
    camera_output output;

    devices devices;
    unsigned contexts;
    action_values levels;
    impulses impulses;
    impulses opening; /* those of time 0 */
    vt_vec2 move;     /* external move input */
    bool autopilot, aim_latched;
    size_t next_bookmark; /* the place in the list of the one that `next_bookmark` recalls */
    gesture gesture;
    bool tap_cancelled; /* the fingers now down have moved, or there have been two */
    size_t selected_count;

    scenery scenery;
    vt_vec2 outline_goal[OUTLINE_POINTS];
    bool has_outline;
    float outline_gap; /* the share of the way to the goal that is left */
    explanation explanation;

    event_list events;
    bool events_reported; /* they are the last frame's, and the next one starts a new list */
} player_state;

/* Each gives false when out of memory, and leaves the player fit for player_free. */
bool player_init(player_state *player, int index, const vt_settings *settings, vt_scene scene,
                 const char *camera);
bool player_copy(player_state *to, const player_state *from, vt_scene scene);
void player_free(player_state *player);

const vt_settings *player_settings(const player_state *player);

/* The settings for changing, no longer shared with any copy. NULL when out of memory. */
vt_settings *player_edit_settings(player_state *player);

vt_pipeline_report player_pipeline_report(const player_state *player);

/* The active top-down camera, else the latest. */
vt_topdown *player_topdown(const player_state *player);
const char *player_topdown_name(const player_state *player);
const char *player_topdown_section(const player_state *player);
const vt_topdown_settings *player_topdown_settings(const player_state *player);

/* Whether this source has a shift pushed on the hero's camera, and has not cleared it. */
bool player_pushed_shift(const player_state *player, const char *source, vt_shift_push *push);

/* The `player` of a command for them: none for the first, as a script would leave it out. */
int player_address(const player_state *player);

/* Adds to the coming frame's events. */
void player_add_event(player_state *player, const vt_event *event);

/* Closes the frame's list. */
void player_report_events(player_state *player);

#endif
