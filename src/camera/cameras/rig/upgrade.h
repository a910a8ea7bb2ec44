/* Rewrites a rig section saved with `version = 1.0` in today's keys, keeping its framing. */
#ifndef VANTAGE_RIG_UPGRADE_H
#define VANTAGE_RIG_UPGRADE_H

#include <vantage/preset.h>

/* The rig table's `upgrade`. It drops the `version` line, so a second call changes nothing. */
vt_status vt_rig_upgrade(vt_preset *preset, const char *section, vt_error *error);

#endif
