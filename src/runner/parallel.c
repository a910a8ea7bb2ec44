#include "runner/parallel.h"

#include "platform/platform.h"

#include <stdatomic.h>

typedef struct work_queue {
    const parallel_job *job;
    atomic_size_t next, done;
} work_queue;

/* False once none is left. */
static bool run_next_item(work_queue *queue)
{
    size_t index = queue->next++;
    if (index >= queue->job->count)
        return false;
    queue->job->work(queue->job->context, index);
    queue->done++;
    return true;
}

static void run_items(void *queue)
{
    while (run_next_item(queue))
        continue;
}

bool parallel_run(const parallel_job *job)
{
    work_queue queue = {.job = job};
    size_t jobs = (size_t)(job->jobs > 0 ? job->jobs : os_core_count());
    os_thread *threads[PARALLEL_MAX_JOBS];
    size_t started = 0;
    while (started + 1 < jobs && started + 1 < job->count && started < PARALLEL_MAX_JOBS)
        threads[started++] = os_thread_start(run_items, &queue);

    bool goes_on = true;
    while (goes_on && run_next_item(&queue))
        goes_on = !job->between || job->between(job->context, queue.done);
    queue.next = job->count;
    while (started > 0)
        os_thread_join(threads[--started]);
    return goes_on;
}
