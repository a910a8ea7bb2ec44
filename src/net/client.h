/* A connection to a shared-focus server. Nothing here blocks: open it, poll it once a frame, and
 * take each focus as it comes. It keeps retrying a server that is lost or not yet there. */
#ifndef VANTAGE_NET_CLIENT_H
#define VANTAGE_NET_CLIENT_H

#include "net/address.h"

#include <vantage/focus.h>

typedef struct net_client net_client;

typedef enum net_state {
    NET_CONNECTING,
    NET_JOINED,
    NET_LOST,   /* it will retry */
    NET_REFUSED /* for good: a wrong code or version */
} net_state;

typedef struct net_report {
    net_state state;
    int others;         /* clients besides this one; 0 unless joined */
    const char *reason; /* why it is lost or refused, as a static text; else empty */
} net_report;

/* `code` may be NULL. Gives NULL, with the reason, if there is no socket to be had. */
net_client *net_client_open(net_address server, const char *code, vt_error *error);

/* Tells the server that it is leaving. Accepts NULL. */
void net_client_close(net_client *client);

/* Deals with whatever has arrived. `now` is in seconds and never runs back. */
void net_client_poll(net_client *client, double now);

net_report net_client_report(const net_client *client);

/* Asks the server to publish a focus; if accepted, it comes to everyone. False unless joined. */
bool net_client_share(net_client *client, const vt_focus *focus);

/* The latest focus, once for each change. Stale revisions never show. */
bool net_client_take_focus(net_client *client, vt_focus *focus);

#endif
