/* A running game: a world, and players who each see it through their own pipeline. Commands are the
 * only way to change it, and it reads no clock, device or file.
 *
 *     game *sim = game_create(&setup, &error);
 *     game_apply(sim, &cmd,   &error);        the lines of time 0
 *     game_settle(sim, &error);
 *     ...each frame: game_apply for each command, then game_advance, then "game/report.h"
 *
 * Players count from 0 here. */
#ifndef VANTAGE_GAME_GAME_H
#define VANTAGE_GAME_GAME_H

#include "input/command.h"
#include "world/world.h"

#define GAME_TICKS_PER_SECOND WORLD_TICKS_PER_SECOND

enum {
    GAME_MAX_PLAYERS = COMMAND_MAX_PLAYERS
};

typedef struct game game;

/* Whether the game plays another game's recording, and what it has of that game's level. */
typedef enum external_level {
    NOT_EXTERNAL,
    EXTERNAL_NO_LEVEL,
    EXTERNAL_RECORDED_LEVEL,
    EXTERNAL_CHANGED_LEVEL /* the recorded answers to sweeps no longer hold */
} external_level;

/* What to tell someone who changes a setting at EXTERNAL_NO_LEVEL. */
#define NO_LEVEL_WARNING                                                                           \
    "this recording has no level, so a retuned camera sees no walls; name one in vt_record_desc"

typedef struct game_setup {
    const map *level; /* must outlive the game and its copies */
    uint64_t seed;
    int width, height; /* of the window, pixels */
    int player_count;
    /* Each player's, from game_settings_beneath with the map's on top; they are copied. The world
     * takes its own from the first player's. */
    const vt_settings *settings[GAME_MAX_PLAYERS];
    external_level external;
    bool retuned; /* the settings are not those that the other game recorded */
} game_setup;

/* Every table that the game knows, at its defaults. NULL when out of memory. */
vt_settings *game_settings_create(void);

/* The same with what the map implies, ready for the map's own sections to be applied on top. */
vt_settings *game_settings_beneath(const map *level);

/* Takes out of the settings what the map only implies, where a rig that it needs is absent. It does
 * nothing there, and would be a fault in a preset. False when out of memory. */
bool game_drop_idle_rules(vt_settings *settings, const map *level);

/* Whether a full key moves bodies rather than cameras. Such a key is the same for every player. */
bool game_is_world_key(const char *key);

/* Whether a `set` command changes this player's settings. */
bool game_setting_reaches(const command *cmd, int player_index);

/* NULL, with the reason, if the setup is not usable. */
game *game_create(const game_setup *setup, vt_error *error);

/* Accepts NULL. */
void game_destroy(game *sim);

/* A copy made while game_at_checkpoint holds runs on exactly as the original. The recorder is not
 * copied. When out of memory, the first gives NULL, and the second leaves `to` fit only to be
 * destroyed. */
game *game_clone(const game *sim);
bool game_copy(game *to, const game *from);

/* Acts now, at the start of the next frame. A refusal gives the bare cause and changes nothing. */
bool game_apply(game *sim, const command *cmd, vt_error *error);

/* Ends the setup: cameras begin settled, with no blend. Fails if settings contradict
 * each other, or a player's mode has no body to follow. Until time passes it may be called again.
 */
bool game_settle(game *sim, vt_error *error);

/* Runs one frame, after game_settle. With 0 ticks nothing changes. */
void game_advance(game *sim, int64_t ticks);

/* With the controls off, devices still move cameras but no longer bodies or the selection: a
 * recording's world-space commands do that instead. They start on. */
void game_enable_controls(game *sim, bool enabled);

/* The recorder is given each world-space command that the controls issue, from within game_apply
 * and from the start of game_advance. A zeroed one removes it. */
void game_set_recorder(game *sim, command_sink recorder);

/* True after game_settle, and after each frame that reached a whole second, until the next. */
bool game_at_checkpoint(const game *sim);

/* Gives a `state` command for each body. They are exact at a checkpoint. */
void game_describe_bodies(const game *sim, command_sink sink);

/* Gives the lines of time 0 that rebuild the present world, views and held input in a new game
 * with the same map, seed, window and settings. */
void game_describe(const game *sim, command_sink sink);

#endif
