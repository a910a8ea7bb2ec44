/* The headings that other engines' logs give to a camera's columns. */
#ifndef VANTAGE_CAPTURE_LOG_COLUMNS_H
#define VANTAGE_CAPTURE_LOG_COLUMNS_H

#include "capture/trace_reader.h"

/* Knows the time, the player and the view, by such names as "Time (ms)", "cam_pos_x" and
 * "eulerAngles.y". It scales to seconds, degrees and centimetres: `context` points to a double, the
 * centimetres in a length whose heading gives no unit. */
heading_fn log_column_named;

#endif
