/* The bodies that top-down cameras follow and frame. Set each one by id whenever it moves, remove
 * it with its body, and hand the set to every camera in vt_topdown_input. */
#ifndef VANTAGE_TRACKERS_H
#define VANTAGE_TRACKERS_H

#include <vantage/types.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_TRACKERS = 1000000,
    VT_MAX_TRACKER_OWNERS = 64 /* different camera names in use at one time */
};

typedef struct vt_trackers vt_trackers;

/* A body as it stands at the end of the frame being updated. */
typedef struct vt_tracker {
    vt_id id;           /* as the scene's sweeps report it: it is never ground and never occludes */
    vt_bounds bounds;   /* cm; their centre is its location */
    vt_vec3 velocity;   /* cm/s; left at 0, it is taken to move straight within each frame */
    float weight;       /* its pull on the group's centre; it counts only if finite and above 0 */
    bool enabled;       /* it counts only if on */
    bool teleported;    /* it jumped at the frame's start; holds until it is next set */
    const char *camera; /* its owner's name; NULL or empty for the active camera, else the first */
} vt_tracker;

/* Enabled, with weight 1 and no id. */
VT_API vt_tracker vt_tracker_defaults(void);

/* Whether it is enabled with a finite weight above 0. */
VT_API bool vt_tracker_counts(const vt_tracker *tracker);

/* An empty set. NULL when out of memory. */
VT_API vt_trackers *vt_trackers_create(void);

/* Makes `to` the same as `from`. VT_OUT_OF_MEMORY leaves it alone. */
VT_API vt_status vt_trackers_copy(vt_trackers *to, const vt_trackers *from);

/* Accepts NULL. */
VT_API void vt_trackers_destroy(vt_trackers *trackers);

/* Adds the tracker or replaces the one with its id; quickest in order of id. Only adding can
 * allocate. VT_INVALID_SUBJECT for no id, or bounds or a velocity that are not usable;
 * VT_INVALID_ARGUMENT for too long a name; VT_FULL beyond either limit above. */
VT_API vt_status vt_trackers_set(vt_trackers *trackers, const vt_tracker *tracker);

/* VT_NOT_FOUND if no tracker has that id. */
VT_API vt_status vt_trackers_remove(vt_trackers *trackers, vt_id id);

/* Removes them all and keeps the memory, so that refilling the set each frame allocates nothing. */
VT_API void vt_trackers_clear(vt_trackers *trackers);

VT_API size_t vt_trackers_count(const vt_trackers *trackers);

/* Trackers are listed by id; past the end, the id is VT_NO_ID. `camera` lasts until a change. */
VT_API vt_tracker vt_trackers_at(const vt_trackers *trackers, size_t index);

/* Its id is VT_NO_ID if there is none. */
VT_API vt_tracker vt_trackers_find(const vt_trackers *trackers, vt_id id);

/* The centre of its bounds, cm. */
VT_API vt_vec3 vt_tracker_location(const vt_tracker *tracker);

VT_END_DECLS
#endif
