/* The inside of a game, shared by the files of this part. */
#ifndef VANTAGE_GAME_STATE_H
#define VANTAGE_GAME_STATE_H

#include "game/player.h"

#define TENSION_DRIVER "tension"

/* What the cameras follow, gathered from the world's bodies once a frame. */
typedef struct subjects {
    vt_trackers *trackers;
    vt_softlock_candidate *candidates;
    float *tensions; /* for each candidate */
    size_t candidate_count, candidate_capacity, tension_capacity;
    vt_id car, hero; /* the first of each; VT_NO_ID if there is none */
    bool stale;      /* a command has changed the world since */
} subjects;

/* What the controls last told a body, so that they issue a command only on a change. */
typedef struct last_controls {
    command cmd;
    bool stale; /* the body has taken other controls since, so issue it again anyway */
} last_controls;

typedef struct controls {
    bool disabled;
    command_sink recorder;
    last_controls drive, steer;
    int car_leg, hero_leg; /* the autopilot's place on each route; negative while it is off */
} controls;

/* What the controls have issued and the game has yet to act on. Empty between calls to the game. */
typedef struct command_queue {
    command *items;
    size_t count, capacity;
} command_queue;

struct game {
    world *world;
    struct external *external; /* NULL unless it plays another game's recording */
    subjects subjects;
    command_queue issued;
    player_state players[GAME_MAX_PLAYERS];

    struct game_values {
        int player_count, width, height;
        int64_t ticks;
        bool started, at_checkpoint;
        bool muted;
        bool motion_waits; /* the pointer or a finger has moved, and no camera has had it yet */
        unsigned cues, coming_cues; /* of the latest frame, and of the next */
        controls controls;
        command drive, steer; /* the latest that reached the first car and the first hero */
        sharing sharing;
        float drift;
        uint64_t settings_revision;
    } now; /* everything that copies by assignment */
};

/* Brings `subjects` up to date with the world. Out of memory, some are left out. */
void subjects_gather(game *sim);

/* A body as a camera takes it. False if it is gone. */
bool subject_of(const game *sim, vt_id id, vt_subject *subject);

/* The driver TENSION_DRIVER while this body is locked: 0 to 1, rising as the hero nears it. */
float tension_of(const game *sim, vt_id target);

/* The body that a mode follows; VT_NO_ID for none. */
vt_id followed_in(const game *sim, play_mode mode);

vt_viewport viewport_of(const game *sim, const player_state *player);

/* Whether the map asks for the showcase's own rules, such as tension, and shake from knocks. */
bool has_showcase_rules(const game *sim);

/* Whether the first hero was last told to hold this POSTURE_. */
bool hero_holds(const game *sim, int posture);

/* Acts for a player as if the command had come from outside, and ignores a refusal. */
void game_perform(game *sim, const player_state *player, command cmd);

/* Acts on what the controls have issued, and records each command that is accepted. */
void game_act_on_issued(game *sim);

#endif
