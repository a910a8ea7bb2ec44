/* Two tunings on one script: their feel figures side by side, as a table or as an HTML page. */
#ifndef VANTAGE_CAPTURE_CONTRAST_H
#define VANTAGE_CAPTURE_CONTRAST_H

#include "capture/feel.h"
#include "capture/trace.h"

enum {
    CONTRAST_SIDES = 2
};

typedef struct contrast {
    const char *script;
    const char *names[CONTRAST_SIDES]; /* of the presets */
    double seconds;
    int players;
    feel_result feel[TRACE_MAX_PLAYERS][CONTRAST_SIDES];
    vt_buffer changed_keys;     /* a line for each setting that differs at the start */
    char cameras[VT_NAME_SIZE]; /* the names of those that were measured */
} contrast;

void contrast_add_table(const contrast *result, vt_buffer *out);
bool contrast_save_report(const contrast *result, const char *folder, vt_error *error);

#endif
