#include "capture/log_columns.h"

#include "math/vector.h"

#include <string.h>

enum {
    HEADING_SIZE = 64
};

static const struct {
    const char *name;
    double scale;
} units[] = {{"s", 1},
             {"sec", 1},
             {"seconds", 1},
             {"ms", 0.001},
             {"mm", 0.1},
             {"cm", 1},
             {"m", 100},
             {"metres", 100},
             {"meters", 100},
             {"deg", 1},
             {"degrees", 1},
             {"rad", 180 / GLM_PI},
             {"radians", 180 / GLM_PI}};

/* Words that may stand before a name. A longer one comes before any that it starts with. */
static const char *const prefixes[] = {"main",      "camera",   "cam",    "eye",  "view",
                                       "transform", "world",    "global", "lens", "position",
                                       "pos",       "location", "loc"};

/* "Rotation X" is not here: it may be of a quaternion, and engines differ on which angle it is. */
static const char *const *const names[] = {
    [TRACE_T] = (const char *const[]){"t", "time", "seconds", "timeseconds", "timestamp", "elapsed",
                                      "elapsedtime", "gametime", NULL},
    [TRACE_PLAYER] = (const char *const[]){"player", NULL},
    [TRACE_X] = (const char *const[]){"x", NULL},
    [TRACE_Y] = (const char *const[]){"y", NULL},
    [TRACE_Z] = (const char *const[]){"z", NULL},
    [TRACE_YAW] = (const char *const[]){"yaw", "heading", "rotyaw", "rotationyaw", "eulery",
                                        "euleranglesy", "rotationdegreesy", NULL},
    [TRACE_PITCH] = (const char *const[]){"pitch", "rotpitch", "rotationpitch", "eulerx",
                                          "euleranglesx", "rotationdegreesx", NULL},
    [TRACE_ROLL] = (const char *const[]){"roll", "rotroll", "rotationroll", "eulerz",
                                         "euleranglesz", "rotationdegreesz", NULL},
    [TRACE_FOV] = (const char *const[]){"fov", "fovangle", "fieldofview", NULL},
    [TRACE_ORTHO_WIDTH] = (const char *const[]){"orthowidth", NULL},
};

/* Copies the heading's letters and digits in lower case. Returns where its last word starts. */
static size_t squeeze(char name[HEADING_SIZE], const char *heading)
{
    size_t length = 0;
    size_t last_word = 0;
    bool in_word = false;
    for (; *heading && length + 1 < HEADING_SIZE; heading++) {
        char letter = vt_lower(*heading);
        bool kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (kept && !in_word)
            last_word = length;
        if (kept)
            name[length++] = letter;
        in_word = kept;
    }
    name[length] = '\0';
    return last_word;
}

static const char *without_prefixes(const char *name)
{
    for (size_t i = 0; i < VT_COUNT_OF(prefixes);) {
        size_t length = strlen(prefixes[i]);
        bool found = strncmp(name, prefixes[i], length) == 0;
        name += found ? length : 0;
        i = found ? 0 : i + 1;
    }
    return name;
}

int log_column_named(const void *context, const char *heading, double *scale)
{
    char name[HEADING_SIZE];
    size_t last_word = squeeze(name, heading);
    double given = 0;
    for (size_t i = 0; last_word > 0 && i < VT_COUNT_OF(units); i++) {
        if (strcmp(name + last_word, units[i].name) == 0) {
            given = units[i].scale;
            name[last_word] = '\0';
        }
    }
    vt_span bare = vt_span_of(without_prefixes(name));
    for (trace_column column = 0; column < VT_COUNT_OF(names); column++) {
        if (!names[column] || vt_span_choice(bare, names[column]) < 0)
            continue;
        bool is_length = strcmp(trace_unit(column), "cm") == 0;
        *scale = given > 0 ? given : is_length ? *(const double *)context : 1;
        return (int)column;
    }
    bool is_ours = vt_span_choice(vt_span_trim(vt_span_of(heading)), vt_trace_column_names) >= 0;
    return is_ours ? HEADING_UNWANTED : HEADING_UNKNOWN;
}
