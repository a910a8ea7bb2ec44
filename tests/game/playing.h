/* Plays a game from a test, in a script's words:
 *
 *     playing *at = start("flat", "spawn car car 0 0; mode chase");
 *     send(at, "key W down");
 *     run(at, 2);
 *     assert_near(view(at).yaw, 0, 0.01);
 *     finish(at);
 *
 * Lines are split by `;`, and a refused one fails the test. */
#ifndef VANTAGE_TESTS_PLAYING_H
#define VANTAGE_TESTS_PLAYING_H

#include "game/report.h"
#include "support/support.h"

typedef struct playing {
    map *level;
    game *game;
    int fps; /* 60 unless changed */
} playing;

/* A shipped map, with its settings, in a window of 1280 by 720. `start` also settles the stage. */
playing *open_map(const char *map_name, int players);
playing *start(const char *map_name, const char *stage);
void settle(playing *at, const char *stage);
void finish(playing *at);

VT_PRINTF(2, 3) void send(playing *at, const char *lines, ...);

/* Sends one line, which must be refused with this in its cause. */
void assert_refused(playing *at, const char *line, const char *cause);

/* Presses and releases a key, with no time between. */
void tap(playing *at, const char *key);

void run(playing *at, double seconds);
void step(playing *at);

/* The first player's. */
player_report first(const playing *at);
vt_view view(const playing *at);
vt_vec3 pivot(const playing *at);

/* Whether the first player's latest frame raised this event; `name` may be NULL. */
bool raised(const playing *at, vt_event_kind kind, const char *name);

const body *body_named(const playing *at, const char *name);

/* Where a player's window shows a point, in pixels. */
vt_vec2 pixel_of(const playing *at, int player, vt_vec3 point);

#endif
