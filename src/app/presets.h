/* Presets as the command line names them: a file, or one that ships inside the program. */
#ifndef VANTAGE_APP_PRESETS_H
#define VANTAGE_APP_PRESETS_H

#include "app/options.h"

#include <vantage/settings.h>

/* A file if there is one of that name, else a shipped preset, with or without its ".ini". */
vt_preset *preset_open(const char *name, vt_error *error);

/* Opens and applies one, and warns on standard error of each section that nothing reads. */
bool preset_apply_named(vt_settings *settings, const char *name, vt_error *error);

/* Applies each --preset and then each --set. */
bool apply_setting_flags(vt_settings *settings, const options *options, vt_error *error);

#endif
