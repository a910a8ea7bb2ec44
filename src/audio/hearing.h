/* How loud a sound is in each ear, given where it lies relative to a view. */
#ifndef VANTAGE_AUDIO_HEARING_H
#define VANTAGE_AUDIO_HEARING_H

#include <vantage/view.h>

/* 0 to 1. */
typedef struct ear_gains {
    float left, right;
} ear_gains;

/* `focus` is what the view looks at. Loudness goes by the distance from there, and not from the
 * eye; the side goes by where the picture shows the source. */
ear_gains hearing_gains(const vt_view *view, vt_vec3 focus, vt_vec3 source);

float hearing_loudness(ear_gains gains);

#endif
