/* A game that plays another game's recording (<vantage/record.h>). Its one player's pipeline takes
 * `call` commands and sweeps the replay. Its world only draws: the level, the moving boxes, and a
 * stand-in for each subject and target. */
#ifndef VANTAGE_GAME_EXTERNAL_H
#define VANTAGE_GAME_EXTERNAL_H

#include "game/state.h"

#include <vantage/record.h>

enum {
    EXTERNAL_MAX_SIDE = 4608 /* pixels of the game's viewport that the picture follows */
};

/* A box of the recording, and the world's solid for it. */
typedef struct external_box {
    vt_id id, solid;
} external_box;

typedef struct external {
    game *sim;
    struct vt_replay *replay;

    struct external_values {
        bool has_level;
        bool has_shown;
        bool retuned; /* a `set` has come since the start */
        size_t box_count;
        external_box boxes[VT_MAX_RECORD_BOXES];
        char own[4 * VT_NAME_SIZE]; /* the game's own cameras and modifiers, as a list */
    } now;                          /* everything that copies by assignment */
} external;

/* Gives the game its `external`, before it has a player. False when out of memory. */
bool external_create(game *sim, external_level level, bool retuned);
bool external_copy(game *to, const game *from);

/* Accepts NULL. */
void external_destroy(external *self);

/* What the players' pipelines sweep, in any game. */
vt_scene camera_scene(const game *sim);

/* Takes `call` and `set`, and refuses the rest. */
bool external_apply(game *sim, const command *cmd, vt_error *error);

/* Ends the setup. Settings that contradict each other are only a problem, as they were in the game.
 */
void external_settle(game *sim);

/* external_scene.c: between the recording's ids and the world's. */

/* The level and the boxes, with the recording's ids. */
vt_scene external_level_scene(external *self);

/* VT_NO_ID if the world has no solid that stands for it. */
vt_id external_solid_for(const external *self, vt_id id);

/* The stand-in for a target; VT_NO_ID if it has none. */
vt_id external_target_for(const external *self, vt_id id);

/* A stand-in's candidate with the id and the place that the pipeline knows it by. */
vt_softlock_candidate external_recorded_target(const external *self,
                                               vt_softlock_candidate stand_in);

void external_place_box(external *self, const vt_record_box *box);

/* Puts a stand-in at each subject, target and tracker of the frame that was played. */
void external_place_stand_ins(external *self);

#endif
