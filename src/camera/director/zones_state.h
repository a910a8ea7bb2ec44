/* The state of a set of zones. Plain data: assignment copies it. */
#ifndef VANTAGE_ZONES_STATE_H
#define VANTAGE_ZONES_STATE_H

#include "camera/core/event_queue.h"
#include "camera/core/origin.h"

#include <vantage/zone.h>

typedef struct vt_zone {
    char name[VT_NAME_SIZE];
    vt_zone_settings settings;
    vt_boundary area;
    vt_bounds around; /* of that area, across the ground */
    float floor;      /* the region's Z, cm */
    bool inside;
    uint64_t entered_in; /* the number of the update in which the subject entered */
    double entered_at;   /* s into it */
    double time_out;     /* s since the subject went beyond the margin */
} vt_zone;

struct vt_zones {
    vt_origin origin;
    uint64_t updates;
    char asked[VT_NAME_SIZE]; /* the mode that the director was last asked for */
    bool raised;              /* and whether that is what made it active */
    bool has_subject;
    vt_vec3 position; /* the subject's, at the last update */
    bool changed;
    float changed_at;
    vt_event_queue events;
    size_t count;
    vt_zone items[VT_MAX_ZONES]; /* last, so that a copy can leave out the unused ones */
};

/* Makes zeroed memory what vt_zones_create returns. */
void vt_zones_init(vt_zones *zones);

#endif
