#include "camera/core/numbers.h"

#include "text/text.h"

#include <string.h>

/* The count if there is none. */
static size_t index_of(const vt_numbers *numbers, const char *name)
{
    size_t index = 0;
    while (index < numbers->count && !vt_text_is(numbers->items[index].name, name))
        index++;
    return index;
}

vt_status vt_numbers_set(vt_numbers *numbers, const char *name, float value)
{
    size_t index = index_of(numbers, name);
    vt_named_number *number = numbers->items + index;
    bool is_new = index == numbers->count;
    if (value == 0.0f) {
        if (!is_new)
            memmove(number, number + 1, (--numbers->count - index) * sizeof *number);
        return VT_OK;
    }
    if (index == VT_MAX_GAMEPLAY_DRIVERS)
        return VT_FULL;
    if (is_new) {
        vt_text_copy(number->name, sizeof number->name, name);
        numbers->count++;
    }
    number->value = value;
    return VT_OK;
}

float vt_numbers_get(const vt_numbers *numbers, const char *name)
{
    size_t index = index_of(numbers, name);
    return index < numbers->count ? numbers->items[index].value : 0.0f;
}
