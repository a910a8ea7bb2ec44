#include "camera/core/near_plane.h"

#include "camera/core/probe.h"
#include "math/vector.h"

/* All in cm. */
static const float usual_depth = 6.0f;
static const float greatest_depth = 1000.0f;
static const float least_clearance = 0.2f; /* an eye with less is in a solid, or as good as */

float vt_near_depth(const vt_scene *scene, const vt_subject *subject, const vt_view *view,
                    vt_viewport viewport, float distance)
{
    float wanted = glm_clamp(0.01f * distance, usual_depth, greatest_depth);
    if (view->ortho_width > 0.0f)
        return wanted;
    vt_viewport frame = vt_view_frame(view, viewport);
    float half_height = tanf(glm_rad(0.5f * view->fov));
    float half_width = half_height * frame.width / frame.height;
    float corner =
        v3_length((vt_vec3){half_width, half_height, 1.0f}); /* its distance at a depth of 1 */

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
