/* The benchmarks' clocks. Processor time counts every thread of this process and nothing else, so
 * other work on the machine disturbs it less. */
#ifndef VANTAGE_BENCH_CLOCK_H
#define VANTAGE_BENCH_CLOCK_H

#include <stdlib.h>
#include <time.h>

static inline double seconds_on(clockid_t source)
{
    struct timespec now;
    clock_gettime(source, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static inline double processor_seconds(void)
{
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

static inline double wall_seconds(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

static inline int compare_times(const void *first, const void *second)
{
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

/* Sorts the times, and gives the one that has `percent` of them below it, from 0 to 99. */
static inline double percentile(double *times, size_t count, size_t percent)
{
    qsort(times, count, sizeof *times, compare_times);
    return times[count * percent / 100];
}

#endif
