/* The geometry of composition: what a rig asks for, and the slide and turn that deliver it. The
 * running camera, the preview and the checker all work through it, so they cannot disagree.
 *
 * A *lens* is half the picture's width and height at a depth of 1. A *slope* is a place on the
 * screen in that same unit, from the middle, with Y up. */
#ifndef VANTAGE_RIG_FRAMING_H
#define VANTAGE_RIG_FRAMING_H

#include "math/vector.h"

#include <vantage/rig_settings.h>

/* The screen that framing is judged on when there is no real one. */
#define VT_WIDESCREEN (16.0f / 9.0f)

/* What shifts add up to. */
typedef struct vt_shift_sum {
    vt_vec2 slide, turn; /* percent of the screen, by each mode */
    float slack;         /* percent */
} vt_shift_sum;

/* One rig's result. Every field is mixed in a blend. */
typedef struct vt_rig_framing {
    float distance, fov, pivot_height, min_pitch, max_pitch;
    vt_vec2 target, dead_zone, soft_zone, look_limit;
    float recovery, reach;
    vt_vec3 gap;         /* cm from the pivot to the subject */
    float framed_depth;  /* cm of that gap which the slide allows for: depth-only lag */
    vt_shift_sum shifts; /* within `max_shift` */
} vt_rig_framing;

static inline vt_vec2 vt_framing_lens(float fov, float aspect)
{
    float half_height = tanf(glm_rad(fov) / 2.0f);
    return (vt_vec2){half_height * aspect, half_height};
}

static inline vt_vec2 vt_slope_of(vt_vec2 percent, vt_vec2 lens)
{
    return (vt_vec2){(percent.x - 50.0f) * 0.02f * lens.x, (50.0f - percent.y) * 0.02f * lens.y};
}

static inline vt_vec2 vt_percent_of(vt_vec2 slope, vt_vec2 lens)
{
    return (vt_vec2){50.0f + 50.0f * slope.x / lens.x, 50.0f - 50.0f * slope.y / lens.y};
}

/* `shoulder` runs from 1, as written, to -1, mirrored. */
static inline vt_vec2 vt_framing_target(const vt_rig_framing *framing, float shoulder)
{
    return (vt_vec2){50.0f + (framing->target.x - 50.0f) * shoulder, framing->target.y};
}

/* The part of the spot that sliding has to reach. */
static inline vt_vec2 vt_framing_slide_slope(const vt_rig_framing *framing, float shoulder,
                                             vt_vec2 lens)
{
    return vt_slope_of(v2_add(vt_framing_target(framing, shoulder), framing->shifts.slide), lens);
}

/* cm along the view's right and up that put the subject on that slope, before `reach`. */
static inline vt_vec2 vt_framing_slide(const vt_rig_framing *framing, vt_vec2 slope)
{
    return v2_scale(slope, -(framing->distance + framing->framed_depth));
}

static inline vt_vec2 vt_framing_within_reach(const vt_rig_framing *framing, vt_vec2 slide)
{
    return (vt_vec2){glm_clamp(slide.x, -framing->reach, framing->reach),
                     glm_clamp(slide.y, -framing->reach, framing->reach)};
}

static inline vt_vec2 vt_framing_dead_zone(const vt_rig_framing *framing)
{
    return v2_add(framing->dead_zone, (vt_vec2){framing->shifts.slack, framing->shifts.slack});
}

/* With no lag and no shifts. */
vt_rig_framing vt_framing_of(const vt_rig_settings *settings);

/* Adds `share` of a framing to a mix that started zeroed. */
void vt_framing_add(vt_rig_framing *mix, const vt_rig_framing *framing, float share);

static inline void vt_shift_sum_add(vt_shift_sum *sum, vt_shift_mode mode, vt_vec2 offset,
                                    float slack)
{
    if (mode == VT_SHIFT_TURN)
        sum->turn = v2_add(sum->turn, offset);
    else
        sum->slide = v2_add(sum->slide, offset);
    sum->slack += slack;
}

/* Adds `share` of another sum. */
void vt_shift_sum_mix(vt_shift_sum *sum, const vt_shift_sum *other, float share);

/* Returns whether the limit cut it. */
static inline bool vt_shift_sum_cap(vt_shift_sum *sum, float max_shift)
{
    float length = v2_length(v2_add(sum->slide, sum->turn));
    if (length <= max_shift)
        return false;
    sum->slide = v2_scale(sum->slide, max_shift / length);
    sum->turn = v2_scale(sum->turn, max_shift / length);
    return true;
}

vt_vec2 vt_framing_spot(const vt_rig_framing *framing, float shoulder);

/* Never inside the dead zone. */
vt_vec2 vt_framing_soft_zone(const vt_rig_framing *framing);

/* cm of a slide that `reach` refuses on each axis, 0 or more. */
vt_vec2 vt_framing_shortfall(const vt_rig_framing *framing, vt_vec2 slide);

/* Where the subject is once the camera has slid as far as it may. */
vt_vec2 vt_framing_slid_slope(const vt_rig_framing *framing, float shoulder, vt_vec2 lens);

/* Degrees of yaw and pitch, within `look_limit`, that carry the subject on from there by the turn
 * shifts, for a view at this pitch. */
vt_vec2 vt_framing_turn(const vt_rig_framing *framing, float shoulder, vt_vec2 lens, float pitch);

#endif
