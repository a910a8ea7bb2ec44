/* Threads, for Windows. */
#include "platform/windows_common.h"

#include <float.h>
#include <process.h>
#include <stdlib.h>

struct os_thread {
    HANDLE handle;
    void (*function)(void *context);
    void *context;
};

int os_core_count(void)
{
    /* `start /affinity` may allow fewer cores than the machine has. A mask covers only 64. */
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    int count = allowed == present ? (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS)
                                   : __builtin_popcountll(allowed);
    return count > 1 ? count : 1;
}

static unsigned __stdcall call_function(void *context)
{
    /* MinGW's maths functions use the x87 unit, and it sets that to full precision only on the main
     * thread. Without this, a result would depend on the thread that computed it. */
    _fpreset();
    const os_thread *thread = context;
    thread->function(thread->context);
    return 0;
}

os_thread *os_thread_start(void (*function)(void *context), void *context)
{
    os_thread *thread = malloc(sizeof *thread);
    if (!thread)
        return NULL;
    *thread = (os_thread){.function = function, .context = context};
    /* The stack has the size that the program was linked with. NOLINTNEXTLINE(*-int-to-ptr) */
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, call_function, thread, 0, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void os_thread_share(const void *bytes, size_t size)
{
    (void)bytes, (void)size;
}

void os_thread_join(os_thread *thread)
{
    if (thread) {
        WaitForSingleObject(thread->handle, INFINITE);
        CloseHandle(thread->handle);
    }
    free(thread);
}
