/* Numbered items of work, spread over the cores. Items run in any order, so for a result that does
 * not depend on the number of cores, give each its own slot to fill.
 *
 * Several threads may clone one game that none of them changes. Each then plays its own copy. */
#ifndef VANTAGE_RUNNER_PARALLEL_H
#define VANTAGE_RUNNER_PARALLEL_H

#include <stdbool.h>
#include <stddef.h>

enum {
    PARALLEL_MAX_JOBS = 256
};

typedef struct parallel_job {
    size_t count;
    int jobs; /* threads, the caller's included; 0 is one for each core */
    void (*work)(void *context, size_t index);
    /* Called on the caller's thread after each item that it has run itself, with the number that
     * all threads have finished. Once it returns false, no more items start. May be NULL. */
    bool (*between)(void *context, size_t done);
    void *context;
} parallel_job;

/* Returns when no item is running: false if `between` stopped the work. Where the system has no
 * threads to give, the caller's runs every item. */
bool parallel_run(const parallel_job *job);

#endif
