#include "camera/cameras/shifts/surroundings.h"

#include "camera/core/arm.h"
#include "camera/core/probe.h"
#include "math/vector.h"

/* All in cm. */
static const float open_sky = 300.0f;      /* above the subject */
static const float clear_air = 90.0f;      /* below the feet: more than a step or a hop */
static const float footing_radius = 30.0f; /* a body's centre may overhang an edge by this */
static const float widest_gap_side = 300.0f;

static vt_vec3 above_feet(const vt_prober *prober, float height)
{
    return v3_add(prober->subject->position, (vt_vec3){0.0f, 0.0f, height});
}

static vt_sweep ray_from(const vt_prober *prober, vt_vec3 from, vt_vec3 by)
{
    return vt_sweep_past((vt_sweep){from, v3_add(from, by), .channel = prober->channel},
                         prober->subject);
}

static void log_sweep(const vt_prober *prober, vt_rig_probe_kind kind, const vt_sweep *sweep,
                      float fraction)
{
    vt_probe_log *log = prober->log;
    if (log && log->count < VT_MAX_RIG_PROBES)
        log->probes[log->count++] =
            (vt_rig_probe){kind, sweep->from, sweep->to, sweep->radius, fraction};
}

/* Sweeps and logs. Returns the share of the way to the first solid: 1 for a miss. */
static float cast(const vt_prober *prober, vt_rig_probe_kind kind, const vt_sweep *sweep)
{
    vt_hit hit = {.fraction = 1.0f};
    vt_probe_first(prober->scene, sweep, &hit);
    log_sweep(prober, kind, sweep, hit.fraction);
    return hit.fraction;
}

/* From the waist, to find a ceiling so low that the subject point is in it or above it. */
static float ceiling_at(const vt_prober *prober, vt_vec2 offset)
{
    float waist = 0.5f * glm_max(prober->pivot_height, 0.0f);
    float range = waist + open_sky;
    vt_vec3 from = v3_add(prober->subject->position, v2_at_height(offset, waist));
    vt_sweep up = ray_from(prober, from, (vt_vec3){0.0f, 0.0f, range});
    float cut_off = range * (1.0f - cast(prober, VT_RIG_PROBE_CEILING, &up));
    return 100.0f * ramp(cut_off, 0.0f, open_sky);
}

/* Over the camera too, or it would rise into a roof that the subject has just walked out of. */
void vt_probe_ceiling(const vt_prober *prober, vt_surroundings *around)
{
    float over_subject = ceiling_at(prober, (vt_vec2){0});
    around->ceiling = glm_max(over_subject, ceiling_at(prober, v3_planar(prober->arm)));
}

/* The ray gives the true slope. Only if it finds nothing does a sphere look for an edge, along
 * the same path. The log gets the one that decides. */
void vt_probe_ground(const vt_prober *prober, vt_surroundings *around)
{
    float lift = 1.5f * footing_radius;
    vt_sweep down =
        ray_from(prober, above_feet(prober, lift), (vt_vec3){0.0f, 0.0f, -lift - clear_air});
    down.channel = VT_CHANNEL_PAWN;
    vt_hit ground;
    if (vt_probe_first(prober->scene, &down, &ground) && ground.fraction < 1.0f) {
        log_sweep(prober, VT_RIG_PROBE_GROUND, &down, ground.fraction);
        if (ground.normal.z > 1e-3f)
            around->gradient =
                v2_limit(v2_scale(v3_planar(ground.normal), -1.0f / ground.normal.z), 1e3f);
        return;
    }
    down.radius = footing_radius;
    down.to.z += footing_radius;
    around->falling = cast(prober, VT_RIG_PROBE_GROUND, &down) == 1.0f;
}

typedef enum arm_end {
    AT_SUBJECT,
    AT_EYE
} arm_end;

/* cm to the first solid within `reach` to the right, or to the left if that is negative. */
static float room_beside(const vt_prober *prober, vt_rig_probe_kind kind, arm_end end, float reach)
{
    vt_vec3 point = above_feet(prober, prober->pivot_height);
    if (end == AT_EYE)
        point = v3_add(point, prober->arm);
    vt_sweep ray = ray_from(prober, point, v3_scale(prober->right, reach));
    return fabsf(reach) * cast(prober, kind, &ray);
}

static bool find_gap(const vt_prober *prober, arm_end end, float *middle)
{
    float left = room_beside(prober, VT_RIG_PROBE_GAP, end, -widest_gap_side);
    if (left == widest_gap_side)
        return false;
    float right = room_beside(prober, VT_RIG_PROBE_GAP, end, widest_gap_side);
    *middle = 0.5f * (right - left);
    return right < widest_gap_side;
}

/* The subject enters a gap first, so the camera is lined up by the time that it gets there. */
void vt_probe_gap(const vt_prober *prober, vt_surroundings *around)
{
    around->in_gap = find_gap(prober, AT_EYE, &around->gap_middle) ||
                     find_gap(prober, AT_SUBJECT, &around->gap_middle);
}

float vt_probe_side(const vt_prober *prober, float reach)
{
    float ahead = room_beside(prober, VT_RIG_PROBE_SHOULDER, AT_SUBJECT, reach);
    return glm_min(ahead, room_beside(prober, VT_RIG_PROBE_SHOULDER, AT_EYE, reach));
}

float vt_probe_arm(const vt_prober *prober, vt_vec3 to_eye, float radius)
{
    vt_sweep sweep = ray_from(prober, above_feet(prober, prober->pivot_height), to_eye);
    sweep.radius = radius;
    float free_share = vt_arm_free_share(prober->scene, &sweep);
    log_sweep(prober, VT_RIG_PROBE_ARM, &sweep, free_share);
    return free_share;
}
