#include "camera/core/recentre.h"

#include "camera/core/instant.h"
#include "math/vector.h"

enum {
    MAX_SWITCHES_IN_STEP = 3
};

typedef struct switch_search {
    const vt_recentre_law *law;
    vt_pull before;
} switch_search;

static bool has_switched(const void *context, float t)
{
    const switch_search *search = context;
    vt_pull after = search->law->pull_at(search->law->context, t, false);
    return after.eases != search->before.eases ||
           after.is_travelling != search->before.is_travelling;
}

static void look_for(const vt_recentre_law *law, vt_vec2 *angles, float seconds)
{
    *angles = v2_add_scaled(*angles, law->look_rate, seconds);
    *angles =
        (vt_vec2){wrap_degrees(angles->x), glm_clamp(angles->y, law->min_pitch, law->max_pitch)};
}

/* One midpoint step, within which the pull does not switch. */
static void ease(const vt_recentre_law *law, vt_vec2 *angles, float from, float to)
{
    vt_pull middle = law->pull_at(law->context, 0.5f * (from + to), true);
    float closed = middle.eases ? -expm1f(-middle.rate * (to - from)) : 0.0f;
    float goal_pitch = glm_clamp(middle.goal.y, law->min_pitch, law->max_pitch);

    look_for(law, angles, 0.5f * (to - from));
    angles->x = lerp_degrees(angles->x, middle.goal.x, closed);
    angles->y += (goal_pitch - angles->y) * closed;
    look_for(law, angles, 0.5f * (to - from));
}

static void follow(const vt_recentre_law *law, vt_vec2 *angles, float from, float to)
{
    for (int switches = 0; switches < MAX_SWITCHES_IN_STEP; switches++) {
        switch_search search = {law, law->pull_at(law->context, from, false)};
        if (!has_switched(&search, to))
            break;
        float instant = vt_switch_instant(has_switched, &search, from, to);
        ease(law, angles, from, instant);
        from = instant;
    }
    ease(law, angles, from, to);
}

/* A stretch with no look in it: first what is left of the delay, then following. */
static void wait_then_follow(vt_recentring *state, const vt_recentre_law *law, vt_vec2 *angles,
                             float from, float to)
{
    float span = to - from;
    float waited = fminf((float)state->delay_left, span);
    state->delay_left = fmax(0.0, state->delay_left - (double)span);
    look_for(law, angles, waited);
    if (waited < span)
        follow(law, angles, from + waited, to);
}

void vt_recentring_step(vt_recentring *state, const vt_recentre_law *law, vt_vec2 *angles,
                        float from, float to)
{
    vt_looks looks = vt_look_window_hold(&state->looks, law->asked_rate, law->threshold, to - from);
    if (looks.any) {
        wait_then_follow(state, law, angles, from, from + looks.first);
        /* Looks within one step are so close that only a delay of 0 lets it follow between them. */
        state->delay_left = (double)law->delay;
        wait_then_follow(state, law, angles, from + looks.first, from + looks.last);
        state->delay_left = (double)law->delay;
        from += looks.last;
    }
    wait_then_follow(state, law, angles, from, to);
}
