/* Threads, for POSIX systems. */
#define _GNU_SOURCE /* NOLINT: Linux declares sched_getaffinity only with it */

#include "platform/platform.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    STACK_BYTES = 8 * 1024 * 1024
};

struct os_thread {
    pthread_t id;
    void (*function)(void *context);
    void *context;
};

int os_core_count(void)
{
#ifdef __linux__
    /* A container or `taskset` may allow fewer cores than the machine has. */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

static void *call_function(void *context)
{
    const os_thread *thread = context;
    thread->function(thread->context);
    return NULL;
}

os_thread *os_thread_start(void (*function)(void *context), void *context)
{
    os_thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (os_thread){.function = function, .context = context};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int cause = pthread_create(&thread->id, &attributes, call_function, thread);
    pthread_attr_destroy(&attributes);
    if (cause == 0)
        return thread;
    free(thread);
    errno = cause;
    return NULL;
}

void os_thread_share(const void *bytes, size_t size)
{
    (void)bytes, (void)size;
}

void os_thread_join(os_thread *thread)
{
    if (thread)
        pthread_join(thread->id, NULL);
    free(thread);
}
