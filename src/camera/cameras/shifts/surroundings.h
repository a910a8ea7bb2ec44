/* What a camera learns of the world through sweeps, each of which is logged for debug overlays. */
#ifndef VANTAGE_SHIFTS_SURROUNDINGS_H
#define VANTAGE_SHIFTS_SURROUNDINGS_H

#include "camera/cameras/shifts/framing.h"

#include <vantage/rig.h>

/* A frame logs at most two for the ceiling, one for the ground, four each for the gap and the
 * shoulder, and the arm. */
typedef struct vt_probe_log {
    size_t count;
    vt_rig_probe probes[VT_MAX_RIG_PROBES];
} vt_probe_log;

/* The place to look around from. */
typedef struct vt_prober {
    const vt_scene *scene; /* one that can sweep */
    vt_probe_log *log;     /* or NULL */
    const vt_subject *subject;
    vt_channel channel; /* of the solids that matter to the camera */
    float pivot_height; /* cm */
    vt_vec3 arm;        /* cm from the subject back to the eye's plane */
    vt_vec3 right;      /* the view's */
} vt_prober;

/* It leaves shifts out, so that a shift does not move what its own driver measures. */
static inline vt_prober vt_prober_of(const vt_scene *scene, vt_probe_log *log,
                                     const vt_subject *subject, vt_channel channel,
                                     const vt_rig_framing *framing, const vt_basis *basis)
{
    const vt_view_shift *shift = &framing->view_shift;
    return (vt_prober){scene,
                       log,
                       subject,
                       channel,
                       framing->pivot_height - shift->height,
                       v3_scale(basis->forward, shift->distance - framing->distance),
                       basis->right};
}

/* Zeroed, it is open and level ground. */
typedef struct vt_surroundings {
    float ceiling; /* 0 under open sky to 100 with no headroom */
    bool falling;
    vt_vec2 gradient; /* cm that the ground rises for each cm east and north */
    bool in_gap;
    float gap_middle; /* cm to the right of the arm */
} vt_surroundings;

void vt_probe_ceiling(const vt_prober *prober, vt_surroundings *around);
void vt_probe_ground(const vt_prober *prober, vt_surroundings *around);
void vt_probe_gap(const vt_prober *prober, vt_surroundings *around);

/* cm to the nearest wall on the arm's right, or on its left for a negative `reach`. With no wall
 * that near, it is the length of `reach`. */
float vt_probe_side(const vt_prober *prober, float reach);

/* The share of the way from the subject, by `to_eye`, that a sphere can travel. */
float vt_probe_arm(const vt_prober *prober, vt_vec3 to_eye, float radius);

#endif
