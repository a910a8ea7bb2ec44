#include "camera/cameras/rig/correction.h"

#include <float.h>

/* 1/s at which a correction lets go when `recovery` is turned off under it. */
static const float release_rate = 5.0f;

/* cm. A correction this small has ended. */
static const float negligible = 1e-4f;

/* One axis through one step, in cm. */
typedef struct axis {
    float slide;
    float drift_before, drift;
    float dead_before, dead, soft;
} axis;

/* How much of an excess over the dead zone is closed while, left alone, it would run from `before`
 * to `after`. It is the trapezoid rule, at the rate of the excess half-way. */
static inline float closed_excess(float before, float after, float ease_width, float recovery,
                                  float dt)
{
    float from = glm_max(before, 0.0f);
    float to = glm_max(after, 0.0f);
    if (from + to < FLT_EPSILON)
        return 0.0f;
    float time_outside = before < 0.0f || after < 0.0f ? dt * (to - from) / (after - before) : dt;
    float half_step = 0.5f * recovery * time_outside;
    float mean = 0.5f * (from + to);
    float half_way = mean / (1.0f + half_step * mean / glm_max(mean, ease_width));
    float pull = half_step * half_way / glm_max(half_way, ease_width);
    return glm_min(pull * (from + to) / (1.0f + pull), glm_max(from, to));
}

/* A shrinking drift takes the slide down with it in proportion. So the two reach 0 together, and
 * the subject returns to the spot without crossing it. */
static inline float step_axis(const axis *a, float recovery, float dt)
{
    float side = a->drift < 0.0f ? -1.0f : 1.0f;
    float drift = fabsf(a->drift);
    float drift_before = a->drift_before * side;
    float slide_before = glm_max(a->slide * side, 0.0f);
    bool unwinds = drift < drift_before;
    float slide = unwinds ? slide_before * (drift / drift_before) : slide_before;
    if (recovery == 0.0f) {
        slide *= gap_left(release_rate, dt);
    } else {
        float closed = closed_excess(drift_before - slide_before - a->dead_before,
                                     drift - slide - a->dead, a->soft - a->dead, recovery, dt);
        /* What was closed on the way has had half of the step to unwind. */
        slide += unwinds ? closed * 2.0f * drift / (drift + drift_before) : closed;
    }
    return slide > negligible ? side * glm_min(slide, drift) : 0.0f;
}

/* `soft_before` is the soft zone at the start. */
static inline float run_axis(axis a, float soft_before, float recovery, float dt, int steps)
{
    if (a.slide == 0.0f && fabsf(a.drift) <= a.dead && fabsf(a.drift_before) <= a.dead_before)
        return 0.0f;
    if (steps == 2) {
        dt *= 0.5f;
        axis first = a;
        first.drift = 0.5f * (a.drift_before + a.drift);
        first.dead = 0.5f * (a.dead_before + a.dead);
        first.soft = 0.5f * (soft_before + a.soft);
        a.slide = step_axis(&first, recovery, dt);
        a.drift_before = first.drift;
        a.dead_before = first.dead;
    }
    return step_axis(&a, recovery, dt);
}

void vt_correction_pull(vt_correction *correction, const vt_rig_framing *framing,
                        const vt_drift *drift, float dt, int steps)
{
    const vt_drift *was = &correction->drift;
    vt_vec2 slide = correction->slide;
    vt_vec2 dead = drift->dead_zone;
    vt_vec2 soft_zone = vt_framing_soft_zone(framing);
    vt_vec2 soft_before = v2_multiply(soft_zone, was->cm_a_percent);
    vt_vec2 soft = v2_multiply(soft_zone, drift->cm_a_percent);
    axis x = {slide.x, was->offset.x, drift->offset.x, was->dead_zone.x, dead.x, soft.x};
    axis y = {slide.y, was->offset.y, drift->offset.y, was->dead_zone.y, dead.y, soft.y};
    correction->slide = (vt_vec2){run_axis(x, soft_before.x, framing->recovery, dt, steps),
                                  run_axis(y, soft_before.y, framing->recovery, dt, steps)};
}
