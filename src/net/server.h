/* The shared-focus server: it admits clients, judges their requests by the library's policy, and
 * tells everyone the latest focus. Open it, then poll it often. It keeps no clock of its own. */
#ifndef VANTAGE_NET_SERVER_H
#define VANTAGE_NET_SERVER_H

#include "net/address.h"

#include <vantage/focus.h>

enum {
    NET_MAX_CLIENTS = 32
};

typedef struct net_server net_server;

typedef struct net_server_setup {
    net_address address; /* port 0 takes any free one */
    const char *code;    /* that clients must give; or NULL */
    vt_focus_policy policy;
    void (*log)(void *context, const char *line); /* or NULL */
    void *log_context;
} net_server_setup;

/* NULL, with the reason, if it cannot listen there. */
net_server *net_server_open(const net_server_setup *setup, vt_error *error);

/* Tells the clients that it is closing. Accepts NULL. */
void net_server_close(net_server *server);

/* With the port that it really has. */
net_address net_server_address(const net_server *server);

/* Deals with whatever has arrived. `now` is in seconds, from 0 on, and never runs back. */
void net_server_poll(net_server *server, double now);

/* Sleeps until something arrives, a signal comes or the time is up. */
void net_server_wait(net_server *server, unsigned milliseconds);

#endif
