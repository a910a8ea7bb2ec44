/* The checker's state as it goes through a set of settings, one section at a time. */
#ifndef VANTAGE_CHECKER_INSPECTION_H
#define VANTAGE_CHECKER_INSPECTION_H

#include "text/number.h"

#include <vantage/checker.h>

typedef struct vt_inspection {
    const vt_settings *settings;
    const vt_check_scope *scope; /* or NULL */
    vt_finding_fn *report;
    void *context;
    size_t count;        /* of findings so far */
    const char *section; /* the one being checked */
    const void *values;  /* its struct */
    bool removable;      /* false for a standard shift */
    const char *missing; /* for the next finding */
    vt_section rig;      /* the last shift's, kept because a search takes time in a large set */
} vt_inspection;

/* Reports "KEY" and then the words. A key is taken to be in the section being checked unless it has
 * a dot; `other_key` may be NULL. */
VT_PRINTF(4, 5)
void vt_flag(vt_inspection *job, const char *key, const char *other_key, const char *format, ...);

/* Reports `low_key` if its value is above that of `high_key`, and returns whether all is well. */
bool vt_check_order(vt_inspection *job, const char *low_key, float low, const char *high_key,
                    float high);

void vt_check_rig(vt_inspection *job);
void vt_check_shift(vt_inspection *job);
void vt_check_chase_shift(vt_inspection *job);
void vt_check_rail(vt_inspection *job);
void vt_check_sequence(vt_inspection *job);
void vt_check_shot(vt_inspection *job);
void vt_check_names(vt_inspection *job, vt_section section);

#endif
