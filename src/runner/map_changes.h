/* What has changed in a map's own sections, such as its solids, between two versions of it. */
#ifndef VANTAGE_RUNNER_MAP_CHANGES_H
#define VANTAGE_RUNNER_MAP_CHANGES_H

#include "text/text.h"
#include "world/map.h"

/* Adds a line for each change, as tuning_list_changes does: to `bodies` for the sections of bodies,
 * and to `level` for the rest. A long list ends in a count. False when out of memory. */
bool map_list_changes(const map *before, const map *after, vt_buffer *level, vt_buffer *bodies);

/* Adds the text of `level` with the bodies of `other` in place of its own. */
void map_add_text_with_bodies(const map *level, const map *other, vt_buffer *text);

#endif
