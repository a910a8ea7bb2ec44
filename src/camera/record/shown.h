/* What a pipeline showed in one frame, and the trace's row for it. Places are from the level's
 * origin, whatever shifts there have been, and ids stand for names. */
#ifndef VANTAGE_RECORD_SHOWN_H
#define VANTAGE_RECORD_SHOWN_H

#include "camera/record/trace_row.h"

#include <vantage/pipeline.h>

enum {
    VT_MAX_SHOWN_EVENTS = 128
};

typedef struct vt_shown {
    double time; /* s on the recording's clock */
    char type[VT_NAME_SIZE];
    vt_component_output output;
    vt_viewport viewport;
    vt_vec3 origin;
    vt_id lock;
    float lock_alpha;
    vt_vec2 bias;
    size_t event_count;
    vt_event events[VT_MAX_SHOWN_EVENTS];
} vt_shown;

/* Fills in all but the time and the events. */
void vt_shown_read(vt_shown *shown, const vt_pipeline *pipeline);

/* The row's texts lie in `shown` and in `texts`, which is emptied first. */
trace_row vt_shown_row(const vt_shown *shown, vt_buffer *texts);

#endif
