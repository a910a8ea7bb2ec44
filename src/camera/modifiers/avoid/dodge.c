#include "camera/modifiers/avoid/dodge.h"

#include "math/vector.h"
#include "text/text.h"

#include <string.h>

static const float response = 20.0f; /* 1/s at which the speed closes on the plan's */

/* All in s. */
static const float coasting = 0.04f;     /* of the present speed, counted as already travelled */
static const float early = 0.13f;        /* before a moment, by when its need should be met */
static const float closing_time = 0.07f; /* in which a need that is due is closed */
static const float ease_start = 0.18f;   /* from rest to the full speed back */
static const float overshoot = 0.004f;   /* at full speed: aiming past 0 makes an ease end */

/* Whether it is at rest at 0 with nothing needed. If so, it is told to stay there. */
static bool stays_at_rest(vt_dodge *dodge)
{
    bool stays = !dodge->needed && dodge->amount == 0.0f && dodge->speed == 0.0f;
    if (stays)
        dodge->goal_speed = 0.0f;
    return stays;
}

void vt_dodge_plan(vt_dodge *dodge, vt_dodge_hold *hold, const float needs[VT_AVOID_MOMENTS],
                   const vt_dodge_pace *pace)
{
    float largest = 0.0f;
    for (size_t i = 0; i < VT_AVOID_MOMENTS; i++)
        if (fabsf(needs[i]) > fabsf(largest))
            largest = needs[i];
    dodge->needed = largest != 0.0f;
    if (hold->left == 0 && stays_at_rest(dodge))
        return;

    /* From here on, positive is the way of the needs. */
    float sign = copysignf(1.0f, dodge->needed ? largest : dodge->amount);
    float amount = sign * (dodge->amount + coasting * dodge->speed);
    float urge = -INFINITY; /* the least speed that meets every need; negative if all are met */
    float kept = 0.0f;      /* what easing back may not give up */
    for (size_t i = 0; dodge->needed && i < VT_AVOID_MOMENTS; i++) {
        float need = sign * needs[i];
        if (need <= 0.0f)
            continue;
        float left = glm_max(vt_moment_time(i, pace->look_ahead) - early, 0.0f);
        float waiting = pace->wait_speed * left / pace->look_ahead;
        urge = glm_max(urge, (need - amount) / glm_max(left, closing_time) - waiting);
        kept = glm_max(kept, need - pace->wait_speed * left);
    }

    if (kept > 0.0f || hold->left > 0) {
        memmove(hold->kept + 1, hold->kept, sizeof hold->kept - sizeof hold->kept[0]);
        hold->kept[0] = sign * glm_min(kept, glm_max(pace->most_held, 0.0f));
        hold->left = kept > 0.0f ? VT_COUNT_OF(hold->kept) : hold->left - 1;
        for (long i = lroundf(pace->hold * VT_PLAN_RATE); i > 0; i--)
            kept = glm_max(kept, sign * hold->kept[i]);
    }

    float rest = kept > 0.0f ? kept : -overshoot * pace->ease_speed;
    float easing = glm_max(-sign * dodge->goal_speed, 0.0f);
    float fastest =
        glm_min(easing + pace->ease_speed / ease_start / VT_PLAN_RATE, pace->ease_speed);
    float release = glm_clamp((amount - rest) * pace->recovery, 0.0f, fastest);
    dodge->goal_speed = sign * glm_clamp(urge, -release, pace->max_speed);
}

void vt_dodge_seek(vt_dodge *dodge, float goal, float rate, float max_speed)
{
    dodge->needed = goal != 0.0f;
    if (stays_at_rest(dodge))
        return;
    if (!dodge->needed)
        goal = -copysignf(overshoot * max_speed, dodge->amount);
    dodge->goal_speed = glm_clamp((goal - dodge->amount) * rate, -max_speed, max_speed);
}

void vt_dodge_move(vt_dodge *dodge, float dt)
{
    if (vt_dodge_is_still(dodge))
        return;
    float before = dodge->amount;
    float surplus = dodge->speed - dodge->goal_speed;
    float left = gap_left(response, dt);
    dodge->amount += dodge->goal_speed * dt + surplus * (1.0f - left) / response;
    dodge->speed = dodge->goal_speed + surplus * left;
    if (!dodge->needed && before * dodge->amount <= 0.0f)
        dodge->amount = dodge->speed = dodge->goal_speed = 0.0f;
}

void vt_dodge_force(vt_dodge *dodge, float amount, float dt)
{
    /* Over a very short step, rounding would pass for a speed. */
    dodge->speed += (amount - dodge->amount) / glm_max(dt, 1e-3f);
    dodge->amount = amount;
}
