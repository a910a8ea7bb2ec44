/* cmocka, and the few helpers that tests of every part need. */
#ifndef VANTAGE_TESTS_SUPPORT_H
#define VANTAGE_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <vantage/settings.h>

/* Declares a test; cmocka's state argument is rarely wanted. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* Unlike cmocka's assert_float_equal, these fail on NaN and have no hidden relative tolerance. */
#define assert_near(actual, expected, tolerance)                                                   \
    check_near((double)(actual), (double)(expected), (double)(tolerance), #actual, __FILE__,       \
               __LINE__)
#define assert_vec3_near(actual, x, y, z, tolerance)                                               \
    check_vec3_near(actual, (const double[]){(double)(x), (double)(y), (double)(z)},               \
                    (double)(tolerance), #actual, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);
void check_vec3_near(vt_vec3 actual, const double expected[3], double tolerance, const char *what,
                     const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

/* A seeded stream: start `state` at any number. Evenly spread from `low` to `high`. */
float random_between(uint64_t *state, float low, float high);

/* The library's settings with a preset's text applied. The caller destroys them. */
vt_settings *settings_from(const char *preset_text);

typedef struct scratch_path {
    char text[512];
} scratch_path;

/* A path in this test program's own temporary folder, which is removed when it exits. */
scratch_path scratch(const char *name);

/* Writes a text file there and returns its path. */
scratch_path scratch_file(const char *name, const char *text);

#endif
