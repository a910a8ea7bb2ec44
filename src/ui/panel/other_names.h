/* What other cameras call our settings, for the search. They are read from the tables of
 * docs/names.md, which is built into the game. */
#ifndef VANTAGE_UI_PANEL_OTHER_NAMES_H
#define VANTAGE_UI_PANEL_OTHER_NAMES_H

#include "ui/panel/editor.h"

enum {
    MAX_NAMED_KEYS = 64
};

/* Keys as the page writes them: "arm", "chase.arm", "rig.NAME.target", or "[boundary]" for all of
 * a section's. */
typedef struct named_keys {
    size_t count;
    vt_span items[MAX_NAMED_KEYS];
} named_keys;

/* Those of each row whose name has a word that starts with `word`, of at least two letters. */
void named_keys_find(named_keys *keys, vt_span word);

bool named_keys_hold(const named_keys *keys, setting_ref setting);

#endif
