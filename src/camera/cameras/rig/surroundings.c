#include "camera/cameras/rig/surroundings.h"

#include "camera/core/arm.h"
#include "camera/core/probe.h"
#include "math/vector.h"

/* All in cm. */
static const float open_sky = 300.0f;      /* above the subject */
static const float clear_air = 90.0f;      /* below the feet: more than a step or a hop */
static const float footing_radius = 30.0f; /* a body's centre may overhang an edge by this */
static const float widest_gap_side = 300.0f;

static vt_vec3 above_feet(const vt_survey *survey, float height)
{
    return v3_add(survey->subject->position, (vt_vec3){0.0f, 0.0f, height});
}

static vt_sweep ray_from(const vt_survey *survey, vt_vec3 from, vt_vec3 by)
{
    bool has_id = survey->subject->id != VT_NO_ID;
    return (vt_sweep){from,
                      v3_add(from, by),
                      0.0f,
                      survey->channel,
                      has_id ? &survey->subject->id : NULL,
                      has_id ? 1 : 0};
}

static void log_sweep(const vt_survey *survey, vt_rig_probe_kind kind, const vt_sweep *sweep,
                      float fraction)
{
    vt_probe_log *log = survey->log;
    if (log->count < VT_MAX_RIG_PROBES)
        log->probes[log->count++] =
            (vt_rig_probe){kind, sweep->from, sweep->to, sweep->radius, fraction};
}

/* A miss has a fraction of 1. */
static vt_hit first_hit(const vt_survey *survey, const vt_sweep *sweep)
{
    vt_hit hit;
    return vt_probe_first(survey->scene, sweep, &hit) ? hit : (vt_hit){.fraction = 1.0f};
}

static vt_hit cast(const vt_survey *survey, vt_rig_probe_kind kind, vt_sweep sweep)
{
    vt_hit hit = first_hit(survey, &sweep);
    log_sweep(survey, kind, &sweep, hit.fraction);
    return hit;
}

/* From the waist, to find a ceiling so low that the subject point is in it or above it. */
static float ceiling_at(const vt_survey *survey, vt_vec2 offset)
{
    float waist = 0.5f * glm_max(survey->pivot_height, 0.0f);
    float range = waist + open_sky;
    vt_vec3 from = v3_add(survey->subject->position, v2_at_height(offset, waist));
    vt_sweep up = ray_from(survey, from, (vt_vec3){0.0f, 0.0f, range});
    float cut_off = range * (1.0f - cast(survey, VT_RIG_PROBE_CEILING, up).fraction);
    return 100.0f * ramp(cut_off, 0.0f, open_sky);
}

/* Over the camera too, or it would rise into a roof that the subject has just walked out of. */
void vt_survey_ceiling(const vt_survey *survey, vt_surroundings *around)
{
    float over_subject = ceiling_at(survey, (vt_vec2){0});
    around->ceiling = glm_max(over_subject, ceiling_at(survey, v3_planar(survey->arm)));
}

/* The ray gives the true slope. Only if it finds nothing does a sphere look for an edge, along
 * the same path. The log gets the one that decides. */
void vt_survey_ground(const vt_survey *survey, vt_surroundings *around)
{
    float lift = 1.5f * footing_radius;
    vt_sweep down =
        ray_from(survey, above_feet(survey, lift), (vt_vec3){0.0f, 0.0f, -lift - clear_air});
    down.channel = VT_CHANNEL_PAWN;
    vt_hit ground = first_hit(survey, &down);
    if (ground.fraction < 1.0f) {
        log_sweep(survey, VT_RIG_PROBE_GROUND, &down, ground.fraction);
        if (ground.normal.z > 1e-3f)
            around->gradient =
                v2_limit(v2_scale(v3_planar(ground.normal), -1.0f / ground.normal.z), 1e3f);
        return;
    }
    down.radius = footing_radius;
    down.to.z += footing_radius;
    around->falling = cast(survey, VT_RIG_PROBE_GROUND, down).fraction == 1.0f;
}

static vt_side_room room_beside(const vt_survey *survey, vt_rig_probe_kind kind, vt_vec3 point,
                                float range)
{
    vt_hit left = cast(survey, kind, ray_from(survey, point, v3_scale(survey->right, -range)));
    vt_hit right = cast(survey, kind, ray_from(survey, point, v3_scale(survey->right, range)));
    return (vt_side_room){left.fraction * range, right.fraction * range};
}

static bool find_gap(const vt_survey *survey, vt_vec3 point, float *middle)
{
    vt_side_room room = room_beside(survey, VT_RIG_PROBE_GAP, point, widest_gap_side);
    *middle = 0.5f * (room.right - room.left);
    return room.left < widest_gap_side && room.right < widest_gap_side;
}

/* The subject enters a gap first, so the camera is lined up by the time that it gets there. */
void vt_survey_gap(const vt_survey *survey, vt_surroundings *around)
{
    vt_vec3 subject = above_feet(survey, survey->pivot_height);
    around->in_gap = find_gap(survey, v3_add(subject, survey->arm), &around->gap_middle) ||
                     find_gap(survey, subject, &around->gap_middle);
}

vt_side_room vt_survey_sides(const vt_survey *survey, float range)
{
    vt_vec3 subject = above_feet(survey, survey->pivot_height);
    vt_side_room ahead = room_beside(survey, VT_RIG_PROBE_SHOULDER, subject, range);
    vt_side_room behind =
        room_beside(survey, VT_RIG_PROBE_SHOULDER, v3_add(subject, survey->arm), range);
    return (vt_side_room){glm_min(ahead.left, behind.left), glm_min(ahead.right, behind.right)};
}

float vt_survey_arm(const vt_survey *survey, vt_vec3 to_eye, float radius)
{
    vt_sweep sweep = ray_from(survey, above_feet(survey, survey->pivot_height), to_eye);
    sweep.radius = radius;
    float free_share = vt_arm_free_share(survey->scene, &sweep);
    log_sweep(survey, VT_RIG_PROBE_ARM, &sweep, free_share);
    return free_share;
}
