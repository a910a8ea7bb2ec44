#include "world/chipmunk_greeting.h"

#include <chipmunk/chipmunk.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

void swallow_chipmunk_greeting(void)
{
    static bool greeted; /* mirrors Chipmunk's own flag, and affects no result */
    if (greeted)
        return;
    greeted = true;
    fflush(stdout);
    int kept = dup(STDOUT_FILENO);
    int sink = open("/dev/null", O_WRONLY);
    if (kept >= 0 && sink >= 0 && dup2(sink, STDOUT_FILENO) >= 0) {
        cpSpaceFree(cpSpaceNew());
        fflush(stdout);
        dup2(kept, STDOUT_FILENO);
    }
    if (sink >= 0)
        close(sink);
    if (kept >= 0)
        close(kept);
}
