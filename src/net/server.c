#include "net/server.h"

#include "net/link.h"
#include "text/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SLOT_COUNT = NET_MAX_CLIENTS + 8, /* spare slots, to tell a client that it is full */
    HELLO_SECONDS = 10,
    MAX_LOGGED_FAULTS = 20 /* for each client, so that none can fill the log */
};

typedef enum slot_state {
    SLOT_EMPTY,
    SLOT_AWAITING_HELLO,
    SLOT_JOINED
} slot_state;

/* What is known of the ENet peer with the same index. */
typedef struct client_slot {
    slot_state state;
    net_address address;
    double hello_deadline;
    vt_focus_sender sender;
    int logged_faults;
} client_slot;

struct net_server {
    net_server_setup setup;
    wire_message expected_hello;
    ENetHost *host;
    vt_focus_board *board;
    client_slot slots[SLOT_COUNT];
};

static ENetPeer *peer_of(const net_server *server, const client_slot *client)
{
    return &server->host->peers[client - server->slots];
}

static void log_line(const net_server *server, const client_slot *client, const char *what,
                     const char *detail)
{
    char line[256];
    if (!server->setup.log)
        return;
    snprintf(line, sizeof line, "%s %s%s", net_address_format(client->address).text, what, detail);
    server->setup.log(server->setup.log_context, line);
}

static void log_fault(const net_server *server, client_slot *client, const char *what,
                      const char *detail)
{
    if (client->logged_faults < MAX_LOGGED_FAULTS) {
        client->logged_faults++;
        log_line(server, client, what, detail);
    }
}

static uint8_t count_joined(const net_server *server)
{
    uint8_t count = 0;
    for (size_t i = 0; i < SLOT_COUNT; i++)
        if (server->slots[i].state == SLOT_JOINED)
            count++;
    return count;
}

static void broadcast(const net_server *server, const wire_message *message)
{
    for (size_t i = 0; i < SLOT_COUNT; i++)
        if (server->slots[i].state == SLOT_JOINED)
            link_send(&server->host->peers[i], message);
}

static void announce_roster(const net_server *server)
{
    broadcast(server, &(wire_message){WIRE_ROSTER, .joined = count_joined(server)});
}

static void reject(net_server *server, client_slot *client, wire_disconnect_reason reason,
                   const char *detail)
{
    log_line(server, client, "was turned away: ", detail);
    client->state = SLOT_EMPTY;
    enet_peer_disconnect(peer_of(server, client), reason);
}

/* It reads every byte, so that the time taken says nothing of how near a guess was. */
static bool code_fits(const net_server *server, const wire_message *hello)
{
    unsigned difference = 0;
    for (size_t i = 0; i < sizeof hello->code; i++)
        difference |= (unsigned char)(hello->code[i] ^ server->expected_hello.code[i]);
    return difference == 0 || server->expected_hello.code[0] == '\0';
}

static void admit(net_server *server, client_slot *client, const wire_message *hello)
{
    if (!code_fits(server, hello)) {
        reject(server, client, WIRE_WRONG_CODE, "wrong code");
        return;
    }
    if (count_joined(server) == NET_MAX_CLIENTS) {
        reject(server, client, WIRE_SERVER_FULL, "the server is full");
        return;
    }
    client->state = SLOT_JOINED;
    log_line(server, client, "joined", "");
    announce_roster(server);
    wire_message latest = {WIRE_FOCUS};
    if (vt_focus_board_latest(server->board, &latest.focus))
        link_send(peer_of(server, client), &latest);
}

/* `request` is NULL for one that did not decode, which still counts as an attempt. */
static void handle_share(net_server *server, client_slot *client, vt_focus *request, double now)
{
    vt_focus_verdict verdict = vt_focus_admit(&server->setup.policy, &client->sender, now, request);
    if (verdict != VT_FOCUS_ACCEPTED) {
        log_fault(server, client, "was refused a share: ", vt_focus_verdict_text(verdict));
        return;
    }
    wire_message latest = {WIRE_FOCUS};
    if (vt_focus_board_publish(server->board, request) != VT_OK ||
        !vt_focus_board_latest(server->board, &latest.focus))
        return;
    log_line(server, client, "shared a focus", "");
    broadcast(server, &latest);
}

static void receive(net_server *server, client_slot *client, ENetPacket *packet, double now)
{
    wire_message message;
    bool understood = link_take(packet, &message);
    if (client->state == SLOT_AWAITING_HELLO && message.kind == WIRE_HELLO && understood)
        admit(server, client, &message);
    else if (client->state == SLOT_JOINED && message.kind == WIRE_SHARE)
        handle_share(server, client, understood ? &message.focus : NULL, now);
    else
        log_fault(server, client, "sent a message that was dropped", "");
}

void net_server_poll(net_server *server, double now)
{
    ENetEvent event;
    for (int i = 0; i < LINK_EVENTS_PER_POLL && enet_host_service(server->host, &event, 0) > 0;
         i++) {
        client_slot *client = &server->slots[event.peer - server->host->peers];
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            net_address address = {event.peer->address.host, event.peer->address.port};
            *client = (client_slot){SLOT_AWAITING_HELLO, address, now + HELLO_SECONDS};
            link_limit_silence(event.peer);
            if (event.data != WIRE_PROTOCOL)
                reject(server, client, WIRE_WRONG_PROTOCOL, "another protocol version");
        } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            receive(server, client, event.packet, now);
        } else if (client->state == SLOT_JOINED) {
            client->state = SLOT_EMPTY;
            log_line(server, client, "left", "");
            announce_roster(server);
        } else {
            client->state = SLOT_EMPTY;
        }
    }
    for (client_slot *client = server->slots; client < server->slots + SLOT_COUNT; client++)
        if (client->state == SLOT_AWAITING_HELLO && now > client->hello_deadline)
            reject(server, client, WIRE_NO_REASON, "it never said hello");
    enet_host_flush(server->host);
}

void net_server_wait(net_server *server, unsigned milliseconds)
{
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(server->host->socket, &condition, milliseconds);
}

static bool listen_at(net_server *server, net_address address, vt_error *error)
{
    server->host = link_open(&address, SLOT_COUNT);
    if (server->host)
        return true;
    const char *cause = errno == EADDRINUSE      ? "the port is in use"
                        : errno == EADDRNOTAVAIL ? "this machine has no such address"
                                                 : strerror(errno);
    return vt_fail(error, "cannot listen on %s: %s", net_address_format(address).text, cause);
}

net_server *net_server_open(const net_server_setup *setup, vt_error *error)
{
    net_server *server = calloc(1, sizeof *server);
    if (server) {
        server->setup = *setup;
        server->board = vt_focus_board_create();
    }
    if (!server || !server->board)
        vt_error_set(error, "out of memory");
    else if (wire_set_code(&server->expected_hello, setup->code, error) &&
             listen_at(server, setup->address, error))
        return server;
    net_server_close(server);
    return NULL;
}

void net_server_close(net_server *server)
{
    if (!server)
        return;
    for (size_t i = 0; i < SLOT_COUNT; i++)
        if (server->slots[i].state != SLOT_EMPTY)
            enet_peer_disconnect_now(&server->host->peers[i], WIRE_SERVER_CLOSED);
    link_close(server->host);
    vt_focus_board_destroy(server->board);
    free(server);
}

net_address net_server_address(const net_server *server)
{
    return (net_address){server->host->address.host, server->host->address.port};
}
