/* The inside of a recorder, which a pipeline has while it is recorded or its recent past is kept.
 */
#ifndef VANTAGE_RECORD_STATE_H
#define VANTAGE_RECORD_STATE_H

#include "camera/record/parts.h"
#include "camera/record/recorder.h"
#include "camera/record/ring.h"

struct vt_recorder {
    vt_pipeline *pipeline;
    vt_writer *writer; /* either may be NULL */
    vt_ring *ring;

    vt_scene scene; /* the pipeline's own, in whose place it has one that listens */
    bool in_frame;
    vt_frame_entry frame;
    vt_settings *defaults; /* of the library's tables alone */
    vt_settings *settings; /* as last recorded */
    vt_parts parts;        /* as the last call left them */
    size_t box_count;
    vt_record_box boxes[VT_MAX_RECORD_BOXES];
    vt_shown shown; /* gathers the coming frame's events; its time is the recorder's clock */
};

/* recorder.c */

/* A scene that asks the recorder's, and records its answers within a frame. */
vt_scene vt_listening_scene(vt_recorder *recorder);

/* Adds a row to the trace, for the pipeline as it stands. */
void vt_record_shown(vt_recorder *recorder);

/* summary.c */

/* Begins a stretch of the ring with a summary of the pipeline. */
void vt_summarize_into_ring(vt_recorder *recorder);

/* Makes the pipeline a new one that has been given its own summary, and records that. A replay of
 * those entries is then in exactly the same state. */
vt_status vt_restart_from_summary(vt_recorder *recorder, vt_error *error);

#endif
