#include "app/commands.h"

int main(int argc, char **argv)
{
    return (int)vantage_main(argc, (const char *const *)argv);
}
