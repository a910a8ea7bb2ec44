/* Threads, for a browser. Threads that share memory need headers that a plain web host does not
 * send, so each is a worker with a copy of the memory, as after a fork. */
#include "platform/web.h"

#include <stdlib.h>

struct os_thread {
    void (*function)(void *context);
    void *context;
};

/* So that work which needs shared memory stays on the caller's thread. */
int os_core_count(void)
{
    return 1;
}

os_thread *os_thread_start(void (*function)(void *context), void *context)
{
    os_thread *thread = malloc(sizeof *thread);
    if (thread) {
        *thread = (os_thread){function, context};
        web_worker_start(thread);
    }
    return thread;
}

void web_worker_main(os_thread *thread)
{
    thread->function(thread->context);
}

void os_thread_share(const void *bytes, size_t size)
{
    web_worker_send(bytes, size);
}

void os_thread_join(os_thread *thread)
{
    if (thread)
        web_worker_end(thread);
    free(thread);
}
