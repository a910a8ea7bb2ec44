/* How the chase camera and the rig turn mouse and stick input into angles. X is yaw, Y is pitch. */
#ifndef VANTAGE_CORE_LOOK_INPUT_H
#define VANTAGE_CORE_LOOK_INPUT_H

#include "math/vector.h"

#include <vantage/frame.h>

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

/* Degrees that a frame's look input turns in all, over the frame's `look_dt`. */
static inline vt_vec2 vt_frame_turn(const vt_frame *frame, float sensitivity, float full_rate,
                                    bool invert_pitch)
{
    const vt_look_input *look = &frame->look;
    vt_vec2 sudden = v2_add(look->degrees, vt_mouse_turn(look->mouse, sensitivity, invert_pitch));
    vt_vec2 rate = v2_add(look->rate, vt_stick_turn_rate(look->stick, full_rate, invert_pitch));
    return v2_add_scaled(sudden, rate, frame->look_dt);
}

#endif
