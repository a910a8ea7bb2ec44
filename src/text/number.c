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
    MAX_EXACT_DECIMALS = 12 /* a float times this power of ten still fits a double exactly */
};

/* Those that a double holds exactly. */
static const double powers_of_ten[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                       1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                       1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/* A number as it is written: the digits of both parts, joined, times 10^exponent. */
typedef struct decimal {
    bool negative;
    vt_span whole, fraction;
    int exponent;
} decimal;

/* 1.5 as "15e-1". With no decimal point in it, strtod reads it alike in every locale. */
typedef struct pointless {
    char text[MAX_DIGITS + 16];
} pointless;

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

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
    while (digits.length < rest->length && is_digit(digits.start[digits.length]))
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

static bool split_decimal(vt_span span, decimal *number)
{
    number->negative = take_minus(&span);
    number->whole = take_digits(&span);
    number->fraction = take(&span, '.') ? take_digits(&span) : (vt_span){"", 0};
    size_t digit_count = number->whole.length + number->fraction.length;
    if (digit_count == 0 || digit_count > MAX_DIGITS || !take_exponent(&span, &number->exponent))
        return false;
    number->exponent -= (int)number->fraction.length;
    return span.length == 0;
}

static pointless remove_point(const decimal *number)
{
    pointless result;
    snprintf(result.text, sizeof result.text, "%s%.*s%.*se%d", number->negative ? "-" : "",
             (int)number->whole.length, number->whole.start, (int)number->fraction.length,
             number->fraction.start, number->exponent);
    return result;
}

static int64_t append_digits(int64_t value, vt_span digits)
{
    for (size_t i = 0; i < digits.length; i++)
        value = value * 10 + (digits.start[i] - '0');
    return value;
}

/* Nearly every number in a file is a few digits over a small power of ten. A double holds both
 * exactly, so one division gives what strtod would, at a tenth of the cost. */
static bool divide_out(const decimal *number, double *value)
{
    if (FLT_EVAL_METHOD != 0 || number->whole.length + number->fraction.length > DBL_DIG ||
        number->exponent > 0 || -number->exponent >= (int)VT_COUNT_OF(powers_of_ten))
        return false;
    int64_t digits = append_digits(append_digits(0, number->whole), number->fraction);
    double size = (double)digits / powers_of_ten[-number->exponent];
    *value = number->negative ? -size : size;
    return true;
}

/* Rounding to a double and then to a float goes wrong only half-way between two floats. */
static bool is_clear_of_ties(double value)
{
    return (float)(value * (1 - DBL_EPSILON)) == (float)(value * (1 + DBL_EPSILON));
}

static bool has_decimal_comma(vt_span span)
{
    take_minus(&span);
    take_digits(&span);
    return take(&span, ',') && take_digits(&span).length > 0 && span.length == 0;
}

static bool read_number(vt_span span, decimal *number, vt_error *error)
{
    span = vt_span_trim(span);
    if (split_decimal(span, number))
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
    decimal number;
    if (!read_number(span, &number, error))
        return false;
    if (divide_out(&number, value))
        return true;
    double parsed = strtod(remove_point(&number).text, NULL);
    if (!isfinite(parsed))
        return too_large(span, error);
    *value = parsed;
    return true;
}

bool vt_parse_float(vt_span span, float *value, vt_error *error)
{
    decimal number;
    if (!read_number(span, &number, error))
        return false;
    double quotient = 0;
    float parsed = divide_out(&number, &quotient) && is_clear_of_ties(quotient)
                       ? (float)quotient
                       : strtof(remove_point(&number).text, NULL);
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

/* digits * 10^-decimals, written from the last digit back. Zeros follow it, to fill the result. */
static vt_number_text place_point(bool negative, uint64_t digits, int decimals)
{
    char filled[2 * sizeof(vt_number_text)] = "";
    char *start = filled + sizeof(vt_number_text) - 1;
    for (int place = 0; place < decimals; place++, digits /= 10)
        *--start = (char)('0' + digits % 10);
    if (decimals > 0)
        *--start = '.';
    do
        *--start = (char)('0' + digits % 10);
    while ((digits /= 10) > 0);
    if (negative)
        *--start = '-';

    vt_number_text result;
    memcpy(result.text, start, sizeof result.text);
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

/* For any finite value, by trial with the C library. */
static vt_number_text search_digits(float value)
{
    vt_number_text scientific;
    uint64_t digits = 0;
    int exponent = 0;
    for (int count = 1; count <= FLT_DECIMAL_DIG; count++) {
        digits = round_to_digits(fabsf(value), count, &exponent);
        snprintf(scientific.text, sizeof scientific.text, "%s%" PRIu64 "e%d", value < 0 ? "-" : "",
                 digits, exponent);
        if (strtof(scientific.text, NULL) == value)
            break;
    }
    return exponent <= 0 && exponent >= -15 ? place_point(value < 0, digits, -exponent)
                                            : scientific;
}

vt_number_text vt_format_float(float value)
{
    if (!isfinite(value))
        return isnan(value) ? (vt_number_text){"nan"} : (vt_number_text){"inf"};
    float size = fabsf(value);
    for (int decimals = 0; decimals <= MAX_EXACT_DECIMALS && size < 1e15f; decimals++) {
        double digits = rint((double)size * powers_of_ten[decimals]);
        double read_back = digits / powers_of_ten[decimals];
        if (!is_clear_of_ties(read_back))
            break;
        if ((float)read_back == size)
            return place_point(value < 0, (uint64_t)digits, decimals);
    }
    return search_digits(value);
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
