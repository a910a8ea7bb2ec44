/* The names in the section [declare]. */
#ifndef VANTAGE_SETTINGS_DECLARED_H
#define VANTAGE_SETTINGS_DECLARED_H

#include <vantage/checker.h>

/* Never NULL: without the section, every list is empty. */
const vt_declare_settings *vt_declared(const vt_settings *settings);

/* Whether `declare.sections` lists this section, or one that it lies below. */
bool vt_is_declared_section(const vt_settings *settings, const char *section);

#endif
