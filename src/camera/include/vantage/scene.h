/* The caller's world, as the cameras see it: a context pointer and two optional callbacks.
 * Without `sweep` there is no terrain, collision, occlusion or line of sight. */
#ifndef VANTAGE_SCENE_H
#define VANTAGE_SCENE_H

#include <vantage/types.h>

VT_BEGIN_DECLS

/* Which solids a sweep sees. */
typedef enum vt_channel {
    VT_CHANNEL_TERRAIN,
    VT_CHANNEL_CAMERA,
    VT_CHANNEL_VISIBILITY,
    VT_CHANNEL_PAWN
} vt_channel;

/* A sphere moved along a straight line. */
typedef struct vt_sweep {
    vt_vec3 from, to; /* the sphere's centre, cm */
    float radius;     /* cm; 0 is a ray */
    vt_channel channel;
    const vt_id *ignore; /* solids to leave out; NULL when the count is 0 */
    size_t ignore_count;
} vt_sweep;

/* The first contact with one solid. */
typedef struct vt_hit {
    vt_id id;
    float fraction;      /* 0 at `from` to 1 at `to` */
    vt_vec3 normal;      /* unit length, pointing out of the solid */
    bool started_inside; /* the sphere overlapped it at `from`; the fraction is then 0 */
} vt_hit;

typedef struct vt_scene {
    void *context; /* handed back to both callbacks */
    /* Writes the nearest `capacity` hits, nearest first and one a solid; returns how many. */
    size_t (*sweep)(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity);
    /* Writes a solid's bounds, or returns false if it has none. */
    bool (*bounds)(void *context, vt_id id, vt_bounds *bounds);
} vt_scene;

/* An empty world. */
VT_API vt_scene vt_scene_defaults(void);

/* The channels' names in presets, in the enum's order, ending in NULL. */
VT_API extern const char *const vt_channel_names[];

VT_END_DECLS
#endif
