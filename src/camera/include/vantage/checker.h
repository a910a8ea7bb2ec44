/* Finds settings that are each in range but cannot mean what their author wanted: limits that
 * cross, a spot beyond `reach`, a shift that can never act, a polygon with no inside. */
#ifndef VANTAGE_CHECKER_H
#define VANTAGE_CHECKER_H

#include <vantage/settings.h>

VT_BEGIN_DECLS

/* Its texts last only for the callback. */
typedef struct vt_finding {
    const char *key;       /* in full, such as "rig.aim.reach" */
    const char *other_key; /* the key that it contradicts, in full; empty if there is none */
    const char *message;   /* one sentence, which starts with `key` */
} vt_finding;

typedef void vt_finding_fn(void *context, const vt_finding *finding);

/* Checks every section that belongs to the library, judging framing on a 16:9 screen. Returns the
 * number of findings: 0 for null settings. `report` may be NULL. */
VT_API size_t vt_settings_check(const vt_settings *settings, vt_finding_fn *report, void *context);

VT_END_DECLS
#endif
