/* The use of ENet that the server and the client have in common. */
#ifndef VANTAGE_NET_LINK_H
#define VANTAGE_NET_LINK_H

#include "net/address.h"
#include "net/wire.h"

#include <enet/enet.h>

enum {
    LINK_EVENTS_PER_POLL = 256 /* so that a flood cannot hold up a frame */
};

/* A NULL address gives a host that only connects out. NULL on failure, with errno set. */
ENetHost *link_open(const net_address *address, size_t peer_count);

/* Accepts NULL. */
void link_close(ENetHost *host);

/* Gives up on a silent peer at the first resend after 6 to 10 s, where ENet allows up to 30. */
void link_limit_silence(ENetPeer *peer);

void link_send(ENetPeer *peer, const wire_message *message);

/* Decodes a received packet, as wire_decode does, and frees it. */
bool link_take(ENetPacket *packet, wire_message *message);

#endif
