/* Rules choose the rig and the camera from the preset, so that a game only reports what is
 * happening. The pipeline runs them.
 *
 *     [rule.sprint]
 *     when = speed > 500, not aim
 *     rig = sprint
 *     delay = 0.3
 *
 * `when` lists conditions that must all hold, each perhaps after `not`:
 *
 *     DRIVER             it is not 0: `aim`, `crouch`, `falling`, or one that the game sets
 *     DRIVER < NUMBER    also with <=, >, >=, = and !=
 *     lock               a target is locked
 *     zone NAME          the subject is in that zone
 *     start_rig NAME     that rig is the one used when no rule holds */
#ifndef VANTAGE_RULE_H
#define VANTAGE_RULE_H

#include <vantage/table.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_RULES = 64,
    VT_MAX_CONDITIONS = 8, /* in one rule */
    VT_WHEN_SIZE = 256     /* bytes in `when`, with its terminator */
};

/* A section [rule.NAME]. */
typedef struct vt_rule_settings {
    bool enabled;
    char when[VT_WHEN_SIZE]; /* empty always holds */
    char rig[VT_NAME_SIZE];  /* or empty */
    char mode[VT_NAME_SIZE]; /* a camera, a rail or a sequence; or empty */
    /* The highest that holds wins, and among equals the one that began last. A zone's own `rig` and
     * `mode` rank just below the rules of priority 0. */
    int priority;
    float delay;    /* s for which `when` must hold before the rule begins */
    float min_time; /* s that the rule lasts at least */
    /* It holds only while its `mode` has the subject in the picture, with no solid between. Among
     * such rules of one priority, the one that began first wins. */
    bool needs_sight;
    float sight_time; /* s that a change of sight, and the present shot, last before it counts */
    float
        sight_margin; /* percent of the screen; nearer its edge, sight is lost at once. 0 is off */
} vt_rule_settings;

VT_API extern const vt_table vt_rule_table;

VT_END_DECLS
#endif
