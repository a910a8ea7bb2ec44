#include "capture/feel.h"

#include "math/vector.h"

#include <stdlib.h>
#include <string.h>

/* Derivatives are taken over steps of at least 1/30 s: shorter ones would measure the rounding of
 * positions, and would make the figures depend on the frame rate. */
static const double min_step = 1.0 / 30 - 1e-6;
static const double min_stop_step = 1.0 / 120 - 1e-6;
static const float settled_distance = 1.0f;  /* cm from where the eye comes to rest */
static const float resting_distance = 0.02f; /* cm that a resting eye moves in `resting_time` */
static const double resting_speed = 2;       /* cm/s; a slower subject has stopped */
static const double resting_time = 0.5;
static const float on_spot_distance = 2.0f; /* percent of the screen */

enum {
    STENCIL = 4,           /* positions that give a third derivative */
    MAX_STOP_PLACES = 2400 /* 20 seconds or more */
};

const feel_label feel_figure_labels[FEEL_FIGURE_COUNT] = {
    [FEEL_PEAK_ACCELERATION] = {"Peak acceleration", "cm/s²", 0},
    [FEEL_RMS_ACCELERATION] = {"RMS acceleration", "cm/s²", 0},
    [FEEL_PEAK_JERK] = {"Peak jerk", "cm/s³", 0},
    [FEEL_RMS_JERK] = {"RMS jerk", "cm/s³", 0},
    [FEEL_PEAK_TURN_RATE] = {"Peak turn rate", "deg/s", 1},
    [FEEL_SETTLING_TIME] = {"Settling time", "s", 2},
    [FEEL_OVERSHOOT] = {"Overshoot", "cm", 1},
    [FEEL_OFF_SPOT] = {"Off the spot", "%", 1},
    [FEEL_OFF_SCREEN] = {"Off screen", "%", 1},
    [FEEL_HIDDEN] = {"Hidden", "%", 1},
};

const feel_label feel_series_labels[FEEL_SERIES_COUNT] = {
    [FEEL_SERIES_SPEED] = {"Speed", "cm/s", 0},
    [FEEL_SERIES_ACCELERATION] = {"Acceleration", "cm/s²", 0},
    [FEEL_SERIES_TURN_RATE] = {"Turn rate", "deg/s", 1},
    [FEEL_SERIES_SPOT_DISTANCE] = {"Distance from the spot", "%", 1},
};

typedef struct place {
    double time;
    vt_vec3 eye;
} place;

typedef struct magnitude {
    double peak, square_sum, seconds;
} magnitude;

typedef struct time_share {
    double seconds, of_seconds;
} time_share;

/* The eye's path since the subject stopped. */
typedef struct stop {
    place places[MAX_STOP_PLACES];
    size_t count;      /* 0 while there is no stop */
    vt_vec3 direction; /* in which the eye was going */
    place still_since;
} stop;

struct feel_meter {
    size_t sample_count;
    feel_sample previous;
    vt_vec3 previous_step;

    feel_sample stencil[STENCIL]; /* newest first */
    size_t stencil_count;
    magnitude acceleration, jerk, turn_rate;

    bool moving;
    stop stop;
    size_t stop_count;
    double settling_time, overshoot;

    time_share off_spot, off_screen, hidden;

    feel_point points[FEEL_MAX_POINTS];
    size_t point_count;
    unsigned halvings; /* each point stands for 2^halvings steps */
    size_t step_count;
};

feel_meter *feel_create(void)
{
    return calloc(1, sizeof(feel_meter));
}

void feel_destroy(feel_meter *meter)
{
    free(meter);
}

static float spot_distance(const feel_sample *sample)
{
    bool applies = sample->has_subject && sample->has_spot && sample->in_front;
    return applies ? v2_distance(sample->screen, sample->spot) : NAN;
}

static void keep_peaks(feel_point *point, const feel_point *other)
{
    for (int i = 0; i < FEEL_SERIES_COUNT; i++)
        point->series[i] = fmaxf(point->series[i], other->series[i]);
}

static void add_point(feel_meter *meter, const feel_point *point)
{
    if (meter->step_count++ % ((size_t)1 << meter->halvings) != 0) {
        keep_peaks(&meter->points[meter->point_count - 1], point);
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
    meter->points[meter->point_count++] = *point;
}

/* The size of the eye's derivative of this order, from divided differences, which allow for uneven
 * steps. NaN until there are enough positions. */
static double derivative(const feel_meter *meter, size_t order)
{
    if (meter->stencil_count <= order)
        return (double)NAN;
    const feel_sample *at = meter->stencil;
    vt_vec3 differences[STENCIL];
    for (size_t i = 0; i <= order; i++)
        differences[i] = at[i].eye;
    for (size_t level = 1; level <= order; level++) {
        for (size_t i = 0; i + level <= order; i++) {
            double factor = (double)level / (at[i].time - at[i + level].time);
            differences[i] = v3_scale(v3_sub(differences[i], differences[i + 1]), (float)factor);
        }
    }
    return (double)v3_length(differences[0]);
}

static double turn_rate(const feel_meter *meter)
{
    if (meter->stencil_count < 2)
        return (double)NAN;
    const feel_sample *at = meter->stencil;
    float turn = hypotf(wrap_degrees(at[0].yaw - at[1].yaw), at[0].pitch - at[1].pitch);
    return (double)turn / (at[0].time - at[1].time);
}

static float add_magnitude(magnitude *sum, double value, double seconds)
{
    if (!isnan(value)) {
        sum->peak = fmax(sum->peak, value);
        sum->square_sum += value * value * seconds;
        sum->seconds += seconds;
    }
    return (float)value;
}

static void measure_motion(feel_meter *meter, const feel_sample *sample)
{
    if (sample->cut)
        meter->stencil_count = 0;
    double step = sample->time - meter->stencil[0].time;
    if (meter->stencil_count > 0 && step < min_step)
        return;
    if (sample->left_out)
        meter->stencil_count = 0;
    memmove(meter->stencil + 1, meter->stencil, (STENCIL - 1) * sizeof *sample);
    meter->stencil[0] = *sample;
    meter->stencil_count += meter->stencil_count < STENCIL;

    feel_point point = {.time = (float)sample->time, .eye = sample->eye};
    point.series[FEEL_SERIES_SPEED] = (float)derivative(meter, 1);
    point.series[FEEL_SERIES_ACCELERATION] =
        add_magnitude(&meter->acceleration, derivative(meter, 2), step);
    point.series[FEEL_SERIES_TURN_RATE] = add_magnitude(&meter->turn_rate, turn_rate(meter), step);
    point.series[FEEL_SERIES_SPOT_DISTANCE] = spot_distance(sample);
    add_magnitude(&meter->jerk, derivative(meter, 3), step);
    add_point(meter, &point);
}

static void end_stop(feel_meter *meter)
{
    stop *ended = &meter->stop;
    if (ended->count > 1) {
        vt_vec3 rest = ended->places[ended->count - 1].eye;
        for (size_t i = 0; i + 1 < ended->count; i++) {
            vt_vec3 gap = v3_sub(ended->places[i].eye, rest);
            meter->overshoot = fmax(meter->overshoot, (double)v3_dot(gap, ended->direction));
            if (v3_length(gap) > settled_distance)
                meter->settling_time =
                    fmax(meter->settling_time, ended->places[i + 1].time - ended->places[0].time);
        }
        meter->stop_count++;
    }
    ended->count = 0;
}

/* A stop is over once the eye rests, so that looking round later is not taken for settling. */
static void follow_stop(feel_meter *meter, const feel_sample *sample)
{
    stop *current = &meter->stop;
    place here = {sample->time, sample->eye};
    if (here.time - current->places[current->count - 1].time >= min_stop_step)
        current->places[current->count++] = here;
    if (v3_distance(here.eye, current->still_since.eye) > resting_distance)
        current->still_since = here;
    if (here.time - current->still_since.time >= resting_time || current->count == MAX_STOP_PLACES)
        end_stop(meter);
}

static bool subject_moves(const feel_sample *before, const feel_sample *after)
{
    return before->has_subject && after->has_subject && !after->cut &&
           (double)v3_distance(before->subject, after->subject) >
               resting_speed * (after->time - before->time);
}

static void measure_stops(feel_meter *meter, const feel_sample *sample)
{
    bool was_moving = meter->moving;
    meter->moving = sample->driven || subject_moves(&meter->previous, sample);
    if (meter->moving || sample->cut || sample->left_out) {
        end_stop(meter);
        return;
    }
    if (was_moving) {
        meter->stop.still_since = (place){meter->previous.time, meter->previous.eye};
        meter->stop.places[0] = meter->stop.still_since;
        meter->stop.count = 1;
        meter->stop.direction = v3_normalize(meter->previous_step);
    }
    if (meter->stop.count > 0)
        follow_stop(meter, sample);
}

static void add_share(time_share *share, bool counts, double seconds)
{
    share->of_seconds += seconds;
    share->seconds += counts ? seconds : 0;
}

static void measure_framing(feel_meter *meter, const feel_sample *sample)
{
    if (!sample->has_subject)
        return;
    double seconds = sample->time - meter->previous.time;
    bool on_screen = sample->in_front && fabsf(sample->screen.x - 50) <= 50 &&
                     fabsf(sample->screen.y - 50) <= 50;
    add_share(&meter->off_screen, !on_screen, seconds);
    add_share(&meter->hidden, sample->hidden, seconds);
    if (sample->has_spot)
        add_share(&meter->off_spot, !(spot_distance(sample) <= on_spot_distance), seconds);
}

void feel_add(feel_meter *meter, const feel_sample *sample)
{
    /* A stretch that is left out keeps its place on the plots, and starts and ends with a cut. */
    feel_sample counted = *sample;
    if (counted.left_out)
        counted.driven = counted.has_subject = false;
    counted.cut |= counted.left_out != meter->previous.left_out;
    measure_motion(meter, &counted);
    if (meter->sample_count++ > 0) {
        measure_stops(meter, &counted);
        measure_framing(meter, &counted);
        meter->previous_step = v3_sub(counted.eye, meter->previous.eye);
    }
    meter->previous = counted;
}

static double peak_of(magnitude sum)
{
    return sum.seconds > 0 ? sum.peak : (double)NAN;
}

static double rms_of(magnitude sum)
{
    return sum.seconds > 0 ? sqrt(sum.square_sum / sum.seconds) : (double)NAN;
}

static double percent_of(time_share share)
{
    return share.of_seconds > 0 ? 100 * share.seconds / share.of_seconds : (double)NAN;
}

void feel_finish(feel_meter *meter, feel_result *result)
{
    end_stop(meter);
    double *figures = result->figures;
    figures[FEEL_PEAK_ACCELERATION] = peak_of(meter->acceleration);
    figures[FEEL_RMS_ACCELERATION] = rms_of(meter->acceleration);
    figures[FEEL_PEAK_JERK] = peak_of(meter->jerk);
    figures[FEEL_RMS_JERK] = rms_of(meter->jerk);
    figures[FEEL_PEAK_TURN_RATE] = peak_of(meter->turn_rate);
    figures[FEEL_SETTLING_TIME] = meter->stop_count > 0 ? meter->settling_time : (double)NAN;
    figures[FEEL_OVERSHOOT] = meter->stop_count > 0 ? meter->overshoot : (double)NAN;
    figures[FEEL_OFF_SPOT] = percent_of(meter->off_spot);
    figures[FEEL_OFF_SCREEN] = percent_of(meter->off_screen);
    figures[FEEL_HIDDEN] = percent_of(meter->hidden);
    result->point_count = meter->point_count;
    memcpy(result->points, meter->points, meter->point_count * sizeof *meter->points);
    memset(meter, 0, sizeof *meter);
}
