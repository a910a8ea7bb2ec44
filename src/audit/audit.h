/* Bots play a level, and the camera's faults are gathered by place (docs/audit.md):
 *
 *     audit_open(&run, &setup, &error) && audit_play(&run, &error)
 *         && audit_write_captures(&run, folder, &error) && audit_report_save(&run, &page, &error);
 *     audit_close(&run);
 *
 * Play is cut into episodes, which run in rounds of fixed sizes. Bots see the visits of earlier
 * rounds alone, and results are added in the episodes' order, so the threads change nothing. */
#ifndef VANTAGE_AUDIT_AUDIT_H
#define VANTAGE_AUDIT_AUDIT_H

#include "audit/episode.h"
#include "capture/script_header.h"
#include "runner/live.h"

enum {
    AUDIT_MAX_CAPTURES = 200
};

typedef struct audit_setup {
    const char *map; /* a shipped map's name or a path */
    tuning tuning;
    const char *mode; /* "hero" or "chase"; NULL is hero, unless the map has only a car */
    double minutes;
    uint32_t seed;
    int jobs; /* 0 is one for each core */
    /* Told the share of a step that is done; false, with an error, stops it. May be NULL. */
    bool (*progress)(void *context, const char *step, double share, vt_error *error);
    void *context;
} audit_setup;

/* What the report shows of a finding's capture. */
typedef struct finding_capture {
    char *path;
    double seconds, bad_time;
    game *bad_moment;
} finding_capture;

/* Callers may read the fields. */
typedef struct audit {
    audit_setup setup;
    vt_buffer notices; /* warnings about the files, a line each */
    live *play;        /* the map, the settings, and the game as it opens */
    game *start;       /* that game as a recording of it begins */
    const char *mode;
    area_list areas;

    int64_t frames, frames_in_sight;
    run_figures figures;                          /* their times count through all of the play */
    finding_list by_area;                         /* for the heat map */
    finding_list findings;                        /* worst first */
    finding_capture captures[AUDIT_MAX_CAPTURES]; /* of the first findings */
    size_t capture_count;
} audit;

/* Call audit_close whatever the result. */
bool audit_open(audit *run, const audit_setup *setup, vt_error *error);
bool audit_play(audit *run, vt_error *error);
void audit_close(audit *run);

double audit_minutes(const audit *run);

/* The percentage of frames with the subject neither hidden nor off screen. */
double audit_in_sight(const audit *run);

/* Tells the setup's `progress`, if it has one. */
bool audit_progress(const audit *run, const char *step, double share, vt_error *error);

/* Writes the start of a recording of `sim` that is to lie at `path`, and returns the game that its
 * replay would start with. `header`, if not NULL, gives its limits and its mark. */
game *audit_begin_recording(const audit *run, const game *sim, const char *path,
                            const script_header *header, vt_buffer *preamble, vt_error *error);

/* finding_capture.c. Writes a recording and its reference for each finding, and removes any further
 * ones of an earlier audit. */
bool audit_write_captures(audit *run, const char *folder, vt_error *error);

/* The path of the capture with this rank, from 1, for the caller to free; NULL when out of memory.
 */
char *audit_capture_path(const char *folder, size_t rank);

#endif
