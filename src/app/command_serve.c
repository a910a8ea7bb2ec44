/* `vantage serve`: the shared-focus server alone, with no window, sound or camera. */
#include "app/commands.h"
#include "app/network.h"

enum {
    WAIT_MS = 50 /* the longest that ENet's timers go unserved */
};

exit_status vantage_serve(const options *opts)
{
    vt_error error = {0};
    map *level = tuning_open_map(map_to_play(opts), NULL, &error);
    network net = {.level = level};
    exit_status status = level ? network_open(&net, opts, &error) : STATUS_BAD_INPUT;
    if (status == STATUS_FINE) {
        os_catch_interrupts();
        printf("Listening on %s\n", net_address_format(net.address).text);
        fflush(stdout);
        while (!os_interrupted()) {
            net_server_wait(net.server, WAIT_MS);
            network_poll(&net, os_seconds());
        }
    }
    network_close(&net);
    map_destroy(level);
    return status == STATUS_FINE ? status : fail_with(status, &error);
}
