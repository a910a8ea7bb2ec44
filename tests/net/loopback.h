/* A real server and real clients in one process, on a free loopback port. The server's clock is the
 * test's own, so no result depends on how fast the machine is. */
#ifndef VANTAGE_TESTS_NET_LOOPBACK_H
#define VANTAGE_TESTS_NET_LOOPBACK_H

#include "net/client.h"
#include "net/link.h"
#include "net/server.h"
#include "support/support.h"
#include "text/text.h"

enum {
    TARGET_ID = 7, /* a subject that the server allows */
    WALL_ID = 8    /* one that it forbids; it knows no others */
};

typedef struct loopback {
    net_server *server;
    net_address address;
    double now;
    vt_buffer log;
    net_client *clients[NET_MAX_CLIENTS + 1];
    size_t client_count;
    ENetHost *raw_host; /* a caller that sends whatever bytes it is given */
    ENetPeer *raw_peer;
    int raw_packets;       /* that it has received */
    uint32_t raw_farewell; /* why it was last disconnected */
    int rounds;            /* of the wait in progress */
} loopback;

void loopback_start(loopback *net, const char *code);
void loopback_serve(loopback *net, const char *code);
void loopback_stop(loopback *net);

/* Polls everyone once, and fails the test if the wait in progress is hopeless. */
void loopback_pump(loopback *net);

#define PUMP_UNTIL(net, condition)                                                                 \
    for ((net)->rounds = 0; !(condition);)                                                         \
    loopback_pump(net)

net_client *loopback_call(loopback *net, const char *code);
net_client *loopback_join(loopback *net, const char *code);

vt_focus loopback_await_focus(loopback *net, net_client *client);

/* Waits for a line of the server's log with this text in it, and then empties the log. */
void loopback_await_log(loopback *net, const char *text);

void raw_call(loopback *net, uint32_t protocol);
void raw_join(loopback *net);
void raw_send(loopback *net, const void *bytes, size_t size);

#endif
