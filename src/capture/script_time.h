/* A script's clock counts whole ticks, so that no sum of frames ever rounds. */
#ifndef VANTAGE_CAPTURE_SCRIPT_TIME_H
#define VANTAGE_CAPTURE_SCRIPT_TIME_H

#include "text/number.h"

#define SCRIPT_TICKS_PER_SECOND INT64_C(705600000)

/* Live frames last a multiple of this, ten microseconds, which keeps their times short in print. */
#define SCRIPT_TICKS_PER_GRAIN (SCRIPT_TICKS_PER_SECOND / 100000)

/* Half a microsecond: a time copied from a trace's six decimals still means that frame. */
#define SCRIPT_TIME_SLACK (SCRIPT_TICKS_PER_SECOND / 2000000 + 1)

enum {
    SCRIPT_MAX_SECONDS = 24 * 60 * 60
};

double script_seconds(int64_t ticks);
int64_t script_ticks(double seconds);

/* From 0 to SCRIPT_MAX_SECONDS. Fails with the bare cause. */
bool script_parse_time(vt_span text, int64_t *ticks, vt_error *error);

/* Seconds, with no needless zeros, that read back as exactly these ticks. */
vt_number_text script_format_time(int64_t ticks);

/* The first end of a frame after `now`, at a fixed rate. */
int64_t script_next_frame_end(int64_t now, int fps);

#endif
