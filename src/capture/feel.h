/* Feel figures: numbers for how a camera moves. Give a meter one sample a frame, in time order,
 * then read the figures and the points to plot. Its memory does not grow with the run. */
#ifndef VANTAGE_CAPTURE_FEEL_H
#define VANTAGE_CAPTURE_FEEL_H

#include <vantage/types.h>

enum {
    FEEL_MAX_POINTS = 1024
};

typedef enum feel_figure {
    FEEL_PEAK_ACCELERATION,
    FEEL_RMS_ACCELERATION,
    FEEL_PEAK_JERK,
    FEEL_RMS_JERK,
    FEEL_PEAK_TURN_RATE,
    FEEL_SETTLING_TIME,
    FEEL_OVERSHOOT,
    FEEL_OFF_SPOT,
    FEEL_OFF_SCREEN,
    FEEL_HIDDEN,
    FEEL_FIGURE_COUNT
} feel_figure;

typedef enum feel_series {
    FEEL_SERIES_SPEED,
    FEEL_SERIES_ACCELERATION,
    FEEL_SERIES_TURN_RATE,
    FEEL_SERIES_SPOT_DISTANCE,
    FEEL_SERIES_COUNT
} feel_series;

typedef struct feel_label {
    const char *name, *unit;
    int decimals; /* worth showing */
} feel_label;

extern const feel_label feel_figure_labels[FEEL_FIGURE_COUNT];
extern const feel_label feel_series_labels[FEEL_SERIES_COUNT];

typedef struct feel_sample {
    double time; /* seconds */
    vt_vec3 eye;
    float yaw, pitch;
    bool cut;      /* the view jumped on purpose since the last sample, which is not motion */
    bool left_out; /* the view is not that of a camera being judged, as in a blend */
    bool driven;   /* the player asks for motion; a stop is when this ends and the subject rests */
    bool has_subject;
    vt_vec3 subject;
    bool in_front;  /* the subject is before the eye, so `screen` holds */
    bool hidden;    /* a solid stands between the eye and the subject */
    vt_vec2 screen; /* where the subject shows, percent */
    bool has_spot;
    vt_vec2 spot; /* where the camera wants it */
} feel_sample;

/* Each series holds its peak since the point before, or NaN where it does not apply. */
typedef struct feel_point {
    float time; /* seconds */
    vt_vec3 eye;
    float series[FEEL_SERIES_COUNT];
} feel_point;

typedef struct feel_result {
    double figures[FEEL_FIGURE_COUNT]; /* NaN where the run gave nothing to measure */
    size_t point_count;
    feel_point points[FEEL_MAX_POINTS];
} feel_result;

typedef struct feel_meter feel_meter;

/* NULL when out of memory. */
feel_meter *feel_create(void);
void feel_destroy(feel_meter *meter);

void feel_add(feel_meter *meter, const feel_sample *sample);

/* Ends the measurement, and leaves the meter ready for another. */
void feel_finish(feel_meter *meter, feel_result *result);

#endif
