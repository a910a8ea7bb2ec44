/* The questions that avoidance asks of the scene. */
#ifndef VANTAGE_AVOID_SPACE_H
#define VANTAGE_AVOID_SPACE_H

#include "camera/core/probe.h"
#include "math/vector.h"

/* The scene as one camera meets it. */
typedef struct vt_space {
    const vt_scene *scene;
    vt_channel channel;
    float radius;    /* cm that the eye keeps from every solid */
    float thin_size; /* cm; the setting */
    size_t ignore_count;
    vt_id ignore[VT_MAX_HITS];
} vt_space;

/* How far a sphere gets along a line. */
typedef struct vt_reach {
    bool blocked;
    float distance; /* cm; the whole line's length unless it is blocked */
    vt_vec3 normal; /* of the solid that blocks it; else zero */

    /* The farthest thin solid passed on the way, and the span of the line in which the sphere may
     * touch it, cm. All are 0 if there is none. */
    vt_id thin;
    float thin_from, thin_to;
} vt_reach;

#define VT_SKIN 0.1f /* cm by which a ball stops short, so that its next sweep starts clear */

static inline vt_sweep vt_space_path(const vt_space *space, vt_vec3 from, vt_vec3 to, float radius)
{
    /* Some physics engines refuse a sweep of no length. */
    if (v3_equal(from, to))
        to.z += 0.5f * VT_SKIN;
    const vt_id *ignore = space->ignore_count > 0 ? space->ignore : NULL;
    return (vt_sweep){from, to, radius, space->channel, ignore, space->ignore_count};
}

/* Returns the number of hits. `from` may be `to`. */
static inline size_t vt_space_sweep(const vt_space *space, vt_vec3 from, vt_vec3 to, float radius,
                                    vt_hit hits[VT_MAX_HITS])
{
    vt_sweep sweep = vt_space_path(space, from, to, radius);
    return vt_probe_all(space->scene, &sweep, hits);
}

/* Whether the eye fits all along a line, with `margin` cm to spare. */
bool vt_space_is_clear(const vt_space *space, vt_vec3 from, vt_vec3 to, float margin);

/* Whether the middle one of a solid's three sizes is small, as a pole's or a beam's is. If so,
 * `bounds` gets its bounds. */
bool vt_space_is_thin(const vt_space *space, vt_id id, vt_bounds *bounds);

/* The part of vt_space_reach that is needed only if its sweep, `length` cm long, hit something. */
vt_reach vt_space_reach_among(const vt_space *space, const vt_sweep *sweep, const vt_hit *hits,
                              size_t count, float length, float pass_within);

/* Passes the thin solids that end within `pass_within` cm, and any solid that holds `from`. */
static inline vt_reach vt_space_reach(const vt_space *space, vt_vec3 from, vt_vec3 by, float radius,
                                      float pass_within)
{
    float length = v3_length(by);
    vt_sweep sweep = vt_space_path(space, from, v3_add(from, by), radius);
    vt_hit hits[VT_MAX_HITS];
    size_t count = vt_probe_all(space->scene, &sweep, hits);
    return count > 0 ? vt_space_reach_among(space, &sweep, hits, count, length, pass_within)
                     : (vt_reach){.distance = length};
}

/* Moves the eye toward `to` as a ball that slides along what it meets. False, with the eye left
 * where it is, if it starts inside a solid. */
bool vt_space_slide(const vt_space *space, vt_vec3 *eye, vt_vec3 to);

#endif
