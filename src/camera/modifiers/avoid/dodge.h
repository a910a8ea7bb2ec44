/* One way in which the eye gives way, such as the cm by which its arm is shortened. Told how much
 * each coming moment needs, it arrives in time, holds, and then eases back to exactly 0. A plan
 * sets only a speed to head for, so the motion starts and stops smoothly. */
#ifndef VANTAGE_AVOID_DODGE_H
#define VANTAGE_AVOID_DODGE_H

#include <vantage/avoid.h>

#include <math.h>

enum {
    VT_PLAN_RATE = 30, /* plans a second, whatever the frame rate */
    VT_MAX_HOLD = 2    /* s */
};

/* Plain data; zeroed, it is at rest. */
typedef struct vt_dodge {
    float amount, speed;
    float goal_speed; /* until the next plan */
    bool needed;      /* by the last plan; if not, it stops at 0 */
} vt_dodge;

/* What a dodge's recent plans would not give up. Plain data; zeroed, it holds nothing. */
typedef struct vt_dodge_hold {
    float kept[VT_MAX_HOLD * VT_PLAN_RATE + 1]; /* by each, the latest first */
    size_t left;                                /* plans until all of them are 0 */
} vt_dodge_hold;

/* Speeds are in the dodge's unit a second. */
typedef struct vt_dodge_pace {
    float max_speed;
    float
        wait_speed; /* the last moment's need is left until it calls for this; it may never come */
    float ease_speed; /* the most on the way back */
    float recovery;   /* 1/s */
    float hold;       /* s */
    float most_held;  /* any more is given up as soon as it is not needed */
    float look_ahead; /* s */
} vt_dodge_pace;

/* Seconds from now to a moment, from 0 to VT_AVOID_MOMENTS - 1. The near ones lie closest. */
static inline float vt_moment_time(size_t moment, float look_ahead)
{
    float share = (float)moment / (VT_AVOID_MOMENTS - 1);
    return look_ahead * share * sqrtf(share);
}

/* Needs may have either sign; those against the largest are left out. */
void vt_dodge_plan(vt_dodge *dodge, vt_dodge_hold *hold, const float needs[VT_AVOID_MOMENTS],
                   const vt_dodge_pace *pace);

/* A plan with no deadline: closes on `goal` at `rate`, in 1/s. */
void vt_dodge_seek(vt_dodge *dodge, float goal, float rate, float max_speed);

static inline bool vt_dodge_is_still(const vt_dodge *dodge)
{
    return dodge->speed == 0.0f && dodge->goal_speed == 0.0f;
}

void vt_dodge_move(vt_dodge *dodge, float dt);

/* Takes the amount to which a solid pushed it in the last `dt` seconds, and the push's speed. */
void vt_dodge_force(vt_dodge *dodge, float amount, float dt);

#endif
