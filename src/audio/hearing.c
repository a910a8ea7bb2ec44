#include "audio/hearing.h"

#include "math/vector.h"

static const float least_range = 500.0f; /* cm from the focus within which a sound is loudest */
static const float silent_ranges = 12;   /* how many times that range away it is silent */
static const float widest_pan = 0.85f;   /* a sound in one ear alone is tiring */

/* cm that the picture spans from top to bottom at the focus. An orthographic one is taken as 16:9.
 */
static float picture_height(const vt_view *view, vt_vec3 focus)
{
    if (view->ortho_width > 0.0f)
        return view->ortho_width * 9 / 16;
    return 2 * v3_distance(view->position, focus) * tanf(glm_rad(view->fov / 2));
}

/* For an orthographic view, where a 90 degree lens would stand to show the same width. */
static vt_vec3 ear_position(const vt_view *view, vt_vec3 forward, vt_vec3 focus)
{
    if (view->ortho_width <= 0.0f)
        return view->position;
    return v3_add_scaled(focus, forward, -0.5f * view->ortho_width);
}

ear_gains hearing_gains(const vt_view *view, vt_vec3 focus, vt_vec3 source)
{
    /* A wider picture is heard over more ground, and a little more softly. */
    float range = fmaxf(least_range, picture_height(view, focus) / 4);
    float ranges = v3_distance(source, focus) / range;
    float loudness = powf(least_range / range, 0.25f) / fmaxf(ranges, 1) *
                     (1.0f - ramp(ranges, silent_ranges / 2, silent_ranges));

    /* The picture's edge lies some 40 degrees off its middle, and should sound well to the side. */
    vt_basis basis = vt_view_basis(view);
    vt_vec3 offset = v3_sub(source, ear_position(view, basis.forward, focus));
    float side = glm_clamp(1.5f * v3_dot(v3_normalize(offset), basis.right), -1.0f, 1.0f);
    float angle = GLM_PI_4f * (1.0f + widest_pan * side);
    return (ear_gains){loudness * cosf(angle), loudness * sinf(angle)};
}

float hearing_loudness(ear_gains gains)
{
    return hypotf(gains.left, gains.right);
}
