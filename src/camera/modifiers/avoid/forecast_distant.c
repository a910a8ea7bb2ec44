#include "camera/modifiers/avoid/dodge.h"
#include "camera/modifiers/avoid/forecast.h"
#include "camera/modifiers/avoid/swing.h"

static const float foresight = 3.0f;       /* times the look-ahead: a long climb starts early */
static const float margin_share = 0.04f;   /* of the arm */
static const float sunken_share = 0.25f;   /* of the arm: ground this near the pivot may hide it */
static const float highest_lift = 3000.0f; /* cm, and twice the arm */

/* Whether the eye, raised by `lift`, can go from one moment to the next and see over the ground. */
static bool is_high_enough(const vt_outset *now, const vt_avoid_prediction *at, vt_vec3 next,
                           float lift)
{
    vt_vec3 eye = v3_raised(at->to, lift);
    float margin = margin_share * now->ideal.length;
    if (!vt_space_is_clear(now->space, eye, v3_raised(next, lift), margin))
        return false;
    vt_hit hits[VT_MAX_HITS];
    size_t count = vt_space_sweep(now->space, eye, v3_lerp(at->from, eye, sunken_share), 0, hits);
    for (size_t i = 0; i < count; i++)
        if (hits[i].id == VT_GROUND_ID)
            return false;
    return true;
}

/* The least lift above `low` that is high enough; 0 if `low` already is, or if none would be. */
static float lift_for(const vt_outset *now, const vt_avoid_prediction *at, vt_vec3 next, float low)
{
    float high = highest_lift + 2.0f * now->ideal.length;
    if (is_high_enough(now, at, next, low) || !is_high_enough(now, at, next, high))
        return 0.0f;
    for (int i = 0; i < 8; i++) {
        float between = glm_lerp(low, high, 0.4f); /* most lifts are small */
        *(is_high_enough(now, at, next, between) ? &high : &low) = between;
    }
    return high;
}

void vt_forecast_distant(vt_forecast *forecast, const vt_outset *now)
{
    *forecast = (vt_forecast){.look_ahead = foresight * now->settings->look_ahead};
    vt_avoid_prediction *predictions = forecast->predictions;
    for (size_t i = 0; i < VT_AVOID_MOMENTS; i++) {
        float time = vt_moment_time(i, forecast->look_ahead);
        vt_vec3 pivot = v3_add_scaled(now->ideal.subject, now->velocity, time);
        vt_vec3 eye =
            v3_add(pivot, vt_swing(now->ideal.arm, now->ideal.yaw, vt_turn_by(now, time)));
        predictions[i] = (vt_avoid_prediction){time, pivot, eye, eye};
    }

    /* A moment that needs no more than an earlier one adds nothing, and is not searched. */
    float most = 0.0f;
    for (size_t i = 0; i + 1 < VT_AVOID_MOMENTS; i++) {
        vt_avoid_prediction *at = &predictions[i];
        float lift = lift_for(now, at, at[1].to, most);
        if (lift == 0.0f)
            continue;
        most = lift;
        at->eye = v3_raised(at->to, lift);
        at->blocked = true;
        vt_vec3 arm = v3_sub(at->to, at->from);
        float yaw = now->ideal.yaw + vt_turn_by(now, at->time).x;
        forecast->pitch[i] = vt_swing_toward(arm, yaw, v3_raised(arm, lift)).y;
        forecast->pull[i] = v3_length(arm) - v3_distance(at->eye, at->from);
    }
}
