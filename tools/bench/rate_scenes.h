/* Whole games, each played at 30, 60, 144 and 240 Hz and with uneven frames, to measure how far the
 * frame rate changes the shot. The tests hold them to limits, and bench_frame_rate prints them. */
#ifndef VANTAGE_BENCH_RATE_SCENES_H
#define VANTAGE_BENCH_RATE_SCENES_H

#include <stdbool.h>

/* Those rates have a frame's end in common this often, so lines act and shots are compared then. */
enum {
    BEATS_PER_SECOND = 6,
    SCENE_SECONDS = 10
};

typedef struct rate_scene {
    const char *name;
    bool is_plain;      /* nothing but following is at work */
    float usual_rate;   /* 1/s of the usual ease that stands in for its following; 0 for none */
    const char *script; /* on the flat map: "SECONDS COMMAND" lines, each ended by `;` */
} rate_scene;

/* The most by which any two of the runs differ at any beat. */
typedef struct rate_gaps {
    float eye;    /* cm */
    float angle;  /* degrees of yaw, pitch, roll or field of view */
    float body;   /* cm, of the subject itself */
    float usual;  /* cm, of `x += (goal - x) * (1 - exp(-rate * dt))` after the same subject */
    float travel; /* not a gap: cm that the eye covered, to show that the scene does something */
} rate_gaps;

/* It ends with a scene that has no name. */
extern const rate_scene rate_scenes[];

/* A line that the game refuses ends the program, with the cause. */
rate_gaps measure_rate_gaps(const rate_scene *scene);

#endif
