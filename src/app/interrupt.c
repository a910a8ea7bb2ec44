#include "app/interrupt.h"

#include <signal.h>
#include <stddef.h>

/* A signal handler has no other way to reach the program. */
static volatile sig_atomic_t requested;

static void note_request(int signal_number)
{
    (void)signal_number;
    requested = 1;
}

void interrupt_listen(void)
{
    struct sigaction action = {.sa_handler = note_request, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) /* as under nohup */
        sigaction(SIGHUP, &action, NULL);
}

bool interrupt_requested(void)
{
    return requested != 0;
}
