/* What differs in opening another game's recording: its level is a file of that game's, and its
 * settings come from its own lines alone. */
#ifndef VANTAGE_RUNNER_EXTERNAL_SETUP_H
#define VANTAGE_RUNNER_EXTERNAL_SETUP_H

#include "game/game.h"
#include "runner/file_edits.h"

/* The scenery of its level, or else bare ground; NULL, with the reason, if the level is not usable.
 * A change to the level goes to `notices`, and for a check to `edits` too. */
map *external_open_level(const script *source, edits_wanted wanted, external_level *state,
                         file_edits *edits, vt_buffer *notices, vt_error *error);

/* The other game may have sections of its own, such as [car], that mean something else here. This
 * drops those from one of its presets. */
void external_drop_game_sections(const script *source, const vt_settings *settings,
                                 vt_preset *preset);

/* A preset that was edited and reloaded while the game recorded differs from the recording's copy.
 * This takes those values into `edits->before`, so that they do not count as edits. */
bool external_excuse_reloads(const script *source, file_edits *edits, vt_error *error);

#endif
