/* What each quality level turns on. */
#ifndef VANTAGE_RENDER_QUALITY_H
#define VANTAGE_RENDER_QUALITY_H

#include "render/renderer.h"

typedef struct quality_profile {
    render_quality level;
    bool software;        /* the device draws with the CPU */
    int samples;          /* for each pixel; with 0, edges are smoothed by redrawing them */
    int body_shadow_size; /* of the bodies' shadow map; with 0, they are flattened on the ground */
    float detail_pixels;  /* a unit less tall than this on screen is drawn as its far model */
} quality_profile;

/* For the current context. */
quality_profile quality_profile_for(render_quality quality);

#endif
