#include "audio/hearing.h"

#include "math/vector.h"

static const float full_volume_range = 700.0f; /* cm */
static const float silent_range = 6000.0f;     /* cm */
static const float widest_pan = 0.85f;         /* a sound in one ear alone is tiring */

/* For an orthographic view, where a 90 degree lens would stand to show the same width. */
static vt_vec3 ear_position(const vt_view *view, vt_vec3 forward, vt_vec3 focus)
{
    if (view->ortho_width <= 0.0f)
        return view->position;
    return v3_add_scaled(focus, forward, -0.5f * view->ortho_width);
}

ear_gains hearing_gains(const vt_view *view, vt_vec3 focus, vt_vec3 source)
{
    vt_basis basis = vt_view_basis(view);
    vt_vec3 offset = v3_sub(source, ear_position(view, basis.forward, focus));
    float distance = v3_length(offset);
    float loudness = full_volume_range / fmaxf(distance, full_volume_range) *
                     (1.0f - ramp(distance, 0.5f * silent_range, silent_range));

    /* The picture's edge lies some 40 degrees off its middle, and should sound well to the side. */
    float side = glm_clamp(1.5f * v3_dot(v3_normalize(offset), basis.right), -1.0f, 1.0f);
    float angle = GLM_PI_4f * (1.0f + widest_pan * side);
    return (ear_gains){loudness * cosf(angle), loudness * sinf(angle)};
}

float hearing_loudness(ear_gains gains)
{
    return hypotf(gains.left, gains.right);
}
