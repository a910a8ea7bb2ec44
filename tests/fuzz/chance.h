/* Seeded random commands and settings. They are made from the commands' grammar and the setting
 * tables, so that a new command or setting joins the soak by itself. */
#ifndef VANTAGE_TESTS_FUZZ_CHANCE_H
#define VANTAGE_TESTS_FUZZ_CHANCE_H

#include "game/game.h"

/* From 0 up to, but not including, `count`. */
size_t chance_index(uint64_t *seed, size_t count);

/* For an enum: both ends are included. */
unsigned chance_between(uint64_t *seed, unsigned first, unsigned last);

bool chance_one_in(uint64_t *seed, size_t count);

/* Adds the text of a command of any kind but `set`. It parses, though the game may refuse it. */
void chance_command(uint64_t *seed, command_kind kind, const game *sim, vt_buffer *line);

/* Adds "set KEY VALUE" for this row, in one of the table's sections or in a new one. Numbers are in
 * range, and often at its ends. */
void chance_setting(uint64_t *seed, const vt_settings *settings, const vt_table *table,
                    const vt_setting *row, vt_buffer *line);

#endif
