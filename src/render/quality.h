/* What each quality level turns on. */
#ifndef VANTAGE_RENDER_QUALITY_H
#define VANTAGE_RENDER_QUALITY_H

#include "render/renderer.h"

typedef struct quality_profile {
    render_quality level;
    int samples;       /* for each pixel; with 0, edges are smoothed by redrawing them */
    int shadow_size;   /* texels along the sun's depth map */
    int plan_size;     /* and along the plan of the ground */
    bool soft_shadows; /* on solids and bodies too, not only on the ground */
    float detail;      /* multiplies sizes on screen when choosing how fine a model to draw */
    bool software;     /* the device is the processor, which draws only what has been flushed */
} quality_profile;

/* For the current context. */
quality_profile quality_profile_for(render_quality quality);

#endif
