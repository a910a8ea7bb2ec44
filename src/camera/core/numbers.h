/* Driver values that game code sets by name. */
#ifndef VANTAGE_CORE_NUMBERS_H
#define VANTAGE_CORE_NUMBERS_H

#include <vantage/rig.h>

typedef struct vt_named_number {
    char name[VT_NAME_SIZE];
    float value;
} vt_named_number;

/* Only those that are not 0. Zeroed, it is empty. */
typedef struct vt_numbers {
    size_t count;
    vt_named_number items[VT_MAX_GAMEPLAY_DRIVERS];
} vt_numbers;

/* Names match in any letter case. VT_FULL when there is no room for a new one. */
vt_status vt_numbers_set(vt_numbers *numbers, const char *name, float value);
float vt_numbers_get(const vt_numbers *numbers, const char *name);

#endif
