/* Reading a game, for the renderer, the HUD, sound and traces. Nothing here changes it. Pointers
 * last until the game next changes, and players count from 0. */
#ifndef VANTAGE_GAME_REPORT_H
#define VANTAGE_GAME_REPORT_H

#include "game/game.h"
#include "game/play_modes.h"

#include <vantage/focus.h>
#include <vantage/pipeline_parts.h>

#define EXPLANATION_SECONDS 5.0f /* for a control; a map's or a script's text may get longer */
#define TOUR_RAIL "tour"

enum {
    OUTLINE_POINTS = 160,
    MAX_FADED_SOLIDS = 2 * VT_MAX_OCCLUDERS,
    MAX_FRAME_EVENTS = 128
};

/* What the camera that has the view did in the latest frame: the numbers of a trace's row. */
typedef struct camera_output {
    play_mode mode;
    vt_view view; /* final: blended, biased and shaken */
    vt_vec3 pivot;
    bool has_arm;
    float zoom, arm; /* cm, before and after collision */
    bool has_subject, has_screen, has_spot;
    vt_vec3 subject;
    vt_vec2 screen, spot; /* percent */
    float subject_alpha;  /* how opaque to draw the followed body, 0 to 1 */
    float near_depth;     /* cm to a near plane that cuts no solid open */
    const char *phase;    /* a static string; empty on a rail */
    bool cut;             /* the view or its subject jumped, so the frame's change is not motion */
    bool moving;          /* the player is asking the camera or its subject to move */
    bool steer_held;      /* the controls go by `steer_yaw`, an earlier camera's heading */
    float steer_yaw;
} camera_output;

typedef struct faded_solid {
    vt_id id;
    bool occluding; /* it is in the way now */
    bool hidden;    /* and the mode is hide: do not draw it for this player_state */
    bool avoided;   /* avoid has left it there, and counts on its being seen through */
    float fade;     /* eases from 0, solid, to 1 while it is in the way */
} faded_solid;

/* What only this player sees in the scene. */
typedef struct scenery {
    vt_vec2 outline[OUTLINE_POINTS]; /* the boundary, on its way from one shape to the next */
    float outline_visibility;        /* 0 to 1 */
    size_t faded_count;
    faded_solid faded[MAX_FADED_SOLIDS];
} scenery;

/* The text that slides in after a change. */
typedef struct explanation {
    char title[2 * VT_NAME_SIZE];
    char text[MAP_TEXT_SIZE]; /* empty when there is none to show */
    float duration;           /* s for which it shows */
    float age;                /* s since the change, up to `duration` */
    bool replaced;            /* it took another's place, so it need not slide in */
    demonstration demonstration;
} explanation;

typedef struct player_report {
    vt_viewport viewport;
    play_mode mode; /* the one being played: never MODE_RAIL */
    const camera_output *output;
    const scenery *scenery;
    const explanation *explanation;
    const vt_settings *settings;
    const char *problem; /* why some settings are not in force; empty if all are */

    const vt_pipeline *pipeline;
    const vt_director *director;
    const vt_topdown *topdown;   /* the active one, else the latest */
    const char *topdown_section; /* its settings, such as "topdown" */
    const vt_chase *chase;
    const vt_rig *rig;
    const vt_rail *rail;   /* NULL unless one has the view */
    const char *rail_name; /* likewise */
    const char *sequence;  /* the one that is playing; or NULL */
    const vt_softlock_result *lock;
    vt_id locked;   /* the body that is the lock's target; VT_NO_ID for none */
    vt_id followed; /* the car or the hero; VT_NO_ID in top-down, or if it is gone */
    bool aiming, autopilot;

    const devices *devices;
    const binding_set *bindings;
    unsigned contexts; /* the CONTEXT_BITs in force */

    const vt_id *selected; /* in order of id */
    size_t selected_count;
    bool boxing; /* a selection box is being dragged between these window positions */
    vt_vec2 box_start, box_end;

    const vt_event *events; /* of the latest frame; `name` is filled in for those with an id too */
    size_t event_count;
} player_report;

/* Sounds that the latest frame calls for, as bits. */
typedef enum sound_cue {
    CUE_TOGGLE_ON = 1,
    CUE_TOGGLE_OFF = 2,
    CUE_HINT_IN = 4,
    CUE_HINT_OUT = 8,
    CUE_SELECT = 16,
    CUE_ORDER = 32
} sound_cue;

/* The game has no socket: a transport sends `request` whenever the count has gone up, and answers
 * with the commands `shared` and `company`. */
typedef struct sharing {
    bool company;
    uint32_t request_count;
    vt_focus request;
    bool has_latest;
    vt_focus latest;
    float latest_age; /* s since it arrived, for the ping */
} sharing;

/* The command that tells a game of a focus that has arrived. */
command shared_focus_command(const vt_focus *focus);

typedef struct game_report {
    const world *world;
    int64_t ticks;
    int width, height, player_count;
    bool muted;
    unsigned cues;
    const sharing *sharing;
    float drift;                /* cm: the farthest that a `state` command has moved a body */
    uint64_t settings_revision; /* goes up whenever any player's settings change */
    bool is_external;           /* it plays another game's recording */
    const char *missing;        /* that game's own cameras and modifiers, as a list; or empty */
} game_report;

typedef struct lock_candidate {
    vt_id id;
    vt_vec3 position;
    vt_softlock_verdict verdict;
} lock_candidate;

game_report game_get_report(const game *sim);
player_report game_player(const game *sim, int index);

bool game_is_selected(const game *sim, int index, vt_id unit);

/* The weight of the heaviest unit that the player has selected; 0 if none is tracked. */
float game_selection_weight(const game *sim, int index);

/* The `weigh` that ACTION_TRACK, ACTION_LIGHTER or ACTION_HEAVIER makes of that weight. */
command game_weigh_command(const game *sim, int index, action which);

/* Whether a sweep hits the ground, or a solid that is neither hidden nor faded for this player. */
bool game_sight_is_blocked(const game *sim, int index, vt_sweep sight);

/* Judges up to `capacity` of the lock-on candidates for this player; returns how many. */
size_t game_lock_candidates(const game *sim, int index, lock_candidate *candidates,
                            size_t capacity);

#endif
