/* Maps, presets and settings as a command line or a script names them: a file, or one that ships
 * inside the program. */
#ifndef VANTAGE_RUNNER_TUNING_H
#define VANTAGE_RUNNER_TUNING_H

#include "input/command.h"
#include "text/text.h"

#include <vantage/settings.h>

#define DEFAULT_MAP "demo"
#define DEFAULT_MAP_OF_1_0 "demo_1_0" /* what "demo" means in a `vantage 1` script */

struct asset;
struct map;

/* Settings from the command line. They win over the map's, and over a script's at time 0. */
typedef struct tuning {
    const char *const *presets; /* applied in order */
    size_t preset_count;
    const char *const *sets; /* "KEY=VALUE", applied after them */
    size_t set_count;
} tuning;

/* A relative name is resolved against the folder of the file `beside`, or the working folder if
 * that is NULL. A shipped map wins over a file of its bare name; a preset file wins over a shipped
 * one. */
struct map *tuning_open_map(const char *name, const char *beside, vt_error *error);
vt_preset *tuning_open_preset(const char *name, const char *beside, vt_error *error);

/* For a `vantage 1` script, in which the shipped "demo" is DEFAULT_MAP_OF_1_0. */
vt_preset *tuning_open_preset_of_1_0(const char *name, const char *beside, vt_error *error);

bool tuning_is_shipped_map(const char *name);

/* Tells a shipped map from a shipped preset; both are .ini files. */
bool tuning_asset_is_map(const struct asset *file);

/* The game's defaults with the map's settings on top. `notices`, if not NULL, receives the warnings
 * of "runner/file_warnings.h". */
vt_settings *tuning_of_map(const struct map *level, vt_buffer *notices, vt_error *error);

/* `notices`, if not NULL, receives those about the preset. */
bool tuning_apply_preset(vt_settings *settings, const vt_preset *preset, vt_buffer *notices,
                         vt_error *error);
bool tuning_apply(vt_settings *settings, const tuning *overrides, vt_buffer *notices,
                  vt_error *error);

/* Makes in `settings` the changes that lead from `before` to `after`: of every key, or of those
 * that `wanted` picks. */
bool tuning_carry_changes(vt_settings *settings, const vt_settings *before,
                          const vt_settings *after, bool (*wanted)(const char *key),
                          vt_error *error);

/* vt_settings_clone, with an error when out of memory. */
vt_settings *tuning_copy(const vt_settings *settings, vt_error *error);

/* `player` counts from 1; 0 is every player. */
command tuning_set_command(int player, const char *key, const char *value);

/* Sends the `set` commands that turn `before` into `after`. The sink must not change either. */
void tuning_send_changes(const vt_settings *before, const vt_settings *after, int player,
                         command_sink sink);

/* Adds a line for each difference: "KEY: BEFORE -> AFTER", or "SECTION: added" or "removed". */
void tuning_list_changes(const vt_settings *before, const vt_settings *after, vt_buffer *lines);

/* Adds one such line to the vt_buffer `lines`. */
vt_change_fn tuning_list_change;

enum {
    COMFORT_KEY_COUNT = 2
};

/* The keys of the comfort options that the menu offers. */
extern const char *const comfort_keys[COMFORT_KEY_COUNT];

#endif
