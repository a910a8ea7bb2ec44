#include "capture/feel.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const feel_label feel_figure_labels[VT_FEEL_FIGURE_COUNT] = {
    [VT_FEEL_POPS] = {"Pops", "a minute", 1},
    [VT_FEEL_INSIDE] = {"Inside a solid", "%", 1},
    [VT_FEEL_HIDDEN] = {"Hidden", "%", 1},
    [VT_FEEL_CROWDED] = {"Crowded", "%", 1},
    [VT_FEEL_OFF_SCREEN] = {"Off screen", "%", 1},
    [VT_FEEL_OFF_SPOT] = {"Off the spot", "%", 1},
    [VT_FEEL_SETTLE_TIME] = {"Settling time", "s", 2},
    [VT_FEEL_OVERSHOOT] = {"Overshoot", "cm", 1},
    [VT_FEEL_PEAK_TURN_RATE] = {"Peak turn rate", "deg/s", 1},
    [VT_FEEL_PEAK_ACCELERATION] = {"Peak acceleration", "cm/s²", 0},
    [VT_FEEL_RMS_ACCELERATION] = {"RMS acceleration", "cm/s²", 0},
    [VT_FEEL_PEAK_JERK] = {"Peak jerk", "cm/s³", 0},
    [VT_FEEL_RMS_JERK] = {"RMS jerk", "cm/s³", 0},
    [VT_FEEL_FLICKER] = {"Flicker", "a minute", 1},
};

const feel_label feel_series_labels[FEEL_SERIES_COUNT] = {
    [FEEL_SERIES_SPEED] = {"Speed", "cm/s", 0},
    [FEEL_SERIES_ACCELERATION] = {"Acceleration", "cm/s²", 0},
    [FEEL_SERIES_TURN_RATE] = {"Turn rate", "deg/s", 1},
    [FEEL_SERIES_SPOT_DISTANCE] = {"Distance from the spot", "%", 1},
};

struct feel_meter {
    vt_feel *figures;
    feel_point points[FEEL_MAX_POINTS];
    size_t point_count;
    unsigned halvings; /* each point stands for 2^halvings steps */
    size_t step_count;
};

feel_meter *feel_create(void)
{
    feel_meter *meter = calloc(1, sizeof *meter);
    if (meter)
        meter->figures = vt_feel_create(NULL);
    if (meter && meter->figures)
        return meter;
    free(meter);
    return NULL;
}

void feel_destroy(feel_meter *meter)
{
    if (meter)
        vt_feel_destroy(meter->figures);
    free(meter);
}

static void keep_peaks(feel_point *point, const feel_point *other)
{
    for (int i = 0; i < FEEL_SERIES_COUNT; i++)
        point->series[i] = fmaxf(point->series[i], other->series[i]);
}

void feel_add(feel_meter *meter, const vt_feel_sample *sample)
{
    vt_feel_moment now = {sizeof now};
    if (vt_feel_add(meter->figures, sample, &now) != VT_OK || !now.has_motion)
        return;
    feel_point point = {(float)sample->time,
                        sample->view.position,
                        {now.speed, now.acceleration, now.turn_rate, now.spot_distance}};
    if (meter->step_count++ % ((size_t)1 << meter->halvings) != 0) {
        keep_peaks(&meter->points[meter->point_count - 1], &point);
        return;
    }
    if (meter->point_count == FEEL_MAX_POINTS) {
        meter->point_count /= 2;
        meter->halvings++;
        for (size_t i = 0; i < meter->point_count; i++) {
            meter->points[i] = meter->points[2 * i];
            keep_peaks(&meter->points[i], &meter->points[2 * i + 1]);
        }
    }
    meter->points[meter->point_count++] = point;
}

void feel_finish(feel_meter *meter, feel_result *result)
{
    for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++) {
        vt_feel_reading reading = {sizeof reading};
        vt_feel_read(meter->figures, figure, &reading);
        result->figures[figure] = reading.value;
    }
    result->point_count = meter->point_count;
    memcpy(result->points, meter->points, meter->point_count * sizeof *meter->points);
    vt_feel_reset(meter->figures);
    meter->point_count = meter->step_count = meter->halvings = 0;
}
