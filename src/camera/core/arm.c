#include "camera/core/arm.h"

#include "camera/core/probe.h"
#include "math/vector.h"

/* cm. A pivot this near the ground is on it, whichever side rounding left it. */
static const float on_the_ground = 0.5f;

/* A sphere that starts against a solid says nothing of where the path goes, so ask its centre. */
static float share_before_touched_solid(const vt_scene *scene, const vt_sweep *probe, vt_id solid)
{
    vt_sweep centre = *probe;
    centre.radius = 0.0f;
    vt_hit hits[VT_MAX_HITS];
    size_t count = vt_probe_all(scene, &centre, hits);
    float length = v3_distance(probe->from, probe->to);

    for (size_t i = 0; i < count; i++) {
        if (hits[i].id != solid)
            continue;
        float reached = hits[i].fraction * length;
        if (hits[i].started_inside || (solid == VT_GROUND_ID && reached < on_the_ground))
            return 1.0f;
        return reached > probe->radius ? (reached - probe->radius) / length : 0.0f;
    }
    return 1.0f;
}

float vt_arm_share_before(const vt_scene *scene, const vt_sweep *probe, const vt_hit *hit)
{
    bool is_touched = hit->started_inside || hit->fraction <= 0.0f;
    return is_touched ? share_before_touched_solid(scene, probe, hit->id) : hit->fraction;
}

float vt_arm_free_share(const vt_scene *scene, const vt_sweep *probe)
{
    vt_hit hits[VT_MAX_HITS];
    size_t count = vt_probe_all(scene, probe, hits);
    float share = 1.0f;
    for (size_t i = 0; i < count; i++)
        share = fminf(share, vt_arm_share_before(scene, probe, &hits[i]));
    return share;
}

float vt_arm_update(vt_arm *arm, float free_share, float recovery, float dt)
{
    float needed = 1.0f - free_share;
    float spare = arm->pulled_in - needed;
    /* Ends the ease once it is far below a pixel, which spares the exponential from then on. */
    arm->pulled_in = spare > 1e-7f ? needed + spare * gap_left(recovery, dt) : needed;
    return 1.0f - arm->pulled_in;
}
