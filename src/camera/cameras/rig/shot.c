#include "camera/cameras/rig/shot.h"

vt_shot vt_shot_of(const vt_rig_settings *settings)
{
    return (vt_shot){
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

void vt_shot_add(vt_shot *mix, const vt_shot *shot, float share)
{
    mix->distance += shot->distance * share;
    mix->fov += shot->fov * share;
    mix->pivot_height += shot->pivot_height * share;
    mix->min_pitch += shot->min_pitch * share;
    mix->max_pitch += shot->max_pitch * share;
    mix->target = v2_add_scaled(mix->target, shot->target, share);
    mix->dead_zone = v2_add_scaled(mix->dead_zone, shot->dead_zone, share);
    mix->soft_zone = v2_add_scaled(mix->soft_zone, shot->soft_zone, share);
    mix->look_limit = v2_add_scaled(mix->look_limit, shot->look_limit, share);
    mix->recovery += shot->recovery * share;
    mix->reach += shot->reach * share;
    mix->gap = v3_add_scaled(mix->gap, shot->gap, share);
    mix->framed_depth += shot->framed_depth * share;
    vt_shift_sum_mix(&mix->shifts, &shot->shifts, share);
}

void vt_shift_sum_mix(vt_shift_sum *sum, const vt_shift_sum *other, float share)
{
    sum->slide = v2_add_scaled(sum->slide, other->slide, share);
    sum->turn = v2_add_scaled(sum->turn, other->turn, share);
    sum->slack += other->slack * share;
}

vt_vec2 vt_shot_spot(const vt_shot *shot, float shoulder)
{
    return v2_add(vt_shot_target(shot, shoulder), v2_add(shot->shifts.slide, shot->shifts.turn));
}

vt_vec2 vt_shot_soft_zone(const vt_shot *shot)
{
    vt_vec2 dead = vt_shot_dead_zone(shot);
    return (vt_vec2){glm_max(shot->soft_zone.x, dead.x), glm_max(shot->soft_zone.y, dead.y)};
}

vt_vec2 vt_shot_shortfall(const vt_shot *shot, vt_vec2 slide)
{
    return (vt_vec2){glm_max(fabsf(slide.x) - shot->reach, 0.0f),
                     glm_max(fabsf(slide.y) - shot->reach, 0.0f)};
}

vt_vec2 vt_shot_slid_slope(const vt_shot *shot, float shoulder, vt_vec2 lens)
{
    vt_vec2 slide = vt_shot_slide(shot, vt_shot_slide_slope(shot, shoulder, lens));
    return v2_scale(vt_shot_within_reach(shot, slide),
                    -1.0f / (shot->distance + shot->framed_depth));
}

/* The view may not roll, so pitch alone has to give the subject's direction its height. Yaw then
 * makes up the difference in heading. */
vt_vec2 vt_shot_turn(const vt_shot *shot, float shoulder, vt_vec2 lens, float pitch)
{
    vt_vec2 from = vt_shot_slid_slope(shot, shoulder, lens);
    vt_vec2 to = vt_slope_of(v2_add(vt_percent_of(from, lens), shot->shifts.turn), lens);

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
    return (vt_vec2){glm_clamp(glm_deg(yaw_turn), -shot->look_limit.x, shot->look_limit.x),
                     glm_clamp(pitch_turn, -shot->look_limit.y, shot->look_limit.y)};
}
