/* Faults of the camera, gathered by place and ranked. Memory grows with the level's size alone. */
#ifndef VANTAGE_AUDIT_FINDINGS_H
#define VANTAGE_AUDIT_FINDINGS_H

#include "audit/bot.h"

#include <vantage/feel.h>

typedef struct fault_kind {
    vt_feel_figure figure;
    const char *title; /* such as "The eye is inside a solid" */
    float weight;      /* how bad the slightest one is */
    int min_frames;    /* a shorter spell is no fault, though its figure counts it */
} fault_kind;

enum {
    FAULT_KIND_COUNT = 6
};

extern const fault_kind fault_kinds[FAULT_KIND_COUNT];

/* One unbroken spell. */
typedef struct fault {
    size_t kind; /* in fault_kinds */
    size_t episode;
    int first_frame, frame_count;
    float leap;   /* the most cm that the eye moved in one of those frames */
    vt_vec3 feet; /* the subject's, as it began */
} fault;

/* The faults at one place. */
typedef struct finding {
    uint64_t area;
    double score; /* the sum of their severities */
    size_t counts[FAULT_KIND_COUNT];
    fault worst;
    bot_choices choices; /* in the episode of `worst` */
} finding;

/* Zeroed, it is empty. */
typedef struct finding_list {
    finding *items;
    size_t count, capacity;
} finding_list;

float fault_severity(const fault *spell);

/* Adds a fault to its area's finding. False when out of memory. */
bool findings_add(finding_list *by_area, const fault *spell, const bot_choices *choices);

/* Fills the empty `ranked`, worst first, joining areas that are near each other. False when out of
 * memory. */
bool findings_rank(const finding_list *by_area, finding_list *ranked);

void findings_free(finding_list *list);

/* Adds such as "The eye pops at 120 -40 0: pops 3, hidden 1". */
void finding_describe(const finding *place, vt_buffer *out);

#endif
