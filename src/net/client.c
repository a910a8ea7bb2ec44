#include "net/client.h"

#include "net/link.h"
#include "text/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    CONNECT_SECONDS = 5, /* ENet's own tries grow far apart: at 0, 0.5, 1.5, 3.5 and 7.5 s */
    RETRY_SECONDS = 2
};

struct net_client {
    net_address address;
    wire_message hello;
    ENetHost *host;
    ENetPeer *server; /* NULL between attempts */
    double connect_deadline, next_attempt;
    net_report report;
    vt_focus_board *board;
};

static void receive(net_client *client, ENetPacket *packet)
{
    wire_message message;
    if (!link_take(packet, &message))
        return;
    if (message.kind == WIRE_ROSTER)
        client->report = (net_report){NET_JOINED, message.joined - 1, ""};
    else if (message.kind == WIRE_FOCUS && client->report.state == NET_JOINED)
        vt_focus_board_receive(client->board, &message.focus);
}

/* A server that listens on every network answers from the address that its route picks, which need
 * not be the one that was called, and ENet would drop that answer. The answer repeats the call's
 * random id, so its sender is taken as the server's address. */
static int ENET_CALLBACK follow_answer(ENetHost *host, ENetEvent *unused)
{
    (void)unused;
    ENetPeer *server = &host->peers[0];
    ENetProtocolVerifyConnect answer;
    if (server->state != ENET_PEER_STATE_CONNECTING ||
        host->receivedDataLength < sizeof(ENetProtocolHeader) + sizeof answer)
        return 0;
    memcpy(&answer, host->receivedData + sizeof(ENetProtocolHeader), sizeof answer);
    if ((answer.header.command & ENET_PROTOCOL_COMMAND_MASK) ==
            ENET_PROTOCOL_COMMAND_VERIFY_CONNECT &&
        answer.connectID == server->connectID)
        server->address = host->receivedAddress;
    return 0; /* ENet goes on to read the packet */
}

static net_report report_after(net_report before, uint32_t reason)
{
    switch (reason) {
    case WIRE_WRONG_CODE:
        return (net_report){NET_REFUSED, 0, "wrong code"};
    case WIRE_WRONG_PROTOCOL:
        return (net_report){NET_REFUSED, 0, "it runs another version"};
    case WIRE_SERVER_FULL:
        return (net_report){NET_LOST, 0, "it is full"};
    case WIRE_SERVER_CLOSED:
        return (net_report){NET_LOST, 0, "it has closed"};
    default:
        return before.state == NET_LOST ? before : (net_report){NET_LOST, 0, "it does not answer"};
    }
}

static void disconnect(net_client *client, uint32_t reason, double now)
{
    client->report = report_after(client->report, reason);
    client->server = NULL;
    client->next_attempt = now + RETRY_SECONDS;
}

void net_client_poll(net_client *client, double now)
{
    if (!client->server && client->report.state != NET_REFUSED && now >= client->next_attempt) {
        ENetAddress address = {client->address.host, client->address.port};
        client->server = enet_host_connect(client->host, &address, 1, WIRE_PROTOCOL);
        client->connect_deadline = now + CONNECT_SECONDS;
        if (client->server)
            link_limit_silence(client->server);
    }

    /* Do not service the host between attempts: ENet would give the free peer to any caller. */
    ENetEvent event;
    for (int i = 0; i < LINK_EVENTS_PER_POLL && client->server &&
                    enet_host_service(client->host, &event, 0) > 0;
         i++) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            vt_focus_board_clear(client->board); /* a new server's revisions start again */
            link_send(client->server, &client->hello);
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            receive(client, event.packet);
        } else {
            disconnect(client, event.data, now);
        }
    }
    if (client->server && client->server->state == ENET_PEER_STATE_CONNECTING &&
        now >= client->connect_deadline) {
        enet_peer_reset(client->server);
        disconnect(client, WIRE_NO_REASON, now);
    }
}

net_report net_client_report(const net_client *client)
{
    return client->report;
}

bool net_client_share(net_client *client, const vt_focus *focus)
{
    if (client->report.state != NET_JOINED)
        return false;
    link_send(client->server, &(wire_message){WIRE_SHARE, .focus = *focus});
    enet_host_flush(client->host);
    return true;
}

bool net_client_take_focus(net_client *client, vt_focus *focus)
{
    bool changed = false;
    for (vt_event event; vt_focus_board_poll_event(client->board, &event);)
        changed = true;
    return changed && vt_focus_board_latest(client->board, focus);
}

net_client *net_client_open(net_address server, const char *code, vt_error *error)
{
    net_client *client = malloc(sizeof *client);
    if (!client) {
        vt_error_set(error, "out of memory");
        return NULL;
    }
    *client = (net_client){server, {WIRE_HELLO}, .report = {NET_CONNECTING, 0, ""}};
    client->board = vt_focus_board_create();
    client->host = link_open(NULL, 1);
    if (client->host)
        client->host->intercept = follow_answer;
    if (!client->board || !client->host)
        vt_error_set(error, "cannot open a socket: %s", strerror(errno));
    else if (wire_set_code(&client->hello, code, error))
        return client;
    net_client_close(client);
    return NULL;
}

void net_client_close(net_client *client)
{
    if (!client)
        return;
    if (client->server)
        enet_peer_disconnect_now(client->server, WIRE_NO_REASON);
    link_close(client->host);
    vt_focus_board_destroy(client->board);
    free(client);
}
