#include "camera/modifiers/avoid/swing.h"

#include "camera/core/angle.h"

static const float spin_up_time = 0.07f; /* s from rest to the fastest turn */

vt_vec2 vt_swing_toward(vt_vec3 arm, float yaw, vt_vec3 to)
{
    vt_vec3 from = v3_normalize(vt_in_heading_axes(arm, yaw));
    vt_vec3 goal = v3_normalize(vt_in_heading_axes(to, yaw));
    /* Of the circle on which a pitch moves the arm's end. */
    float radius = v2_length((vt_vec2){from.y, from.z});
    float z = glm_clamp(goal.z, -radius, radius);
    float y = copysignf(sqrtf(radius * radius - z * z), from.y);
    vt_vec2 start = {from.x, y};
    vt_vec2 end = v3_planar(goal);
    return (vt_vec2){vt_angle_of(v2_cross(end, start), v2_dot(end, start)),
                     vt_angle_of(from.y * z - from.z * y, from.y * y + from.z * z)};
}

static vt_vec2 limit_sum(vt_vec2 rate, vt_vec2 other_rate, float max_rate)
{
    vt_vec2 sum = v2_add(rate, other_rate);
    return v2_length(sum) > max_rate ? v2_sub(v2_limit(sum, max_rate), other_rate) : rate;
}

void vt_turn_follow(vt_turn *turn, vt_vec2 swing, vt_vec2 other_rate, float max_rate, float dt)
{
    if (v2_is_zero(swing) && v2_is_zero(turn->swing) && v2_is_zero(turn->angles) &&
        v2_is_zero(turn->rate) && v2_is_zero(other_rate))
        return;

    /* It moves with the swing, and closes its lag no faster than it could stop from. */
    float acceleration = max_rate / spin_up_time;
    vt_vec2 lag = vt_angles_between(turn->angles, turn->swing);
    vt_vec2 closing = v2_limit(v2_scale(lag, 1.0f / dt), sqrtf(acceleration * v2_length(lag)));
    vt_vec2 wanted = v2_add_scaled(closing, vt_angles_between(turn->swing, swing), 1.0f / dt);
    wanted = limit_sum(wanted, other_rate, max_rate);

    /* A limit that has come down uses up some of the acceleration. */
    vt_vec2 allowed = limit_sum(turn->rate, other_rate, max_rate);
    float spare = glm_max(acceleration * dt - v2_distance(allowed, turn->rate), 0.0f);
    turn->rate = v2_add(allowed, v2_limit(v2_sub(wanted, allowed), spare));
    turn->angles = v2_add_scaled(turn->angles, turn->rate, dt);
    turn->angles.x = wrap_degrees(turn->angles.x);
    turn->swing = swing;
    if (v2_length(vt_angles_between(turn->angles, swing)) < 1e-3f)
        turn->angles = swing;
}
