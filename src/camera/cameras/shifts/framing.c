#include "camera/cameras/shifts/framing.h"

const char *const vt_fov_axis_names[] = {"vertical", "horizontal", NULL};

/* Degrees: the range of the `fov` settings, and the widest that a narrow window may ask for. */
static const float least_fov = 1.0f;
static const float most_fov = 170.0f;
static const float widest_view = 179.0f;

/* Half the height of the 2 degree lens that stands in for a nearly orthographic one. */
static const float narrowest_lens = 0.0175f;

/* Both ways between a hard zone and its hardness. */
static float reciprocal(float value)
{
    return value > 0.0f ? 1.0f / glm_max(value, 1e-6f) : 0.0f;
}

vt_rig_framing vt_framing_of(const vt_rig_settings *settings)
{
    bool is_flat = settings->projection == VT_ORTHOGRAPHIC;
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
        .across = settings->fov_axis == VT_FOV_HORIZONTAL ? 1.0f : 0.0f,
        .perspective = is_flat ? 0.0f : 1.0f,
        .ortho_width = is_flat ? settings->ortho_width : 0.0f,
        .hardness = {reciprocal(settings->hard_zone.x), reciprocal(settings->hard_zone.y)},
    };
}

vt_vec2 vt_framing_fit(const vt_rig_framing *framing, float aspect)
{
    float half_height = tanf(glm_rad(framing->fov) / 2.0f);
    if (!vt_framing_has_plain_lens(framing))
        half_height =
            half_height * framing->perspective * glm_lerp(1.0f, 1.0f / aspect, framing->across) +
            0.5f * framing->ortho_width / (framing->distance * aspect);
    return (vt_vec2){half_height * aspect, half_height};
}

float vt_framing_project(const vt_rig_framing *framing, vt_vec2 lens, vt_view *view)
{
    view->fov = framing->fov;
    view->ortho_width = framing->perspective == 0.0f ? framing->ortho_width : 0.0f;
    if (vt_framing_has_plain_lens(framing) || view->ortho_width > 0.0f)
        return 0.0f;
    float narrowed = lens.y;
    if (framing->ortho_width > 0.0f)
        narrowed = glm_max(lens.y * framing->perspective, glm_min(lens.y, narrowest_lens));
    view->fov = glm_min(2.0f * glm_deg(atanf(narrowed)), widest_view);
    return framing->distance * (lens.y / narrowed - 1.0f);
}

/* An orthographic picture widens with the distance, as a perspective one would. */
static void add_to_view(vt_rig_framing *framing, const vt_view_shift *shift, float sign)
{
    float distance = glm_max(framing->distance + sign * shift->distance, 1.0f);
    framing->ortho_width *= distance / framing->distance;
    framing->distance = distance;
    framing->fov += sign * shift->fov;
    framing->pivot_height += sign * shift->height;
}

void vt_framing_shift_view(vt_rig_framing *framing, vt_view_shift shift)
{
    shift.distance = glm_max(shift.distance, 1.0f - framing->distance);
    shift.fov = glm_clamp(shift.fov, least_fov - framing->fov, most_fov - framing->fov);
    add_to_view(framing, &shift, 1.0f);
    framing->view_shift = shift;
}

vt_rig_framing vt_framing_unshifted(const vt_rig_framing *framing)
{
    vt_rig_framing unshifted = *framing;
    add_to_view(&unshifted, &framing->view_shift, -1.0f);
    unshifted.view_shift = (vt_view_shift){0};
    return unshifted;
}

void vt_view_shift_mix(vt_view_shift *sum, const vt_view_shift *other, float share)
{
    sum->fov += other->fov * share;
    sum->distance += other->distance * share;
    sum->height += other->height * share;
    sum->pitch += other->pitch * share;
    sum->yaw += other->yaw * share;
    sum->roll += other->roll * share;
}

vt_view vt_framing_angles(const vt_rig_framing *framing, float yaw, float pitch)
{
    const vt_view_shift *shift = &framing->view_shift;
    return (vt_view){.yaw = wrap_degrees(yaw + shift->yaw),
                     .pitch = glm_clamp(pitch + shift->pitch, -90.0f, 90.0f),
                     .roll = wrap_degrees(shift->roll)};
}

vt_vec2 vt_framing_hard_zone(const vt_rig_framing *framing)
{
    return (vt_vec2){reciprocal(framing->hardness.x), reciprocal(framing->hardness.y)};
}

/* How far `offset` lies beyond a zone, given the cm that one percent of the screen spans. */
static float beyond(float offset, float hardness, float cm_a_percent)
{
    return fabsf(offset) * hardness > cm_a_percent
               ? offset - copysignf(cm_a_percent / hardness, offset)
               : 0.0f;
}

vt_vec3 vt_framing_overflow(const vt_rig_framing *framing, vt_vec2 lens, const vt_basis *basis,
                            vt_vec3 to_subject)
{
    float scale = vt_framing_scale(framing, v3_dot(to_subject, basis->forward) - framing->distance);
    /* A subject beside or behind the eye is in no zone, so the eye backs away first. */
    float backed = glm_max(0.1f * framing->distance - scale, 0.0f);
    vt_vec2 cm_a_percent = v2_scale(lens, 0.02f * (scale + backed));
    vt_vec3 move = v3_scale(basis->forward, -backed);
    move = v3_add_scaled(
        move, basis->right,
        beyond(v3_dot(to_subject, basis->right), framing->hardness.x, cm_a_percent.x));
    return v3_add_scaled(
        move, basis->up,
        beyond(v3_dot(to_subject, basis->up), framing->hardness.y, cm_a_percent.y));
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
    vt_view_shift_mix(&mix->view_shift, &framing->view_shift, share);
    mix->across += framing->across * share;
    mix->perspective += framing->perspective * share;
    mix->ortho_width += framing->ortho_width * share;
    mix->hardness = v2_add_scaled(mix->hardness, framing->hardness, share);
    mix->held_height += framing->held_height * share;
    mix->confined = v3_add_scaled(mix->confined, framing->confined, share);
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

/* The same place on a picture that is not rolled. */
static vt_vec2 unrolled(vt_vec2 slope, float roll)
{
    vt_vec2 up = heading_direction(roll);
    return v2_add_scaled(v2_scale(up, slope.y), v2_right(up), slope.x);
}

/* The turn may not roll the view, so pitch alone has to give the subject's direction its height.
 * Yaw then makes up the difference in heading. */
vt_vec2 vt_framing_turn(const vt_rig_framing *framing, float shoulder, vt_vec2 lens, float pitch)
{
    vt_vec2 from = vt_framing_slid_slope(framing, shoulder, lens);
    vt_vec2 to = vt_slope_of(v2_add(vt_percent_of(from, lens), framing->shifts.turn), lens);
    if (framing->view_shift.roll != 0.0f) {
        from = unrolled(from, framing->view_shift.roll);
        to = unrolled(to, framing->view_shift.roll);
    }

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
