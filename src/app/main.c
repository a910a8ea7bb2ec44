#include "app/commands.h"

int main(int argc, char **argv)
{
    os_arguments arguments = os_start_program(argc, argv);
    exit_status status = vantage_main(arguments.count, arguments.words);
    if (status != STATUS_FINE)
        os_keep_messages_in_view();
    return (int)status;
}
