#include "camera/core/look_at.h"

#include "camera/core/path.h"
#include "math/vector.h"

static const float no_direction = 1e-3f; /* cm */

/* The yaw may turn this many degrees for each that the line of sight does: the least, or the span
 * over the field of view. The point then strays under 0.65 of that field to the side. */
static const float least_gearing = 3.0f;
static const float gearing_span = 165.0f;

static const float settle_rate = 60.0f; /* degrees a second more, for a point that has stopped */

void vt_look_along(vt_view *view, vt_vec3 sight)
{
    if (v2_length(v3_planar(sight)) > no_direction)
        view->yaw = heading_of(v3_planar(sight));
    if (v3_length(sight) > no_direction)
        view->pitch = pitch_of(sight);
}

static float degrees_between(vt_vec3 a, vt_vec3 b)
{
    a = v3_normalize(a);
    b = v3_normalize(b);
    return glm_deg(atan2f(v3_length(v3_cross(a, b)), v3_dot(a, b)));
}

void vt_look_follow(vt_view *view, vt_vec3 before, vt_vec3 after, float dt)
{
    float gearing = fmaxf(least_gearing, gearing_span / view->fov);
    int steps = 4 * vt_substep_count(dt);
    vt_vec3 last = before;
    for (int i = 1; i <= steps; i++) {
        vt_vec3 sight = i < steps ? v3_lerp(before, after, (float)i / (float)steps) : after;
        if (v3_length(sight) <= no_direction)
            continue;
        float yaw = view->yaw;
        float most = gearing * degrees_between(last, sight) + settle_rate * dt / (float)steps;
        last = sight;
        vt_look_along(view, sight);
        /* A half turn goes to the right, so that rounding does not choose its side. */
        float gap = wrap_degrees(view->yaw - yaw - 1.0f) + 1.0f;
        if (fabsf(gap) <= most)
            continue;
        view->yaw = wrap_degrees(yaw + copysignf(most, gap));
        float ahead = v2_dot(v3_planar(sight), heading_direction(view->yaw));
        view->pitch = glm_deg(atan2f(sight.z, fmaxf(ahead, 0.0f)));
    }
}
