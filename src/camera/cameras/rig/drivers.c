#include "camera/cameras/rig/drivers.h"

/* cm/s. The direction of travel fades in between these, as a crawl hardly has one. */
static const float at_rest = 5.0f;
static const float under_way = 80.0f;

static void read_travel(vt_readings *readings, const vt_situation *situation, unsigned wanted)
{
    float *values = readings->values;
    vt_vec2 velocity = v3_planar(situation->activity->velocity);
    float speed = v2_length(velocity);
    values[VT_DRIVER_SPEED] = speed;
    if (speed <= at_rest)
        return;
    float moving = ramp(speed, at_rest, under_way);
    if (wanted & VT_DRIVER_BIT(VT_DRIVER_LOOK_AWAY)) {
        vt_vec2 right = v3_planar(situation->look->basis.right);
        float angle = heading_of((vt_vec2){v2_dot(right, velocity), v2_cross(right, velocity)});
        float side = situation->last_travel_angle < -90.0f ? -1.0f : 1.0f;
        bool keeps_side = angle * side < VT_LOOK_AWAY_SEAM - 360.0f;
        readings->travel_angle = keeps_side ? angle + side * 360.0f : angle;
    }
    values[VT_DRIVER_LOOK_AWAY] = moving * readings->travel_angle;
    float climb = v2_dot(situation->around->gradient, velocity);
    if (climb != 0.0f)
        values[VT_DRIVER_SLOPE] = moving * glm_deg(atanf(climb / speed));
}

/* cm that the camera slides for `target` alone. */
static vt_vec2 unshifted_slide(const vt_situation *situation)
{
    const vt_rig_framing *framing = situation->framing;
    vt_vec2 slope = vt_slope_of(vt_framing_target(framing, situation->shoulder), situation->lens);
    return vt_framing_within_reach(framing, v2_scale(slope, -framing->distance));
}

/* Moving the character one way carries the framing subject along, by less the further off it is.
 * The reading is its offset once the two are opposite: the one answer that needs no feedback. */
static void read_framing(vt_readings *readings, const vt_situation *situation)
{
    const vt_rig_framing *framing = situation->framing;
    const vt_basis *basis = &situation->look->basis;
    vt_vec3 to_it = situation->activity->to_framing_subject;
    to_it.z -= framing->pivot_height;
    readings->values[VT_DRIVER_LOCK_DISTANCE] = v3_length(to_it);

    /* A framing subject level with the eye or behind it counts as in front, far out to one side. */
    float depth =
        glm_max(framing->distance + v3_dot(to_it, basis->forward), 0.5f * framing->distance);
    vt_vec2 across = v2_sub((vt_vec2){v3_dot(to_it, basis->right), v3_dot(to_it, basis->up)},
                            unshifted_slide(situation));
    vt_vec2 place =
        vt_percent_of(v2_scale(across, 1.0f / (depth + framing->distance)), situation->lens);
    vt_vec2 away = v2_sub((vt_vec2){50.0f, 50.0f}, place);
    readings->values[VT_DRIVER_FRAMING_SUBJECT] =
        copysignf(glm_min(v2_length(away), 100.0f), -away.x);
    away = v2_normalize(away);
    readings->away_from_framing[VT_SHIFT_SLIDE] = away;
    /* A turn carries both by the same amount, so less of it is needed. */
    readings->away_from_framing[VT_SHIFT_TURN] =
        v2_scale(away, 0.5f + 0.5f * framing->distance / depth);
}

void vt_read_drivers(vt_readings *readings, const vt_situation *situation, unsigned wanted)
{
    const vt_activity *activity = situation->activity;
    *readings = (vt_readings){0};
    float *values = readings->values;
    values[VT_DRIVER_LOOK_UP] = glm_max(situation->look->pitch, 0.0f);
    values[VT_DRIVER_LOOK_DOWN] = glm_max(-situation->look->pitch, 0.0f);
    values[VT_DRIVER_TURNING] = situation->look->turning;
    values[VT_DRIVER_CROUCH] = activity->crouching ? 1.0f : 0.0f;
    values[VT_DRIVER_AIM] = activity->aiming ? 1.0f : 0.0f;
    values[VT_DRIVER_FALLING] = situation->around->falling ? 1.0f : 0.0f;
    values[VT_DRIVER_CEILING_ROOM] = situation->around->ceiling;
    read_travel(readings, situation, wanted);
    if (situation->around->in_gap) {
        float off_centre = unshifted_slide(situation).x - situation->around->gap_middle;
        float half_width = situation->lens.x * situation->framing->distance;
        values[VT_DRIVER_GAP_ROOM] = glm_clamp(50.0f * off_centre / half_width, -100.0f, 100.0f);
    }
    unsigned of_framing =
        VT_DRIVER_BIT(VT_DRIVER_LOCK_DISTANCE) | VT_DRIVER_BIT(VT_DRIVER_FRAMING_SUBJECT);
    if (activity->has_framing_subject && (wanted & of_framing))
        read_framing(readings, situation);
}
