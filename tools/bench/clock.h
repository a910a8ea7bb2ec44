/* The benchmarks' clocks. Processor time counts every thread of this process and nothing else, so
 * other work on the machine disturbs it less. */
#ifndef VANTAGE_BENCH_CLOCK_H
#define VANTAGE_BENCH_CLOCK_H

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

#endif
