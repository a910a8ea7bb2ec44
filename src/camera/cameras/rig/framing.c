#include "camera/cameras/rig/framing.h"

vt_rig_framing vt_framing_of(const vt_rig_settings *settings)
{
    return (vt_rig_framing){
        .distance = settings->distance,
        .fov = settings->fov,
        .pivot_height = settings->pivot_height,
        .min_pitch = glm_min(settings->min_pitch, settings->max_pitch),
        .max_pitch = settings->max_pitch,
        .target = settings->target,
        .dead_zone = settings->dead_zone,
        .soft_zone = settings->soft_zone,
        .look_limit = settings->look_limit,
        .recovery = settings->recovery,
        .reach = settings->reach,
    };
}

void vt_framing_add(vt_rig_framing *mix, const vt_rig_framing *framing, float share)
{
    mix->distance += framing->distance * share;
    mix->fov += framing->fov * share;
    mix->pivot_height += framing->pivot_height * share;
    mix->min_pitch += framing->min_pitch * share;
    mix->max_pitch += framing->max_pitch * share;
    mix->target = v2_add_scaled(mix->target, framing->target, share);
    mix->dead_zone = v2_add_scaled(mix->dead_zone, framing->dead_zone, share);
    mix->soft_zone = v2_add_scaled(mix->soft_zone, framing->soft_zone, share);
    mix->look_limit = v2_add_scaled(mix->look_limit, framing->look_limit, share);
    mix->recovery += framing->recovery * share;
    mix->reach += framing->reach * share;
    mix->gap = v3_add_scaled(mix->gap, framing->gap, share);
    mix->framed_depth += framing->framed_depth * share;
    vt_shift_sum_mix(&mix->shifts, &framing->shifts, share);
}

void vt_shift_sum_mix(vt_shift_sum *sum, const vt_shift_sum *other, float share)
{
    sum->slide = v2_add_scaled(sum->slide, other->slide, share);
    sum->turn = v2_add_scaled(sum->turn, other->turn, share);
    sum->slack += other->slack * share;
}

vt_vec2 vt_framing_spot(const vt_rig_framing *framing, float shoulder)
{
    return v2_add(vt_framing_target(framing, shoulder),
                  v2_add(framing->shifts.slide, framing->shifts.turn));
}

vt_vec2 vt_framing_soft_zone(const vt_rig_framing *framing)
{
    vt_vec2 dead = vt_framing_dead_zone(framing);
    return (vt_vec2){glm_max(framing->soft_zone.x, dead.x), glm_max(framing->soft_zone.y, dead.y)};
}

vt_vec2 vt_framing_shortfall(const vt_rig_framing *framing, vt_vec2 slide)
{
    return (vt_vec2){glm_max(fabsf(slide.x) - framing->reach, 0.0f),
                     glm_max(fabsf(slide.y) - framing->reach, 0.0f)};
}

vt_vec2 vt_framing_slid_slope(const vt_rig_framing *framing, float shoulder, vt_vec2 lens)
{
    vt_vec2 slide = vt_framing_slide(framing, vt_framing_slide_slope(framing, shoulder, lens));
    return v2_scale(vt_framing_within_reach(framing, slide),
                    -1.0f / (framing->distance + framing->framed_depth));
}

/* The view may not roll, so pitch alone has to give the subject's direction its height. Yaw then
 * makes up the difference in heading. */
vt_vec2 vt_framing_turn(const vt_rig_framing *framing, float shoulder, vt_vec2 lens, float pitch)
{
    vt_vec2 from = vt_framing_slid_slope(framing, shoulder, lens);
    vt_vec2 to = vt_slope_of(v2_add(vt_percent_of(from, lens), framing->shifts.turn), lens);

    /* The subject's direction, with the old view's heading as north and `to`'s length. */
    float level = cosf(glm_rad(pitch));
    float rise = sinf(glm_rad(pitch));
    vt_vec3 subject = {from.x, level - from.y * rise, rise + from.y * level};
    subject = v3_scale(subject, sqrtf((1.0f + v2_dot(to, to)) / (1.0f + v2_dot(from, from))));

    /* Its part along the new heading; none where it is too near the pole for any view to do. */
    float spare = subject.x * subject.x + subject.y * subject.y - to.x * to.x;
    float ahead = copysignf(sqrtf(glm_max(spare, 0.0f)), subject.y);

    float yaw_turn =
        atan2f(subject.x * ahead - subject.y * to.x, subject.y * ahead + subject.x * to.x);
    float new_pitch = atan2f(subject.z - ahead * to.y, ahead + subject.z * to.y);
    float pitch_turn = glm_clamp(glm_deg(new_pitch), -90.0f, 90.0f) - pitch;
    return (vt_vec2){glm_clamp(glm_deg(yaw_turn), -framing->look_limit.x, framing->look_limit.x),
                     glm_clamp(pitch_turn, -framing->look_limit.y, framing->look_limit.y)};
}
