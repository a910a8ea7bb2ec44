/* Warnings about maps and presets that load, but cannot do what their author meant. Each function
 * adds lines of "FILE:LINE: cause". The settings are those with the file applied. */
#ifndef VANTAGE_RUNNER_FILE_WARNINGS_H
#define VANTAGE_RUNNER_FILE_WARNINGS_H

#include "text/text.h"
#include "world/map.h"

/* Line 0 is the whole file. */
void add_warning(vt_buffer *warnings, const char *file, int line, const char *cause);

/* Sections that nothing reads, and lists that could hold decimal commas. */
void warn_of_preset(const vt_preset *preset, const vt_settings *settings, vt_buffer *warnings);

/* The same, the map reader's own, signs whose `set` does nothing, and bodies that start inside a
 * solid. */
void warn_of_map(const map *level, const vt_settings *settings, vt_buffer *warnings);

/* Decimal commas in a full key's value that has been set, from a script's line or a flag. */
void warn_of_assignment(const vt_settings *settings, const char *file, int line, const char *key,
                        const char *value, vt_buffer *warnings);

#endif
