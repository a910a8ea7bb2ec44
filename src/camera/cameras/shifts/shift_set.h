/* The running shifts of one rig, or of the chase camera. The set points into a list of named
 * shifts by index, so each function takes that list too. */
#ifndef VANTAGE_SHIFTS_SHIFT_SET_H
#define VANTAGE_SHIFTS_SHIFT_SET_H

#include "camera/cameras/shifts/drivers.h"
#include "camera/core/numbers.h"

/* A shift that can act. The others cost nothing. */
typedef struct vt_live_shift {
    size_t index; /* in the list */
    vt_driver driver;
    float number; /* the gameplay driver's, looked up when it is set */
    /* The entry of vt_readings at which it last came to rest with no strength, so that it can be
     * passed over until that changes; else FLT_MAX. */
    float idle_at;
    vt_pacing pacing;
} vt_live_shift;

/* Zeroed, it is empty. */
typedef struct vt_shift_set {
    size_t count;
    unsigned watched; /* VT_DRIVER_BITs */
    bool moves_view;
    /* Its shifts only move the spot, need no sweep or framing subject, and give the same result for
     * a step of any length. */
    bool is_basic;
    bool takes_double_steps; /* its shifts need no more of the middle of one than they can infer */
    bool is_fresh;           /* the next step settles every shift */
    vt_vec2 travel;          /* the last direction in the world, kept while a speed shift leaves */
    vt_live_shift live[VT_MAX_SHIFTS];
} vt_shift_set;

/* What a set is given for one step. */
typedef struct vt_shift_input {
    vt_readings *readings; /* the set writes its own speed there */
    const vt_basis *basis; /* of the look */
    vt_vec2 lead;          /* the planar velocity that speed shifts go by, cm/s */
    vt_vec2 ahead;         /* the side that they open, if not zero; else the lead's */
    float flipped_at;      /* the share of the step at which that side jumped; 0 if it did not */
    float dt;              /* 0 or more */
    const vt_half_way *half_way; /* NULL unless it is a double step */
} vt_shift_input;

/* Adds the shifts of a table that lie under a section, such as "rig.aim", to a list, unless it has
 * their names. Returns false if they do not all fit. */
bool vt_shifts_gather(vt_named_shift shifts[VT_MAX_SHIFTS], size_t *count,
                      const vt_settings *settings, const vt_table *table, const char *owner);

/* Changes from the list `was` to `shifts`. Those that keep their name keep their motion. */
void vt_shift_set_configure(vt_shift_set *set, const vt_named_shift *was,
                            const vt_named_shift *shifts, size_t count);

void vt_shift_set_read_numbers(vt_shift_set *set, const vt_named_shift *shifts,
                               const vt_numbers *numbers);

/* Adds the shifts' results to `spot` and `view`. Returns false if it added nothing to `view`. */
bool vt_shift_set_step(vt_shift_set *set, const vt_named_shift *shifts, const vt_shift_input *input,
                       vt_shift_sum *spot, vt_view_shift *view);

/* Writes up to `capacity` reports, for an owner of this name and weight. Returns how many. */
size_t vt_shift_set_report(const vt_shift_set *set, const vt_named_shift *shifts, const char *owner,
                           float weight, vt_shift_report *reports, size_t capacity);

#endif
