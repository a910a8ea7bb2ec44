#include "text/number.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_DIGITS = 400,
    MAX_EXPONENT = 100000 /* far beyond any double, and far within an int */
};

/* A number as whole digits and a power of ten: 1.5 is "15e-1". With no decimal point in it, strtod
 * reads it alike in every locale. */
typedef struct pointless {
    char text[MAX_DIGITS + 16];
} pointless;

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool take(vt_span *rest, const char *any_of)
{
    if (rest->length == 0 || !rest->start[0] || !strchr(any_of, rest->start[0]))
        return false;
    rest->start++;
    rest->length--;
    return true;
}

static bool take_minus(vt_span *rest)
{
    return !take(rest, "+") && take(rest, "-");
}

static vt_span take_digits(vt_span *rest)
{
    vt_span digits = {rest->start, 0};
    while (digits.length < rest->length && is_digit(digits.start[digits.length]))
        digits.length++;
    rest->start += digits.length;
    rest->length -= digits.length;
    return digits;
}

static bool take_exponent(vt_span *rest, int *exponent)
{
    *exponent = 0;
    if (!take(rest, "eE"))
        return true;
    int sign = take_minus(rest) ? -1 : 1;
    vt_span digits = take_digits(rest);
    for (size_t i = 0; i < digits.length && *exponent < MAX_EXPONENT; i++)
        *exponent = *exponent * 10 + (digits.start[i] - '0');
    *exponent *= sign;
    return digits.length > 0;
}

static bool remove_point(vt_span span, pointless *number)
{
    bool negative = take_minus(&span);
    vt_span whole = take_digits(&span);
    vt_span fraction = take(&span, ".") ? take_digits(&span) : vt_span_of("");
    size_t digit_count = whole.length + fraction.length;
    int exponent = 0;
    if (digit_count == 0 || digit_count > MAX_DIGITS || !take_exponent(&span, &exponent) ||
        span.length > 0)
        return false;
    snprintf(number->text, sizeof number->text, "%s%.*s%.*se%d", negative ? "-" : "",
             (int)whole.length, whole.start, (int)fraction.length, fraction.start,
             exponent - (int)fraction.length);
    return true;
}

static bool has_decimal_comma(vt_span span)
{
    take_minus(&span);
    take_digits(&span);
    return take(&span, ",") && take_digits(&span).length > 0 && span.length == 0;
}

static bool read_number(vt_span span, pointless *number, vt_error *error)
{
    span = vt_span_trim(span);
    if (remove_point(span, number))
        return true;
    if (span.length == 0)
        return vt_fail(error, "a number is missing");
    if (has_decimal_comma(span))
        return vt_fail(error, "'%.*s' has a decimal comma: write a point", VT_SPAN_ARG(span));
    return vt_fail(error, "'%.*s' is not a finite number", VT_SPAN_ARG(span));
}

static bool too_large(vt_span span, vt_error *error)
{
    return vt_fail(error, "'%.*s' is too large", VT_SPAN_ARG(span));
}

bool vt_parse_double(vt_span span, double *value, vt_error *error)
{
    pointless number;
    if (!read_number(span, &number, error))
        return false;
    double parsed = strtod(number.text, NULL);
    if (!isfinite(parsed))
        return too_large(span, error);
    *value = parsed;
    return true;
}

bool vt_parse_float(vt_span span, float *value, vt_error *error)
{
    pointless number;
    if (!read_number(span, &number, error))
        return false;
    float parsed = strtof(number.text, NULL);
    if (!isfinite(parsed))
        return too_large(span, error);
    *value = parsed;
    return true;
}

bool vt_parse_integer(vt_span span, int64_t min, int64_t max, int64_t *value, vt_error *error)
{
    double parsed = 0.0;
    if (!vt_parse_double(span, &parsed, error))
        return false;
    if (parsed != floor(parsed))
        return vt_fail(error, "'%.*s' is not a whole number", VT_SPAN_ARG(span));
    if (parsed < (double)min || parsed > (double)max)
        return vt_fail(error, "'%.*s' is not from %" PRId64 " to %" PRId64, VT_SPAN_ARG(span), min,
                       max);
    *value = (int64_t)parsed;
    return true;
}

bool vt_parse_flag(vt_span span, bool *value, vt_error *error)
{
    static const char *const words[] = {"off", "on", "false", "true", "no", "yes", "0", "1", NULL};
    int index = vt_span_choice(vt_span_trim(span), words);
    if (index < 0)
        return vt_fail(error, "'%.*s' is neither on nor off", VT_SPAN_ARG(span));
    *value = index % 2 == 1;
    return true;
}

/* digits * 10^-decimals, written out. */
static vt_number_text place_point(bool negative, uint64_t digits, int decimals)
{
    char reversed[sizeof(vt_number_text)];
    int count = 0;
    for (int place = 0; digits > 0 || place <= decimals; place++, digits /= 10) {
        if (place == decimals && place > 0)
            reversed[count++] = '.';
        reversed[count++] = (char)('0' + digits % 10);
    }
    if (negative)
        reversed[count++] = '-';

    vt_number_text result = {{0}};
    for (int i = 0; i < count; i++)
        result.text[i] = reversed[count - 1 - i];
    return result;
}

/* The value rounded to so many significant digits, as digits * 10^exponent. */
static uint64_t round_to_digits(float size, int count, int *exponent)
{
    char printed[32];
    snprintf(printed, sizeof printed, "%.*e", count - 1, (double)size);
    uint64_t digits = 0;
    const char *c = printed;
    for (; *c && *c != 'e'; c++)
        if (is_digit(*c))
            digits = digits * 10 + (uint64_t)(*c - '0');
    *exponent = (int)strtol(c + 1, NULL, 10) - (count - 1);
    return digits;
}

vt_number_text vt_format_float(float value)
{
    if (!isfinite(value))
        return isnan(value) ? (vt_number_text){"nan"} : (vt_number_text){"inf"};
    bool negative = value < 0.0f;
    float size = fabsf(value);
    if (size == floorf(size) && size < 1e15f)
        return place_point(negative, (uint64_t)size, 0);

    vt_number_text scientific;
    uint64_t digits = 0;
    int exponent = 0;
    for (int count = 1; count <= FLT_DECIMAL_DIG; count++) {
        digits = round_to_digits(size, count, &exponent);
        snprintf(scientific.text, sizeof scientific.text, "%s%" PRIu64 "e%d", negative ? "-" : "",
                 digits, exponent);
        if (strtof(scientific.text, NULL) == value)
            break;
    }
    return exponent <= 0 && exponent >= -15 ? place_point(negative, digits, -exponent) : scientific;
}

vt_number_text vt_format_fixed(double value, int decimals)
{
    static const double scales[] = {1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    if (decimals < 0 || decimals >= (int)VT_COUNT_OF(scales))
        decimals = 0;
    double digits = round(fabs(value) * scales[decimals]);
    if (!(digits < 1e18))
        return vt_format_float((float)value);
    return place_point(value < 0.0 && digits > 0.0, (uint64_t)digits, decimals);
}
