/* Sweeps the arm where it is about to be, and says how the eye must give way at each moment. */
#ifndef VANTAGE_AVOID_FORECAST_H
#define VANTAGE_AVOID_FORECAST_H

#include <vantage/avoid.h>

#include "camera/modifiers/avoid/space.h"

/* The arm that a camera asks for, before anything gives way. */
typedef struct vt_ideal_arm {
    vt_vec3 subject;       /* the point that is framed, cm */
    vt_vec3 arm;           /* from there to the eye, cm; never zero */
    float length;          /* of `arm` */
    vt_vec3 sway;          /* the part of the arm that shake and other modifiers added, cm */
    float yaw, pitch, fov; /* the view's, degrees */
    float height;          /* cm from the subject's feet up to that point; 0 if they have none */
    bool distant;          /* the eye rises over solids, and never comes in */
} vt_ideal_arm;

/* What a forecast goes by. */
typedef struct vt_outset {
    const vt_avoid_settings *settings;
    const vt_space *space;
    vt_ideal_arm ideal;
    vt_vec3 velocity;  /* the subject's, cm/s */
    vt_vec2 turn_rate; /* the arm's yaw and pitch, degrees a second */

    /* How the eye has given way so far. */
    vt_vec3 eye;
    float length;  /* cm */
    vt_vec2 swing; /* degrees */
    float duck;    /* cm */
    float aside;   /* the last forecast's */
    bool in_row;   /* it is staying in for a row of solids, so a swing would gain nothing */
} vt_outset;

/* What each moment needs, and 0 where it needs nothing. */
typedef struct vt_forecast {
    float pull[VT_AVOID_MOMENTS];  /* cm off the arm; negative lengthens it */
    float pitch[VT_AVOID_MOMENTS]; /* degrees of swing */
    float duck[VT_AVOID_MOMENTS];  /* cm */
    float aside;                   /* degrees of yaw swing to head for, which the rest assumes */
    float look_ahead;              /* s to the last moment */
    vt_id thin[VT_AVOID_MOMENTS];  /* a solid that will pass in front; or VT_NO_ID */
    vt_avoid_prediction predictions[VT_AVOID_MOMENTS];
} vt_forecast;

#define VT_ASIDE_RATE 6.0f /* 1/s at which the yaw swing closes on `aside` */

/* How many times the settings' distances from the subject count. A long arm goes with a large
 * subject or a long lens, and either fills the picture from farther away. */
static inline float vt_subject_scale(const vt_ideal_arm *ideal)
{
    return glm_max(ideal->length / 500.0f, 1.0f);
}

/* cm from the subject within which the eye is crowding them. */
static inline float vt_least_room(const vt_avoid_settings *settings, const vt_ideal_arm *ideal)
{
    return glm_min(settings->min_distance * vt_subject_scale(ideal), ideal->length);
}

/* Degrees that the arm will have turned in `time` seconds. A look is expected to slacken. */
static inline vt_vec2 vt_turn_by(const vt_outset *now, float time)
{
    if (time == 0.0f || v2_is_zero(now->turn_rate))
        return (vt_vec2){0};
    return v2_scale(now->turn_rate, 1.0f - expf(-time));
}

/* The eye comes in, swings aside, climbs and ducks, so that only thin solids hide the subject. */
void vt_forecast_close(vt_forecast *forecast, const vt_outset *now);

/* The eye rises over what it would hit, and over ground that would hide the pivot. */
void vt_forecast_distant(vt_forecast *forecast, const vt_outset *now);

#endif
