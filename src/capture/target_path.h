/* Another camera's path, from this program's trace or another engine's log, and how far a run's
 * camera is from it. The two need not share a frame rate. */
#ifndef VANTAGE_CAPTURE_TARGET_PATH_H
#define VANTAGE_CAPTURE_TARGET_PATH_H

#include "capture/trace.h"

#include <vantage/convert.h>

enum {
    TARGET_MAX_SAMPLES = 2048,                     /* a longer log is thinned evenly */
    TARGET_CELLS = TRACE_ORTHO_WIDTH - TRACE_X + 1 /* the columns of a view */
};

typedef struct target_sample {
    double time;
    double cells[TARGET_CELLS]; /* in the library's axes and units; NaN where the log has none */
} target_sample;

typedef struct target_path {
    target_sample samples[TARGET_MAX_SAMPLES];
    size_t count;
} target_path;

typedef struct target_setup {
    const char *path;
    vt_axes axes;    /* the log's; they also say how its engine gives angles and the lens */
    double start;    /* the log's time at the run's start */
    double duration; /* of the run; rows outside it are left out */
    double aspect;   /* of the picture */
} target_setup;

/* Reads the first player's rows. `notes` gets a line on each thing that is left out. */
bool target_path_load(target_path *target, const target_setup *setup, vt_buffer *notes,
                      vt_error *error);

/* Fills in `gaps`, which has TARGET_CELLS for each sample: the run's camera less the target, in cm.
 * A degree counts as 10 cm, and a cell that the log lacks as 0. Leave the rest zero. */
typedef struct gap_meter {
    const target_path *target;
    float *gaps;
    size_t filled;
    target_sample latest;
} gap_meter;

/* Takes the view at time 0, and then at the end of each frame. */
void gap_meter_add(gap_meter *meter, double time, const vt_view *view, bool cut);

/* Adds a line of the table for each distance that the log has the columns for. */
void target_path_add_table(const target_path *target, const float *before, const float *after,
                           vt_buffer *out);

/* The root mean square of the eye's distance, cm; NaN if the log has no position. */
double target_path_distance(const target_path *target, const float *gaps);

/* Adds the same table, and plots, to a page of "capture/markup.h". */
void target_path_add_section(const target_path *target, const float *before, const float *after,
                             vt_buffer *page);

#endif
