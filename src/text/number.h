/* Numbers and flags as text, the same in every locale. Errors give the bare cause. */
#ifndef VANTAGE_TEXT_NUMBER_H
#define VANTAGE_TEXT_NUMBER_H

#include "text/text.h"

#include <stdint.h>

/* Decimal, with an optional exponent. NaN, infinity, overflow and a decimal comma are errors. */
bool vt_parse_double(vt_span span, double *value, vt_error *error);
bool vt_parse_float(vt_span span, float *value, vt_error *error);

/* A whole number from `min` to `max`, both within 2^53. */
bool vt_parse_integer(vt_span span, int64_t min, int64_t max, int64_t *value, vt_error *error);

/* on/off, true/false, yes/no or 1/0. */
bool vt_parse_flag(vt_span span, bool *value, vt_error *error);

/* Copies a list as if its commas were decimal ones: each that follows a digit, and that no blank
 * follows, becomes a point. False if there is none, the list has a point already, or it is cut. */
bool vt_point_decimal_commas(char *to, size_t size, vt_span list);

/* Returned by value, so that `vt_format_float(x).text` can be an argument of printf. */
typedef struct vt_number_text {
    char text[48];
} vt_number_text;

/* The fewest digits that read back as exactly this value. */
vt_number_text vt_format_float(float value);

/* With 0 to 9 decimals, and never a minus sign on zero. */
vt_number_text vt_format_fixed(double value, int decimals);

#endif
