/* The blends that pairs of modes have of their own. Plain data; zeroed, it is empty. */
#ifndef VANTAGE_DIRECTOR_PAIR_BLENDS_H
#define VANTAGE_DIRECTOR_PAIR_BLENDS_H

#include <vantage/director.h>

typedef struct vt_pair_blend {
    char from[VT_NAME_SIZE], to[VT_NAME_SIZE];
    vt_blend_settings settings;
} vt_pair_blend;

typedef struct vt_pair_blends {
    size_t count;
    vt_pair_blend items[VT_MAX_PAIR_BLENDS];
} vt_pair_blends;

/* As vt_director_set_blend. */
vt_status vt_pair_blends_set(vt_pair_blends *pairs, const char *from, const char *to,
                             const vt_blend_settings *settings, vt_error *error);

/* Adds every [blend.FROM.TO], and stops at the first that fails. */
vt_status vt_pair_blends_gather(vt_pair_blends *pairs, const vt_settings *settings,
                                vt_error *error);

/* Each setting comes from the closest pair that sets it, and stays `auto` if none does. */
vt_blend_settings vt_pair_blends_find(const vt_pair_blends *pairs, const char *from,
                                      const char *to);

#endif
