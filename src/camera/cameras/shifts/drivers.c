#include "camera/cameras/shifts/drivers.h"

void vt_read_travel(vt_readings *readings, const vt_activity *activity,
                    const vt_surroundings *around, const vt_rig_look *look, float *travel_angle)
{
    float *values = readings->values;
    vt_vec2 velocity = v3_planar(activity->velocity);
    float speed = v2_length(velocity);
    float moving = vt_under_way(speed);
    if (moving == 0.0f) {
        values[VT_DRIVER_LOOK_AWAY] = values[VT_DRIVER_SLOPE] = *travel_angle = 0.0f;
        return;
    }
    vt_vec2 right = v3_planar(look->basis.right);
    /* Not vt_angle_of: an eased shift can magnify the last digit beyond what references allow. */
    float angle = heading_of((vt_vec2){v2_dot(right, velocity), v2_cross(right, velocity)});
    float side = *travel_angle < -90.0f ? -1.0f : 1.0f;
    bool keeps_side = angle * side < VT_LOOK_AWAY_SEAM - 360.0f;
    *travel_angle = keeps_side ? angle + side * 360.0f : angle;
    values[VT_DRIVER_LOOK_AWAY] = moving * *travel_angle;
    float climb = v2_dot(around->gradient, velocity);
    values[VT_DRIVER_SLOPE] = climb != 0.0f ? moving * glm_deg(atanf(climb / speed)) : 0.0f;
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
        glm_max(vt_framing_scale(framing, v3_dot(to_it, basis->forward)), 0.5f * framing->distance);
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

void vt_read_picture(vt_readings *readings, vt_situation situation)
{
    vt_rig_framing unshifted;
    const vt_view_shift *shift = &situation.framing->view_shift;
    if (shift->fov != 0.0f || shift->distance != 0.0f || shift->height != 0.0f) {
        unshifted = vt_framing_unshifted(situation.framing);
        situation.framing = &unshifted;
        situation.lens = vt_framing_fit(&unshifted, situation.lens.x / situation.lens.y);
    }
    if (situation.around->in_gap) {
        float off_centre = unshifted_slide(&situation).x - situation.around->gap_middle;
        float half_width = situation.lens.x * situation.framing->distance;
        readings->values[VT_DRIVER_GAP_ROOM] =
            glm_clamp(50.0f * off_centre / half_width, -100.0f, 100.0f);
    }
    if (situation.activity->has_framing_subject)
        read_framing(readings, &situation);
}

void vt_read_drivers(vt_readings *readings, const vt_situation *situation, unsigned wanted)
{
    const vt_activity *activity = situation->activity;
    *readings = (vt_readings){0};
    vt_read_held_drivers(readings, activity, situation->around);
    vt_read_look(readings, situation->look);
    readings->values[VT_DRIVER_SPEED] = v2_length(v3_planar(activity->velocity));
    readings->travel_angle = situation->last_travel_angle;
    if (wanted & VT_TRAVEL_DRIVERS)
        vt_read_travel(readings, activity, situation->around, situation->look,
                       &readings->travel_angle);
    if (wanted & VT_MOTION_DRIVERS)
        vt_motion_read(situation->motion, activity->velocity, situation->heading, readings->values);
    if (vt_needs_picture(activity, situation->around, wanted))
        vt_read_picture(readings, *situation);
}

vt_reading vt_read_half_way(const vt_half_way *half_way, vt_driver driver, float start, float end,
                            vt_vec2 travel)
{
    const vt_passing_look *look = &half_way->look;
    switch (driver) {
    case VT_DRIVER_LOOK_UP:
        return (vt_reading){glm_max(look->pitch, 0.0f)};
    case VT_DRIVER_LOOK_DOWN:
        return (vt_reading){glm_max(-look->pitch, 0.0f)};
    case VT_DRIVER_TURNING:
        return (vt_reading){look->turning};
    case VT_DRIVER_LOOK_AWAY: {
        float angle = start + 0.5f * wrap_degrees(end - start);
        return (vt_reading){fabsf(angle) > VT_LOOK_AWAY_SEAM ? wrap_degrees(angle) : angle};
    }
    case VT_DRIVER_SPEED: {
        float speed = v2_length(half_way->lead);
        if (speed > VT_LEAST_LEAD)
            travel = v2_scale(half_way->lead, 1.0f / speed);
        vt_vec2 heading = heading_direction(look->yaw);
        return (vt_reading){speed,
                            {-v2_dot(travel, v2_right(heading)),
                             -sinf(glm_rad(look->pitch)) * v2_dot(travel, heading)}};
    }
    default:
        return (vt_reading){end};
    }
}

vt_surroundings vt_probe_for_drivers(const vt_prober *prober, const vt_prober *gap_prober,
                                     unsigned wanted)
{
    vt_surroundings around = {0};
    if (wanted & VT_DRIVER_BIT(VT_DRIVER_CEILING_ROOM))
        vt_probe_ceiling(prober, &around);
    if (wanted & (VT_DRIVER_BIT(VT_DRIVER_FALLING) | VT_DRIVER_BIT(VT_DRIVER_SLOPE)))
        vt_probe_ground(prober, &around);
    if (wanted & VT_DRIVER_BIT(VT_DRIVER_GAP_ROOM))
        vt_probe_gap(gap_prober, &around);
    return around;
}
