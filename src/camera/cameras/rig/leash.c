#include "camera/cameras/rig/leash.h"

#include "math/vector.h"

/* cm. A shorter move has no direction. */
static const float least_move = 1e-3f;

void vt_leash_move(vt_leash *leash, vt_vec2 move, float threshold)
{
    float radius = glm_max(0.5f * threshold, least_move);
    float length = v2_length(move);
    leash->flipped_at = 0.0f;
    if (length < least_move)
        return;
    vt_vec2 way = v2_scale(move, 1.0f / length);
    if (v2_dot(leash->ahead, leash->ahead) == 0.0f)
        leash->offset = v2_scale(way, radius);

    /* The offset in radii, along the move and across it. */
    vt_vec2 offset = v2_limit(v2_scale(leash->offset, 1.0f / radius), 1.0f);
    float across = v2_dot(offset, v2_right(way));
    float along = sqrtf(glm_max(1.0f - across * across, 0.0f)); /* once it is taut */
    float slack = radius * glm_max(along - v2_dot(offset, way), 0.0f);
    if (slack >= length) {
        leash->offset = v2_add_scaled(move, offset, radius);
        return;
    }
    if (slack > 0.01f * length)
        leash->flipped_at = slack / length;

    /* From there the point runs along a tractrix, on which the tangent of half the leash's angle
     * decays with the distance. */
    float tangent = across / (1.0f + along) * expf((slack - length) / radius);
    leash->ahead = v2_normalize(
        v2_add_scaled(v2_scale(way, 1.0f - tangent * tangent), v2_right(way), 2.0f * tangent));
    leash->offset = v2_scale(leash->ahead, radius);
}
