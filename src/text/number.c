#include "text/number.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_DIGITS = 400,
    MAX_EXPONENT = 100000, /* far beyond any double, and far within an int */
    MAX_FIXED_DECIMALS = 9,
    MAX_PLAIN_DECIMALS = 15, /* a float that needs more is written with an exponent */
    SCIENTIFIC_SIZE = MAX_DIGITS + 16
};

static bool take(vt_span *rest, char wanted)
{
    if (rest->length == 0 || rest->start[0] != wanted)
        return false;
    rest->start++;
    rest->length--;
    return true;
}

static bool take_minus(vt_span *rest)
{
    return !take(rest, '+') && take(rest, '-');
}

static vt_span take_digits(vt_span *rest)
{
    vt_span digits = {rest->start, 0};
    while (digits.length < rest->length && digits.start[digits.length] >= '0' &&
           digits.start[digits.length] <= '9')
        digits.length++;
    rest->start += digits.length;
    rest->length -= digits.length;
    return digits;
}

static bool take_exponent(vt_span *rest, int *exponent)
{
    *exponent = 0;
    if (!take(rest, 'e') && !take(rest, 'E'))
        return true;
    int sign = take_minus(rest) ? -1 : 1;
    vt_span digits = take_digits(rest);
    for (size_t i = 0; i < digits.length && *exponent < MAX_EXPONENT; i++)
        *exponent = *exponent * 10 + (digits.start[i] - '0');
    *exponent *= sign;
    return digits.length > 0;
}

static bool has_decimal_comma(vt_span span)
{
    take_minus(&span);
    take_digits(&span);
    return take(&span, ',') && take_digits(&span).length > 0 && span.length == 0;
}

/* Rewrites 1.5 as "15e-1". With no decimal point in it, strtod reads it alike in every locale. */
static bool to_scientific(vt_span span, char text[SCIENTIFIC_SIZE], vt_error *error)
{
    span = vt_span_trim(span);
    vt_span rest = span;
    bool negative = take_minus(&rest);
    vt_span whole = take_digits(&rest);
    vt_span fraction = take(&rest, '.') ? take_digits(&rest) : vt_span_of("");
    size_t count = whole.length + fraction.length;
    int exponent = 0;
    if (count > 0 && count <= MAX_DIGITS && take_exponent(&rest, &exponent) && rest.length == 0) {
        snprintf(text, SCIENTIFIC_SIZE, "%s%.*s%.*se%d", negative ? "-" : "", (int)whole.length,
                 whole.start, (int)fraction.length, fraction.start,
                 exponent - (int)fraction.length);
        return true;
    }
    if (span.length == 0)
        return vt_fail(error, "a number is missing");
    if (has_decimal_comma(span))
        return vt_fail(error, "'%.*s' has a decimal comma: write a point", VT_SPAN_ARG(span));
    return vt_fail(error, "'%.*s' is not a finite number", VT_SPAN_ARG(span));
}

bool vt_parse_double(vt_span span, double *value, vt_error *error)
{
    char text[SCIENTIFIC_SIZE];
    if (!to_scientific(span, text, error))
        return false;
    double parsed = strtod(text, NULL);
    if (!isfinite(parsed))
        return vt_fail(error, "'%.*s' is too large", VT_SPAN_ARG(span));
    *value = parsed;
    return true;
}

/* Not by way of a double, which would round twice. */
bool vt_parse_float(vt_span span, float *value, vt_error *error)
{
    char text[SCIENTIFIC_SIZE];
    if (!to_scientific(span, text, error))
        return false;
    float parsed = strtof(text, NULL);
    if (!isfinite(parsed))
        return vt_fail(error, "'%.*s' is too large", VT_SPAN_ARG(span));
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

static const double powers_of_ten[MAX_PLAIN_DECIMALS + 1] = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};

/* Writes digits * 10^-decimals. printf's own decimal point would follow the locale. */
static vt_number_text place_point(bool negative, uint64_t digits, int decimals)
{
    char backwards[24];
    int count = 0;
    for (; digits > 0 || count <= decimals; digits /= 10)
        backwards[count++] = (char)('0' + digits % 10);
    vt_number_text result = {"-"};
    char *end = result.text + negative;
    while (count > 0) {
        if (count == decimals)
            *end++ = '.';
        *end++ = backwards[--count];
    }
    *end = '\0';
    return result;
}

/* Rounds to ever smaller powers of ten, until the text reads back as the value. */
vt_number_text vt_format_float(float value)
{
    if (!isfinite(value))
        return isnan(value) ? (vt_number_text){"nan"} : (vt_number_text){"inf"};
    double size = fabs((double)value);

    /* Most numbers need no reading back. The quotient is within one rounding of the text's value,
     * so if both of its neighbours round to the float, the text does too. */
    for (int decimals = 0; size < 1e6 && decimals <= MAX_PLAIN_DECIMALS; decimals++) {
        double digits = rint(size * powers_of_ten[decimals]);
        double meant = digits / powers_of_ten[decimals];
        bool from_below = (float)(meant * (1 - DBL_EPSILON)) == (float)size;
        bool from_above = (float)(meant * (1 + DBL_EPSILON)) == (float)size;
        if (from_below && from_above)
            return place_point(value < 0, (uint64_t)digits, decimals);
        if (from_below || from_above)
            break;
    }

    for (int exponent = size < 1e15 ? 0 : FLT_MAX_10_EXP;; exponent--) {
        uint64_t digits = (uint64_t)rint(size * pow(10, -exponent));
        vt_number_text scientific;
        snprintf(scientific.text, sizeof scientific.text, "%s%" PRIu64 "e%d", value < 0 ? "-" : "",
                 digits, exponent);
        if (strtof(scientific.text, NULL) != value)
            continue;
        bool is_plain = exponent <= 0 && exponent >= -MAX_PLAIN_DECIMALS;
        return is_plain ? place_point(value < 0, digits, -exponent) : scientific;
    }
}

vt_number_text vt_format_fixed(double value, int decimals)
{
    if (decimals < 0 || decimals > MAX_FIXED_DECIMALS)
        decimals = 0;
    double digits = round(fabs(value) * powers_of_ten[decimals]);
    if (!(digits < 1e18))
        return vt_format_float((float)value);
    return place_point(value < 0.0 && digits > 0.0, (uint64_t)digits, decimals);
}

bool vt_point_decimal_commas(char *to, size_t size, vt_span list)
{
    if (!vt_span_copy(to, size, list) || strchr(to, '.'))
        return false;
    for (char *comma = to; (comma = strchr(comma, ',')); comma++)
        if (comma > to && comma[-1] >= '0' && comma[-1] <= '9' && !strchr(" \t", comma[1]))
            *comma = '.';
    return strchr(to, '.') != NULL;
}
