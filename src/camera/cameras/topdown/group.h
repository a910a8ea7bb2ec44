/* What a camera takes from a tracker set: one summary of the bodies that it owns, and sweeps that
 * see past every tracked body. */
#ifndef VANTAGE_TOPDOWN_GROUP_H
#define VANTAGE_TOPDOWN_GROUP_H

#include "camera/core/probe.h"

#include <vantage/trackers.h>

/* Zeroed, nothing counts. */
typedef struct vt_group {
    size_t count;
    vt_subject center; /* the weighted means; `teleported` if any member was */
    vt_bounds bounds;
    uint32_t members; /* a checksum of ids and weights: when it changes, the centre has jumped */
} vt_group;

/* `trackers` and `name` may be NULL. */
vt_group vt_trackers_group(const vt_trackers *trackers, const char *name, bool owns_unnamed);

/* vt_probe_all without the tracked bodies, even when a crowd of them lies in front. With
 * trackers, the sweep must have no ids of its own to ignore. */
size_t vt_probe_untracked(const vt_scene *scene, const vt_trackers *trackers, vt_sweep sweep,
                          vt_hit hits[VT_MAX_HITS]);

#endif
