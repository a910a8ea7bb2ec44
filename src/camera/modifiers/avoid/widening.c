#include "camera/modifiers/avoid/widening.h"

#include "math/vector.h"

/* Percent of the screen from its middle. */
static const float free_range = 42.0f; /* within it the subject moves freely */
static const float soft_range = 6.0f;  /* beyond that, into which any farther place is squeezed */
static const float past_spot = 5.0f;   /* the least free range beyond a spot that is far out */

static const float widest_fov = 120.0f;  /* degrees */
static const float closing_speed = 1.0f; /* degrees a second, added so that an ease ends */

/* How many times wider the picture must be, by one axis. Both places are in percent. */
static float scale_for(float place, float spot)
{
    float off = fabsf(place - 50.0f);
    float range = glm_max(fabsf(spot - 50.0f) + past_spot, free_range);
    if (off <= range)
        return 1.0f;
    return off / (range + soft_range * (1.0f - expf((range - off) / soft_range)));
}

float vt_widening_needed(const vt_component_output *output, const vt_projector *projector)
{
    float fov = output->view.fov;
    if (!output->has_focus || !output->has_spot || fov >= widest_fov)
        return 0.0f;
    vt_vec2 place;
    if (!vt_projector_place(projector, output->focus, &place))
        return widest_fov - fov;
    float scale = glm_max(scale_for(place.x, output->spot.x), scale_for(place.y, output->spot.y));
    if (scale <= 1.0f)
        return 0.0f;
    return glm_min(2.0f * glm_deg(atanf(scale * tanf(glm_rad(0.5f * fov)))), widest_fov) - fov;
}

void vt_widening_update(vt_widening *widening, const vt_avoid_settings *settings, float needed,
                        float dt)
{
    if (needed >= widening->degrees) {
        widening->degrees =
            glm_min(needed, widening->degrees + 2.0f * settings->max_turn_rate * dt);
        widening->idle = 0.0f;
        return;
    }
    /* The rate grows from 0 after the hold, so that the lens starts back gently. */
    widening->idle += dt;
    float start = ramp(widening->idle, settings->hold, settings->hold + 2.0f / settings->recovery);
    float rate = 0.5f * settings->recovery;
    float left = (widening->degrees - needed) * gap_left(rate, start * dt);
    widening->degrees = needed + glm_max(left - closing_speed * start * dt, 0.0f);
}

float vt_widened_fov(const vt_widening *widening, float fov)
{
    return glm_min(fov + widening->degrees, glm_max(fov, widest_fov));
}
