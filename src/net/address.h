/* Where a server listens. ENet speaks IPv4 over UDP. */
#ifndef VANTAGE_NET_ADDRESS_H
#define VANTAGE_NET_ADDRESS_H

#include <vantage/error.h>

#include <stdbool.h>
#include <stdint.h>

enum {
    NET_DEFAULT_PORT = 7777
};

typedef struct net_address {
    uint32_t host; /* in network byte order */
    uint16_t port;
} net_address;

typedef struct net_address_text {
    char text[sizeof "255.255.255.255:65535"];
} net_address_text;

/* Reads HOST or HOST:PORT, looking the host up if it is a name. NULL is loopback. `port` applies
 * when the text has none, and if negative stands for NET_DEFAULT_PORT. */
bool net_address_parse(const char *text, int port, net_address *address, vt_error *error);

net_address_text net_address_format(net_address address);

/* How this machine reaches a server of its own: loopback, if that listens on every network. */
net_address net_address_from_here(net_address listening);

#endif
