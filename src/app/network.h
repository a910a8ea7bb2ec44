/* Shared focus between the game and the net: `--host`, `--join`, and `vantage serve`. */
#ifndef VANTAGE_APP_NETWORK_H
#define VANTAGE_APP_NETWORK_H

#include "app/commands.h"
#include "game/report.h"
#include "net/client.h"
#include "net/server.h"

/* Zeroed, it is offline. It must not move once open. */
typedef struct network {
    net_server *server;
    net_client *client;
    net_address address;
    const map *level;       /* which tells the server what a subject is; keep it up to date */
    uint32_t request_count; /* the game's, as last seen */
    char status[128];       /* a line for the HUD; empty when offline */
    bool lost;
} network;

/* Serves, joins, does both or does neither, as the options ask. Close it whatever the result. */
exit_status network_open(network *self, const options *opts, vt_error *error);
void network_close(network *self);

/* Keeps the connections alive and the status fresh. `now` is in seconds and never runs back. */
void network_poll(network *self, double now);

/* Sends the game's new request, if any, and gives the sink `company` and `shared` commands. */
void network_exchange(network *self, sharing state, command_sink sink);

#endif
