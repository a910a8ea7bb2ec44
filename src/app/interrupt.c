#include "app/interrupt.h"

#include <signal.h>
#include <stddef.h>

/* A signal handler has no other way to reach the program. */
static volatile sig_atomic_t received;

static void note_request(int signal_number)
{
    received = signal_number;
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
    return received != 0;
}

void interrupt_obey(void)
{
    int signal_number = received;
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}
