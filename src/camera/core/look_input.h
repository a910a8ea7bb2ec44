/* How the chase camera and the rig turn mouse and stick input into angles. X is yaw, Y is pitch. */
#ifndef VANTAGE_CORE_LOOK_INPUT_H
#define VANTAGE_CORE_LOOK_INPUT_H

#include "camera/core/curve.h"

#include <vantage/frame.h>
#include <vantage/shift.h>

/* The rows of the stick's three settings, for a struct with fields of these names. */
#define VT_STICK_ROWS(owner)                                                                       \
    {VT_POINTS2(owner, stick_curve), "", VT_RANGE(0, 1),                                           \
     .help = "The share of look_rate at each tilt of the stick; empty is a straight line."},       \
        {VT_NUMBER(owner, stick_acceleration),                                                     \
         "0",                                                                                      \
         VT_RANGE(0, 1e6f),                                                                        \
         VT_SLIDER(0, 2000),                                                                       \
         .unit = "deg/s^2",                                                                        \
         .help = "How fast a pushed stick gathers turning speed; 0 is at once."},                  \
    {                                                                                              \
        VT_NUMBER(owner, pitch_ease), "0", VT_RANGE(0, 180), VT_SLIDER(0, 45),                     \
            .unit = "deg",                                                                         \
            .help = "How far before a pitch limit the stick starts to slow; 0 stops dead."         \
    }

/* How a stick turns the view. */
typedef struct vt_stick_law {
    float full_rate; /* degrees a second */
    bool invert_pitch;
    const vt_curve *curve;
    float acceleration;         /* degrees a second squared; 0 is at once */
    float pitch_ease;           /* degrees */
    float min_pitch, max_pitch; /* degrees */
} vt_stick_law;

/* From either camera's settings, with the pitch limits of `limits`. */
#define VT_STICK_LAW(settings, limits)                                                             \
    ((vt_stick_law){(settings)->look_rate, (settings)->invert_pitch, &(settings)->stick_curve,     \
                    (settings)->stick_acceleration, (settings)->pitch_ease, (limits)->min_pitch,   \
                    (limits)->max_pitch})

/* Degrees, for mouse travel in pixels. */
static inline vt_vec2 vt_mouse_turn(vt_vec2 pixels, float sensitivity, bool invert_pitch)
{
    return (vt_vec2){pixels.x * sensitivity,
                     pixels.y * (invert_pitch ? -sensitivity : sensitivity)};
}

/* Degrees a second. Each axis of the stick is clamped to -1 to 1. */
static inline vt_vec2 vt_stick_turn_rate(vt_vec2 stick, float full_rate, bool invert_pitch)
{
    vt_vec2 clamped = {glm_clamp(stick.x, -1.0f, 1.0f), glm_clamp(stick.y, -1.0f, 1.0f)};
    return vt_mouse_turn(clamped, full_rate, invert_pitch);
}

/* Degrees a second that a stick asks for. The curve reads the tilt, not each axis, so that it does
 * not bend a diagonal. */
static inline vt_vec2 vt_stick_goal(const vt_stick_law *law, vt_vec2 stick)
{
    vt_vec2 rate = vt_stick_turn_rate(stick, law->full_rate, law->invert_pitch);
    if (law->curve->count == 0)
        return rate;
    float tilt = glm_min(v2_length(stick), 1.0f);
    return tilt > 1e-6f ? v2_scale(rate, vt_curve_at(law->curve, tilt) / tilt) : (vt_vec2){0};
}

/* Moves the stick's turning `speed` on by `dt` seconds toward that goal, for a view at `pitch`.
 * Returns the mean degrees a second. */
vt_vec2 vt_stick_step(vt_vec2 *speed, const vt_stick_law *law, vt_vec2 goal, float pitch, float dt);

/* Degrees that a frame's look input turns in all, over the frame's `look_dt`. */
vt_vec2 vt_frame_turn(const vt_frame *frame, float sensitivity, vt_vec2 *stick_speed,
                      const vt_stick_law *law, float pitch);

#endif
