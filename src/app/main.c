#include "app/commands.h"

#include <signal.h>

int main(int argc, char **argv)
{
    /* A closed pipe or a file size limit is then a failed write, reported like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return (int)vantage_main(argc, (const char *const *)argv);
}
