/* The checker's way through a set of settings, one section at a time. */
#ifndef VANTAGE_CHECKER_INSPECTION_H
#define VANTAGE_CHECKER_INSPECTION_H

#include "text/number.h"

#include <vantage/checker.h>

typedef struct vt_inspection {
    const vt_settings *settings;
    vt_finding_fn *report;
    void *context;
    size_t count;        /* of findings so far */
    const char *section; /* the one in hand */
    const void *values;  /* its struct */
    vt_section *shifts;  /* every rig's, in order of name, so that one rig's lie together */
    size_t shift_count;
} vt_inspection;

/* Reports "KEY" and then the words. A key is taken to be in the section in hand unless it has a
 * dot; `other_key` may be NULL. */
VT_PRINTF(4, 5)
void vt_flag(vt_inspection *job, const char *key, const char *other_key, const char *format, ...);

/* Reports `low_key` if its value is above that of `high_key`, and returns whether all is well. */
bool vt_check_order(vt_inspection *job, const char *low_key, float low, const char *high_key,
                    float high);

/* Fills in `shifts`, for the caller to free. False when out of memory. */
bool vt_list_shifts(vt_inspection *job);

/* A rig's section and all of its shifts. */
void vt_check_rig(vt_inspection *job);

#endif
