/* The command line, read into one plain struct. Every flag is a row of the table in flags.c, which
 * also gives --help: adding one is a field here and a row there. */
#ifndef VANTAGE_APP_OPTIONS_H
#define VANTAGE_APP_OPTIONS_H

#include "capture/feel_limits.h"
#include "render/renderer.h"
#include "runner/tuning.h"

typedef enum verb {
    VERB_PLAY,
    VERB_TOUR,
    VERB_RUN,
    VERB_REPLAY,
    VERB_CHECK,
    VERB_DIFF,
    VERB_COMPARE,
    VERB_AUDIT,
    VERB_FIT,
    VERB_LINT,
    VERB_SETTINGS,
    VERB_SERVE,
    VERB_COUNT
} verb;

/* Words of the command line, in the order given. */
typedef struct word_list {
    const char **items;
    size_t count;
} word_list;

typedef struct size_option {
    int width, height;
} size_option;

/* The game's size until a window has its own, and a window's smallest default size. */
enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720
};

/* A flag that was not given leaves NULL, 0 or false, unless its comment says otherwise. The texts
 * point into argv. */
typedef struct options {
    verb verb;
    bool verb_given;
    bool help, version;
    word_list files; /* the words that are not flags; their number suits the verb */

    word_list presets;     /* --preset: a file or a shipped preset's name */
    word_list assignments; /* --set: KEY=VALUE */
    const char *map;       /* a shipped map's name or a file */
    render_quality quality;

    const char *mode; /* a name in play_modes */
    size_option size;
    int players;
    bool fullscreen;
    int resolution; /* percent */
    const char *record;
    bool overwrite;

    bool host;
    const char *join; /* HOST[:PORT] */
    const char *bind;
    int port; /* -1 when not given; 0 takes any free port */
    const char *code;

    const char *trace; /* "-" is standard output */
    int fps;
    const char *shots;
    bool no_hud;
    const char *video;
    const char *figures; /* "-" is standard output */
    feel_limits limits;

    bool update, as_recorded;
    bool no_pictures;
    const char *report;
    const char *junit;
    trace_tolerances tolerances; /* the usual ones when not given */
    double picture_tolerance;    /* percent of pixels that may differ; likewise */

    double minutes; /* 10 when not given */
    int seed;       /* 1 when not given */
    int jobs;
    const char *findings; /* an audit's folder */

    const char *out;
    word_list varied;  /* --vary: KEY or KEY=LOW:HIGH */
    word_list matched; /* --match: traces */
    const char *minimise, *axes;
    double match_start;

    bool json, markdown;
} options;

/* `argv[0]` is the program. Call options_free afterwards, whatever the result. */
bool options_parse(options *opts, int argc, const char *const *argv, vt_error *error);
void options_free(options *opts);

/* What --map names, or else the demo. */
const char *map_to_play(const options *opts);

/* The presets and settings that --preset and --set give. */
tuning tuning_of(const options *opts);

#endif
