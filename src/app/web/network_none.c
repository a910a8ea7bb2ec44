/* A browser has no UDP, so its game is always offline. */
#include "app/network.h"

exit_status network_open(network *self, const options *opts, vt_error *error)
{
    (void)self, (void)opts, (void)error;
    return STATUS_FINE;
}

void network_close(network *self)
{
    (void)self;
}

void network_poll(network *self, double now)
{
    (void)self, (void)now;
}

void network_exchange(network *self, sharing state, command_sink sink)
{
    (void)self, (void)state, (void)sink;
}
