#include "net/link.h"

#include <errno.h>

enum {
    MAX_PACKET_BYTES = 4096, /* by default, any peer can make ENet allocate 32 MB */
    MAX_WAITING_BYTES = 64 * 1024,
    MIN_SILENCE_MS = 6000,
    MAX_SILENCE_MS = 10000
};

ENetHost *link_open(const net_address *address, size_t peer_count)
{
    if (enet_initialize() != 0)
        return NULL;
    ENetAddress local = address ? (ENetAddress){address->host, address->port} : (ENetAddress){0};
    ENetHost *host = enet_host_create(address ? &local : NULL, peer_count, 1, 0, 0);
    if (!host) {
        int cause = errno;
        enet_deinitialize();
        errno = cause;
        return NULL;
    }
    host->maximumPacketSize = MAX_PACKET_BYTES;
    host->maximumWaitingData = MAX_WAITING_BYTES;
    return host;
}

void link_close(ENetHost *host)
{
    if (!host)
        return;
    enet_host_destroy(host);
    enet_deinitialize();
}

void link_limit_silence(ENetPeer *peer)
{
    enet_peer_timeout(peer, 0, MIN_SILENCE_MS, MAX_SILENCE_MS);
}

void link_send(ENetPeer *peer, const wire_message *message)
{
    uint8_t bytes[WIRE_MAX_BYTES];
    size_t size = wire_encode(message, bytes);
    ENetPacket *packet = size ? enet_packet_create(bytes, size, ENET_PACKET_FLAG_RELIABLE) : NULL;
    if (packet && enet_peer_send(peer, 0, packet) != 0)
        enet_packet_destroy(packet);
}

bool link_take(ENetPacket *packet, wire_message *message)
{
    bool understood = wire_decode(packet->data, packet->dataLength, message);
    enet_packet_destroy(packet);
    return understood;
}
