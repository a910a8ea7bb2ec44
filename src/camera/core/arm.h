/* The collision arm that every camera shares. It pulls the eye in at once and lets it out gently.
 */
#ifndef VANTAGE_CORE_ARM_H
#define VANTAGE_CORE_ARM_H

#include <vantage/scene.h>

/* The rows of the arm's three settings, for a struct with fields of these names. */
#define VT_ARM_ROWS(owner)                                                                         \
    {VT_NUMBER(owner, probe_radius),                                                               \
     "12",                                                                                         \
     VT_RANGE(0, 1000),                                                                            \
     VT_SLIDER(0, 100),                                                                            \
     .unit = "cm",                                                                                 \
     .help = "How far collision keeps the eye from a solid."},                                     \
        {VT_CHOICE(owner, probe_channel), "camera", .choices = vt_channel_names,                   \
         .help = "Which solids push the eye in."},                                                 \
    {                                                                                              \
        VT_NUMBER(owner, collision_recovery), "6", VT_RANGE(0, 1000), VT_SLIDER(0, 20),            \
            .unit = "1/s", .help = "How fast the eye moves back out; 0 is at once."                \
    }

/* Zeroed, it is fully out. */
typedef struct vt_arm {
    float pulled_in; /* the share of the path from the pivot to the socket given up, 0 to 1 */
    bool relieved;   /* the avoid modifier does its work, so its camera sweeps nothing for it */
} vt_arm;

/* The share of the probe's path, from the pivot to the socket, that is free: 1 if all of it. A
 * solid that holds the pivot is ignored, and one that the probe starts against blocks only a path
 * that leads into it. `scene` may be NULL. */
float vt_arm_free_share(const vt_scene *scene, const vt_sweep *probe);

/* The same for one of the probe's hits alone. */
float vt_arm_share_before(const vt_scene *scene, const vt_sweep *probe, const vt_hit *hit);

/* Moves the arm on by `dt` seconds and returns the share of the path at which the eye now sits. */
float vt_arm_update(vt_arm *arm, float free_share, float recovery, float dt);

/* For a frame whose look clock runs ahead of its game clock: lets the arm out for the difference,
 * so that looking round while paused does not leave the eye pulled in. */
static inline void vt_arm_catch_up(vt_arm *arm, float recovery, float dt, float look_dt)
{
    if (look_dt > dt)
        vt_arm_update(arm, 1.0f, recovery, look_dt - dt);
}

#endif
