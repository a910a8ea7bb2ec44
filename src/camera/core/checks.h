/* Checks on the arguments that several modules take, and the failures that they share. NaN and NULL
 * pass none of the checks. */
#ifndef VANTAGE_CORE_CHECKS_H
#define VANTAGE_CORE_CHECKS_H

#include <vantage/view.h>

#include "text/diagnostic.h"

#include <math.h>
#include <string.h>

/* Whether `dt` can be a frame's duration. */
static inline bool vt_is_duration(float dt)
{
    return isfinite(dt) && dt >= 0.0f;
}

/* A longer frame counts as a day, so that a speed times it still fits a float. */
static inline float vt_limit_duration(float dt)
{
    return dt > 86400.0f ? 86400.0f : dt;
}

/* Whether a text is not empty and fits VT_NAME_SIZE. */
static inline bool vt_is_name(const char *text)
{
    return text && text[0] != '\0' && strnlen(text, VT_NAME_SIZE) < VT_NAME_SIZE;
}

/* Whether a section's name is `parent`'s, a dot and more. */
static inline bool vt_is_within_section(const char *name, const char *parent)
{
    size_t length = strlen(parent);
    return strncmp(name, parent, length) == 0 && name[length] == '.';
}

/* Whether a vector is small enough for its squared length to fit a float. */
static inline bool vt_is_moderate(vt_vec3 v)
{
    return fabsf(v.x) + fabsf(v.y) + fabsf(v.z) <= 1e12f;
}

/* Whether a view whose numbers are finite has a usable lens. */
static inline bool vt_has_lens(const vt_view *view)
{
    return (view->ortho_width > 0.0f || (view->fov > 0.0f && view->fov < 180.0f)) &&
           view->ortho_width >= 0.0f && view->aspect >= 0.0f;
}

/* Whether a view is valid, and moderate enough to be mixed, turned and moved. */
static inline bool vt_is_moderate_view(const vt_view *view)
{
    return view && vt_is_moderate(view->position) &&
           vt_is_moderate((vt_vec3){view->yaw, view->pitch, view->roll}) &&
           vt_is_moderate((vt_vec3){view->fov, view->ortho_width, view->aspect}) &&
           vt_has_lens(view);
}

/* For `return vt_fail_with(status, error, format, ...)`. */
#define vt_fail_with(status, error, ...) (vt_error_set(error, __VA_ARGS__), (vt_status)(status))

/* The failure for a null pointer where an object is needed. */
static inline vt_status vt_missing(const char *what, vt_error *error)
{
    return vt_fail_with(VT_INVALID_ARGUMENT, error, "the %s is missing", what);
}

static inline vt_status vt_out_of_memory(vt_error *error)
{
    return vt_fail_with(VT_OUT_OF_MEMORY, error, "out of memory");
}

#endif
