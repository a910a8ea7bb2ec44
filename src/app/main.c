#include "app/commands.h"

int main(int argc, char **argv)
{
    os_ignore_write_signals();
    return (int)vantage_main(argc, (const char *const *)argv);
}
