#include "camera/cameras/topdown/half_planes.h"

#include "math/vector.h"

/* The sine of an angle below which two limits count as parallel. */
static const float parallel = 1e-4f;

void vt_half_planes_add(vt_half_planes *set, vt_vec2 outward, float allowed)
{
    if (set->count == VT_MAX_POLYGON_POINTS)
        return;
    set->outward[set->count] = outward;
    set->allowed[set->count++] = allowed;
}

/* The point of one limit's line that is closest to the move and keeps the limits before it. */
static vt_vec2 closest_on_line(const vt_half_planes *set, int index, vt_vec2 move)
{
    vt_vec2 origin = v2_scale(set->outward[index], set->allowed[index]);
    vt_vec2 tangent = v2_right(set->outward[index]);
    float along = v2_dot(move, tangent);
    for (int i = 0; i < index; i++) {
        float slope = v2_dot(tangent, set->outward[i]);
        float room = set->allowed[i] - v2_dot(origin, set->outward[i]);
        if (fabsf(slope) > parallel && along * slope > room)
            along = room / slope;
    }
    return v2_add_scaled(origin, tangent, along);
}

/* Keeping one limit after another would not do: in a corner, each steers into the other. */
vt_vec2 vt_half_planes_closest(const vt_half_planes *set, vt_vec2 move)
{
    vt_vec2 best = move;
    for (int i = 0; i < set->count; i++)
        if (v2_dot(best, set->outward[i]) > set->allowed[i])
            best = closest_on_line(set, i, move);
    return best;
}
