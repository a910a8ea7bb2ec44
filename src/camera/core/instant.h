/* Instants within a frame, found so that the frame rate does not decide them. */
#ifndef VANTAGE_CORE_INSTANT_H
#define VANTAGE_CORE_INSTANT_H

#include <stdbool.h>

/* Whether the switch has happened `t` seconds from the frame's start. */
typedef bool vt_switched_fn(const void *context, float t);

/* The first time known to be past the switch, given that `after` is. It is late by at most 1/4096
 * of the span. */
static inline float vt_switch_instant(vt_switched_fn *switched, const void *context, float before,
                                      float after)
{
    for (int halving = 0; halving < 12; halving++) {
        float middle = 0.5f * (before + after);
        if (switched(context, middle))
            after = middle;
        else
            before = middle;
    }
    return after;
}

#endif
