/* Feeds a recording's entries to a pipeline, and is that pipeline's scene. A sweep that the game
 * also made gets the game's answer; any other goes to the level. */
#ifndef VANTAGE_RECORD_REPLAY_H
#define VANTAGE_RECORD_REPLAY_H

#include "camera/record/entry.h"

/* Everything of a replay that lasts from one frame to the next. */
typedef struct vt_replay_state {
    vt_begin_entry begin;
    vt_vec3 origin;       /* where the level's origin lies, after the shifts so far */
    bool strict;          /* even after a lead-in, only the same sweep gets an answer */
    bool ignores_answers; /* the level has changed since they were given */
} vt_replay_state;

typedef struct vt_answer {
    vt_sweep_entry sweep;
    size_t first_hit, hit_count;
} vt_answer;

/* A growing array of one type. */
typedef struct vt_replay_list {
    void *items;
    size_t count, capacity;
} vt_replay_list;

/* Zeroed, it is ready, with no level. */
typedef struct vt_replay {
    vt_scene level; /* from the level's origin, whatever shifts there have been */
    vt_replay_state state;

    /* The latest frame that was played. Its arrays last until the next entry. */
    vt_frame frame;
    vt_result result;

    /* For the coming frame. */
    bool playing, played;
    size_t subject_count, touch_count, next_answer;
    vt_camera_subject subjects[VT_MAX_MODES];
    char cameras[VT_MAX_MODES][VT_NAME_SIZE];
    vt_touch touches[VT_MAX_TOUCHES];
    vt_replay_list targets, values, answers, hits, bounds;
    vt_trackers *trackers;
} vt_replay;

/* It lasts while the replay stays in place. */
vt_scene vt_replay_scene(vt_replay *replay);

/* False when out of memory. A call that the pipeline refuses, such as a request for a camera that
 * its settings lack, is passed over. VT_ENTRY_SETTING is for whoever keeps the settings. */
bool vt_replay_play(vt_replay *replay, vt_pipeline *pipeline, vt_entry_kind kind,
                    const void *entry);

/* Settles the pipeline's cameras where they are, after its settings have changed. */
void vt_replay_settle(vt_replay *replay, vt_pipeline *pipeline);

void vt_replay_free(vt_replay *replay);

#endif
