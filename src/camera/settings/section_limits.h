/* The cameras hold zones, stops, shifts and blends in fixed arrays, and a host may have limits of
 * its own. A set refuses the section that would not fit, so that the error has a file and a line
 * and comes before play. */
#ifndef VANTAGE_CAMERA_SECTION_LIMITS_H
#define VANTAGE_CAMERA_SECTION_LIMITS_H

#include <vantage/settings.h>

/* Whether the set may gain a section of this table and full name. Fails with the bare cause. */
bool vt_section_fits(const vt_settings *settings, const vt_table *table, const char *name,
                     vt_error *error);

#endif
