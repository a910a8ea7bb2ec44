/* Two tunings on one script: their feel figures side by side, as a table or as an HTML page. */
#ifndef VANTAGE_CAPTURE_FEEL_COMPARISON_H
#define VANTAGE_CAPTURE_FEEL_COMPARISON_H

#include "capture/feel.h"
#include "capture/trace.h"

enum {
    COMPARED_SIDES = 2
};

typedef struct feel_comparison {
    const char *script;
    const char *names[COMPARED_SIDES]; /* of the presets */
    double seconds;
    int players;
    feel_result feel[TRACE_MAX_PLAYERS][COMPARED_SIDES];
    vt_buffer changed_keys;     /* a line for each setting that differs at the start */
    char cameras[VT_NAME_SIZE]; /* the names of those that were measured */
} feel_comparison;

void feel_comparison_add_table(const feel_comparison *result, vt_buffer *out);
bool feel_comparison_save_report(const feel_comparison *result, const char *folder,
                                 vt_error *error);

/* Parts of the same: the table's figures under these headings, and the page's figures and plots. */
void feel_comparison_add_figures(const feel_comparison *result, const char *first,
                                 const char *second, vt_buffer *out);
void feel_comparison_add_sections(const feel_comparison *result, vt_buffer *page);

#endif
