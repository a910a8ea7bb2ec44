#include "app/pacing.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

enum {
    STEP = 5,            /* percent */
    HIGHEST_SCALED = 90, /* above this, enlarging the picture costs more than the pixels saved */
    LARGEST_FALL = 20,
    FEWEST_ROWS = 360,
    LATE_FRAMES = 3, /* of one review; fewer are a hitch, such as a map being loaded */
    /* These three count reviews, each of GOVERNOR_FRAMES frames. */
    LEAST_PATIENCE = 4,
    MOST_PATIENCE = 64,
    TRIAL = 20 /* a rise that is undone sooner was a mistake */
};

/* Of the 16.7 ms that a frame has, showing it takes a software renderer up to 1.5. */
static const double late_work = 0.015;
static const double wanted_work = 0.0135;

/* A little faster than the screen, so that a swap that waits for the screen sets the pace. */
static const double period_share = 0.99;

double pacing_next_due(double last_due, double now, double screen_period)
{
    return fmax(last_due + period_share * screen_period, now);
}

resolution_governor governor_start(void)
{
    return (resolution_governor){
        .percent = FULL_RESOLUTION, .patience = LEAST_PATIENCE, .reviews_since_rise = -1};
}

static int step_at_or_below(double percent)
{
    if (percent >= FULL_RESOLUTION)
        return FULL_RESOLUTION;
    return STEP * (int)(fmin(percent, HIGHEST_SCALED) / STEP);
}

static int lowest_percent(int height)
{
    int percent = STEP * (int)ceil(FULL_RESOLUTION * FEWEST_ROWS / fmax(height, 1) / STEP);
    return percent > HIGHEST_SCALED ? FULL_RESOLUTION : percent;
}

/* Takes all of the work to grow with the number of pixels. Some does not, so a rise never goes too
 * far, and a fall may need another. */
static int affordable_percent(const resolution_governor *self, double work)
{
    return step_at_or_below(self->percent * sqrt(wanted_work / fmax(work, 1e-6)));
}

static int compare_descending(const void *first, const void *second)
{
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a < b) - (a > b);
}

/* The time that LATE_FRAMES of the frames reached, or 0 if there are not that many. */
static double busy_work(resolution_governor *self)
{
    qsort(self->work, (size_t)self->frames, sizeof *self->work, compare_descending);
    return self->frames < LATE_FRAMES ? 0 : self->work[LATE_FRAMES - 1];
}

static void fall(resolution_governor *self, double work)
{
    bool undoes_rise = self->reviews_since_rise >= 0 && self->reviews_since_rise < TRIAL;
    if (undoes_rise && self->patience < MOST_PATIENCE)
        self->patience *= 2;
    self->percent = (int)fmax(affordable_percent(self, work), self->percent - LARGEST_FALL);
    self->reviews_since_rise = -1;
    self->calm_reviews = 0;
}

static void review(resolution_governor *self, double work)
{
    if (self->reviews_since_rise >= 0 && self->reviews_since_rise < TRIAL &&
        ++self->reviews_since_rise == TRIAL)
        self->patience = LEAST_PATIENCE;

    self->calm_work = self->calm_reviews > 0 ? fmax(self->calm_work, work) : work;
    int affordable = affordable_percent(self, self->calm_work);
    self->calm_reviews = affordable > self->percent ? self->calm_reviews + 1 : 0;
    if (self->calm_reviews < self->patience)
        return;
    self->percent = affordable;
    self->calm_reviews = 0;
    self->reviews_since_rise = 0;
}

int governor_update(resolution_governor *self, double work, int height)
{
    self->work[self->frames++] = work;
    double busy = busy_work(self);
    bool late = busy > late_work;
    if (late)
        fall(self, busy);
    else if (self->frames == GOVERNOR_FRAMES)
        review(self, busy);
    if (late || self->frames == GOVERNOR_FRAMES)
        self->frames = 0;

    self->percent = (int)fmax(self->percent, lowest_percent(height));
    return self->percent;
}
