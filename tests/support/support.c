#include "support/support.h"

#include "text/file.h"

#include <ftw.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line)
{
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%s is %.7g, not %.7g within %g\n", what, actual, expected, tolerance);
    _fail(file, line);
}

void check_vec3_near(vt_vec3 actual, const double expected[3], double tolerance, const char *what,
                     const char *file, int line)
{
    const float parts[] = {actual.x, actual.y, actual.z};
    for (int i = 0; i < 3; i++) {
        char name[256];
        snprintf(name, sizeof name, "%s.%c", what, "xyz"[i]);
        check_near((double)parts[i], expected[i], tolerance, name, file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "(null)");
    _fail(file, line);
}

float random_between(uint64_t *state, float low, float high)
{
    *state = *state * 6364136223846793005ULL + 1442695040888963407ULL;
    return low + (high - low) * (float)(*state >> 40U) / 16777216.0f;
}

vt_settings *settings_from(const char *preset_text)
{
    vt_error error = {0};
    vt_settings *settings = vt_settings_create();
    vt_preset *preset = vt_preset_parse(preset_text, strlen(preset_text), "test.ini", &error);
    if (!preset || vt_settings_apply(settings, preset, &error) != VT_OK)
        fail_msg("%s", error.message);
    vt_preset_destroy(preset);
    return settings;
}

static char folder[256];

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(void)
{
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

scratch_path scratch(const char *name)
{
    if (!folder[0]) {
        const char *parent = getenv("TMPDIR");
        snprintf(folder, sizeof folder, "%s/vantage-test-XXXXXX", parent ? parent : "/tmp");
        assert_non_null(mkdtemp(folder));
        atexit(remove_folder);
    }
    scratch_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

scratch_path scratch_file(const char *name, const char *text)
{
    scratch_path path = scratch(name);
    assert_true(vt_file_write(path.text, text, strlen(text), NULL));
    return path;
}
