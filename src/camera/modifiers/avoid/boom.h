/* The eye on the end of an arm that gives way. It plans at a fixed rate, from a forecast, and moves
 * by the plan in every frame; whatever the plan missed then pushes it as a ball on a stick. */
#ifndef VANTAGE_AVOID_BOOM_H
#define VANTAGE_AVOID_BOOM_H

#include "camera/modifiers/avoid/detour.h"
#include "camera/modifiers/avoid/dodge.h"
#include "camera/modifiers/avoid/forecast.h"

/* Plain data. Zero it, and then snap it. */
typedef struct vt_boom {
    vt_ideal_arm ideal;
    vt_vec3 root, eye; /* the arm's two ends as they are, cm */
    vt_dodge pull, yaw, pitch, duck;
    vt_avoid_phase phase;
    vt_vec2 shown; /* degrees of the swing that the view has turned by */
    float snag;    /* cm along the arm to an edge that has held it since the last plan; or 0 */
    float cut_off; /* s for which the subject has been out of sight */

    /* The last plan, and what it went by. A step of an eye that is not pushed changes nothing from
     * here on. */
    vt_forecast forecast;
    vt_dodge_hold pull_hold, pitch_hold, duck_hold;
    vt_ideal_arm planned;
    float speed;      /* the subject's, cm/s */
    float turning;    /* degrees a second */
    float since_plan; /* s; less than the clock says after a snap */
    float plan_clock; /* s since a plan was last due */

    /* s since a solid last stood on the arm, and between the last two while they came in a row. */
    float gap, row_gap;

    vt_detour route; /* back to a subject who is out of sight */
    float travelled; /* cm along it */
} vt_boom;

/* In place of an update: puts the eye in a clear place at once, and forgets all motion. */
void vt_boom_snap(vt_boom *boom, const vt_avoid_settings *settings, const vt_space *space,
                  const vt_ideal_arm *ideal, float dt);

/* `shown` is the swing that the view had in the last frame. False if the eye had to jump: the ideal
 * arm did, a solid swallowed the eye, or there is no way back to the subject. */
bool vt_boom_update(vt_boom *boom, const vt_avoid_settings *settings, const vt_space *space,
                    const vt_ideal_arm *ideal, vt_vec2 shown, float dt);

/* cm/s that avoidance may add to the eye's own speed. */
float vt_boom_max_speed(const vt_boom *boom, const vt_avoid_settings *settings);

/* Degrees a second that avoidance may add to the view's own turn. */
float vt_boom_max_turn_rate(const vt_boom *boom, const vt_avoid_settings *settings);

void vt_boom_shift_origin(vt_boom *boom, vt_vec3 offset);

/* cm to the eye from the one that the camera asks for: exactly zero while nothing is in the way. */
static inline vt_vec3 vt_boom_offset(const vt_boom *boom)
{
    return v3_sub(boom->eye, v3_add(boom->ideal.subject, boom->ideal.arm));
}

static inline vt_vec2 vt_boom_swing(const vt_boom *boom)
{
    return (vt_vec2){boom->yaw.amount, boom->pitch.amount};
}

#endif
