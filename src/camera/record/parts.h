/* A game may command the pipeline's parts directly (<vantage/pipeline_parts.h>), and the pipeline
 * does not hear of it. The recorder compares the parts before each call with how the last call left
 * them, and records the commands that make the difference. */
#ifndef VANTAGE_RECORD_PARTS_H
#define VANTAGE_RECORD_PARTS_H

#include "camera/cameras/rig/pushes.h"
#include "camera/cameras/topdown/camera.h"
#include "camera/record/entry.h"

typedef struct vt_topdown_part {
    vt_view_entry view;
    bool started;
    vt_travel travel;
    size_t arrivals; /* among its waiting events: a travel of no time shows only there */
} vt_topdown_part;

/* What commands can change, and what else a camera keeps however long it runs. */
typedef struct vt_parts {
    vt_vec2 rig_look, chase_look;
    bool mirrored;
    float plan_clock, until_query; /* avoid's, and that of the rig's occluders */
    vt_clock_entry rail, noise;
    vt_pushes pushes;
    size_t topdown_count;
    vt_topdown_part topdowns[VT_MAX_MODES];
} vt_parts;

void vt_parts_read(vt_parts *parts, const vt_pipeline *pipeline);

/* Gives the entries that turn `before` into `after`. With `before` NULL they turn any pipeline that
 * has just opened. */
void vt_parts_diff(const vt_parts *before, const vt_parts *after, vt_entry_sink sink);

/* Acts on an entry that vt_entry_is_for_part. One that the part refuses changes nothing. */
void vt_parts_play(vt_pipeline *pipeline, vt_entry_kind kind, const void *entry);

#endif
