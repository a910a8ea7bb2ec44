/* Running the [rule.NAME] sections: which of them hold, and when that next changes. */
#ifndef VANTAGE_DIRECTOR_RULES_H
#define VANTAGE_DIRECTOR_RULES_H

#include <vantage/allocator.h>
#include <vantage/rule.h>
#include <vantage/settings.h>

typedef enum vt_condition_kind {
    VT_WHEN_LOCK,
    VT_WHEN_ZONE,
    VT_WHEN_START_RIG,
    VT_WHEN_DRIVER
} vt_condition_kind;

/* Bits for how a reading may compare with a condition's number. */
enum {
    VT_BELOW = 1,
    VT_EQUAL = 2,
    VT_ABOVE = 4
};

/* Each compares a reading with a number. The kinds that are true or false read 1 or 0. */
typedef struct vt_condition {
    vt_condition_kind kind;
    char name[VT_NAME_SIZE];
    float number;
    unsigned accepts; /* the comparisons that meet it */
    int driver;       /* the vt_driver that `name` stands for; negative if none */
} vt_condition;

typedef struct vt_conditions {
    size_t count;
    vt_condition items[VT_MAX_CONDITIONS];
} vt_conditions;

typedef struct vt_rule {
    char name[VT_NAME_SIZE];
    vt_rule_settings settings;
    vt_conditions when;
    bool met, holds;
    bool reads_moving;       /* it last took a reading that changes within a frame */
    double met_at, began_at; /* s on the caller's clock */
    bool chosen;             /* its camera is the one in use */

    bool watching;  /* it needs sight, and its conditions hold. Only then are the rest up to date */
    bool sees;      /* at the latest look */
    double sees_at; /* s on the caller's clock since which that has been so */
    bool in_sight;  /* the same, steadied */
} vt_rule;

/* Zeroed, it is empty. */
typedef struct vt_rules {
    size_t count;
    vt_rule *items;
    double chosen_at; /* s on the caller's clock at which the choice of camera last changed */
} vt_rules;

typedef enum vt_sight {
    VT_SIGHT_CLEAR,
    VT_SIGHT_BLOCKED,
    VT_SIGHT_AT_EDGE /* within the rule's `sight_margin` of the picture's edge, or beyond it */
} vt_sight;

/* Gives a condition's reading `seconds` into the frame, and a rule's sight of the subject. */
typedef struct vt_rule_reader {
    void *context;
    float (*read)(void *context, const vt_condition *condition, float seconds);
    vt_sight (*look)(void *context, const vt_rule_settings *rule);
} vt_rule_reader;

/* Reads a rule's `when`. False, with the bare cause, if it cannot be understood. */
bool vt_conditions_parse(vt_conditions *conditions, const char *text, vt_error *error);

/* Makes the set that of the sections. A rule that stays keeps its timers. A failure keeps the set.
 */
vt_status vt_rules_load(vt_rules *rules, const vt_settings *settings, const vt_allocator *allocator,
                        vt_error *error);
vt_status vt_rules_copy(vt_rules *to, const vt_rules *from, const vt_allocator *allocator);

/* Once a frame, before the rules advance: looks again for each rule that is watching. */
void vt_rules_watch(vt_rules *rules, const vt_rule_reader *reader, double clock);

/* Notes the rule whose camera is in use; NULL for none. */
void vt_rules_set_chosen(vt_rules *rules, const vt_rule *chosen, double clock);

/* Brings every rule to the instant `seconds` into the frame that starts at `clock`. */
void vt_rules_advance(vt_rules *rules, const vt_rule_reader *reader, double clock, float seconds);

/* The same with no delay and no minimum time. */
void vt_rules_settle(vt_rules *rules, const vt_rule_reader *reader, double clock);

/* The first instant of the frame at which a timer runs out or a reading crosses its number, as
 * seconds from its start. False if there is none. Readings are taken to change linearly. */
bool vt_rules_next_change(const vt_rules *rules, const vt_rule_reader *reader, double clock,
                          float dt, float *seconds);

/* Whether no rule can change until the lock, a zone, the start rig, aim or crouch does. */
bool vt_rules_are_idle(const vt_rules *rules);

/* Whether `rule` wins over `other`, which may be NULL. */
bool vt_rule_outranks(const vt_rule *rule, const vt_rule *other);

#endif
