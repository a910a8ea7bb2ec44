#include "camera/core/near_plane.h"

#include "camera/core/probe.h"
#include "math/vector.h"

/* All in cm. */
static const float usual_depth = 6.0f;
static const float greatest_depth = 1000.0f;
static const float least_clearance = 0.2f; /* an eye with less is in a solid, or as good as */

float vt_near_depth(const vt_scene *scene, const vt_subject *subject, const vt_projector *projector,
                    float distance)
{
    const vt_view *view = &projector->view;
    float wanted = glm_clamp(0.01f * distance, usual_depth, greatest_depth);
    if (view->ortho_width > 0.0f)
        return wanted;
    float corner = v3_length(v2_at_height(projector->half, 1.0f)); /* its distance at depth 1 */

    /* Some physics engines refuse a sweep of no length. */
    vt_sweep probe = {view->position, v3_raised(view->position, 0.25f * least_clearance),
                      wanted * corner, VT_CHANNEL_CAMERA};
    probe = vt_sweep_past(probe, subject);
    vt_hit hits[VT_MAX_HITS];
    while (vt_probe_all(scene, &probe, hits) > 0) {
        probe.radius *= 0.5f;
        if (probe.radius < least_clearance)
            return wanted;
    }
    return probe.radius / corner;
}
