/* The three ways that `vantage settings` prints a set of settings, all made from its tables. */
#ifndef VANTAGE_APP_SETTINGS_PRINT_H
#define VANTAGE_APP_SETTINGS_PRINT_H

#include "text/text.h"

#include <vantage/settings.h>

/* A preset that gives exactly these settings, with each one's help and range as a comment. */
void print_settings_preset(vt_buffer *out, const vt_settings *settings);

void print_settings_json(vt_buffer *out, const vt_settings *settings);

/* docs/settings.md: every table at its defaults, whether or not a section uses it. */
void print_settings_reference(vt_buffer *out, const vt_settings *settings);

#endif
