/* The solids that stand between an eye and its focus, with the delays that steady the answer. */
#ifndef VANTAGE_TOPDOWN_OCCLUDERS_H
#define VANTAGE_TOPDOWN_OCCLUDERS_H

#include "camera/core/event_queue.h"

#include <vantage/component.h>
#include <vantage/occlusion.h>
#include <vantage/trackers.h>
#include <vantage/view.h>

typedef struct vt_occluder {
    vt_id id;
    bool blocking; /* at the last query */
    bool entered;  /* as announced */
    float waited;  /* s for which those two have differed */
} vt_occluder;

/* Zeroed, it is off. */
typedef struct vt_occluders {
    vt_occlusion_settings settings;
    float until_query; /* s */
    size_t count;
    vt_occluder items[VT_MAX_OCCLUDERS]; /* by id */
    size_t probe_count;
    vt_probe_line probes[VT_OCCLUSION_SAMPLES];
} vt_occluders;

typedef struct vt_occlusion_query {
    vt_view view;
    vt_viewport viewport;
    vt_bounds focus;
    const vt_scene *scene;       /* or NULL */
    const vt_trackers *trackers; /* or NULL */
    const vt_subject *subject;   /* never an occluder; NULL, as it must be with trackers */
} vt_occlusion_query;

void vt_occluders_update(vt_occluders *occluders, const vt_occlusion_query *sight, float dt,
                         vt_event_queue *events);

/* Lets every occluder leave now. */
void vt_occluders_restore(vt_occluders *occluders, vt_event_queue *events);

/* Makes every change that is still waiting out its delay. */
void vt_occluders_skip_delays(vt_occluders *occluders, vt_event_queue *events);

/* One solid leaves at once. */
void vt_occluders_forget(vt_occluders *occluders, vt_id id, vt_event_queue *events);

vt_occlusion_report vt_occluders_report(const vt_occluders *occluders);

/* Lists those that have entered in a camera's output. */
void vt_occluders_write(const vt_occluders *occluders, vt_component_output *output);

bool vt_occluders_hide(const vt_occluders *occluders, vt_id id);

#endif
