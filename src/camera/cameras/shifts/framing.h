/* The geometry of composition: what a rig asks for, and the slide and turn that deliver it. The
 * running camera, the preview and the checker all work through it, so they cannot disagree.
 *
 * A *lens* is half the picture's width and height at a depth of 1. A *slope* is a place on the
 * screen in that same unit, from the middle, with Y up. */
#ifndef VANTAGE_SHIFTS_FRAMING_H
#define VANTAGE_SHIFTS_FRAMING_H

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
    float distance, fov, pivot_height; /* with `view_shift` */
    float min_pitch, max_pitch;
    vt_vec2 target, dead_zone, soft_zone, look_limit;
    float recovery, reach;
    vt_vec3 gap;         /* cm from the pivot to the subject */
    float framed_depth;  /* cm of that gap which the slide allows for: depth-only lag */
    vt_shift_sum shifts; /* within `max_shift` */
    vt_view_shift view_shift;
    float across;      /* 1 if `fov` spans the width, 0 if the height */
    float perspective; /* 1, or 0 if orthographic */
    float ortho_width; /* cm; 0 in perspective */
    vt_vec2 hardness;  /* 1 over the hard zone, so that having none is 0 and mixes smoothly */
    float held_height; /* cm of `gap` that the jump window holds, which nothing corrects */
    vt_vec3 confined;  /* cm that the region moves the camera */
} vt_rig_framing;

/* The rows that both cameras have for the lens and for platforms. */
#define VT_FOV_AXIS_ROW(owner)                                                                     \
    {                                                                                              \
        VT_CHOICE(owner, fov_axis), "vertical",                                                    \
            .choices = vt_fov_axis_names,                                                          \
            .help = "The side of the picture that fov spans; horizontal suits split screens."      \
    }
#define VT_PLATFORM_ROW(owner)                                                                     \
    {                                                                                              \
        VT_FLAG(owner, turn_with_platform), "on",                                                  \
            .help = "The view turns with a platform that the subject stands on."                   \
    }

extern const char *const vt_fov_axis_names[];

/* cm across the view that a slope of 1 spans, `depth` cm beyond the pivot. */
static inline float vt_framing_scale(const vt_rig_framing *framing, float depth)
{
    return framing->distance + depth * framing->perspective;
}

static inline bool vt_framing_has_hard_zone(const vt_rig_framing *framing)
{
    return framing->hardness.x + framing->hardness.y > 0.0f;
}

/* Whether `fov` is simply the view's. */
static inline bool vt_framing_has_plain_lens(const vt_rig_framing *framing)
{
    return framing->across + framing->ortho_width == 0.0f;
}

static inline bool vt_view_shift_turns(const vt_view_shift *shift)
{
    return shift->pitch != 0.0f || shift->yaw != 0.0f || shift->roll != 0.0f;
}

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

/* Gives a framing of these settings their own distance, lens and height again. */
static inline void vt_framing_unshift(vt_rig_framing *framing, const vt_rig_settings *settings)
{
    framing->distance = settings->distance;
    framing->fov = settings->fov;
    framing->pivot_height = settings->pivot_height;
    framing->ortho_width = settings->projection == VT_ORTHOGRAPHIC ? settings->ortho_width : 0.0f;
}

/* The lens for a picture of this shape. An orthographic one is taken at the pivot's depth. */
vt_vec2 vt_framing_fit(const vt_rig_framing *framing, float aspect);

/* Sets the view's `fov` and `ortho_width` for that lens. Part of the way to orthographic, the lens
 * narrows and the eye has to back away: by the cm returned. */
float vt_framing_project(const vt_rig_framing *framing, vt_vec2 lens, vt_view *view);

/* Adds to the distance, the lens and the height of an unshifted framing, as far as they can go. */
void vt_framing_shift_view(vt_rig_framing *framing, vt_view_shift shift);
vt_rig_framing vt_framing_unshifted(const vt_rig_framing *framing);

/* Adds `share` of another. */
void vt_view_shift_mix(vt_view_shift *sum, const vt_view_shift *other, float share);

/* The angles of a view that looks this way before shifts. */
vt_view vt_framing_angles(const vt_rig_framing *framing, float yaw, float pitch);

/* Percent either side of the middle; 0 on an axis that has none. */
vt_vec2 vt_framing_hard_zone(const vt_rig_framing *framing);

/* The cm that an eye must move to have a subject, `to_subject` from it, within the hard zone. */
vt_vec3 vt_framing_overflow(const vt_rig_framing *framing, vt_vec2 lens, const vt_basis *basis,
                            vt_vec3 to_subject);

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
static inline vt_vec2 vt_framing_soft_zone(const vt_rig_framing *framing)
{
    vt_vec2 dead = vt_framing_dead_zone(framing);
    return (vt_vec2){glm_max(framing->soft_zone.x, dead.x), glm_max(framing->soft_zone.y, dead.y)};
}

/* cm of a slide that `reach` refuses on each axis, 0 or more. */
vt_vec2 vt_framing_shortfall(const vt_rig_framing *framing, vt_vec2 slide);

/* Where the subject is once the camera has slid as far as it may. */
vt_vec2 vt_framing_slid_slope(const vt_rig_framing *framing, float shoulder, vt_vec2 lens);

/* Degrees of yaw and pitch, within `look_limit`, that carry the subject on from there by the turn
 * shifts, for a view at this pitch and the shifts' roll. */
vt_vec2 vt_framing_turn(const vt_rig_framing *framing, float shoulder, vt_vec2 lens, float pitch);

#endif
