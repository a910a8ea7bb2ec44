/* The last resort for a subject who is about to leave the picture, whatever the cause: a wider
 * lens. No solid can obstruct it, and it adds nothing to the eye's speed or the view's turn. */
#ifndef VANTAGE_AVOID_WIDENING_H
#define VANTAGE_AVOID_WIDENING_H

#include "camera/core/projector.h"

#include <vantage/avoid.h>
#include <vantage/component.h>

/* Plain data; zeroed, it is at rest. */
typedef struct vt_widening {
    float degrees; /* added to the fov */
    float idle;    /* s since they were last needed */
} vt_widening;

/* Degrees of fov that would keep the output's focus off the picture's edge. It rises smoothly from
 * 0, and is 0 for a camera with no spot. */
float vt_widening_needed(const vt_component_output *output, const vt_projector *projector);

/* Opens to `needed`, each edge of the picture at `max_turn_rate` at most, and holds before it
 * closes. */
void vt_widening_update(vt_widening *widening, const vt_avoid_settings *settings, float needed,
                        float dt);

/* The camera's own lens may have grown while the widening held, so the sum has a limit. */
float vt_widened_fov(const vt_widening *widening, float fov);

#endif
