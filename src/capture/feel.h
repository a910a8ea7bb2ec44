/* The library's feel figures (<vantage/feel.h>) as the tools show them: with labels, and with
 * points to plot. Memory use does not grow with the run. */
#ifndef VANTAGE_CAPTURE_FEEL_H
#define VANTAGE_CAPTURE_FEEL_H

#include <vantage/feel.h>

enum {
    FEEL_MAX_POINTS = 1024
};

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

extern const feel_label feel_figure_labels[VT_FEEL_FIGURE_COUNT];
extern const feel_label feel_series_labels[FEEL_SERIES_COUNT];

/* Each series holds its peak since the point before, or NaN where it does not apply. */
typedef struct feel_point {
    float time; /* seconds */
    vt_vec3 eye;
    float series[FEEL_SERIES_COUNT];
} feel_point;

typedef struct feel_result {
    double figures[VT_FEEL_FIGURE_COUNT]; /* NaN where the run gave nothing to measure */
    size_t point_count;
    feel_point points[FEEL_MAX_POINTS];
} feel_result;

typedef struct feel_meter feel_meter;

/* NULL when out of memory. */
feel_meter *feel_create(void);
void feel_destroy(feel_meter *meter);

void feel_add(feel_meter *meter, const vt_feel_sample *sample);

/* Ends the measurement, and leaves the meter ready for another. */
void feel_finish(feel_meter *meter, feel_result *result);

#endif
